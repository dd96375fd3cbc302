"""The server under wrk, each request for another pair of words."""

import json
import re
import subprocess
import sys
import threading
from pathlib import Path

import peers
from common import WIKIREL, Server, report, serving, write_lines
from inputs import Inputs

WRK_SCRIPT = """
local requests, at = {}, 0
for body in io.lines(%s) do requests[#requests + 1] = wrk.format("POST", "/word", {Host = "localhost"}, body) end
request = function() at = at %% #requests + 1; return requests[at] end
"""


def wrk(server: Server, bodies: Path, connections: int, seconds: int) -> tuple[float, str]:
    """The rate, and a remark on latency and errors."""
    script = write_lines("requests.lua", [WRK_SCRIPT % json.dumps(str(bodies))])
    command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}s", "--latency", "-s", str(script), server.url]
    output = subprocess.check_output(command, text=True)
    rate, slow = (re.findall(pattern, output)[0] for pattern in (r"Requests/sec:\s+(\S+)", r"99%\s+(\S+)"))
    errors = "; ".join(re.findall(r"Socket errors.*|Non-2xx.*", output)) or "no errors"
    return float(rate), f"99% within {slow}, {errors}"


def sustain(index: Path, inputs: Inputs, seconds: int) -> None:
    pairs = inputs.requests("word", 50_000)[0]["pairs"]
    bodies = write_lines("bodies.jsonl", (json.dumps({"a": a, "b": b}) for a, b in pairs))
    peer_bodies = write_lines("peer-bodies.jsonl", (json.dumps({"pairs": [pair]}) for pair in pairs))
    memory: list[str] = []

    def note_memory(process: int) -> None:
        sizes = re.findall(r"RssAnon:\s+(\d+)", Path(f"/proc/{process}/status").read_text())
        memory.append(f"{int(sizes[0]) // 1024} MiB")

    with serving([sys.executable, peers.__file__, "serve"]) as peer:
        wrk(peer, peer_bodies, 1, 3)
        theirs, _ = wrk(peer, peer_bodies, 1, 5)
    with serving([WIKIREL, "serve", "--index", index, "--port", "0"]) as server:
        ours, _ = wrk(server, bodies, 1, 5)
        report("/word, one connection", f"{ours:,.0f}/s", f"{ours / theirs:.1f} x gensim ({theirs:,.0f}/s)")
        for share in (0.25, 0.6, 0.95):
            threading.Timer(seconds * share, note_memory, [server.process]).start()
        rate, remark = wrk(server, bodies, 64, seconds)
    report(f"/word, 64 connections for {seconds} s", f"{rate:,.0f}/s", f"{remark}, memory {', '.join(memory)}")
