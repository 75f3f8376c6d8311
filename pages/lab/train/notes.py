"""What a student needs to read the live view, and what to try with it."""

import streamlit as st

from pages.ui.wording import Wording

say = Wording(__file__)

READING = ("dots", "clusters", "arrows", "scrubber", "loss")
DIFFERENCES = ("window", "subsampling", "skip-gram", "cbow", "fasttext", "glove", "nnlm")


def show_notes() -> None:
    reading, recipes = st.columns(2, gap="large")
    reading.subheader(say("reading"))
    reading.markdown("\n".join(f"- {say(f'reading.{name}')}" for name in READING))
    recipes.subheader(say("recipes"))
    recipes.markdown(f"{say('recipes.about')}\n\n{_recipes_table()}")


def _recipes_table() -> str:
    rows = [
        ["", say("choice.lecture"), say("choice.practical")],
        ["---"] * 3,
        *([say(f"recipe-{name}{cell}") for cell in ("", ".lecture", ".practical")] for name in DIFFERENCES),
    ]
    # A catalogue's maths groups with ‹ and ›.
    return "\n".join(f"| {' | '.join(row)} |" for row in rows).translate(str.maketrans("‹›", "{}"))
