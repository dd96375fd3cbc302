"""Each command on a usual job and on ten times as much."""

import json
from collections.abc import Callable
from pathlib import Path

from common import WIKIREL, WORK, Command, duration, run, write_lines
from inputs import Inputs, arguments

SIZES = {"word": 100_000, "related": 2000, "text": 100_000, "match": 10_000, "keywords": 2000, "cluster": 2000}


def table(index: Path, inputs: Inputs) -> None:
    def job(feature: str, *options: str) -> Callable[[int], Command]:
        return lambda size: [*arguments(feature, inputs.requests(feature, size)), *options]

    def pairs(feature: str, size: int) -> Path:
        rows = inputs.requests(feature, size)[0]["pairs"]
        return write_lines("labelled.tsv", ["a\tb\tscore", *(f"{a}\t{b}\t{len(set(a + b))}" for a, b in rows)])

    def documents(size: int) -> Path:
        texts = inputs.like(inputs.documents, size)
        rows = (
            {"text": text, "keywords": text.replace("，", " ").split()[:5], "label": len(text) % 6} for text in texts
        )
        return write_lines("labelled.jsonl", map(json.dumps, rows))

    def long_document(characters: int) -> Path:
        return write_lines("long.txt", ["".join(inputs.like(inputs.documents, characters // 50))[:characters]])

    out: Command = ["--out", WORK / "model"]
    jobs: list[tuple[str, int, Callable[[int], Command]]] = [
        *((f"`{feature}`", size, job(feature)) for feature, size in SIZES.items()),
        ("`keywords --method tfidf`", 2000, job("keywords", "--method", "tfidf")),
        ("`keywords`, characters of one document", 400_000, lambda size: ["keywords", long_document(size)]),
        ("`eval words`", 3000, lambda size: ["eval", "words", pairs("word", size)]),
        ("`eval texts`", 3000, lambda size: ["eval", "texts", pairs("text", size)]),
        ("`eval keywords`", 200, lambda size: ["eval", "keywords", documents(size)]),
        ("`eval clusters --method blend`", 200, lambda size: ["eval", "clusters", documents(size), "--method=blend"]),
        ("`train word`", 3000, lambda size: ["train", "word", pairs("word", size), *out]),
        ("`train text`", 3000, lambda size: ["train", "text", pairs("text", size), *out]),
        ("`train keywords`", 100, lambda size: ["train", "keywords", documents(size), *out]),
    ]
    print("| Command | Size | Time | At ten times | Peak memory | At ten times |")
    for name, size, command in jobs:
        usual, large = (run([WIKIREL, *command(each), "--index", index, "--json"]) for each in (size, 10 * size))
        times = f"{duration(usual.seconds)} | {large.seconds / usual.seconds:.1f} ×"
        memory = f"{usual.peak_bytes / 2**20:.0f} MiB | {large.peak_bytes / usual.peak_bytes:.1f} ×"
        print(f"| {name} | {size:,} | {times} | {memory} |", flush=True)
