"""Timing commands and calls, running servers, and printing figures."""

import contextlib
import http.client
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
WIKIREL = os.environ.get("WIKIREL", str(ROOT / "target/release/wikirel"))
WORK = Path(os.environ.get("WIKIREL_BENCH_DIR", ROOT / "target/bench"))
CORES = len(os.sched_getaffinity(0))
UNITS = [(1, "s"), (1e3, "ms"), (1e6, "µs")]

Command = Sequence[str | int | Path]
Request = dict[str, Any]


@dataclass
class Run:
    seconds: float
    peak_bytes: int


def run(command: Command, times: int = 1) -> Run:
    """The median of some runs of a command, whose output is thrown away."""
    runs = []
    for _ in range(times):
        start = time.perf_counter()
        # A child of this process would count this one's memory as its own peak.
        done = subprocess.run(
            ["time", "--format", "%M", *map(str, command)], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE
        )
        if done.returncode:
            sys.exit(f"{command} failed:\n{done.stderr.decode()[-2000:]}")
        runs.append(Run(time.perf_counter() - start, int(done.stderr.split()[-1]) * 1024))
    return sorted(runs, key=lambda each: each.seconds)[times // 2]


def timed(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def wikirel(*arguments: str | int | Path) -> Iterator[Any]:
    """The JSON that a command prints."""
    with subprocess.Popen([WIKIREL, *map(str, arguments), "--json"], stdout=subprocess.PIPE) as process:
        yield from map(json.loads, process.stdout or [])
    if process.returncode:
        sys.exit(f"wikirel {arguments[0]} failed")


@dataclass
class Server:
    process: int
    url: str

    def poster(self) -> Callable[[str, bytes], bytes]:
        """Posts over one connection, which is opened anew after a pause that may have closed it."""
        connection, last = http.client.HTTPConnection(self.url.removeprefix("http://")), time.monotonic()

        def post(path: str, body: bytes) -> bytes:
            nonlocal last
            if time.monotonic() > last + 20:
                connection.close()
            connection.request("POST", path, body)
            response = connection.getresponse()
            answer, last = response.read(), time.monotonic()
            return answer if response.status == 200 else sys.exit(answer.decode())

        return post


@contextlib.contextmanager
def serving(command: Command) -> Iterator[Server]:
    """Runs a server, whose first message ends with its address."""
    with subprocess.Popen([str(part) for part in command], stderr=subprocess.PIPE, text=True) as process:
        try:
            yield Server(process.pid, process.stderr.readline().split()[-1] if process.stderr else "")
        finally:
            process.kill()


def write_lines(name: str, lines: Iterable[str]) -> Path:
    WORK.mkdir(parents=True, exist_ok=True)
    (WORK / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return WORK / name


def report(what: str, figure: str, remark: str = "") -> None:
    print(f"{what:<58}{figure:>14}   {remark}", flush=True)


def duration(seconds: float) -> str:
    value, unit = next((seconds * scale, unit) for scale, unit in UNITS if seconds * scale >= 1 or unit == "µs")
    return f"{value:.{int(value < 10)}f} {unit}"
