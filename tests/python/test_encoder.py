"""An index with a sentence encoder, from Python."""

import multiprocessing
import shutil

import numpy as np
import pytest
import wikirel
from conftest import ROOT


@pytest.fixture(scope="module")
def index(index_path, tmp_path_factory):
    path = tmp_path_factory.mktemp("encoded") / "index"
    shutil.copytree(index_path, path)
    return wikirel.extend(path, encoder=ROOT / "tests/fixtures/encoders/tiny-xlm-r")


def test_the_encoder_gives_the_vectors(index):
    assert index.info()["encoder"]["model"] == "tiny-xlm-r"
    vectors = index.embed(["青蛙", "", "青蛙"])
    assert vectors.shape == (3, 16)
    assert np.allclose(np.linalg.norm(vectors, axis=1), 1)
    assert "encoder" in index.text("青蛙", "昆虫")["parts"]
    assert "encoder" not in index.text("青蛙", "昆虫", "quick")["parts"]


def test_a_guess_has_a_score_but_is_not_in_the_index(index):
    assert "老虎" in index
    assert "桌椅虎板" not in index
    assert index.similarities([("桌椅虎板", "老虎")])[0] == index.similarity("桌椅虎板", "老虎")


def scores(index):
    return index.text_similarity("青蛙吃昆虫", "喜欢水稻"), index.similarity("桌椅虎板", "老虎")


def test_a_forked_child_can_run_the_encoder(index):
    expected = scores(index)
    with multiprocessing.get_context("fork").Pool(1) as pool:
        assert pool.apply_async(scores, (index,)).get(timeout=60) == expected
