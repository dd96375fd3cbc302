"""The main job as a user runs it: `scripts/quickstart zhwiki`, from a mirror on loopback to answers."""

import bz2
import contextlib
import functools
import gzip
import hashlib
import json
import os
import re
import shlex
import socket
import subprocess
import threading
from collections.abc import Iterator
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from conftest import ROOT, WIKIREL

DATE = "20261101"
PARTS = 3
CATEGORY_NAMESPACE = 14
# Only the SQL tables put the first page into this category, as a template would.
ADDED_CATEGORY = "模板所加"


def page_id(page: str) -> int:
    return int(page.split("<id>")[1].split("<")[0])


def xml_parts(header: str, pages: list[str]) -> Iterator[tuple[str, bytes]]:
    first_id = 1
    for number in range(1, PARTS + 1):
        own = pages[(number - 1) * len(pages) // PARTS : number * len(pages) // PARTS]
        last_id = page_id(own[-1])
        xml = f"{header}{''.join(own)}\n</mediawiki>\n"
        yield f"pages-articles-multistream{number}.xml-p{first_id}p{last_id}.bz2", bz2.compress(xml.encode())
        first_id = last_id + 1


def sql_table(name: str, columns: list[str], rows: list[tuple[int | str, ...]]) -> tuple[str, bytes]:
    definitions = ",\n".join(f"  `{column}` varbinary(255)" for column in columns)
    values = ",\n".join(f"({','.join(map(sql_value, row))})" for row in rows)
    sql = f"-- Host: db    Database: zhwiki\nCREATE TABLE `{name}` (\n{definitions}\n);\n"
    if rows:
        sql += f"INSERT INTO `{name}` VALUES\n{values};\n"
    return f"{name}.sql.gz", gzip.compress(sql.encode())


def sql_value(value: int | str) -> str:
    if isinstance(value, int):
        return str(value)
    escaped = value.replace("\\", "\\\\").replace("'", "\\'").replace(" ", "_")
    return f"'{escaped}'"


def sql_tables(pages: list[str]) -> Iterator[tuple[str, bytes]]:
    targets = {ADDED_CATEGORY: 1}
    members: list[tuple[int | str, ...]] = [(page_id(pages[0]), "page", targets[ADDED_CATEGORY])]
    properties: list[tuple[int | str, ...]] = []
    for page in pages:
        kind = "subcat" if f"<ns>{CATEGORY_NAMESPACE}</ns>" in page else "page"
        for category in re.findall(r"\[\[Category:([^]|]+)", page):
            targets.setdefault(category, len(targets) + 1)
            members.append((page_id(page), kind, targets[category]))
        if re.search(r"\{\{(消歧义|disambig)|__DISAMBIG__", page):
            properties.append((page_id(page), "disambiguation"))
    titles: list[tuple[int | str, ...]] = [(target, CATEGORY_NAMESPACE, name) for name, target in targets.items()]
    yield sql_table("categorylinks", ["cl_from", "cl_type", "cl_target_id"], members)
    yield sql_table("linktarget", ["lt_id", "lt_namespace", "lt_title"], titles)
    yield sql_table("page_props", ["pp_page", "pp_propname"], properties)


def done_job(site: Path, files: list[tuple[str, bytes]]) -> dict[str, object]:
    """Writes the files, and returns their entry for the status."""
    listed = {}
    for ending, content in files:
        name = f"zhwiki-{DATE}-{ending}"
        path = f"zhwiki/{DATE}/{name}"
        (site / path).write_bytes(content)
        listed[name] = {"size": len(content), "sha1": hashlib.sha1(content).hexdigest(), "url": f"/{path}"}
    return {"status": "done", "files": listed}


@contextlib.contextmanager
def mirror(xml: str, site: Path) -> Iterator[str]:
    """Serves a dump in parts with SQL tables from the folder `site`, and gives the URL."""
    header = xml[: xml.index("<page>")].replace("<dbname>samplewiki<", "<dbname>zhwiki<")
    pages = sorted(re.findall(r"<page>.*?</page>", xml, re.S), key=page_id)
    folder = site / "zhwiki" / DATE
    folder.mkdir(parents=True)
    jobs = {"articlesmultistreamdump": done_job(site, list(xml_parts(header, pages)))}
    for name, table in zip(["categorylinkstable", "linktargettable", "pagepropstable"], sql_tables(pages), strict=True):
        jobs[name] = done_job(site, [table])
    (folder / "dumpstatus.json").write_text(json.dumps({"jobs": jobs}))

    handler = functools.partial(SimpleHTTPRequestHandler, directory=str(site))
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}"
        finally:
            server.shutdown()


@pytest.fixture
def closed_port() -> Iterator[int]:
    """A port that refuses connections. It stays bound, so that no other program can take it."""
    with socket.socket() as holder:
        holder.bind(("127.0.0.1", 0))
        yield holder.getsockname()[1]


def test_quickstart_goes_from_a_mirror_to_answers(tmp_path: Path, closed_port: int) -> None:
    hub_home = tmp_path / "huggingface"
    hub_home.mkdir()
    environment = {
        "PATH": os.environ["PATH"],
        "HOME": str(tmp_path / "home"),
        "WIKIREL": WIKIREL,
        "HF_ENDPOINT": f"http://127.0.0.1:{closed_port}",
        "HF_HOME": str(hub_home),
    }

    def run(*command: str | Path) -> subprocess.CompletedProcess[str]:
        done = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8")
        assert done.returncode == 0, done.stderr
        return done

    sample = (ROOT / "sample/zhwiki-sample.xml").read_text(encoding="utf-8")
    with mirror(sample, tmp_path / "site") as url:
        quickstart = run(ROOT / "scripts/quickstart", "zhwiki", "--mirror", url)
    assert "warning" not in quickstart.stderr
    assert "医院" in quickstart.stdout
    _, advice = quickstart.stderr.split("The index is built, but has no encoder. To add it later, run:\n")
    command = shlex.split(advice.splitlines()[0])
    assert command == [str(Path(WIKIREL).resolve()), "extend", "--encoder", "default"]

    info = json.loads(run(WIKIREL, "info", "--json").stdout)
    assert (info["articles"], info["redirects"], info["disambiguations"]) == (220, 27, 5)
    page = json.loads(run(WIKIREL, "page", "水果", "--json").stdout)
    assert {category["title"] for category in page["categories"]} == {"食物", ADDED_CATEGORY}
