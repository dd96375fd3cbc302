"""Every feature through every interface, on a small and a large job, beside its peer through the same interface."""

import json
import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import peers
from common import ROOT, WIKIREL, Request, duration, run, serving, timed, write_lines
from inputs import Inputs, arguments

SIZES = {
    "word": (1, 100_000),
    "related": (1, 500),
    "text": (1, 100_000),
    "match": (100, 50_000),
    "keywords": (1, 2000),
    "cluster": (60, 1800),
    "link": (1, 2000),
    "classify": (60, 1800),
}
INTERFACES = ["command", "rust", "python", "http"]
# Small jobs are averaged over many different ones, so that no cache holds the answer.
SMALL_JOBS = {"word": 5000, "related": 200, "text": 1000, "match": 100, "keywords": 300, "cluster": 5}
SMALL_JOBS |= {"link": 300, "classify": 5}

Job = list[Request]
Timer = Callable[[list[Job]], float]


def in_python(index: Any, feature: str) -> Callable[[Request], object]:
    """The call that a user would write for a request."""

    def scoring(one: Callable[..., object], many: Callable[..., object]) -> Callable[[Request], object]:
        return lambda request: one(*pairs[0]) if len(pairs := request["pairs"]) == 1 else many(pairs)

    calls: dict[str, Callable[[Request], object]] = {
        "word": scoring(index.similarity, index.similarities),
        "text": scoring(index.text_similarity, index.text_similarities),
        "related": lambda request: index.most_similar(request["word"]),
    }
    return calls.get(feature, lambda request: getattr(index, feature)(**request))


def calling(call: Callable[[Any], object], prepare: Callable[[Request], object] = lambda request: request) -> Timer:
    def seconds(jobs: list[Job]) -> float:
        requests = [prepare(request) for job in jobs for request in job]
        return timed(lambda: [call(request) for request in requests]) / len(jobs)

    return seconds


def posting(post: Callable[[str, bytes], bytes], feature: str) -> Timer:
    def body(request: Request) -> bytes:
        return json.dumps(request, ensure_ascii=False).encode()

    return calling(lambda content: post(f"/{feature}", content), body)


def written(jobs: list[Job]) -> Path:
    return write_lines("requests.json", [json.dumps([request for job in jobs for request in job], ensure_ascii=False)])


def compare(ours: Timer, theirs: Timer, make_jobs: Callable[[], list[Job]]) -> str:
    """The median of three rounds in which the two take turns, since a machine's speed drifts."""
    rounds = [(ours(jobs), theirs(jobs)) for jobs in (make_jobs() for _ in range(3))]
    own, peer = sorted(rounds, key=lambda seconds: seconds[1] / seconds[0])[1]
    return f"{duration(own)}, {peer / own:.1f} ×"


def row(path: Path, inputs: Inputs, feature: str, size: int, interfaces: list[str]) -> list[str]:
    import wikirel

    def command(jobs: list[Job]) -> float:
        return run([WIKIREL, *arguments(feature, jobs[0]), "--index", path, "--json"]).seconds

    def peer_command(jobs: list[Job]) -> float:
        return run([sys.executable, peers.__file__, feature, written(jobs[:1])]).seconds

    def rust(jobs: list[Job]) -> float:
        example = ROOT / "target/release/examples/time"
        return float(subprocess.check_output([example, path, feature, written(jobs)])) / len(jobs)

    def make_jobs() -> list[Job]:
        return [inputs.requests(feature, size) for _ in range(SMALL_JOBS[feature] if size == SIZES[feature][0] else 1)]

    with (
        serving([WIKIREL, "serve", "--index", path, "--port", "0"]) as own_server,
        serving([sys.executable, peers.__file__, "serve"]) as peer_server,
    ):
        peer = calling(peers.PEERS[feature])
        timers: dict[str, Callable[[], tuple[Timer, Timer]]] = {
            "command": lambda: (command, peer_command),
            "rust": lambda: (rust, peer),
            "python": lambda: (calling(in_python(wikirel.Index(path), feature)), peer),
            "http": lambda: (posting(own_server.poster(), feature), posting(peer_server.poster(), feature)),
        }
        cells = []
        for interface in interfaces:
            both = timers[interface]()
            # Imports and dictionaries load before the clock runs.
            for timer in both:
                timer([inputs.requests(feature, SIZES[feature][0])])
            cells.append(compare(both[0], both[1], make_jobs))
        return cells


def table(path: Path, inputs: Inputs, features: list[str], interfaces: list[str]) -> None:
    print(f"| Job | {' | '.join(interfaces)} |")
    for feature in features:
        for size in SIZES[feature]:
            print(f"| `{feature}`, {size:,} | {' | '.join(row(path, inputs, feature, size, interfaces))} |", flush=True)
