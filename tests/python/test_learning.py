"""Words learned from the user's documents, from Python."""

import shutil

import pytest
import wikirel


def test_extend_learns_the_words_of_a_corpus(index_path, tmp_path):
    path = shutil.copytree(index_path, tmp_path / "index")
    corpus = tmp_path / "sport.txt"
    corpus.write_text("球队参加蓝天杯足球比赛\n蓝天杯的球员在比赛中进球\n", encoding="gb18030")
    words = tmp_path / "words.txt"
    words.write_text("蓝天杯\n", encoding="utf-8")

    with pytest.raises(ValueError, match="an encoder, or a corpus"):
        wikirel.extend(path)
    with pytest.raises(ValueError, match="at least 1 document"):
        wikirel.extend(path, user_dict=words)
    assert "蓝天杯" not in wikirel.Index(path)

    index = wikirel.extend(path, corpus=corpus, user_dict=words, lines=True, encoding="gb18030")
    assert "蓝天杯" in index
    assert index.similarity("蓝天杯", "足球") > index.similarity("蓝天杯", "香蕉")
