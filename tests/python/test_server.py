"""`wikirel serve`, over loopback, with other services' real clients too."""

import base64
import http.client
import json
import signal
import subprocess
import time
from urllib.parse import urlencode

import cohere
import numpy as np
import openai
import openapi_spec_validator
import pytest
from conftest import ROOT, WIKIREL

NEWS = ROOT / "sample/news.jsonl"
TEXTS = ["足球比赛结束了", "医生给病人看病", "电脑坏了"]
# Far more work than any time-out here allows.
ENDLESS = {"kind": "text", "method": "structure", "rows": [NEWS.read_text(encoding="utf-8")[:3000]] * 900}


def send(url, path, body=None, headers=None):
    connection = http.client.HTTPConnection(url.removeprefix("http://"), timeout=120)
    data = json.dumps(body) if isinstance(body, dict) else body
    connection.request("GET" if body is None else "POST", path, data, headers or {})
    return connection


def call(*arguments, **options):
    response = send(*arguments, **options).getresponse()
    content = response.read()
    return response.status, json.loads(content) if "json" in response.getheader(
        "content-type", ""
    ) else content.decode()


def wait_for_queue(url, length):
    while f"wikirel_queue_length {length}\n" not in call(url, "/metrics")[1]:
        time.sleep(0.02)


def test_answers_are_those_of_the_command_line(server, cli):
    word, documents = (
        cli("word", "苹果", "微软", "--explain")[0],
        [json.loads(line) for line in NEWS.read_bytes().splitlines()],
    )
    for path, body, expected in [
        ("/word", {"a": "苹果", "b": "微软", "explain": True}, word),
        ("/word?" + urlencode({"a": "苹果", "b": "微软", "explain": "true"}), None, word),
        ("/text", {"pairs": [TEXTS[:2]], "method": "form"}, {"results": cli("text", *TEXTS[:2], "--method", "form")}),
        ("/matrix", {"rows": ["苹果"], "columns": ["微软", "xqzzy"]}, {"scores": [[word["score"], None]]}),
        ("/related", {"word": "李白", "top": 3}, cli("related", "李白", "--top", "3")[0]),
        ("/keywords", {"documents": documents}, {"results": cli("keywords", NEWS)}),
        ("/page", {"title": "电脑"}, cli("page", "电脑")[0]),
        ("/complete", {"prefix": "計算", "top": 1}, {"titles": ["计算机"]}),
        ("/info", None, cli("info")[0]),
    ]:
        assert call(server, path, body) == (200, expected), path
    assert (
        call(server, "/match", {"queries": ["看医生"], "candidates": TEXTS})[1]["results"][0]["matches"][0]["index"]
        == 1
    )
    upload = {
        "name": "news.jsonl",
        "base64": base64.b64encode(NEWS.read_text(encoding="utf-8").encode("gb18030")).decode(),
    }
    found = call(server, "/cluster", {"upload": upload, "k": 3})[1]["documents"]
    assert [each["cluster"] for each in found] == [each["cluster"] for each in cli("cluster", NEWS, "--k", "3")]


def test_bad_requests_get_their_cause(server):
    for path, body, status, cause in [
        ("/word", "{", 400, "cannot read"),
        ("/word", {"a": "甲"}, 400, "either a and b"),
        ("/word", {"a": "甲", "b": "乙", "method": "magic"}, 400, "category-depth"),
        ("/text", {"a": "甲", "b": "乙", "model": str(NEWS)}, 400, "unknown field"),
        ("/cluster", {"upload": {"name": str(NEWS), "base64": ""}}, 400, "is empty"),
        ("/cluster", {"upload": {"name": "a.csv", "base64": "eCx5\nCg=="}}, 400, "name the column with `columns`"),
        ("/text", {"a": "长" * 10_001, "b": "乙"}, 413, "10000 characters"),
        ("/page", {"title": "xqzzy"}, 404, "no page"),
        ("/elsewhere", None, 404, "openapi"),
    ]:
        found, answer = call(server, path, body)
        assert found == status and cause in answer["message"], (path, answer)


def test_describes_itself(server):
    document = call(server, "/openapi.json")[1]
    openapi_spec_validator.validate(document)
    assert {"/word", "/matrix", "/cluster", "/v2/rerank", "/v1/embeddings"} <= document["paths"].keys()
    assert call(server, "/health") == (200, {"status": "ok"})
    assert 'wikirel_requests_total{route="/health",status="200"}' in call(server, "/metrics")[1]


