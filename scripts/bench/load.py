"""The server under wrk: 64 connections, each request for another pair."""

import json
import re
import subprocess
import threading
from pathlib import Path
from urllib.parse import urlencode

from common import WIKIREL, report, serving, write_lines
from inputs import Inputs

WRK_SCRIPT = """
local paths, at = {}, 0
for line in io.lines(%s) do paths[#paths + 1] = wrk.format("GET", line, {Host = "localhost"}) end
request = function() at = at %% #paths + 1; return paths[at] end
"""


def sustain(index: Path, inputs: Inputs, seconds: int) -> None:
    pairs = inputs.requests("word", 50_000)[0]["pairs"]
    paths = write_lines("paths.txt", (f"/word?{urlencode({'a': a, 'b': b})}" for a, b in pairs))
    script = write_lines("paths.lua", [WRK_SCRIPT % json.dumps(str(paths))])
    memory: list[str] = []

    def note_memory(process: int) -> None:
        sizes = re.findall(r"RssAnon:\s+(\d+)", Path(f"/proc/{process}/status").read_text())
        memory.append(f"{int(sizes[0]) // 1024} MiB")

    with serving([WIKIREL, "serve", "--index", index, "--port", "0"]) as server:
        for share in (0.25, 0.6, 0.95):
            threading.Timer(seconds * share, note_memory, [server.process]).start()
        command = ["wrk", "-t1", "-c64", f"-d{seconds}s", "--latency", "-s", str(script), server.url]
        output = subprocess.check_output(command, text=True)
    rate, slow = (re.findall(pattern, output)[0] for pattern in (r"Requests/sec:\s+(\S+)", r"99%\s+(\S+)"))
    errors = "; ".join(re.findall(r"Socket errors.*|Non-2xx.*", output)) or "no errors"
    remark = f"99% within {slow}, {errors}, memory {', '.join(memory)}"
    report(f"/word under wrk, {seconds} s", f"{float(rate):,.0f}/s", remark)
