"""Hides words from a build, and measures how well `extend --corpus` learns them back."""

import bz2
import random
import re
import shutil
import struct
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path

from common import WIKIREL, WORK, duration, report, run, wikirel, write_lines

WORDS = 300
SENTENCES = 30
NEAREST = 10
# How often a word of middling frequency occurs in the wiki.
COUNTS = range(100, 400)
NO_NAME = 2**32 - 1
CHINESE_WORD = re.compile("[\u4e00-\u9fff]{2,4}")
SENTENCE_END = re.compile("[。！？\n]")

Fold = Callable[[str], str]


def choose_words(index: Path) -> list[str]:
    """Words that name no article, which would give them away, and that are part of no other word."""
    lists = (index / "word-spellings.lists").read_bytes()
    (count,) = struct.unpack_from("<I", lists)
    offsets = struct.unpack_from(f"<{count}I", lists, offset=4)
    items = lists[4 * (count + 1) :]
    spellings = [items[start:end].decode() for start, end in pairwise(offsets)]
    records = struct.iter_unpack("<III", (index / "words.array").read_bytes())
    middling = [
        word
        for word, (occurrences, _, name) in zip(spellings, records, strict=True)
        if occurrences in COUNTS and name == NO_NAME and CHINESE_WORD.fullmatch(word)
    ]
    everything = " ".join(spellings)
    return random.Random(0).sample([word for word in middling if everything.count(word) == 1], WORDS)


def folding(index: Path) -> Fold:
    """Folds the script one character at a time, as the index does."""
    rows = (line.split("\t") for line in (index / "scripts.tsv").read_text(encoding="utf-8").splitlines())
    table = {ord(row[1]): row[2] for row in rows if row[0] == "character"}
    return lambda text: text.translate(table)


def write_dump_without(words: re.Pattern[str], fold: Fold, dump: Path, out: Path) -> None:
    with bz2.open(dump, "rt", encoding="utf-8") as lines, out.open("w", encoding="utf-8") as written:
        for line in lines:
            start = 0
            if not line.isascii() and "<title>" not in line:
                for found in words.finditer(fold(line)):
                    written.write(line[start : found.start()] + " ")
                    start = found.end()
            written.write(line[start:])


def draw_sentences(words: re.Pattern[str], fold: Fold, dump: Path) -> list[str]:
    """A sentence with two of the words is passed over, so that no word gets more than its share."""
    by_word: dict[str, set[str]] = {}
    for page in wikirel("extract", dump):
        for sentence in SENTENCE_END.split(fold(page["text"])):
            found = words.findall(sentence)
            if len(found) == 1:
                by_word.setdefault(found[0], set()).add(sentence)
    drawing = random.Random(0)
    pools = (sorted(by_word[word]) for word in sorted(by_word))
    return [sentence for pool in pools for sentence in drawing.sample(pool, min(SENTENCES, len(pool)))]


def nearest(index: Path, words: list[str]) -> list[set[str]]:
    """By `blend`, the one method that lists words for a guess."""
    answers = wikirel("related", *words, "--top", NEAREST, "--index", index)
    return [{item["text"] for item in answer["related"]} for answer in answers]


def overlap(found: list[set[str]], true: list[set[str]]) -> str:
    shared = sum(len(own & best) for own, best in zip(found, true, strict=True))
    return f"{shared / (NEAREST * len(true)):.3f}"


def trial(index: Path, dump: Path) -> None:
    """The index without the words, and their sentences, are kept for the next run."""
    words = choose_words(index)
    pattern = re.compile("|".join(words))
    hidden = WORK / f"{dump.name}.hidden"
    sentences = WORK / f"{dump.name}.sentences.txt"
    if not sentences.exists():
        write_lines(sentences.name, draw_sentences(pattern, folding(index), dump))
    if not hidden.exists():
        edited = WORK / "hidden.xml"
        write_dump_without(pattern, folding(index), dump, edited)
        run([WIKIREL, "index", edited, "--out", hidden])
        edited.unlink()

    extended = WORK / "hidden.extended"
    shutil.rmtree(extended, ignore_errors=True)
    shutil.copytree(hidden, extended)
    extending = run([WIKIREL, "extend", "--corpus", sentences, "--lines", "--index", extended])
    report(f"extend, {SENTENCES} sentences for each of {WORDS} words", duration(extending.seconds))
    true = nearest(index, words)
    guessed = overlap(nearest(hidden, words), true)
    learned = overlap(nearest(extended, words), true)
    report(f"related, share of the true {NEAREST} nearest words", learned, f"{guessed} when guessed")
