"""Requests of any size, made from an index's vocabulary and from files of real texts."""

import json
import random
from collections.abc import Iterable
from pathlib import Path

from common import WIKIREL, WORK, Command, Request, run, write_lines
from peers import VECTORS

LABELS = ["财经", "军事", "旅游", "体育", "文化", "健康"]


def export_vectors(index: Path) -> list[str]:
    """Saves the index's vocabulary for gensim, cut to the 200 dimensions that it is usually run with."""
    from gensim.models import KeyedVectors

    WORK.mkdir(parents=True, exist_ok=True)
    run([WIKIREL, "export", "vectors", "--index", index, "--out", WORK / "vectors.txt"])
    loaded, vectors = KeyedVectors.load_word2vec_format(WORK / "vectors.txt"), KeyedVectors(200)
    vectors.add_vectors(loaded.index_to_key, loaded.vectors[:, :200])
    vectors.save(str(VECTORS), sep_limit=0)
    return list(vectors.index_to_key)


def known(index: Path, words: list[str]) -> list[str]:
    """The vocabulary also has words of other languages, which the index takes for unknown."""
    import wikirel

    opened = wikirel.Index(index)
    return [word for word in words if word in opened]


class Inputs:
    def __init__(self, index: Path, pair_file: Path, document_file: Path) -> None:
        self.choose = random.Random(1)
        self.vocabulary = export_vectors(index)
        self.common_words = known(index, self.vocabulary[:20_000])
        self.text_pairs = [line.split("\t")[:2] for line in pair_file.read_text(encoding="utf-8").splitlines()]
        self.texts = sorted({text for pair in self.text_pairs for text in pair})
        rows = map(json.loads, document_file.read_bytes().splitlines())
        self.documents = [f"{row.get('title', '')}\n{row['text']}" for row in rows]

    def words(self, count: int) -> list[str]:
        """Of the 20,000 commonest, which are the costliest for wikirel."""
        return self.choose.choices(self.common_words, k=count)

    def like(self, texts: list[str], count: int) -> list[str]:
        """Some of the texts, and when they run out, splices of two of them. So hardly any comes twice."""
        halves = (self.choose.sample(texts, 2) for _ in range(count - len(texts)))
        spliced = [a[: len(a) // 2] + b[len(b) // 2 :] for a, b in halves]
        return self.choose.sample(texts, count - len(spliced)) + spliced

    def requests(self, feature: str, size: int) -> list[Request]:
        """One job of so many pairs, words, candidates or documents. It is one request, or for `related` one a word."""
        match feature:
            case "word":
                return [{"pairs": list(zip(self.words(size), self.words(size), strict=True))}]
            case "related":
                return [{"word": word} for word in self.words(size)]
            case "text":
                return [{"pairs": list(zip(self.like(self.texts, size), self.like(self.texts, size), strict=True))}]
            case "match":
                return [{"queries": self.like(self.texts, size // 100), "candidates": self.like(self.texts, size)}]
            case "keywords" | "link":
                return [{"documents": self.like(self.documents, size)}]
            case "classify":
                return [{"documents": self.like(self.documents, size), "labels": LABELS}]
        return [{"documents": self.like(self.documents, size), "k": 6}]


def arguments(feature: str, requests: list[Request]) -> Command:
    """The same job for the command line, with its files written."""

    def file(name: str, rows: Iterable[Request]) -> Path:
        return write_lines(f"{name}.jsonl", (json.dumps(row, ensure_ascii=False) for row in rows))

    first = requests[0]
    match feature:
        case "word" | "text":
            return [feature, "--pairs", write_lines("pairs.tsv", ["a\tb", *map("\t".join, first["pairs"])])]
        case "related":
            return [feature, "--words", file("words", requests)]
        case "match":
            queries, candidates = (file(name, ({"text": text} for text in first[name])) for name in first)
            return [feature, "--queries", queries, "--candidates", candidates]
    documents = file("documents", ({"text": text} for text in first["documents"]))
    options: dict[str, Command] = {"cluster": ["--k", first.get("k", 0)], "classify": ["--labels", ",".join(LABELS)]}
    return [feature, documents, *options.get(feature, [])]
