import numpy as np
import pytest
from scipy.linalg import orthogonal_procrustes
from scipy.spatial.distance import pdist
from sklearn.decomposition import PCA

from lectures_core.errors import InputError
from lectures_core.projection import TSNE_MAX_POINTS, pca, procrustes, tsne

CLOUD = np.random.default_rng(0).normal(size=(30, 6)) * [5, 4, 3, 2, 1, 1] + 7


@pytest.mark.parametrize("dims", [2, 3])
def test_pca_agrees_with_scikit_learn(dims):
    ours, theirs = pca(CLOUD, dims), PCA(dims).fit(CLOUD)
    assert ours.explained == pytest.approx(theirs.explained_variance_ratio_)
    assert np.abs(ours.points) == pytest.approx(np.abs(theirs.transform(CLOUD)))


def test_procrustes_agrees_with_scipy():
    points, target = (CLOUD - CLOUD.mean(axis=0)).reshape(30, 3, 2)[:, :2].transpose(1, 0, 2)
    assert procrustes(points, target) == pytest.approx(points @ orthogonal_procrustes(points, target)[0])


def test_a_mirrored_cloud_does_not_flip_the_film():
    before = pca(CLOUD)
    assert pca(-CLOUD).points == pytest.approx(-before.points)
    assert pca(-CLOUD, previous=before.points).points == pytest.approx(before.points)


def test_turning_a_view_keeps_its_distances_and_variance():
    plain, turned = pca(CLOUD), pca(CLOUD, previous=CLOUD[:, 3:5])
    assert pdist(turned.points) == pytest.approx(pdist(plain.points))
    assert sum(turned.explained) == pytest.approx(sum(plain.explained))


def test_flat_vectors_leave_the_third_axis_empty():
    view = pca(CLOUD[:, :2], 3)
    assert not view.points[:, 2].any()
    assert sum(view.explained[:2]) == pytest.approx(1)
    assert np.isfinite(tsne(CLOUD[:8, :2], 3).points).all()


def test_identical_vectors_are_one_point_for_pca_and_a_message_for_tsne():
    view = pca(np.ones((9, 4)))
    assert not view.points.any()
    assert view.explained == (0, 0)
    for same in np.ones((9, 4)), np.zeros((9, 4)):
        with pytest.raises(InputError, match="all the same"):
            tsne(same)


def test_five_words_cap_the_perplexity():
    view = tsne(CLOUD[:5])
    assert view.perplexity == 1
    assert view.points.shape == (5, 2)


@pytest.mark.parametrize("count", [4, TSNE_MAX_POINTS + 1])
def test_tsne_refuses_too_few_or_too_many(count):
    with pytest.raises(InputError, match="Use PCA"):
        tsne(np.eye(count))


@pytest.mark.parametrize("project", [pca, tsne])
def test_nan_is_refused(project):
    with pytest.raises(InputError, match="finite"):
        project(np.vstack([CLOUD, np.full(6, np.nan)]))


def test_tsne_keeps_clusters_together():
    points = tsne(np.vstack([CLOUD[:10], CLOUD[10:20] + 100])).points
    distances = np.linalg.norm(points[:, None] - points, axis=2)
    assert (distances.argsort(axis=1)[:, 1] // 10).tolist() == [0] * 10 + [1] * 10
