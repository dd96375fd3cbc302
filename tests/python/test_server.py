"""`wikirel serve`, over loopback, with other services' real clients too."""

import base64
import http.client
import json
import random
import resource
import signal
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from urllib.parse import urlencode

import cohere
import numpy as np
import openai
import openapi_spec_validator
import pytest
from conftest import ROOT, WIKIREL
from langchain_openai import OpenAIEmbeddings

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
    ]:
        assert call(server, path, body) == (200, expected), path
    assert call(server, "/info")[1].items() >= cli("info")[0].items()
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


def test_a_refusal_has_a_code_and_details(server):
    def upload(name, content):
        return {"upload": {"name": name, "base64": base64.b64encode(content).decode()}}

    for path, body, code, details in [
        ("/preview", upload("a.txt", b"\n"), "empty_file", {}),
        ("/preview", upload("a.txt", b"%PDF-1.7"), "not_text", {}),
        ("/entries", upload("a.csv", b"id,text\n1,a\n2,b,c\n"), "uneven_row", {"line": 3}),
        ("/cluster", {"documents": TEXTS, "k": 4}, "too_few_documents", {"clusters": 4, "documents": 3}),
        ("/text", {"a": "长" * 3200, "b": "短" * 3200, "explain": True}, "too_many_items", {"limit": 100_000}),
        ("/spreadsheet", {"format": "xlsx", "rows": [[0] * 1025]}, "too_large", {"limit": 1024, "unit": "columns"}),
        ("/page", {"title": "xqzzy"}, "no_page", {"name": "xqzzy"}),
        ("/word", "{", "bad_request", {}),
    ]:
        answer = call(server, path, body)[1]
        assert (answer["code"], answer["details"]) == (code, details), answer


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


def test_langchain_embeds_and_is_told_to_send_text(keyed_server):
    options = {"api_key": "secret", "base_url": f"{keyed_server}/v1", "model": "wikirel"}
    embeddings = OpenAIEmbeddings(**options, check_embedding_ctx_length=False)
    assert np.argmax(np.array(embeddings.embed_documents(TEXTS)) @ embeddings.embed_query("护士")) == 1
    # What it sends by default, once it has downloaded OpenAI's tokenizer.
    with pytest.raises(openai.BadRequestError, match="check_embedding_ctx_length=False"):
        embeddings.client.create(model="wikirel", input=[[1, 2]])


def test_every_text_gets_a_unit_vector(server):
    data = call(server, "/v1/embeddings", {"input": ["!!!", "xqzzy", "", "医生", "XQZZY"]})[1]["data"]
    vectors = np.array([each["embedding"] for each in data])
    expected = np.eye(5)
    expected[1, 4] = expected[4, 1] = 1
    np.testing.assert_allclose(np.linalg.norm(vectors, axis=1), 1, atol=1e-5)
    np.testing.assert_allclose(vectors @ vectors.T, expected, atol=0.25)


def test_clients_discover_the_model(keyed_server, server):
    client = openai.OpenAI(api_key="secret", base_url=f"{keyed_server}/v1")
    assert [model.id for model in client.models.list()] == ["wikirel"]
    info = call(server, "/info")[1]
    assert (list(info["model_type"]), info["max_input_length"]) == (["reranker"], 10_000)
    body = {"model": "any", "query": "看医生", "documents": TEXTS, "top_n": 2}
    ranked = call(server, "/rerank", body)
    assert ranked == call(server, "/v2/rerank", body) and ranked[1]["results"][0]["index"] == 1


def test_a_damaged_index_is_not_served(tmp_path):
    # Opening checks files of up to 1 MiB, so this one must be larger.
    words = "".join(f"w{number} {number % 7} {' 1' * 255}\n" for number in range(5000))
    (tmp_path / "words.vec").write_text("5000 256\n" + words.replace("  ", " "))
    index = tmp_path / "index"
    build = [WIKIREL, "index", ROOT / "sample/zhwiki-sample.xml", "--out", index, "--vectors", tmp_path / "words.vec"]
    subprocess.run(build, check=True, capture_output=True)
    with (index / "word-vectors.array").open("r+b") as vectors:
        vectors.write(b"damage")
    serve = [WIKIREL, "serve", "--index", index, "--port", "0"]
    refused = subprocess.run(serve, capture_output=True, text=True, timeout=60)
    assert refused.returncode == 1 and "word-vectors.array: the checksum differs" in refused.stderr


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


def test_light_requests_pass_any_number_of_heavy_ones(serve):
    heavy = {**ENDLESS, "rows": ENDLESS["rows"][:20], "columns": ENDLESS["rows"][:900]}
    with serve("--max-queue", "16", "--timeout", "3600") as (_, url):
        waiting = [send(url, "/matrix", heavy) for _ in range(12)]
        wait_for_queue(url, 12)
        assert call(url, "/matrix", heavy)[0] == 429
        assert call(url, "/v2/rerank", {"query": "看医生", "documents": TEXTS})[1]["results"][0]["index"] == 1
        assert call(url, "/keywords", {"documents": TEXTS})[0] == 200
        for connection in waiting:
            connection.close()


def test_stalled_uploads_take_no_place_in_the_queue(serve):
    with serve("--max-queue", "2") as (_, url):
        stalled = [send(url, "/cluster", b"{" * 300_000, {"Content-Length": str(2**24)}) for _ in range(20)]
        assert call(url, "/cluster", {"documents": TEXTS * 10_000, "k": 3})[0] == 200
        assert "wikirel_queue_length 0\n" in call(url, "/metrics")[1]
        for connection in stalled:
            connection.close()


def test_the_default_limits_keep_to_the_memory_budget(serve):
    """Random characters make the most distinct words, which cost the most."""
    budget = 3 * 2**30
    characters = [chr(code) for code in range(0x4E00, 0x9FA5)]
    chinese = ["".join(random.Random(seed).choices(characters, k=4_900_000)) for seed in range(2)]
    latin = ["".join(random.Random(seed).choices("abcdefghijklmnopqrstuvwxyz     ", k=4_900_000)) for seed in range(6)]
    bodies = [json.dumps({"documents": texts}, ensure_ascii=False).encode() for texts in (chinese, latin)]
    with serve("--threads", "2", "--timeout", "3600") as (process, url):
        resource.prlimit(process.pid, resource.RLIMIT_DATA, (budget + 2**30,) * 2)
        assert [call(url, "/keywords", body)[0] for body in bodies] == [200, 200]

        first = send(url, "/cluster", bodies[0])
        endless = json.dumps({**ENDLESS, "rows": ENDLESS["rows"] + ["x" * 9000] * 100}, ensure_ascii=False).encode()
        with ThreadPoolExecutor(8) as clients:
            flood = list(clients.map(lambda _: send(url, "/matrix", endless.ljust(27_000_000)), range(128)))
        assert first.getresponse().status == 200
        for connection in flood:
            connection.close()
        wait_for_queue(url, 0)
        status = dict(line.split(":") for line in Path(f"/proc/{process.pid}/status").read_text().splitlines())
        assert int(status["VmHWM"].split()[0]) * 1024 < budget
