"""Stored collections through Python and over HTTP."""

import http.client
import json
import multiprocessing
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import quote

import openapi_spec_validator
import pandas as pd
import pytest
import wikirel

ENTRIES = [
    {"id": "退/1", "texts": ["怎么退货", "不想要了能退吗"], "fields": {"answer": "七天内可退"}},
    {"id": 2, "text": "如何修改密码"},
]
KEY = {"Authorization": "Bearer secret"}


def call(url, method, path, body=None, headers=KEY):
    connection = http.client.HTTPConnection(url.removeprefix("http://"), timeout=60)
    connection.request(method, path, None if body is None else json.dumps(body), headers)
    response = connection.getresponse()
    return response.status, json.loads(response.read())


def test_python_adds_matches_evaluates_and_removes(index_path, tmp_path):
    index = wikirel.Index(index_path)
    faq = index.collection(tmp_path / "faq")
    with pytest.raises(FileNotFoundError):
        faq.entries()
    assert faq.add(ENTRIES)["added"] == 2
    assert faq.add(pd.DataFrame({"id": [3], "text": ["怎么开发票"], "answer": ["找客服"]}))["entries"] == 3
    assert faq.entries()[2] == {"id": "3", "texts": ["怎么开发票"], "fields": {"answer": "找客服"}}
    [[best]] = faq.match(["不想要了，能退吗"], min_score=0.8)
    assert (best["id"], best["fields"]) == ("退/1", {"answer": "七天内可退"})
    assert index.match(["不想要了，能退吗"], faq.entries(), min_score=0.8) == [[{**best, "index": 0}]]
    assert faq.evaluate([{"text": "改密码", "expected": 2}])["top_1"] == 1
    assert faq.remove(2)["entries"] == 2
    with pytest.raises(KeyError):
        faq.remove(2)


def test_threads_and_forked_processes_all_get_to_write(index_path, tmp_path):
    faq = wikirel.Index(index_path).collection(tmp_path / "faq")

    def write(writer):
        for batch in range(4):
            faq.add([f"问题{writer}之{batch}之{number}" for number in range(100)])

    with ThreadPoolExecutor(6) as threads:
        list(threads.map(write, range(6), timeout=120))
    children = [multiprocessing.get_context("fork").Process(target=write, args=[name], daemon=True) for name in "abc"]
    for child in children:
        child.start()
    for child in children:
        child.join(120)
    assert len(faq.entries()) == 9 * 400


def test_a_server_keeps_what_it_acknowledged_and_sees_other_writers(serve, index_path, tmp_path):
    options = ["--collections", tmp_path, "--api-key", "secret"]
    with serve(*options) as (_, url):
        assert call(url, "PUT", "/collections/faq/entries", {"entries": ENTRIES})[1]["added"] == 2
    # That server was killed.
    with serve(*options) as (_, url):

        def best(query):
            _, answer = call(url, "POST", "/collections/faq/match", {"queries": [query], "min_score": 0.8})
            return [match["id"] for match in answer["results"][0]["matches"]]

        assert best("怎么退货") == ["退/1"]
        assert call(url, "DELETE", "/collections/faq/entries/" + quote("退/1", safe=""))[1]["removed"] == 1
        assert best("怎么退货") == []
        wikirel.Index(index_path).collection(tmp_path / "faq").add(["怎么退货"])
        assert best("怎么退货") == ["怎么退货"]
        assert len(call(url, "GET", "/collections/faq/entries")[1]["entries"]) == 2
        openapi_spec_validator.validate(call(url, "GET", "/openapi.json")[1])


def test_names_stay_in_the_folder_and_writes_are_guarded(serve, tmp_path):
    body = {"entries": ENTRIES}
    with serve("--collections", tmp_path / "all", "--api-key", "secret") as (_, url):
        for name in ["..", "..%2Fout", ".hidden", "a%00", "a" * 65]:
            assert call(url, "PUT", f"/collections/{name}/entries", body)[0] == 400
        assert call(url, "PUT", "/collections/faq/entries", body, {})[0] == 401
        assert call(url, "PUT", "/collections/faq/entries", body, {**KEY, "Sec-Fetch-Site": "cross-site"})[0] == 403
        status, refusal = call(url, "POST", "/collections/faq/match", {"queries": ["退货"]})
        assert (status, refusal["message"]) == (404, "no collection at faq")
    assert list(tmp_path.rglob("*")) == [tmp_path / "all"]
