"""The Python package, as installed from its wheel."""

import json
import math
import multiprocessing
import os
import pickle
import shutil
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest
import wikirel
from conftest import ROOT

NEWS = ROOT / "sample/news.jsonl"
PAIRS = [("医生", "护士"), ("苹果", "微软"), ("青蛙", "xqzzy")]


@pytest.fixture(scope="module")
def index(index_path):
    return wikirel.Index(index_path)


def test_scores_are_those_of_the_command_line(index, cli):
    assert [index.word("苹果", "微软", explain=True)] == cli("word", "苹果", "微软", "--explain")
    assert [index.text("医生看病", "护士治病", explain=True)] == cli("text", "医生看病", "护士治病", "--explain")
    assert index.similarity("李白", "杜甫", "links") == cli("word", "李白", "杜甫", "--method", "links")[0]["score"]
    assert index.text_similarity("青蛙吃昆虫", "昆虫吃青蛙", "structure") == 0.85
    assert [index.page("电脑"), index.info()] == cli("page", "电脑") + cli("info")
    assert index.most_similar("李白", topn=3) == [
        tuple(each.values()) for each in cli("related", "李白")[0]["related"][:3]
    ]


def test_batches_and_matrices_are_arrays_with_nan_for_unknown(index):
    expected = [index.similarity(*PAIRS[0]), index.similarity(*PAIRS[1]), math.nan]
    for pairs in (PAIRS, iter(PAIRS), [list(pair) for pair in PAIRS], np.array(PAIRS)):
        np.testing.assert_array_equal(index.similarities(pairs), expected)
    np.testing.assert_array_equal(index.similarities(PAIRS * 7000), expected * 7000)
    np.testing.assert_array_equal(index.matrix(*zip(*PAIRS, strict=True)).diagonal(), expected)
    texts = ["医生看病", "护士治病"]
    assert index.matrix(texts, kind="text").tolist() == [
        [1, (score := index.text_similarities([texts])[0])],
        [score, 1],
    ]
    assert (index.similarities([]).shape, index.matrix([], ["甲"]).shape) == ((0,), (0, 1))
    np.testing.assert_allclose(np.linalg.norm(index.embed(["医生", "xqzzy"]), axis=1), [1, 0], atol=1e-5)


def test_keywords_clusters_and_matches(index, cli):
    documents = wikirel.read_documents(NEWS)
    expected = [[(each["text"], each["score"]) for each in row["keywords"]] for row in cli("keywords", NEWS)]
    assert index.keywords(documents) == expected
    assert index.keywords(documents[0]) == expected[0]
    labels = index.cluster([*documents, ""], np.int64(3))["labels"]
    assert labels.tolist() == [row["cluster"] for row in cli("cluster", NEWS, "--k", "3")] + [-1]
    assert index.match(["电脑"], ["足球", "计算机"], top=1)[0][0]["index"] == 1


def test_evaluation_has_gensims_shape(index):
    rows = [("周树人", "鲁迅", 10), ("医生", "护士", 8), ("青蛙", "股票", 1), ("青蛙", "xqzzy", 9)]
    pearson, spearman, unknown = index.evaluate_word_pairs(rows)
    assert (spearman.statistic, unknown) == (1, 25) and pearson[0] > 0.9
    assert index.evaluate_word_pairs(rows, dummy4unknown=True)[1].statistic == pytest.approx(0.4)


def test_methods_are_compared_as_the_command_does(index, cli, tmp_path):
    rated, vectors, scores = tmp_path / "rated.tsv", tmp_path / "own.vec", tmp_path / "scores.csv"
    rated.write_bytes((ROOT / "sample/rated.tsv").read_bytes())
    vectors.write_text("医生 1 0\n护士 1 1\n", encoding="utf-8")
    rows = index.compare("word", rated, ["links", "blend"], vectors=vectors, per_pair=scores)
    expected = cli("eval", "words", rated, "--method", "links,blend", "--vectors", vectors)
    assert len(rows) == 3
    assert all(row.items() <= printed.items() for row, printed in zip(rows, expected, strict=True))
    assert pd.read_csv(scores)["blend"][0] == 1
    assert index.compare("text", [("青蛙吃昆虫", "青蛙吃虫", 3), ("青蛙", "股票", 0)])[-1]["best"] == "blend"
    with pytest.raises(ValueError, match="is an input"):
        index.compare("word", rated, report=rated)


