"""Timing whole commands, and printing ratios."""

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

Command = Sequence[str | int | Path]


@dataclass
class Run:
    seconds: float
    peak_bytes: int


def run(command: Command, times: int = 1) -> Run:
    """The median of some runs of a command, whose output is thrown away."""
    runs = []
    for _ in range(times):
        start = time.perf_counter()
        process = subprocess.Popen([str(part) for part in command], stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
        errors = process.stderr.read() if process.stderr else b""
        _, status, usage = os.wait4(process.pid, 0)
        if status:
            sys.exit(f"{command} failed:\n{errors.decode()[-2000:]}")
        runs.append(Run(time.perf_counter() - start, usage.ru_maxrss * 1024))
    return sorted(runs, key=lambda each: each.seconds)[times // 2]


def timed(work: Callable[[], object], times: int = 3) -> float:
    """The median time of a call, in seconds."""
    seconds = []
    for _ in range(times):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    return sorted(seconds)[times // 2]


def wikirel(command: str, *arguments: str | int | Path) -> Iterator[Any]:
    """The JSON that a command prints."""
    with subprocess.Popen([WIKIREL, command, "--json", *map(str, arguments)], stdout=subprocess.PIPE) as process:
        yield from map(json.loads, process.stdout or [])
    if process.returncode:
        sys.exit(f"wikirel {command} failed")


def write_lines(name: str, lines: Iterable[str]) -> Path:
    WORK.mkdir(parents=True, exist_ok=True)
    (WORK / name).write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return WORK / name


def report(what: str, figure: str, remark: str = "") -> None:
    print(f"{what:<58}{figure:>14}   {remark}", flush=True)


def report_rates(what: str, ours: float, peer: str, theirs: float) -> None:
    report(what, f"{ours:,.0f}/s", f"{ours / theirs:.2f} x {peer} ({theirs:,.0f}/s)")
