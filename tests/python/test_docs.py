"""Runs the examples in the READMEs and docs/.

A `console` block is commands after `$ `, each with lines that its output must hold in that order;
`...` stands for any text. A `python` block runs after the blocks before it on its page.
"""

import os
import re
import shutil
import subprocess
from pathlib import Path

import pytest
from conftest import ROOT, WIKIREL

PAGES = [*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")]
BLOCK = re.compile(r"^```(console|python)\n(.*?)^```", re.M | re.S)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text(encoding="utf-8"))], ids=lambda page: page.name
)
def test_examples_run(page, index_path, server, tmp_path, monkeypatch):
    shutil.copytree(ROOT / "sample", tmp_path / "sample")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WIKIREL_INDEX", str(index_path))
    monkeypatch.setenv("PATH", f"{Path(WIKIREL).parent}{os.pathsep}{os.environ['PATH']}")
    names = {}
    for kind, block in BLOCK.findall(page.read_text(encoding="utf-8").replace("http://127.0.0.1:8000", server)):
        if kind == "python":
            exec(block, names)
            continue
        for example in re.split(r"^\$ ", block, flags=re.M)[1:]:
            command, *expected = example.splitlines()
            ran = subprocess.run(["bash", "-o", "pipefail", "-c", command], capture_output=True, text=True)
            assert ran.returncode == 0, (command, ran.stderr)
            pattern = ".*".join(re.escape(part.strip()) for part in " ".join("...".join(expected).split()).split("..."))
            assert re.search(pattern, " ".join(ran.stdout.split())), (command, ran.stdout)


@pytest.mark.parametrize("page", [*PAGES, ROOT / "ARCHITECTURE.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
