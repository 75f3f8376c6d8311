"""Why two words are near: the contexts that they share, and sentences from the model's own text."""

import html
from collections.abc import Mapping
from functools import partial

from streamlit.delta_generator import DeltaGenerator

from lectures_core.errors import InputError
from lectures_core.lessonkit import Case, Message, Role
from lectures_core.lessonkit.writer import Html, Writer, sentences
from lectures_core.phrases import phrases
from lectures_core.studies.contexts import QUOTED_CONTEXTS, ContextSearch, SharedContexts
from lectures_core.studies.contexts.nearness import nearness
from lectures_core.studies.contexts.scanning import Quote
from lectures_core.studies.neighbours import RARE_BELOW
from pages.lab.explore.query import Query, ask
from pages.lab.meters import button, meter
from pages.lab.takeaway import offer_findings
from pages.server.jobs import own_job
from pages.server.waiting import wait_for
from pages.ui.component import prose
from pages.ui.wording import language

SLOT = "shared contexts"
ROLES: tuple[Role, Role] = ("centre", "result")
# The bars' scale reaches at least this PPMI, 20 times chance, so that weak contexts look weak.
FULL_BAR = 3.0

say = phrases(__file__)


def show_why(query: Query, stage: DeltaGenerator) -> None:
    model, writer = query.model, SharedContexts.writer(language())
    source, settings = model.source, model.settings
    if not (source and settings):
        with stage:
            prose(Html(f"<p class='verdict hint'>{writer.say('no-text')}</p>"), key="why-no-text")
        return

    def with_row(typed: str) -> str:
        if (word := query.vectors.find(typed)) not in query.vectors:
            raise InputError(say("no-row", word=word))
        return word

    query.text("word")
    query.text("other")
    if not (words := query.answer(lambda typed: (with_row(typed["word"]), with_row(typed["other"])))):
        return
    job = own_job(SLOT, (model.id, words), partial(ContextSearch, source.corpus, *words, settings))
    with stage:
        if not (search := wait_for(job, say("searching"))):
            return
        found = search.found
        shown = found.contexts[:QUOTED_CONTEXTS]
        chosen = shown.index(query.value("context")) if query.value("context") in shown else 0
        reading = sentences([nearness(query.vectors, *words), found.reading()])
        notes = [
            shown and Message("how-ranked", least=found.least, more=len(found.contexts) - len(shown)),
            Message("how-counted", model=Case(settings.model), words=found.vocabulary, **found.counted_with),
        ]
        markup = (
            f"<div class='why'><p class='reading'>{writer.prose(reading)}</p>"
            f"<div class='sides'>{_bars(found, chosen, writer)}{_sentences(found, chosen, writer)}</div>"
            f"<p class='legend'>{writer.prose(sentences(notes))}</p></div>"
        )
        prose(Html(markup), key="why", on_message=partial(_choose, shown))
    about = {"vectors": model.name, "corpus": source.name, "cosine": query.vectors.similarity(*words)}
    offer_findings(found, partial(found.python, source.code), name="shared-contexts", **about)


def _bars(found: SharedContexts, chosen: int, writer: Writer) -> str:
    """A row for each context, with one word's PPMI to its left and the other's to its right."""
    heads = [
        f"<div><b class='{role}'>{writer.prose(word)}</b>"
        f"<small>{writer.say('occurs.rare' if count < RARE_BELOW else 'occurs', count=count)}</small></div>"
        for word, count, role in zip(found.words, found.counts, ROLES, strict=True)
    ]
    longest = found.ppmi[:QUOTED_CONTEXTS].max(initial=FULL_BAR)

    def bar(rank: int, side: int) -> str:
        count, ppmi = found.pairs[rank, side], found.ppmi[rank, side]
        tip = Message("met.tip", word=found.words[side], context=found.contexts[rank], count=count, ppmi=ppmi)
        return (
            f"<div title='{writer.attribute(tip)}'>{meter((ppmi / longest, ROLES[side]))}"
            f"<small>{writer.say('met', count=count)}</small></div>"
        )

    rows = "".join(
        f"<li>{bar(rank, 0)}{button(html.escape(context), str(rank), pressed=rank == chosen, tip=context)}"
        f"{bar(rank, 1)}</li>"
        for rank, context in enumerate(found.contexts[:QUOTED_CONTEXTS])
    )
    middle = f"<small>{writer.say('context-heading' if rows else 'context-heading.none')}</small>"
    return f"<div class='shared'><div class='heads'>{middle.join(heads)}</div><ol>{rows}</ol></div>"


def _sentences(found: SharedContexts, chosen: int, writer: Writer) -> str:
    heading = "sentences-with" if found.contexts else "sentences-of"
    context, parts = found.contexts[chosen] if found.contexts else None, []
    for side, word in enumerate(dict.fromkeys(found.words)):
        quotes = "".join(f"<li>{_marked(quote, ROLES[side])}</li>" for quote in found.quotes[chosen][side])
        title = writer.say(heading + ".second" * side, word=word, context=context)
        parts.append(f"<h2>{title}</h2><ul>{quotes}</ul>")
    return f"<div class='quotes' aria-live='polite'>{''.join(parts)}</div>"


def _marked(quote: Quote, role: Role) -> str:
    tokens = list(map(html.escape, quote.tokens))
    if quote.context != quote.word:
        tokens[quote.context] = f"<u class='context'>{tokens[quote.context]}</u>"
    tokens[quote.word] = f"<b class='{role}'>{tokens[quote.word]}</b>"
    return " ".join(tokens)


def _choose(contexts: list[str], message: Mapping[str, str]) -> None:
    for rank, context in enumerate(contexts):
        if message.get("choice") == str(rank):
            ask("why", context=context)
