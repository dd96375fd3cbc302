"""Prints the folding table, text/data/scripts.tsv, as the installed OpenCC gives it.

The committed table is that of OpenCC 1.1.5, whose dictionaries are under Apache-2.0. Building wikirel does not
need OpenCC, so every builder gets the same table. `Folder::from_table` describes the format.

usage: python3 scripts/derive_scripts_table.py [DICTIONARY_FOLDER] > text/data/scripts.tsv
"""

import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

DICTIONARIES = Path("/usr/share/opencc")
HAN_BLOCKS = [(0x3400, 0x9FFF), (0xF900, 0xFAFF), (0x20000, 0x323AF)]


def convert(configuration: str, texts: list[str]) -> list[str]:
    command = ["opencc", "--config", f"{configuration}.json"]
    return subprocess.check_output(command, input="\n".join(texts), encoding="utf-8").splitlines()


def phrases(dictionary: Path) -> list[str]:
    with tempfile.NamedTemporaryFile() as listing:
        formats = ["--from", "ocd2", "--to", "text"]
        subprocess.run(["opencc_dict", *formats, "--input", str(dictionary), "--output", listing.name], check=True)
        lines = Path(listing.name).read_text(encoding="utf-8").splitlines()
    return [line.split("\t")[0] for line in lines if "\t" in line]


def simplified_characters() -> dict[str, str]:
    characters = [chr(code) for first, last in HAN_BLOCKS for code in range(first, last + 1)]
    # A few characters simplify in two steps.
    simplified = convert("t2s", convert("t2s", characters))
    return {old: new for old, new in zip(characters, simplified, strict=True) if old != new}


def rows(dictionaries: Path) -> Iterator[tuple[str, str, str]]:
    characters = simplified_characters()
    for old, new in characters.items():
        yield "character", old, new

    by_character = str.maketrans(characters)
    traditional = phrases(dictionaries / "TSPhrases.ocd2")
    for old, new in zip(traditional, convert("t2s", traditional), strict=True):
        # The Simplified spelling must also fold to itself: 乾红 as well as 乾紅.
        for spelling in (old, new):
            if spelling.translate(by_character) != new:
                yield "phrase", spelling, new

    taiwanese = phrases(dictionaries / "TWPhrasesRev.ocd2")
    for old, new in zip(convert("t2s", taiwanese), convert("tw2sp", taiwanese), strict=True):
        if old != new:
            yield "regional", old.lower(), new.lower()


if __name__ == "__main__":
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else DICTIONARIES
    table = sorted({"\t".join(row) + "\n" for row in rows(folder)})
    sys.stdout.buffer.write("".join(table).encode())
