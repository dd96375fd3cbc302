"""wikirel's benchmarks. Each runs its peers in the same run, and prints ratios.

Needs `cargo build --release`, lbzip2, and `pip install -r scripts/bench/requirements.txt`.
Dumps and indexes are kept in target/bench, or in $WIKIREL_BENCH_DIR.
"""

import argparse
from pathlib import Path

import backend
import building
import queries
from common import WORK

import mining

parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
commands = parser.add_subparsers(dest="benchmark", required=True)

build = commands.add_parser("build", help="index and extract a generated dump, or a given one")
build.add_argument("--articles", type=int, default=40_000)
build.add_argument("--titles", type=Path, help="titles for the generator, one a line")
build.add_argument("--dump", type=Path)
build.add_argument(
    "--steps", nargs="+", choices=["structure", "full", "extract"], default=["structure", "full", "extract"]
)

large = commands.add_parser("large", help="queries on the index that `build` made of a generated dump")
large.add_argument("--articles", type=int, default=40_000)
large.add_argument("--kind", choices=["structure", "full"], default="full")

query = commands.add_parser("queries", help="word, related, text and match on a full index")
query.add_argument("index", type=Path)
query.add_argument("texts", type=Path, nargs="+", help="TSV files of text pairs")
STEPS = ["structure", "words", "texts", "match"]
query.add_argument("--steps", nargs="+", choices=STEPS, default=STEPS)

keywords = commands.add_parser("keywords", help="keywords of documents like those of a JSON Lines file")
keywords.add_argument("index", type=Path)
keywords.add_argument("documents", type=Path)
keywords.add_argument("--count", type=int, default=10_000)

clusters = commands.add_parser("clusters", help="clusters of a JSON Lines file, and of a large collection like it")
clusters.add_argument("index", type=Path)
clusters.add_argument("documents", type=Path)
clusters.add_argument("--k", type=int, default=6)
clusters.add_argument("--large", type=int, default=100_000)

served = commands.add_parser("backend", help="Python and HTTP; needs the wheel, wrk, and the example `rate` built")
served.add_argument("index", type=Path)
served.add_argument("texts", type=Path, help="a TSV file of text pairs")
served.add_argument("documents", type=Path, help="a JSON Lines file")
served.add_argument("--seconds", type=int, default=60)

arguments = parser.parse_args()
match arguments.benchmark:
    case "build":
        building.build(arguments.dump or building.generate(arguments.articles, arguments.titles), arguments.steps)
    case "large":
        stem = f"gen-{arguments.articles}"
        building.extremes(WORK / f"{stem}.{arguments.kind}", WORK / f"{stem}.names.tsv")
    case "queries":
        if "structure" in arguments.steps:
            queries.titles(arguments.index)
        if "words" in arguments.steps:
            queries.words(arguments.index)
        for file in arguments.texts if "texts" in arguments.steps else []:
            queries.texts(arguments.index, file)
        if "match" in arguments.steps:
            queries.match(arguments.index, arguments.texts)
    case "keywords":
        mining.keywords(arguments.index, arguments.documents, arguments.count)
    case "clusters":
        mining.clusters(arguments.index, arguments.documents, arguments.k, arguments.large)
    case "backend":
        backend.run(arguments.index, arguments.texts, arguments.documents, arguments.seconds)
