"""Python and HTTP, beside the Rust library and the peers."""

import json
import re
import subprocess
import threading
import urllib.request
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from common import ROOT, WIKIREL, report, report_rates, timed, write_lines
from queries import character_tfidf, keyed_vectors, text_pairs, word_pairs

from mining import texts_of

WRK_SCRIPT = """
local paths, at = {}, 0
for line in io.lines(%s) do paths[#paths + 1] = wrk.format("GET", line, {Host = "localhost"}) end
request = function() at = at %% #paths + 1; return paths[at] end
"""


def beside_rust(
    name: str, score: Callable[[Any], object], index: Path, pairs: list[tuple[str, str]], kind: str
) -> float:
    """The median of rounds in which Python and Rust take turns, since a machine's speed drifts."""
    command = [ROOT / "target/release/examples/rate", index, write_lines("pairs.tsv", map("\t".join, pairs)), kind]
    rounds = [
        (len(pairs) / timed(lambda: score(pairs), 5), float(subprocess.check_output(list(map(str, command)))))
        for _ in range(3)
    ]
    ours, theirs = sorted(rounds, key=lambda rates: rates[0] / rates[1])[1]
    report_rates(f"Python: {name}", ours, "Rust", theirs)
    return ours


def run(path: Path, text_file: Path, document_file: Path, seconds: int) -> None:
    import jieba.analyse
    import wikirel

    index, vectors = wikirel.Index(path), keyed_vectors(path)
    words, texts, documents = (
        word_pairs(vectors.index_to_key, 300_000),
        text_pairs(text_file, 100_000),
        texts_of(document_file),
    )
    few, asked = words[:50_000], [a for a, _ in words[:300]]
    word_peer = len(few) / timed(lambda: [vectors.similarity(a, b) for a, b in few])
    text_peer = len(texts) / timed(lambda: character_tfidf(texts))
    related_peer = len(asked) / timed(lambda: [vectors.most_similar(word) for word in asked])
    keyword_peer = len(documents) / timed(lambda: [jieba.analyse.extract_tags(text, 10) for text in documents])

    beside_rust("similarities", index.similarities, path, words, "word")
    text_batch = beside_rust("text_similarities", index.text_similarities, path, texts, "text")
    report_rates("Python: text_similarities", text_batch, "scikit-learn", text_peer)
    report_rates(
        "Python: similarity", len(few) / timed(lambda: [index.similarity(a, b) for a, b in few]), "gensim", word_peer
    )
    report_rates(
        "Python: most_similar",
        len(asked) / timed(lambda: [index.most_similar(word) for word in asked]),
        "gensim",
        related_peer,
    )
    report_rates(
        "Python: keywords, one a call",
        len(documents) / timed(lambda: [index.keywords(text) for text in documents]),
        "jieba",
        keyword_peer,
    )
    report_rates(
        "Python: keywords, a list", len(documents) / timed(lambda: index.keywords(documents)), "jieba", keyword_peer
    )

    with subprocess.Popen(
        [WIKIREL, "serve", "--index", path, "--port", "0"], stderr=subprocess.PIPE, text=True
    ) as server:
        try:
            url = server.stderr.readline().split()[-1] if server.stderr else ""
            report_rates(
                "HTTP: /word, a batch", 100_000 / post(f"{url}/word", {"pairs": words[:100_000]}), "gensim", word_peer
            )
            report_rates(
                "HTTP: /text, a batch", len(texts) / post(f"{url}/text", {"pairs": texts}), "scikit-learn", text_peer
            )
            report_rates(
                "HTTP: /keywords, a batch",
                len(documents) / post(f"{url}/keywords", {"documents": documents}),
                "jieba",
                keyword_peer,
            )
            load(url, server.pid, few, seconds)
        finally:
            server.terminate()


def post(url: str, request: dict[str, Any]) -> float:
    body = json.dumps(request, ensure_ascii=False).encode()
    return timed(lambda: urllib.request.urlopen(url, body).read())


def load(url: str, process: int, pairs: list[tuple[str, str]], seconds: int) -> None:
    """wrk with 64 connections, each request for another pair."""
    paths = write_lines("paths.txt", (f"/word?{urlencode({'a': a, 'b': b})}" for a, b in pairs))
    script = write_lines("paths.lua", [WRK_SCRIPT % json.dumps(str(paths))])
    memory: list[str] = []

    def note_memory() -> None:
        memory.extend(
            f"{int(size) // 1024} MiB"
            for size in re.findall(r"RssAnon:\s+(\d+)", Path(f"/proc/{process}/status").read_text())
        )

    for share in (0.25, 0.6, 0.95):
        threading.Timer(seconds * share, note_memory).start()
    output = subprocess.check_output(["wrk", "-t1", "-c64", f"-d{seconds}s", "--latency", "-s", script, url], text=True)
    rate, slow = (re.findall(pattern, output)[0] for pattern in (r"Requests/sec:\s+(\S+)", r"99%\s+(\S+)"))
    errors = "; ".join(re.findall(r"Socket errors.*|Non-2xx.*", output)) or "no errors"
    report(
        f"HTTP: /word under wrk, {seconds} s",
        f"{float(rate):,.0f}/s",
        f"99% within {slow}, {errors}, memory {', '.join(memory)}",
    )
