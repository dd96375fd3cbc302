"""Runs the examples in the READMEs and docs/.

A `console` block is commands after `$ `, each with lines that its output must hold in that order;
`...` stands for any text. A `wikirel serve ... &` answers the commands after it.
A `python` block runs after the blocks before it on its page.
"""

import contextlib
import http.client
import os
import re
import shutil
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from conftest import ROOT, WIKIREL
from test_quickstart import mirror

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]
BLOCK = re.compile(r"^```(console|python)\n(.*?)^```", re.M | re.S)
ADDRESS = "http://127.0.0.1:8000"


def blocks(page):
    return BLOCK.findall(page.read_text(encoding="utf-8"))


@contextlib.contextmanager
def proxy_to(url):
    """An HTTP proxy that reaches only that site."""

    class Forwarder(BaseHTTPRequestHandler):
        def do_GET(self):
            with contextlib.closing(http.client.HTTPConnection(urlsplit(url).netloc)) as site:
                site.request("GET", urlsplit(self.path).path)
                answer = site.getresponse()
                self.send_response_only(answer.status)
                self.end_headers()
                self.wfile.write(answer.read())

    with ThreadingHTTPServer(("127.0.0.1", 0), Forwarder) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@pytest.fixture(scope="module")
def network(tmp_path_factory):
    """The variables of the recipe for proxies and mirrors."""
    sample = (ROOT / "sample/zhwiki-sample.xml").read_text(encoding="utf-8")
    with mirror(sample, tmp_path_factory.mktemp("site")) as site, proxy_to(site) as proxy:
        yield {"MIRROR": site, "PROXY": proxy, "HUB": os.environ.get("HF_ENDPOINT", "https://huggingface.co")}


def check(command, expected):
    ran = subprocess.run(["bash", "-o", "pipefail", "-c", command], capture_output=True, text=True)
    assert ran.returncode == 0, (command, ran.stderr)
    pattern = ".*".join(re.escape(part.strip()) for part in " ".join("...".join(expected).split()).split("..."))
    assert re.search(pattern, " ".join(ran.stdout.split())), (command, ran.stdout)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if blocks(page) and page.name != "recipes.zh.md"], ids=lambda page: page.name
)
def test_examples_run(page, index_path, server, serve, network, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "sample", tmp_path / "sample")
    monkeypatch.chdir(tmp_path)
    path = f"{Path(WIKIREL).parent}{os.pathsep}{os.environ['PATH']}"
    for name, value in {**network, "WIKIREL_INDEX": str(index_path), "PATH": path}.items():
        monkeypatch.setenv(name, value)
    names = {}
    with contextlib.ExitStack() as servers:
        for kind, block in blocks(page):
            if kind == "python":
                exec(block.replace(ADDRESS, server), names)
                continue
            for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
                command, *expected = example.splitlines()
                if started := re.fullmatch("wikirel serve(.*)&", command):
                    _, server = servers.enter_context(serve(*started[1].split()))
                else:
                    check(command.replace(ADDRESS, server), expected)


def test_the_chinese_recipes_have_the_commands_that_were_run():
    assert blocks(ROOT / "docs/recipes.zh.md") == blocks(ROOT / "docs/recipes.md")


@pytest.mark.parametrize("page", [*PAGES, ROOT / "ARCHITECTURE.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
