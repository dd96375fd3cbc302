"""The built program, an index of the sample, servers on it, and a browser."""

import contextlib
import json
import os
import shutil
import subprocess
from pathlib import Path
from urllib.parse import urlencode

import pytest
from playwright.sync_api import sync_playwright

ROOT = Path(__file__).parents[2]
WIKIREL = str(Path(os.environ.get("WIKIREL", ROOT / "target/release/wikirel")).absolute())


@pytest.fixture(scope="session")
def index_path(tmp_path_factory):
    path = tmp_path_factory.mktemp("wikirel") / "index"
    subprocess.run(
        [WIKIREL, "index", ROOT / "sample/zhwiki-sample.xml", "--out", path], check=True, capture_output=True
    )
    return path


@pytest.fixture(scope="session")
def cli(index_path):
    """Runs a command on the sample index, and returns its JSON."""

    def run(*arguments):
        output = subprocess.run([WIKIREL, *arguments, "--index", index_path, "--json"], check=True, capture_output=True)
        return [json.loads(line) for line in output.stdout.splitlines()]

    return run


@pytest.fixture(scope="session")
def serve(index_path):
    """Starts a server with some options, and gives its process and its URL."""

    @contextlib.contextmanager
    def start(*options, index=index_path):
        command = [WIKIREL, "serve", "--index", index, "--port", "0", *options]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
            try:
                yield process, process.stderr.readline().removeprefix("Listening on ").strip()
            finally:
                process.kill()

    return start


@pytest.fixture(scope="session")
def server(serve):
    with serve() as (_, url):
        yield url


@pytest.fixture(scope="session")
def keyed_server(serve):
    with serve("--api-key", "secret") as (_, url):
        yield url


@pytest.fixture(scope="session")
def browser():
    path = shutil.which("chromium")
    assert path, "these tests need chromium on the PATH"
    with sync_playwright() as playwright:
        arguments = ["--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=path, args=arguments)


@pytest.fixture
def visit(browser, server):
    """Opens the page at a fragment. Afterwards it checks for console errors and for requests to other hosts."""
    contexts, faults = [], []

    def open_page(origin=server, *, locale="en-US", width=1100, refusals=False, **fragment):
        def on_console(message):
            # The browser logs every answer with an error status.
            if message.type == "error" and not (refusals and "Failed to load resource" in message.text):
                faults.append(message.text)

        contexts.append(browser.new_context(locale=locale, viewport={"width": width, "height": 750}))
        page = contexts[-1].new_page()
        page.on("console", on_console)
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(f"{origin}/") or faults.append(request.url))
        page.goto(f"{origin}/#{urlencode(fragment)}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults
