import numpy as np
import pytest

from lectures_core.corpora import LANGUAGES, generated_corpus, word_groups
from lectures_core.corpora.generated import topics
from lectures_core.text.corpus import Corpus
from lectures_core.training import Settings, create_trainer, train
from lectures_core.training.recording import FRAMES, Recording
from lectures_core.training.settings import MODELS
from lectures_core.training.viewing import Viewing, film_of
from lectures_core.training.watching import CHOSEN, watched_groups


def record(corpus, groups=None, known=(), **settings):
    recording = Recording(
        create_trainer(corpus, Settings.for_corpus(corpus, **settings)), groups or {}, known
    )
    while not recording.done:
        recording.advance()
    return recording


@pytest.mark.parametrize("language", LANGUAGES)
def test_clusters_and_analogies_emerge(language):
    film = record(generated_corpus(language), word_groups(language), topics(language))
    first, last = film.frames[0].sights[0], film.frames[-1].sights[0]
    words, analogies = len(film.watcher.words), len(film.watcher.views[0].analogies)
    assert first.clustered < 0.4 * words < 0.9 * words < last.clustered
    assert first.solved < 0.1 * analogies < 0.9 * analogies < last.solved
    assert len(film.frames) == FRAMES + 1


def test_watching_changes_nothing_and_reports_true_neighbours():
    corpus = generated_corpus("en")
    film, vectors = record(corpus, word_groups("en"), epochs=2), train(corpus, epochs=2)
    assert np.array_equal(film.vectors.matrix, vectors.matrix)
    names, cosines = zip(*vectors.most_similar(film.watcher.words[0], 6), strict=True)
    assert film.frames[-1].neighbours[0] == list(names)
    assert film.frames[-1].cosines[0] == pytest.approx(cosines, abs=1e-5)


@pytest.mark.parametrize("model", MODELS)
def test_every_model_can_be_filmed_on_a_toy_text(model):
    film = record(Corpus.from_text("green tea. black tea. black coffee."), model=model, dim=2, epochs=3)
    assert film.frames[-1].progress == 1
    assert all(np.isfinite(frame.sights[0].projection.points).all() for frame in film.frames)


def test_a_diverging_run_keeps_its_film_and_finite_vectors():
    film = record(generated_corpus("en"), word_groups("en"), learning_rate=1000)
    assert "diverged at step" in film.divergence
    assert np.isfinite(film.vectors.matrix).all()
    assert np.isfinite(film.frames[-1].cosines).all()


def test_chosen_words_form_the_last_group_and_unknown_ones_are_left_out():
    groups = watched_groups(generated_corpus("en").vocabulary, {CHOSEN: ["tea", "xyzzy"]} | word_groups("en"))
    assert list(groups.items())[-1] == (CHOSEN, ("tea",))
    assert "tea" not in groups["drinks"]


def viewers(count, made, key="same"):
    corpus = generated_corpus("en").head(5000)

    def make():
        made.append(key)
        return Recording(create_trainer(corpus, Settings.for_corpus(corpus, epochs=2)), {})

    return corpus, [Viewing(film_of(key, make)) for _ in range(count)]


def test_viewers_of_one_request_share_a_run_and_each_sees_every_frame_in_order():
    made = []
    corpus, (quick, slow) = viewers(2, made)
    slow.advance()
    while not quick.done:
        quick.advance()
    assert slow.shown <= 1
    assert not slow.losses
    seen = []
    while not slow.done:
        slow.advance()
        seen.append(slow.progress)
        assert all(point.progress <= slow.progress for point in slow.losses)
    assert seen[-FRAMES:] == [frame.progress for frame in quick.recording.frames][-FRAMES:]
    assert slow.losses == quick.losses == quick.recording.losses
    assert made == ["same"]
    assert np.array_equal(slow.recording.vectors.matrix, train(corpus, epochs=2).matrix)


def test_a_run_goes_with_its_last_viewer():
    made = []
    viewers(1, made, "fleeting")
    viewers(1, made, "fleeting")
    assert len(made) == 2


def test_a_failure_reaches_every_viewer_and_a_new_request_starts_afresh():
    made = []
    _, (first, second) = viewers(2, made, "failing")

    def fail_once():
        del first.recording.advance
        raise MemoryError

    first.recording.advance = fail_once
    for viewer in first, second:
        with pytest.raises(MemoryError):
            viewer.advance()
    viewers(1, made, "failing")[1][0].advance()
    assert len(made) == 2
