"""An index with the default encoder, against the same model in sentence-transformers and in ONNX Runtime."""

import functools
import json
import random
import statistics
import sys
from collections.abc import Callable
from pathlib import Path

import encoder_peers
import peers
from common import WIKIREL, Request, Server, duration, report, run, serving, timed, write_lines

ROUNDS = 3
BATCH_TEXTS = 800
SINGLE_CALLS = 30
QUICK_PAIRS = 100_000

Work = Callable[[list[str]], object]
Contestants = dict[str, Work]


def distinct_texts(pair_file: Path) -> list[str]:
    lines = pair_file.read_text(encoding="utf-8").splitlines()
    texts = sorted({text for line in lines for text in line.split("\t")[:2] if text.strip()})
    if len(texts) < BATCH_TEXTS:
        sys.exit(f"{pair_file} has {len(texts)} distinct texts, but a batch needs {BATCH_TEXTS}")
    random.Random(1).shuffle(texts)
    return texts


def paired(texts: list[str]) -> list[tuple[str, str]]:
    return list(zip(texts[::2], texts[1::2], strict=True))


def write_pairs(texts: list[str]) -> Path:
    return write_lines("encoder-pairs.tsv", map("\t".join, paired(texts)))


def peer_contestants() -> Contestants:
    model = encoder_peers.load()
    return {
        "sentence-transformers": encoder_peers.in_pytorch(model),
        "ONNX Runtime": encoder_peers.in_onnx_runtime(model),
    }


def median_seconds(contestants: Contestants, texts: list[str], size: int, calls: int) -> dict[str, float]:
    """The time of a call with `size` texts. The contestants take turns in each round, as a machine's speed drifts."""
    choose = random.Random(size)
    times: dict[str, list[float]] = {name: [] for name in contestants}
    for work in contestants.values():
        # Models load before the clock runs.
        work(texts[: min(size, 2)])
    for _ in range(ROUNDS):
        sample = choose.sample(texts, size * calls)
        jobs = [sample[start : start + size] for start in range(0, len(sample), size)]
        for name, work in contestants.items():
            times[name].extend(timed(functools.partial(work, job)) for job in jobs)
    return {name: statistics.median(seconds) for name, seconds in times.items()}


def compare(job: str, ours: Contestants, theirs: Contestants, texts: list[str], size: int) -> None:
    is_batch = size == BATCH_TEXTS
    times = median_seconds(theirs | ours, texts, size, 1 if is_batch else SINGLE_CALLS)
    for name, seconds in times.items():
        figure = f"{size / seconds:,.0f} texts/s" if is_batch else duration(seconds)
        ratios = [f"{times[peer] / seconds:.1f} × {peer}" for peer in theirs if name in ours]
        report(f"{job}: {name}", figure, ", ".join(ratios))


def warm(path: Path, server: Server, texts: list[str]) -> None:
    """Only the command's time includes its start. A pair's peers only encode its two texts."""
    import wikirel

    index = wikirel.Index(path)
    post = server.poster()
    theirs = peer_contestants()

    def ask(endpoint: str, request: Request) -> bytes:
        return post(endpoint, json.dumps(request, ensure_ascii=False).encode())

    embedding: Contestants = {
        "Python, embed": index.embed,
        "HTTP, /v1/embeddings": lambda job: ask("/v1/embeddings", {"input": job}),
    }
    many_pairs: Contestants = {
        "command, text --pairs": lambda job: run([WIKIREL, "text", "--index", path, "--pairs", write_pairs(job)]),
        "Python, text_similarities": lambda job: index.text_similarities(paired(job)),
        "HTTP, /text": lambda job: ask("/text", {"pairs": paired(job)}),
    }
    one_pair: Contestants = {
        "Python, text_similarity": lambda job: index.text_similarity(job[0], job[1]),
        "HTTP, /text": lambda job: ask("/text", {"a": job[0], "b": job[1]}),
    }
    compare(f"{BATCH_TEXTS} texts", embedding | many_pairs, theirs, texts, BATCH_TEXTS)
    compare("one text", embedding, theirs, texts, 1)
    compare("one pair", one_pair, theirs, texts, 2)


def cold(path: Path, texts: list[str]) -> None:
    pair = texts[:2]
    own = run([WIKIREL, "text", "--index", path, "--", *pair], times=ROUNDS).seconds
    # Once is enough for a process that takes many seconds.
    peer = run([sys.executable, encoder_peers.__file__, *pair]).seconds
    remark = f"{peer / own:.1f} × sentence-transformers ({duration(peer)})"
    report("one pair from cold: command, text A B", duration(own), remark)


def spliced(texts: list[str], count: int) -> list[str]:
    """Joins halves of the texts, so that hardly any comes twice."""
    choose = random.Random(1)
    sources = (choose.sample(texts, 2) for _ in range(count))
    return [a[: len(a) // 2] + b[len(b) // 2 :] for a, b in sources]


def quick(path: Path, texts: list[str]) -> None:
    many = spliced(texts, 2 * QUICK_PAIRS)
    command: list[str | Path] = [WIKIREL, "text", "--index", path, "--method", "quick", "--pairs", write_pairs(many)]
    request = {"pairs": paired(many)}
    # scikit-learn is imported before the clock runs.
    peers.text({"pairs": paired(texts[:2])})
    rounds = [(run(command).seconds, timed(lambda: peers.text(request))) for _ in range(ROUNDS)]
    own, peer = map(statistics.median, zip(*rounds, strict=True))
    remark = f"{peer / own:.1f} × scikit-learn in a running process ({duration(peer)})"
    report(f"{QUICK_PAIRS:,} pairs: command, text --method quick", duration(own), remark)


def table(path: Path, pair_file: Path) -> None:
    texts = distinct_texts(pair_file)
    with serving([WIKIREL, "serve", "--index", path, "--port", "0"]) as server:
        warm(path, server, texts)
    cold(path, texts)
    quick(path, texts)
