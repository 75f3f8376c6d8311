"""The tables from which the word2vec kernel draws its examples, built with the lessons' own formulas."""

import numpy as np

from lectures_core.arrays import Floats, Ints
from lectures_core.errors import InputError
from lectures_core.formulas.huffman import huffman
from lectures_core.formulas.negative_sampling import noise_distribution
from lectures_core.formulas.subsampling import subsample
from lectures_core.kernels import examples
from lectures_core.kernels.draws import CERTAIN, alias_table
from lectures_core.kernels.examples import Examples, Lists, Source
from lectures_core.kernels.layout import LANES, TILE, aligned_zeros
from lectures_core.kernels.products import Workspace
from lectures_core.kernels.word2vec import Network, Scratch
from lectures_core.phrases import phrases
from lectures_core.text.corpus import Corpus
from lectures_core.training.settings import Settings

say = phrases(__file__)

OBJECTIVES = {
    "negative-sampling": examples.NEGATIVE_SAMPLING,
    "hierarchical-softmax": examples.HIERARCHICAL_SOFTMAX,
    "softmax": examples.SOFTMAX,
}
# Row numbers in a batch of examples: few enough to stay in the processor's cache.
BATCH_ROWS = 4096
# A run that expects fewer pairs than this would hand back its random starting values.
FEWEST_PAIRS = 1


def survival(corpus: Corpus, settings: Settings) -> Floats:
    """Each word's chance to survive subsampling, provided that some pairs do."""
    literal = settings.recipe == "lecture"
    thinned = subsample(corpus.vocabulary.counts, settings.subsample, "lecture" if literal else "word2vec")
    lengths = np.diff(corpus.starts)
    pairs = thinned.surviving_share**2 * float(lengths @ (lengths - 1)) / 2 * settings.epochs
    if pairs < FEWEST_PAIRS or thinned.expected.sum() < 1:
        threshold, surviving = f"{settings.subsample:g}", f"{thinned.expected.sum():.2g}"
        raise InputError(say("too-thin", threshold=threshold, surviving=surviving, tokens=len(corpus)))
    return thinned.keep


def example_source(corpus: Corpus, settings: Settings, keep: Floats, pieces: Lists, pooled: bool) -> Source:
    counts = corpus.vocabulary.counts
    objective = OBJECTIVES[settings.objective]
    # Tables that the objective never reads are made for two words, so that the kernel sees the same types.
    paths, turns = _paths(counts if objective == examples.HIERARCHICAL_SOFTMAX else counts[:2])
    sampled = objective == examples.NEGATIVE_SAMPLING
    return Source(
        sentences=Lists(
            np.require(corpus.ids, np.int32, ["C", "W"]).view(np.uint32), corpus.starts.astype(np.uint32)
        ),
        keep=np.round(keep * (CERTAIN - 1)).astype(np.uint32),
        pieces=pieces,
        paths=paths,
        turns=turns,
        aliases=alias_table(noise_distribution(counts if sampled else counts[:2]).probabilities),
        key=int(np.random.default_rng(settings.seed).integers(2**63)),
        window=settings.window,
        negatives=settings.negatives if sampled else 0,
        objective=objective,
        direction=_direction(settings),
        pooled=pooled,
        practical=settings.recipe == "practical",
        spare=len(counts),
    )


def working_memory(source: Source, network: Network) -> tuple[Examples, Scratch]:
    """Room for a full batch and one more window, and for the largest example's matrices."""
    contexts = 2 * source.window
    per_word = int(np.diff(source.pieces.starts).max())
    per_target = max(1 + source.negatives, int(np.diff(source.paths.starts).max()))
    size = BATCH_ROWS + contexts * (per_word + per_target + TILE) + LANES
    longest = int(np.diff(source.sentences.starts).max())
    batch = Examples(
        inputs=Lists(np.zeros(size, np.uint32), np.zeros(size, np.uint32)),
        outputs=Lists(np.zeros(size, np.uint32), np.zeros(size, np.uint32)),
        signs=np.zeros(size, np.float32),
        steps=np.zeros(size, np.int64),
        centres=np.zeros(size, np.uint32),
        words=np.zeros(longest, np.uint32),
        positions=np.zeros(longest, np.uint32),
        capacity=BATCH_ROWS,
    )
    width = network.V.shape[1]
    scores = contexts * (len(network.U) if source.objective == examples.SOFTMAX else per_target + TILE)
    work = Workspace(aligned_zeros(contexts, width), *aligned_zeros(2, scores + 2 * LANES))
    return batch, Scratch(work, aligned_zeros(1, width))


def _direction(settings: Settings) -> int:
    if settings.model == "cbow":
        return examples.CONTEXT_TO_CENTRE
    if settings.recipe == "lecture":
        return examples.CENTRE_TO_EACH
    # Turned round, as in word2vec, skip-gram's pairs have one target, and so can share its outputs.
    return examples.CONTEXT_TO_CENTRE if settings.model == "skip-gram" else examples.CENTRE_TO_CONTEXT


def _paths(counts: Ints) -> tuple[Lists, Floats]:
    """Every word's forks and turns in the Huffman tree, found by climbing from all the leaves at once."""
    tree = huffman(counts)
    starts = np.concatenate([[0], np.cumsum(tree.depths[: tree.leaves])])
    forks, turns = np.zeros(starts[-1], np.uint32), np.zeros(starts[-1], np.float32)
    nodes: Ints = np.arange(tree.leaves)
    places = starts[1:] - 1
    while len(nodes):
        forks[places], turns[places] = tree.forks_above[nodes], tree.signs[nodes]
        nodes = tree.leaves + tree.forks_above[nodes]
        nodes, places = nodes[nodes != tree.root], places[nodes != tree.root] - 1
    return Lists(forks, starts.astype(np.uint32)), turns