def test_cohere_and_tei_clients_rerank(keyed_server):
    first = cohere.Client("secret", base_url=keyed_server).rerank(
        query="看医生", documents=[{"text": text} for text in TEXTS], return_documents=True
    )
    assert first.results[0].document.text == TEXTS[1] and len(first.results) == 3
    (best,) = (
        cohere.ClientV2("secret", base_url=keyed_server)
        .rerank(model="any", query="看医生", documents=TEXTS, top_n=1)
        .results
    )
    ranks = call(
        keyed_server, "/rerank", {"query": "看医生", "texts": TEXTS, "return_text": True}, {"x-api-key": "secret"}
    )[1]
    assert ranks[0] == {"index": best.index, "score": best.relevance_score, "text": TEXTS[1]}
    with pytest.raises(cohere.UnauthorizedError):
        cohere.ClientV2("wrong", base_url=keyed_server).rerank(model="any", query="甲", documents=TEXTS)


def test_the_openai_client_embeds(keyed_server):
    embed = openai.OpenAI(api_key="secret", base_url=f"{keyed_server}/v1").embeddings.create
    # The client asks for base64 unless it is told otherwise.
    packed, floats = (
        np.array([each.embedding for each in embed(model="any", input=[*TEXTS, "护士"], **options).data])
        for options in ({}, {"encoding_format": "float"})
    )
    np.testing.assert_allclose(packed, floats, atol=1e-6)
    assert np.argmax(floats[:3] @ floats[3]) == 1
    assert len(embed(model="any", input="医生", dimensions=8).data[0].embedding) == 8
    with pytest.raises(openai.BadRequestError, match="token numbers"):
        embed(model="any", input=[[1, 2]])


def test_a_key_guards_all_but_health_and_the_page(keyed_server, index_path):
    statuses = [call(keyed_server, path)[0] for path in ("/info", "/metrics", "/health", "/")]
    assert statuses == [401, 401, 200, 200]
    refused = subprocess.run(
        [WIKIREL, "serve", "--index", index_path, "--host", "0.0.0.0"], capture_output=True, text=True, timeout=60
    )
    assert refused.returncode == 1 and "needs a key" in refused.stderr


def test_other_sites_are_refused(server):
    for headers in (
        {"Origin": "http://other.example"},
        {"Origin": "null"},
        {"Host": "rebound.example"},
        {"Sec-Fetch-Site": "same-site"},
    ):
        assert call(server, "/info", headers=headers)[0] == 403, headers
    assert call(server, "/info", headers={"Origin": server})[0] == 200
    assert call(server, "/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Dest": "document"})[0] == 200


def test_limits_on_body_and_batch(serve):
    with serve("--max-body", "1", "--max-batch", "3") as (_, url):
        # The length alone is enough to refuse it.
        assert call(url, "/word", b"", {"Content-Length": str(2**20 + 1)})[0] == 413
        assert call(url, "/word", b" " * 2**25)[0] == 413
        assert call(url, "/text", {"a": "长" * 100, "b": "短" * 100, "explain": True})[0] == 413
        assert [call(url, "/word", {"pairs": [["甲", "乙"]] * count})[0] for count in (3, 4)] == [200, 413]
        upload = {"name": "many.txt", "lines": True, "base64": base64.b64encode(b"text\n" * 100_000).decode()}
        assert call(url, "/cluster", {"upload": upload})[0] == 413


def test_heavy_work_fills_the_queue_but_stalls_nothing_and_ends_with_its_client(serve):
    with serve("--max-queue", "1", "--timeout", "3600") as (_, url):
        heavy = send(url, "/matrix", ENDLESS)
        wait_for_queue(url, 1)
        assert call(url, "/related", {"word": "李白"})[0] == 429
        assert [call(url, "/health")[0], call(url, "/word", {"a": "李白", "b": "诗"})[0]] == [200, 200]
        heavy.close()
        wait_for_queue(url, 0)


def test_work_times_out_and_a_shutdown_lets_it_answer(serve):
    with serve("--timeout", "2") as (process, url):
        heavy = send(url, "/matrix", ENDLESS)
        wait_for_queue(url, 1)
        process.send_signal(signal.SIGTERM)
        assert (heavy.getresponse().status, process.wait(60)) == (504, 0)
