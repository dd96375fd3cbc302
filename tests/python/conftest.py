"""The built program, an index of the sample, and servers on it."""

import contextlib
import json
import os
import subprocess
from pathlib import Path

import pytest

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
    def start(*options):
        command = [WIKIREL, "serve", "--index", index_path, "--port", "0", *options]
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
