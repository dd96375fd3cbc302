"""Builds and `extract`, beside lbzip2 and wikiextractor."""

import random
import subprocess
import sys
from pathlib import Path

from common import CORES, ROOT, WIKIREL, WORK, report, run, write_lines

TABLES = ("categorylinks", "linktarget", "page_props")


def tables(dump: Path) -> list[Path]:
    """Where the SQL dumps of a generated or downloaded dump would be."""
    prefix = dump.name.split(".")[0].split("-pages-")[0]
    return [dump.with_name(f"{prefix}-{table}.sql.gz") for table in TABLES]


def generate(articles: int, titles: Path | None) -> Path:
    """A generated dump with its SQL tables beside it, made once and kept."""
    dump = WORK / f"gen-{articles}.xml.bz2"
    if not all(file.exists() for file in [dump, *tables(dump)]):
        dump.unlink(missing_ok=True)
        WORK.mkdir(parents=True, exist_ok=True)
        command = ["cargo", "run", "--release", "-q", "-p", "wikirel-generate", "--example", "generate"]
        command += ["--", "--seed", "1", "--sql", str(WORK.resolve() / f"gen-{articles}")]
        command += ["--articles", str(articles), "--names", str(WORK / f"gen-{articles}.names.tsv")]
        command += ["--titles", str(titles.resolve())] if titles else []
        partial = dump.with_suffix(".part")
        with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE) as xml, partial.open("wb") as out:
            subprocess.run(["lbzip2", "-c"], stdin=xml.stdout, stdout=out, check=True)
        if xml.returncode:
            sys.exit("the generator failed")
        partial.rename(dump)
    return dump


def build(dump: Path, steps: list[str]) -> None:
    times = 3 if dump.stat().st_size < 200e6 else 1
    floor = run(["lbzip2", "-dc", dump], times).seconds
    report(f"{dump.name}: lbzip2 -dc", f"{floor:.1f} s", f"{dump.stat().st_size / 1e6:,.0f} MB of bzip2")
    sql = [table for table in tables(dump) if table.exists()]
    for step, options in (("structure", ["--structure-only"]), ("full", [])):
        if step in steps:
            index = WORK / f"{dump.name.split('.')[0]}.{step}"
            built = run([WIKIREL, "index", dump, *sql, "--out", index, *options], 1 if step == "full" else times)
            size = sum(file.stat().st_size for file in index.rglob("*"))
            costs = (
                f"{built.seconds / dump.stat().st_size * 1e9:.1f} ns a byte, peak {built.peak_bytes / 2**30:.2f} GiB"
            )
            remark = f"{built.seconds / floor:.2f} x lbzip2, {costs}, index {size / 1e6:,.0f} MB"
            remark += f", {len(sql)} SQL tables"
            report(f"{dump.name}: index {' '.join(options)}", f"{built.seconds:.1f} s", remark)
    if "extract" in steps:
        ours = run([WIKIREL, "extract", dump], times).seconds
        options = ["--json", "--links", "--no-templates", "--processes", str(CORES), "-o", "-"]
        theirs = run([sys.executable, "-m", "wikiextractor.WikiExtractor", *options, dump]).seconds
        report(f"{dump.name}: extract", f"{ours:.1f} s", f"{theirs / ours:.1f} x wikiextractor ({theirs:.1f} s)")


def structure(index: Path, titles: list[str]) -> None:
    """`structure` on distinct random pairs of titles, and a cold start."""
    choose = random.Random(1)
    pairs = {"\t".join(choose.sample(titles, 2)) for _ in range(400_000)}
    file = write_lines("title-pairs.tsv", sorted(pairs, key=lambda _: choose.random()))
    seconds = run([WIKIREL, "word", "--index", index, "--method", "structure", "--json", "--pairs", file], 3).seconds
    report(f"{index.name}: word --pairs, structure", f"{len(pairs) / seconds:,.0f}/s")
    cold = run([WIKIREL, "word", "--index", index, "--", *titles[:2]], 11).seconds
    report(f"{index.name}: word A B, whole process", f"{cold * 1000:.0f} ms")


def extremes(index: Path, names: Path) -> None:
    """Random pairs, the most linked pages and the largest disambiguation pages of a generated dump."""
    kinds: dict[str, list[str]] = {}
    for line in names.read_text(encoding="utf-8").splitlines():
        kind, title = line.split("\t")
        kinds.setdefault(kind, []).append(title)
    structure(index, kinds["article"])
    for kind in ("hub", "disambiguation"):
        command = [WIKIREL, "word", "--index", str(index)]
        methods = (["--method", "structure"], ["--method", "blend"])
        slowest = max(run([*command, *method, "--", *kinds[kind][:2]], 3).seconds for method in methods)
        report(f"{index.name}: the two largest of kind {kind}, whole process", f"{slowest * 1000:.0f} ms")
