"""wikirel's benchmarks. Each runs its peers in the same run, and prints ratios.

Needs `cargo build --release --bins --examples`, the wheel, lbzip2, wrk, GNU time, and
`pip install -r scripts/bench/requirements.txt`.
Dumps and indexes are kept in target/bench, or in $WIKIREL_BENCH_DIR.
"""

import argparse
from pathlib import Path

import building
import duplicates
import grid
import hiding
import latency
import linking
import load
import scale
import searches
import sentences
import stored
from common import WORK
from inputs import Inputs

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

data = argparse.ArgumentParser(add_help=False)
data.add_argument("index", type=Path, help="a full index")
data.add_argument("texts", type=Path, help="a TSV file of text pairs")
data.add_argument("documents", type=Path, help="a JSON Lines file")

features = commands.add_parser("grid", help=grid.__doc__, parents=[data])
features.add_argument("--features", nargs="+", choices=grid.SIZES, default=list(grid.SIZES))
features.add_argument("--interfaces", nargs="+", choices=grid.INTERFACES, default=grid.INTERFACES)
commands.add_parser("scale", help=scale.__doc__, parents=[data])
commands.add_parser("searches", help=searches.__doc__, parents=[data])
commands.add_parser("load", help=load.__doc__, parents=[data]).add_argument("--seconds", type=int, default=60)
commands.add_parser("latency", help=latency.__doc__, parents=[data]).add_argument("--seconds", type=int, default=15)

encoding = commands.add_parser("encoder", help=sentences.__doc__)
encoding.add_argument("index", type=Path, help="an index with the default encoder")
encoding.add_argument("texts", type=Path, help="a TSV file of text pairs")

dedup = commands.add_parser("dedup", help=duplicates.__doc__)
dedup.add_argument("index", type=Path, help="a full index")
dedup.add_argument("texts", type=Path, help="a TSV file of text pairs")
dedup.add_argument("--size", type=int, default=1_000_000)

collection = commands.add_parser("collection", help=stored.__doc__)
collection.add_argument("index", type=Path, help="a full index, with or without the default encoder")
collection.add_argument("texts", type=Path, help="a TSV file of text pairs")
collection.add_argument("--size", type=int, default=100_000)
collection.add_argument("--no-peer", action="store_true")
collection.add_argument("--exhausted", type=int, default=50, help="how many queries to score with every entry")

hidden = commands.add_parser("hiding", help=hiding.__doc__)
hidden.add_argument("index", type=Path, help="a full Chinese index")
hidden.add_argument("dump", type=Path, help="the dump that it was built from, in bzip2")

links = commands.add_parser("linking", help=linking.__doc__)
links.add_argument("dump", type=Path, help="a dump without templates, in bzip2")
links.add_argument("--part", type=int, default=0, help="which fiftieth of the articles to hold out")
links.add_argument("--mentions", type=Path, nargs=2, metavar=("FILE", "INDEX"), help="judge on labelled mentions")

arguments = parser.parse_args()


def inputs() -> Inputs:
    return Inputs(arguments.index, arguments.texts, arguments.documents)


match arguments.benchmark:
    case "build":
        building.build(arguments.dump or building.generate(arguments.articles, arguments.titles), arguments.steps)
    case "large":
        stem = f"gen-{arguments.articles}"
        building.extremes(WORK / f"{stem}.{arguments.kind}", WORK / f"{stem}.names.tsv")
    case "grid":
        grid.table(arguments.index, inputs(), arguments.features, arguments.interfaces)
    case "scale":
        scale.table(arguments.index, inputs())
    case "searches":
        searches.shares(arguments.index, inputs())
    case "load":
        load.sustain(arguments.index, inputs(), arguments.seconds)
    case "latency":
        latency.table(arguments.index, inputs(), arguments.seconds)
    case "dedup":
        duplicates.table(arguments.index, arguments.texts, arguments.size)
    case "collection":
        stored.table(arguments.index, arguments.texts, arguments.size, not arguments.no_peer, arguments.exhausted)
    case "encoder":
        sentences.table(arguments.index, arguments.texts)
    case "linking" if arguments.mentions:
        linking.labelled(arguments.mentions[1], arguments.dump, arguments.mentions[0])
    case "linking":
        linking.held_out(arguments.dump, arguments.part)
    case "hiding":
        hiding.trial(arguments.index, arguments.dump)
