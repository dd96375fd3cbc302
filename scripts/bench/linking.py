"""`link` beside "the longest title, in its commonest sense", on labelled mentions and on held-out articles."""

import bz2
import html
import json
import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from common import ROOT, WIKIREL, WORK, report, run, wikirel, write_lines

Mention = tuple[int, int, str]

# One article in so many is held out.
HELD_OUT = 50
LINK = re.compile(r"\[\[([^|\]]+)(?:\|([^\]]*))?\]\]")
TABLE = [line.split("\t") for line in (ROOT / "text/data/scripts.tsv").read_text(encoding="utf-8").splitlines()]
SIMPLIFIED = {ord(row[1]): row[2] for row in TABLE if row[0] == "character"}


def fold(text: str) -> str:
    """One character for each character, so that offsets hold."""
    return "".join(character.lower()[0] for character in text.translate(SIMPLIFIED))


def pages(dump: Path) -> list[str]:
    """The head of a dump, and then each page as XML."""
    return re.split(r"(?=  <page>)", bz2.decompress(dump.read_bytes()).decode().replace("</mediawiki>", ""))


def element(page: str, name: str) -> str:
    found = re.search(f"<{name}[^>]*>(.*?)</{name}>", page, re.DOTALL)
    return html.unescape(found[1]) if found else ""


class Baseline:
    """Takes the longest title or redirect of two characters or more, and the article that most links by it lead to."""

    def __init__(self, wiki: Iterable[str]) -> None:
        articles = [page for page in wiki if element(page, "ns") == "0"]
        self.targets = {}
        for page in articles:
            title = element(page, "title")
            redirect = re.search('<redirect title="([^"]*)"', page)
            self.targets[fold(title)] = fold(html.unescape(redirect[1]) if redirect else title)
        uses: defaultdict[str, Counter[str]] = defaultdict(Counter)
        for page in articles:
            for target, label in LINK.findall(element(page, "text")):
                if fold(target) in self.targets:
                    uses[fold(label or target)][self.targets[fold(target)]] += 1
        self.senses = {
            name: uses[name].most_common(1)[0][0] if uses[name] else own for name, own in self.targets.items()
        }
        self.prefixes = {name[:length] for name in self.senses for length in range(1, len(name) + 1)}

    def mentions(self, text: str) -> Iterator[Mention]:
        text = fold(text)
        start = 0
        while start < len(text):
            ends = [] if splits_word(text, start) else list(self.ends(text, start))
            if ends:
                yield start, ends[-1], self.senses[text[start : ends[-1]]]
            start = ends[-1] if ends else start + 1

    def ends(self, text: str, start: int) -> Iterator[int]:
        for end in range(start + 2, len(text) + 1):
            if text[start:end] not in self.prefixes:
                return
            if text[start:end] in self.senses and not splits_word(text, end):
                yield end


def splits_word(text: str, place: int) -> bool:
    pair = text[max(place - 1, 0) : place + 1]
    return len(pair) == 2 and pair.isascii() and pair.isalnum()


def both(index: Path, baseline: Baseline, texts: list[str]) -> Mapping[str, list[set[Mention]]]:
    documents = write_lines("linked.jsonl", (json.dumps({"text": text}) for text in texts))
    answers = wikirel("link", documents, "--index", index)
    ours = [{(one["start"], one["end"], fold(one["title"])) for one in answer["entities"]} for answer in answers]
    return {"link": ours, "baseline": [set(baseline.mentions(text)) for text in texts]}


def judge(what: str, found: Iterable[Iterable[object]], gold: Iterable[Iterable[object]]) -> None:
    pairs = [(set(own), set(right)) for own, right in zip(found, gold, strict=True)]
    hits = sum(len(own & right) for own, right in pairs)
    given = sum(len(own) for own, _ in pairs)
    wanted = sum(len(right) for _, right in pairs)
    remark = f"precision {hits / given:.3f}, recall {hits / wanted:.3f} of {wanted}"
    report(what, f"F1 {2 * hits / (given + wanted):.3f}", remark)


def labelled(index: Path, dump: Path, mentions: Path) -> None:
    """A mention is right if its offsets and its title are. Those of titles that the wiki lacks do not count."""
    baseline = Baseline(pages(dump))
    documents = [json.loads(line) for line in mentions.read_text(encoding="utf-8").splitlines()]
    gold = [
        {(one["start"], one["end"], baseline.targets.get(fold(one["title"]), "")) for one in document["entities"]}
        for document in documents
    ]
    known = [{mention for mention in all_given if mention[2]} for all_given in gold]
    unjudged = [{(start, end) for start, end, title in all_given if not title} for all_given in gold]
    for method, found in both(index, baseline, [document["text"] for document in documents]).items():
        judged = [{one for one in own if one[:2] not in spans} for own, spans in zip(found, unjudged, strict=True)]
        judge(f"{mentions.name}, {method}", judged, known)


def held_out(dump: Path, part: int) -> None:
    """An article links each target once, so sets of titles are compared. `part` says which articles are held out."""
    head, *wiki = pages(dump)
    is_out = {
        page: zlib.crc32(element(page, "title").encode()) % HELD_OUT == part and element(page, "ns") == "0"
        for page in wiki
    }
    kept = [page for page in wiki if not is_out[page]]
    baseline = Baseline(kept)
    sources = [element(page, "text") for page in wiki if is_out[page] and "<redirect" not in page]
    sources = [re.sub(r"\[\[Category:[^\]]*\]\]", "", source) for source in sources]
    texts = [LINK.sub(lambda link: link[2] or link[1], source) for source in sources]
    gold = [{baseline.targets.get(fold(target)) for target, _ in LINK.findall(source)} - {None} for source in sources]
    for kind, options in (("full", []), ("structure-only", ["--structure-only"])):
        index = WORK / f"{dump.name.split('.')[0]}-without-{part}.{kind}"
        if not index.exists():
            run([WIKIREL, "index", write_lines("kept.xml", [head, *kept, "</mediawiki>"]), "--out", index, *options])
        for method, found in both(index, baseline, texts).items():
            judge(f"{len(texts)} held-out articles, {kind}, {method}", [{one[2] for one in own} for own in found], gold)
