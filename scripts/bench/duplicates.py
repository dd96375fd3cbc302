"""The time of `dedup`, and how many of the pairs of an exhaustive search it puts into one group."""

import json
import random
import resource
import time
from collections import Counter
from pathlib import Path

from common import duration, report, wikirel, write_lines

MIN_SCORE = 0.85
# The texts of so many pairs of the file are the sample, in which every text is scored with every other.
SAMPLED_PAIRS = 1500


def groups(index: Path, what: str, texts: list[str]) -> list[int]:
    file = write_lines("dedup.jsonl", (json.dumps({"text": text}, ensure_ascii=False) for text in texts))
    start, used = time.perf_counter(), resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime
    found = [row["group"] for row in wikirel("dedup", file, "--min-score", str(MIN_SCORE), "--index", index)]
    used = resource.getrusage(resource.RUSAGE_CHILDREN).ru_utime - used
    remark = f"{duration(used)} of user CPU, {len(set(found)):,} groups"
    report(f"dedup, {len(texts):,} {what}", duration(time.perf_counter() - start), remark)
    return found


def exhaustive(index: Path, texts: list[str]) -> list[tuple[int, int]]:
    import wikirel as package

    scores = package.Index(index).matrix(texts, kind="text", method="quick")
    return [(a, b) for a, b in zip(*(scores >= MIN_SCORE).nonzero(), strict=True) if a < b]


def report_recall(pairs: list[tuple[int, int]], found: list[int]) -> None:
    """A pair in a chain may be parted on purpose, so those whose texts are in no other pair are also counted alone."""
    partners = Counter(text for pair in pairs for text in pair)
    lone = [(a, b) for a, b in pairs if partners[a] == partners[b] == 1]
    for what, some in (("the sample's pairs", pairs), ("those in no chain", lone)):
        share = sum(found[a] == found[b] for a, b in some) / max(len(some), 1)
        report(f"  share in one group, of {what}", f"{share:.3f}", f"{len(some)} pairs")


def table(index: Path, pair_file: Path, size: int) -> None:
    choose = random.Random(1)
    rows = [line.split("\t")[:2] for line in pair_file.read_text(encoding="utf-8").splitlines()]
    real = sorted({text for row in rows for text in row})
    sample = sorted({text for row in choose.sample(rows, min(SAMPLED_PAIRS, len(rows))) for text in row})
    pairs = exhaustive(index, sample)
    report_recall(pairs, groups(index, "texts of the sample", sample))

    halves = (choose.sample(real, 2) for _ in range(size - len(sample)))
    spliced = [a[: len(a) // 2] + b[len(b) // 2 :] for a, b in halves]
    report_recall(pairs, groups(index, "texts, with splices", sample + spliced))

    groups(index, "copies of ten texts", choose.choices(real[:10], k=size))
    groups(index, "of a template, with numbers", [f"您的订单{number}已经从仓库发货" for number in range(size)])
    characters = sorted(set("".join(real)))
    names = ("".join(choose.choices(characters, k=3)) for _ in range(size))
    groups(index, "of a template, with names", [f"尊敬的{name}，您的订单已经从仓库发货" for name in names])
