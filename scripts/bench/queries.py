"""Word pairs, related words, text pairs and matching, beside gensim and scikit-learn."""

import random
from pathlib import Path
from typing import Any

from building import structure
from common import WIKIREL, WORK, report, report_rates, run, timed, wikirel, write_lines


def keyed_vectors(index: Path) -> Any:
    """The index's vocabulary in gensim, cut to the 200 dimensions that it is usually run with."""
    from gensim.models import KeyedVectors

    run([WIKIREL, "export", "vectors", "--index", index, "--out", WORK / "vectors.txt"])
    loaded = KeyedVectors.load_word2vec_format(WORK / "vectors.txt")
    vectors = KeyedVectors(200)
    vectors.add_vectors(loaded.index_to_key, loaded.vectors[:, :200])
    return vectors


def word_pairs(vocabulary: list[str], count: int) -> list[tuple[str, str]]:
    """Distinct pairs of the 20,000 commonest words, which are the costliest for wikirel."""
    choose, common = random.Random(1), vocabulary[:20_000]
    return list(dict.fromkeys((choose.choice(common), choose.choice(common)) for _ in range(count)))


def words(index: Path) -> None:
    vectors, command = keyed_vectors(index), ["--index", str(index), "--json"]
    pairs = word_pairs(vectors.index_to_key, 500_000)
    file = write_lines("word-pairs.tsv", map("\t".join, pairs))
    ours = len(pairs) / run([WIKIREL, "word", *command, "--pairs", file], 3).seconds
    theirs = 50_000 / timed(lambda: [vectors.similarity(a, b) for a, b in pairs[:50_000]])
    report_rates(f"{index.name}: word --pairs", ours, "gensim", theirs)
    cold = run([WIKIREL, "word", *command, "--", *pairs[0]], 11).seconds
    report(f"{index.name}: word A B, whole process", f"{cold * 1000:.0f} ms")

    asked = [a for a, _ in pairs[:5000]]
    file = write_lines("words.txt", asked)
    ours = len(asked) / run([WIKIREL, "related", *command, "--words", file], 3).seconds
    theirs = 200 / timed(lambda: [vectors.most_similar(word) for word in asked[:200]])
    report_rates(f"{index.name}: related", ours, "gensim", theirs)
    for method in ("blend", "vectors"):
        # Asking for as many as there are words makes the search exhaustive.
        some = ["--index", str(index), "--method", method, "--", *asked[: 100 if len(vectors) < 200_000 else 20]]
        found, exact = (top_scores(["related", "--top", top, *some], "related") for top in (10, len(vectors)))
        hits = [score >= best[-1] for own, best in zip(found, exact, strict=True) for score in own]
        report(f"{index.name}: related, share of the exact top 10, {method}", f"{sum(hits) / len(hits):.3f}")


def top_scores(arguments: list[Any], field: str) -> list[list[float]]:
    return [[item["score"] for item in answer[field][:10]] for answer in wikirel(*arguments)]


def titles(index: Path) -> None:
    """`structure` on the articles that have links."""
    run([WIKIREL, "export", "links", "--index", index, "--out", WORK / "links.tsv"])
    with (WORK / "links.tsv").open(encoding="utf-8") as rows:
        sources = sorted({row.split("\t")[0] for row in rows})
    scored = wikirel(
        "word",
        "--index",
        index,
        "--method",
        "links",
        "--pairs",
        write_lines("known.tsv", (f"{title}\t{sources[-1]}" for title in sources)),
    )
    structure(index, [row["a"] for row in scored if row["score"] is not None])


def text_pairs(file: Path, count: int) -> list[tuple[str, str]]:
    """The pairs of a file, then other pairings of its texts."""
    rows = [line.split("\t") for line in file.read_text(encoding="utf-8").splitlines()]
    return [(rows[at % len(rows)][0], rows[(at + at // len(rows)) % len(rows)][1]) for at in range(count)]


def character_tfidf(pairs: list[tuple[str, str]]) -> object:
    from sklearn.feature_extraction.text import TfidfVectorizer

    left, right = zip(*pairs, strict=True)
    vectors = TfidfVectorizer(sublinear_tf=True, analyzer="char").fit_transform(left + right)
    return vectors[: len(left)].multiply(vectors[len(left) :]).sum(axis=1)


def texts(index: Path, file: Path) -> None:
    pairs = text_pairs(file, 200_000)
    command = [WIKIREL, "text", "--index", str(index), "--json", "--pairs"]
    ours = len(pairs) / run([*command, write_lines("text-pairs.tsv", map("\t".join, pairs))], 3).seconds
    theirs = 50_000 / timed(lambda: character_tfidf(pairs[:50_000]))
    report_rates(f"{index.name}: text --pairs, {file.name}", ours, "scikit-learn", theirs)


def match(index: Path, files: list[Path]) -> None:
    """1,000 first texts against the second ones, filled up to 100,000 with spliced texts."""
    rows = [line.split("\t") for file in files for line in file.read_text(encoding="utf-8").splitlines()]
    choose = random.Random(1)
    queries, real = choose.sample(sorted({row[0] for row in rows}), 1000), sorted({row[1] for row in rows})
    spliced = (a[: len(a) // 2] + b[len(b) // 2 :] for a, b in (choose.sample(real, 2) for _ in range(100_000)))
    candidates = write_lines("candidates.txt", [*real, *spliced][:100_000])
    command = ["match", "--index", str(index), "--candidates", str(candidates), "--queries"]
    took = run([WIKIREL, *command, write_lines("queries.txt", queries), "--json"], 3)
    report(f"{index.name}: match, 1,000 x 100,000", f"{took.seconds:.1f} s", f"peak {took.peak_bytes / 2**20:.0f} MiB")
    some = write_lines("queries.txt", queries[:100])
    found, exact = (top_scores([*command, some, "--top", top], "matches") for top in (10, 100_000))
    kept = sum(own[0] == best[0] for own, best in zip(found, exact, strict=True)) / len(found)
    report(f"{index.name}: match, exhaustive best kept", f"{kept:.2f}")
