"""What a student needs to read the live view, and what to try with it."""

import streamlit as st

READING = """
- Each dot is a word's vector, scaled to length 1, flattened by PCA and widened to fit. Flattening can put
  strangers side by side, so trust the neighbours: they use every dimension. Click a word to see its own.
- A word is **in its cluster** when its mean cosine to its own group beats that to every other group. A
  group's patch of colour appears as its words get there. The model is never told the groups.
- On a generated corpus, pick **capitals** or **family** above the map. Parallel arrows mean that the pairs
  differ by the same vector, and that is all an analogy is.
- Drag the scrubber back to see which comes first, the clusters or the analogies.
- The loss never reaches 0, because a word has many possible neighbours. Losses of different models and
  objectives measure different things, so they cannot be compared.
"""

RECIPES = r"""
Every model can follow either recipe, under **More settings**.

| | Lecture | Practical |
|---|---|---|
| Window | Always $m$ words | A random reach from 1 to $m$, so near words count more |
| A token is kept with probability | $\sqrt{t/f}$ | $\sqrt{t/f} + t/f$ |
| Skip-gram predicts | From the centre, pair by pair | From the neighbours, which share their negatives |
| CBOW's inputs each get | $1/n$ of the gradient | All of it |
| fastText's pieces are | Added up | Averaged |
| GloVe fits | Only the pairs that it saw | Also random pairs, which stand for the zeros |
| The NNLM's softmax is over | Every word | A sample of the words, while it learns |
"""


def show_notes() -> None:
    reading, recipes = st.columns(2, gap="large")
    reading.subheader("Reading the picture")
    reading.markdown(READING)
    recipes.subheader("Two recipes")
    recipes.markdown(RECIPES)
