"""Synonyms and `dedup`, in Python and over HTTP."""

import json
import pickle
import urllib.request

import pytest
import wikirel

TEXTS = ["青蛙吃昆虫", "足球比赛", "呱呱兽吃昆虫"]


@pytest.fixture
def synonyms(tmp_path):
    (tmp_path / "same.txt").write_text("呱呱兽, 青蛙\n", encoding="utf-8")
    return tmp_path / "same.txt"


def test_synonyms_outlive_pickling_and_are_never_replaced(index_path, synonyms):
    index = pickle.loads(pickle.dumps(wikirel.Index(index_path, synonyms=synonyms)))
    assert index.similarity("呱呱兽", "青蛙") == 1
    assert [row["group"] for row in index.dedup(TEXTS)] == [0, 1, 0]
    with pytest.raises(ValueError, match="is an input"):
        index.train("word", [], synonyms)


def test_bad_synonyms_and_scores_are_refused(index_path, synonyms):
    synonyms.write_text("a =>\n")
    with pytest.raises(ValueError, match="same.txt: line 1"):
        wikirel.Index(index_path, synonyms=synonyms)
    with pytest.raises(ValueError, match="from 0 to 1"):
        wikirel.Index(index_path).dedup(TEXTS, min_score=2)


def test_the_server_groups_with_synonyms(serve, synonyms):
    body = json.dumps({"texts": [*TEXTS[:2], {"id": "own", "text": TEXTS[2]}]}).encode()
    with serve("--synonyms", str(synonyms)) as (_, url), urllib.request.urlopen(f"{url}/dedup", body) as response:
        rows = json.load(response)["results"]
    assert [(row["id"], row["group"]) for row in rows] == [(0, 0), (1, 1), ("own", 0)]
