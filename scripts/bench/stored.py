"""Stored collections: queries beside bm25s or FAISS, the first answer, adding an entry, and what the search keeps."""

import functools
import json
import shutil
import statistics
from collections.abc import Callable
from pathlib import Path

import numpy as np
from common import WIKIREL, WORK, duration, report, run, timed, write_lines
from sentences import distinct_texts, spliced

QUERIES = 200
ADDITIONS = 40
SMALL = 1000

Search = Callable[[str], object]


def build(index: Path, texts: list[str]) -> Path:
    folder = WORK / f"collection-{len(texts)}"
    shutil.rmtree(folder, ignore_errors=True)
    rows = (json.dumps({"id": place, "text": text}, ensure_ascii=False) for place, text in enumerate(texts))
    done = run([WIKIREL, "collection", "add", folder, write_lines("entries.jsonl", rows), "--index", index])
    report(f"{len(texts):,} entries: collection add", duration(done.seconds), f"{done.peak_bytes >> 20} MiB")
    return folder


def by_bm25(texts: list[str]) -> Search:
    import bm25s
    import jieba

    retriever = bm25s.BM25()
    retriever.index([jieba.lcut(text) for text in texts], show_progress=False)
    return lambda query: retriever.retrieve([jieba.lcut(query)], k=10, show_progress=False)


def by_faiss(texts: list[str]) -> Search:
    import encoder_peers
    import faiss

    model = encoder_peers.load()
    dimensions = model.get_sentence_embedding_dimension()
    # A flat index takes as long whatever its vectors are, and encoding the texts would take many minutes.
    flat = faiss.IndexFlatIP(dimensions)
    flat.add(np.random.default_rng(1).standard_normal((len(texts), dimensions), dtype=np.float32))
    return lambda query: flat.search(model.encode([query], normalize_embeddings=True), 10)


def median_time(work: Search, inputs: list[str]) -> float:
    return statistics.median(timed(functools.partial(work, text)) for text in inputs)


def exhaustive_share(path: Path, folder: Path, queries: list[str], size: int) -> float:
    import wikirel

    collection = wikirel.Index(path).collection(folder)
    found = collection.match(queries)
    # Asking for half of the entries makes the search score all of them, and the threshold keeps the answer short.
    best = [
        collection.match([query], top=size // 2, min_score=own[0]["score"])[0][0]["score"]
        for query, own in zip(queries, found, strict=True)
    ]
    return statistics.fmean(own[0]["score"] == score for own, score in zip(found, best, strict=True))


def table(path: Path, pair_file: Path, size: int, with_peer: bool, exhausted: int) -> None:
    import wikirel

    index = wikirel.Index(path)
    real = distinct_texts(pair_file)
    queries, texts = real[:QUERIES], spliced(real[QUERIES:], size)
    folder = build(path, texts)
    cold = run([WIKIREL, "match", "--collection", folder, "--index", path, "--", queries[0]], times=3)
    report("the first answer, from cold", duration(cold.seconds), f"{cold.peak_bytes >> 20} MiB")

    collection = index.collection(folder)
    collection.match(queries[:1])
    own = median_time(lambda query: collection.match([query]), queries)
    report("one query, from Python", duration(own))
    if with_peer:
        name, peer = ("FAISS", by_faiss) if index.info()["encoder"] else ("bm25s", by_bm25)
        theirs = median_time(peer(texts), queries)
        report(f"one query, by {name}", duration(theirs), f"{theirs / own:.1f} × as long")

    for count, each in ((size, collection), (SMALL, index.collection(build(path, texts[:SMALL])))):
        seconds = statistics.mean(timed(functools.partial(each.add, [text])) for text in queries[-ADDITIONS:])
        report(f"adding one entry to {count:,}, the mean", duration(seconds))
    if exhausted:
        share = exhaustive_share(path, folder, queries[:exhausted], size)
        report(f"the exhaustive best, of {exhausted} queries", f"{share:.2f}")
