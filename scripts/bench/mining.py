"""Keywords and clusters as whole commands, beside jieba and scikit-learn as whole commands."""

import json
import random
import sys
from pathlib import Path

from common import WIKIREL, report, report_rates, run, write_lines


def texts_of(file: Path) -> list[str]:
    with file.open(encoding="utf-8") as lines:
        return [f"{row.get('title', '')}\n{row['text']}" for row in map(json.loads, lines)]


def grown(file: Path, count: int) -> Path:
    """So many documents: those of a file, then splices of two of them."""
    texts, choose = texts_of(file), random.Random(1)
    splices = (
        a[: len(a) // 2] + b[len(b) // 2 :] for a, b in (choose.sample(texts, 2) for _ in range(count - len(texts)))
    )
    return write_lines(
        "documents.jsonl",
        (json.dumps({"text": text}, ensure_ascii=False) for part in (texts, splices) for text in part),
    )


def keywords(index: Path, file: Path, count: int) -> None:
    count = max(count, len(texts_of(file)))
    documents = grown(file, count)
    theirs = count / run([sys.executable, __file__, "keywords", documents]).seconds
    for method in ("blend", "tfidf"):
        ours = count / run([WIKIREL, "keywords", documents, "--index", index, "--method", method, "--json"], 3).seconds
        report_rates(f"keywords, {method}, {count:,} like {file.name}", ours, "jieba", theirs)


def clusters(index: Path, file: Path, k: int, large: int) -> None:
    options = ["--index", str(index), "--k", str(k), "--json"]
    ours = run([WIKIREL, "cluster", file, *options], 3).seconds
    theirs = run([sys.executable, __file__, "cluster", file, k]).seconds
    report(f"cluster, {file.name}", f"{ours:.2f} s", f"{theirs / ours:.1f} x jieba and scikit-learn ({theirs:.1f} s)")
    if large:
        took = run([WIKIREL, "cluster", grown(file, large), *options])
        report(
            f"cluster, {large:,} like {file.name}", f"{took.seconds:.1f} s", f"peak {took.peak_bytes / 2**30:.2f} GiB"
        )


def peer(job: str, file: str, k: str = "0") -> None:
    """What a user would run instead."""
    import jieba

    if job == "keywords":
        import jieba.analyse

        for text in texts_of(Path(file)):
            print(json.dumps(jieba.analyse.extract_tags(text, 10, withWeight=True)))
        return
    from sklearn.cluster import KMeans
    from sklearn.feature_extraction.text import TfidfVectorizer

    def words(text: str) -> list[str]:
        return [word for word in jieba.cut(text) if len(word) > 1]

    vectorizer = TfidfVectorizer(analyzer=words, sublinear_tf=True, min_df=2, max_df=0.5)
    print(KMeans(int(k), n_init=10, random_state=0).fit_predict(vectorizer.fit_transform(texts_of(Path(file)))))


if __name__ == "__main__":
    peer(*sys.argv[1:])