def test_files_are_read_as_on_the_command_line(index, tmp_path):
    file = tmp_path / "rated.csv"
    file.write_text("周树人;鲁迅;1,5;10\r\n医生;护士;3,5;8\r\n青蛙;股票;2,5;1\r\n", encoding="gb18030")
    with pytest.raises(ValueError, match="name them with `columns`"):
        index.evaluate("word", file)
    assert index.evaluate("word", file, columns=[1, 2, 4])["spearman"] == 1
    assert wikirel.read_pairs(file, scores=True, columns="1,2,3")[0] == ("周树人", "鲁迅", 1.5)
    assert wikirel.read_pairs(file)[1] == ("医生", "护士")
    assert wikirel.read_texts(file, columns=[2]) == ["鲁迅", "护士", "股票"]


def test_data_frames_give_their_rows_and_gaps_keep_their_place(index):
    frame = pd.DataFrame({"text": ["医生看病", None, "足球比赛"], "title": ["医院", "护士", None], "id": [7, 8, 9]})
    documents = [{"text": "医生看病", "title": "医院"}, {"text": "", "title": "护士"}, "足球比赛"]
    assert index.keywords(frame) == index.keywords(frame.to_dict("records")) == index.keywords(documents)
    assert [row["id"] for row in index.cluster(frame, 2)["documents"]] == [7, 8, 9]
    for queries in (frame["text"], frame[["text"]], frame["text"].astype("string")):
        assert index.match(queries, ["医生"]) == index.match(["医生看病", "", "足球比赛"], ["医生"])
    assert np.isnan(index.similarities(frame[["text", "title"]])).tolist() == [False, True, True]
    assert index.evaluate("word", pd.DataFrame([("医生", "护士", 2), ("青蛙", "股票", 1)]))["pairs"] == 2
    with pytest.raises(TypeError, match="choose among"):
        index.match(frame, ["医生"])


def test_training_overwrites_none_of_its_inputs(index, tmp_path):
    file = shutil.copy(ROOT / "sample/pairs.tsv", tmp_path)
    for kind, data, pairs in (("word", file, ()), ("keywords", NEWS, file)):
        with pytest.raises(ValueError, match="is an input"):
            index.train(kind, data, file, pairs=pairs)


def test_training_replaces_only_a_model_that_is_not_in_use(index, tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    with pytest.raises(ValueError, match="is not a word model"):
        index.train("word", [], notes)
    assert notes.read_text() == "mine"
    model = shutil.copy(ROOT / "tests/fixtures/format-1/word.model", tmp_path)
    with pytest.raises(ValueError, match="is an input"):
        wikirel.Index(index.path, models=[model]).train("word", [], model)


def test_a_sheet_can_be_named():
    book = ROOT / "tests/fixtures/files/notes.xlsx"
    assert len(wikirel.read_documents(book)) == 36
    assert wikirel.read_pairs(book, sheet="说明") == [("导出时间", "2024-01-01")]
    with pytest.raises(ValueError, match="`sheet`"):
        wikirel.read_texts(book, sheet="other")


def test_builds_trains_and_uses_a_model(tmp_path):
    index = wikirel.build(ROOT / "sample/zhwiki-sample.xml", tmp_path / "index")
    things = ["香蕉", "电脑", "足球", "汽车", "手机", "键盘", "股票", "钢琴"]
    rows = [
        (f"买{thing}", f"{verb}{thing}", label) for thing in things for verb, label in (("卖", 0), ("我想要来点", 1))
    ]
    gain = index.train("text", rows, tmp_path / "text.model")
    assert gain["trained"] > max(gain["default"], 0.8)
    trained = pickle.loads(pickle.dumps(wikirel.Index(index.path, models=[tmp_path / "text.model"])))
    assert trained.text_similarity("买火车", "卖火车") < trained.text_similarity("买火车", "我想要来点火车")


def test_errors_are_exceptions(index, tmp_path):
    for error, cause, call in [
        (FileNotFoundError, "no index", lambda: wikirel.Index(tmp_path)),
        (FileNotFoundError, "absent.xml", lambda: wikirel.build("absent.xml", tmp_path / "index")),
        (KeyError, "xqzzy", lambda: index.similarity("青蛙", "xqzzy")),
        (KeyError, "xqzzy", lambda: index.most_similar("xqzzy")),
        (KeyError, "no page", lambda: index.page("xqzzy")),
        (ValueError, "category-depth", lambda: index.similarity("甲", "乙", "magic")),
        (ValueError, "unknown field", lambda: index.keywords("甲", colour=1)),
        (ValueError, "limit", lambda: index.text_similarities([("长" * 10_001, "甲")])),
        (ValueError, "cannot make 3 clusters", lambda: index.cluster(["医生", "足球"], 3)),
        (TypeError, "two strings", lambda: index.similarities(["甲乙"])),
        (TypeError, "a list", lambda: index.matrix("甲乙")),
    ]:
        with pytest.raises(error, match=cause):
            call()
    assert "青蛙" in index and "xqzzy" not in index


@pytest.mark.parametrize("start", ["fork", "spawn"])
@pytest.mark.filterwarnings("ignore:.*fork")
def test_works_in_other_processes_after_working_in_this_one(index, start):
    expected, tagged = index.similarities(PAIRS), index.keywords("医生给病人看病")
    with multiprocessing.get_context(start).Pool(2) as pool:
        np.testing.assert_array_equal(pool.map_async(index.similarities, [PAIRS] * 4).get(120), [expected] * 4)
        assert pool.map_async(index.keywords, ["医生给病人看病", ["医生给病人看病"] * 2]).get(120) == [
            tagged,
            [tagged] * 2,
        ]


def test_threads_share_it(index):
    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(lambda _: index.text_similarity("医生看病", "护士治病"), range(200))) == {
            index.text_similarity("医生看病", "护士治病")
        }


