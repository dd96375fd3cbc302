"""How long light requests take while other clients keep the server busy with heavy ones."""

import contextlib
import http.client
import itertools
import json
import multiprocessing
import statistics
import time
from collections.abc import Callable
from pathlib import Path

from common import WIKIREL, Request, Server, duration, report, serving, timed
from inputs import Inputs

# The pause between two light requests, in seconds.
PAUSE = 0.01


def encoded(request: Request) -> bytes:
    return json.dumps(request, ensure_ascii=False).encode()


def keep_busy(url: str, path: str, body: bytes) -> None:
    while True:
        with contextlib.suppress(OSError):
            connection = http.client.HTTPConnection(url.removeprefix("http://"))
            connection.request("POST", path, body)
            response = connection.getresponse()
            response.read()
            time.sleep(int(response.getheader("retry-after", "0")))


def light_times(server: Server, inputs: Inputs, seconds: int) -> list[float]:
    post = server.poster()
    kinds: dict[str, Callable[[], Request]] = {
        "/v2/rerank": lambda: {"query": inputs.like(inputs.texts, 1)[0], "documents": inputs.like(inputs.texts, 20)},
        "/v1/embeddings": lambda: {"input": inputs.like(inputs.texts, 4)},
        "/related": lambda: inputs.requests("related", 1)[0],
        "/keywords": lambda: inputs.requests("keywords", 1)[0],
        "/word": lambda: inputs.requests("word", 1)[0],
    }
    times: list[float] = []
    end = time.monotonic() + seconds
    for path, make in itertools.cycle(kinds.items()):
        if time.monotonic() > end:
            break
        body = encoded(make())
        times.append(timed(lambda: post(path, body)))  # noqa: B023
        time.sleep(PAUSE)
    return times


def table(index: Path, inputs: Inputs, seconds: int) -> None:
    matrix = encoded({"kind": "text", "rows": inputs.like(inputs.texts, 1000)})
    loads = [
        ("nothing else", "", b"", 0),
        ("a matrix of 1000 × 1000 texts", "/matrix", matrix, 1),
        ("32 such matrices", "/matrix", matrix, 32),
        (
            "the keywords of 2,000 documents, from 4 clients",
            "/keywords",
            encoded(inputs.requests("keywords", 2000)[0]),
            4,
        ),
        (
            "the clusters of 1,800 documents, from 4 clients",
            "/cluster",
            encoded(inputs.requests("cluster", 1800)[0]),
            4,
        ),
    ]
    for name, path, body, count in loads:
        with serving([WIKIREL, "serve", "--index", index, "--port", "0"]) as server:
            clients = [multiprocessing.Process(target=keep_busy, args=(server.url, path, body)) for _ in range(count)]
            for client in clients:
                client.start()
            try:
                times = light_times(server, inputs, seconds)
            finally:
                for client in clients:
                    client.kill()
        slow = statistics.quantiles(times, n=100)[-1]
        report(
            f"p99 beside {name}", duration(slow), f"median {duration(statistics.median(times))}, {len(times)} requests"
        )
