"""Each model's defaults beside the best of the settings around them, at several sizes of text.

A score is the mean over the corpora of the mean of their tests: Spearman's ρ for pairs, accuracy for
analogies. The NNLM's score is its held-out perplexity over the back-off trigram's, so lower is better.
"""

import argparse
import shelve
import time
from collections.abc import Iterator, MutableMapping
from dataclasses import dataclass, replace
from statistics import fmean
from typing import Any

from threadpoolctl import threadpool_limits

from benchmarks.table import print_header, print_row
from lectures_core.corpora import sotu_corpus
from lectures_core.evaluation import read_analogies, read_pairs
from lectures_core.studies.running import outcome
from lectures_core.studies.scores.exam import Exam, Sets
from lectures_core.text.corpus import Corpus
from lectures_core.training import Settings, create_trainer, warm_up
from lectures_core.training.left_out import kept_words
from lectures_core.training.nnlm import NETWORK
from lectures_core.training.settings import MODELS, OPTIONS

# A rival is the defaults with these settings multiplied.
AROUND: tuple[dict[str, float], ...] = (
    *({name: factor} for name in ("dim", "window", "epochs", "learning_rate") for factor in (0.5, 2)),
    {"subsample": 1 / 3},
    {"subsample": 3},
    {"negatives": 3},
    {"zeros": 3},
    {"x_max": 5},
    {"hidden": 2},
)
FEWEST_QUESTIONS = 60  # A test that the vocabulary covers less than this is noise.

Results = MutableMapping[str, tuple[float, float]]


@dataclass
class Text:
    name: str
    corpus: Corpus
    tests: list[Exam]


def opening(name: str, corpus: Corpus, tokens: int, files: list[str]) -> Text:
    """The first tokens, with the questions that their default vocabulary can answer."""
    corpus = corpus.head(tokens)
    words = corpus.vocabulary.words[: kept_words(corpus.vocabulary, Settings.for_corpus(corpus))]
    tests = [
        Exam(words, Sets(read_analogies(file.removeprefix("analogies=")), []))
        if file.startswith("analogies=")
        else Exam(words, Sets([], read_pairs(file)))
        for file in files
    ]
    tests = [
        test
        for test in tests
        if sum(len(each.questions) for each in test.papers.values()) >= FEWEST_QUESTIONS
    ]
    return Text(f"{name} {len(corpus)} {files}", corpus, tests)


def measure(text: Text, settings: Settings, results: Results) -> tuple[float, float]:
    """The score, and the CPU seconds of training."""
    key = f"{text.name} {[(name, value) for name, value in vars(settings).items() if settings.uses(name)]}"
    if key not in results:
        started = time.process_time()
        trainer = create_trainer(text.corpus, settings)
        vectors, seconds = trainer.run(), time.process_time() - started
        if settings.model == "nnlm":
            score = trainer.metrics[NETWORK] / trainer.metrics["Perplexity, back-off trigram"]
        else:
            score = fmean(
                marks.score for test in text.tests for marks in outcome(test.mark(vectors)).values()
            )
        results[key] = score, seconds
    return results[key]


def scaled(settings: Settings, factors: dict[str, float]) -> Settings:
    changes: dict[str, Any] = {name: getattr(settings, name) * factor for name, factor in factors.items()}
    changes |= {name: max(1, round(value)) for name, value in changes.items() if OPTIONS[name].kind is int}
    return replace(settings, **changes)


def rivals(model: str) -> Iterator[dict[str, float]]:
    return (factors for factors in AROUND if all(map(Settings(model=model).uses, factors)))


def compare(texts: list[Text], model: str, results: Results) -> list[str]:
    """The cells of one row of the table."""
    texts = [text for text in texts if text.tests or model == "nnlm"]
    defaults = [Settings.for_corpus(text.corpus, model=model) for text in texts]

    def runs(factors: dict[str, float]) -> list[tuple[float, float]]:
        return [measure(text, scaled(d, factors), results) for text, d in zip(texts, defaults, strict=True)]

    scores = [(fmean(score for score, _ in runs(factors)), factors) for factors in ({}, *rivals(model))]
    best, factors = (min if model == "nnlm" else max)(scores, key=lambda each: each[0])
    change = ", ".join(f"{name} × {factor:.2g}" for name, factor in factors.items()) or "the default"
    default, slowest = scores[0][0], max(seconds for _, seconds in runs({}))
    return [f"{default:.3f}", f"{best:.3f}", change, f"{abs(best - default):.3f}", f"{slowest:.1f}"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--on", nargs="+", action="append", required=True, metavar="FILE",
        help="a corpus (or sotu) and its tests: files of rated pairs, or analogies=FILE; may be repeated",
    )  # fmt: skip
    parser.add_argument("--tokens", nargs="+", type=int, default=[100_000, 400_000, 2_000_000])
    parser.add_argument("--models", nargs="+", choices=MODELS, default=MODELS)
    parser.add_argument("--keep", metavar="FILE", help="keep finished runs here, so as to go on later")
    arguments = parser.parse_args()
    corpora = {name: sotu_corpus() if name == "sotu" else Corpus.from_file(name) for name, *_ in arguments.on}
    warm_up()
    print_header("Tokens", "Model", "Default", "Best", "With", "Gap", "Most CPU seconds")
    results: shelve.Shelf[Any] = shelve.open(arguments.keep) if arguments.keep else shelve.Shelf({})  # noqa: SIM115
    with threadpool_limits(1), results:
        for tokens in arguments.tokens:
            texts = [opening(name, corpora[name], tokens, tests) for name, *tests in arguments.on]
            for model in arguments.models:
                print_row(f"{tokens:,}", model, *compare(texts, model, results))


if __name__ == "__main__":
    main()