def test_ctrl_c_stops_long_work(index):
    # Hours of work. The timer's thread can send the signal only because the GIL is released.
    texts = ["".join(document["text"] for document in wikirel.read_documents(NEWS))] * 2000
    threading.Timer(1, os.kill, [os.getpid(), signal.SIGINT]).start()
    with pytest.raises(KeyboardInterrupt):
        index.matrix(texts, kind="text", method="structure")
    assert index.similarity("周树人", "鲁迅") == 1


def example(name, *arguments):
    command = [sys.executable, ROOT / "examples" / name, *arguments]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True, timeout=300).stdout


def test_the_example_runs(index_path):
    assert "杜甫" in example("tour.py", index_path)


def test_spark_scores_pairs_and_finds_keywords_in_two_workers(index, index_path, tmp_path):
    archive = shutil.make_archive(tmp_path / "index", "tar", index_path.parent, "index")
    rows = [json.loads(line) for line in example("spark.py", archive, ROOT / "sample/pairs.tsv", NEWS).splitlines()]
    pairs, documents = [row for row in rows if "score" in row], [row for row in rows if "keywords" in row]
    assert len(pairs) == 10 and all(row["score"] == index.similarity(row["a"], row["b"]) for row in pairs)
    expected = {each["id"]: [text for text, _ in index.keywords(each, 5)] for each in wikirel.read_documents(NEWS)}
    assert {row["id"]: row["keywords"] for row in documents} == expected
    assert len({row["worker"] for row in rows} - {os.getpid()}) >= 2


def test_the_wheel_brings_the_command(index, index_path):
    command = [os.path.join(os.path.dirname(sys.executable), "wikirel"), "info", "--index", index_path, "--json"]
    assert json.loads(subprocess.check_output(command)) == index.info()


def test_a_build_takes_the_commands_options_and_warns(tmp_path):
    (tmp_path / "skip.txt").write_text("頁面分類\n", encoding="utf-8")
    dump = ROOT / "sample/zhwiki-sample.xml"
    with pytest.warns(UserWarning, match="root category was not found.*`root_category`"):
        wikirel.build(dump, tmp_path / "index", structure_only=True, skip_categories=tmp_path / "skip.txt")


def test_keywords_and_clusters_are_evaluated_as_the_command_does(index, cli):
    keywords, news = ROOT / "tests/golden/keywords.jsonl", ROOT / "sample/news.jsonl"
    (expected,) = cli("eval", "keywords", keywords, "--method", "tfidf", "--top", "3")
    assert index.evaluate("keywords", keywords, "tfidf", top=3).items() <= expected.items()
    (expected,) = cli("eval", "clusters", news, "--method", "blend", "--seeds", "2", "-k", "2")
    assert index.evaluate("clusters", wikirel.read_documents(news), seeds=2, k=2)["nmi"] == expected["nmi"]


def test_any_request_can_be_asked_by_name(index):
    assert index.ask("complete", prefix="鲁", top=1) == {"titles": ["鲁迅"]}
    with pytest.raises(ValueError, match="no request"):
        index.ask("nothing")
