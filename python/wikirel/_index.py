"""The handle on an open index."""

import functools
import json
import math
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias, overload

import numpy as np
from numpy.typing import NDArray

from . import _native, _values
from ._collection import Collection
from ._files import Columns, File, Json
from ._values import Document, Labelled, Labels

Scores: TypeAlias = NDArray[np.float64]
Weighted: TypeAlias = list[tuple[str, float]]


class Correlation(NamedTuple):
    """A coefficient with its two-sided p-value by Fisher's transformation, in the shape of SciPy's results."""

    statistic: float
    pvalue: float


def default_path() -> Path:
    return Path(os.environ.get("WIKIREL_INDEX") or _native.data_dir() / "index")


def _correlation(value: float | None, pairs: int) -> Correlation:
    if value is None:
        return Correlation(math.nan, math.nan)
    z = math.atanh(min(abs(value), 1 - 1e-12)) * math.sqrt(max(pairs - 3, 0))
    return Correlation(value, math.erfc(z / math.sqrt(2)))


@functools.lru_cache(maxsize=4)
def _reopen(
    path: Path, user_dict: Path | None, models: tuple[Path, ...], synonyms: Path | None, _versions: tuple[int, ...]
) -> "Index":
    return Index(path, user_dict=user_dict, synonyms=synonyms, models=models)


def _unpickle(path: Path, user_dict: Path | None, models: tuple[Path, ...], synonyms: Path | None = None) -> "Index":
    """Each task of a pool unpickles the handle anew, so a process opens it once, until a file changes."""
    files = [file for file in (path / "manifest.json", user_dict, synonyms, *models) if file and file.exists()]
    return _reopen(path, user_dict, models, synonyms, tuple(file.stat().st_mtime_ns for file in files))


class Index:
    """An open index. Threads may share it, and it pickles as its paths.

    `path` defaults to $WIKIREL_INDEX, then to the command line's default index.
    `synonyms` is a file of words that count as one: a group a line, parted by commas, as for Solr.
    `models` are files from `train`, at most one of each kind.
    """

    def __init__(
        self,
        path: File | None = None,
        *,
        user_dict: File | None = None,
        synonyms: File | None = None,
        models: Iterable[File] = (),
    ) -> None:
        self.path = Path(path or default_path()).expanduser().absolute()
        self._user_dict = Path(user_dict).absolute() if user_dict else None
        self._synonyms = Path(synonyms).absolute() if synonyms else None
        self._models = tuple(Path(model).absolute() for model in _values.many(models))
        self._engine = _native.Engine(self.path, self._user_dict, self._synonyms, self._models)

    def __reduce__(self) -> tuple[Any, ...]:
        return _unpickle, (self.path, self._user_dict, self._models, self._synonyms)

    def __repr__(self) -> str:
        return f"wikirel.Index({str(self.path)!r})"

    def __contains__(self, word: str) -> bool:
        """Whether the index knows the word. `similarity` may still guess at one that it does not."""
        found = self.word(word, "")
        return word not in found["unknown"] + found["guessed"]

    def ask(self, name: str, /, **fields: object) -> Json:
        """The answer that the server gives at the path `name` to a request with these fields."""
        answer: Json = json.loads(self._engine.ask(name, _values.to_json(fields)))
        return answer

    def info(self) -> Json:
        """What the index holds."""
        return self.ask("info")

    def page(self, title: str) -> Json:
        """What it holds for the page that a word reaches. KeyError if there is none."""
        return self.ask("page", title=title)

    def category(self, name: str, depth: int = 0, *, offset: int = 0, limit: int | None = None) -> Json:
        """A category's `parents`, `children` and `articles`, with those of `depth` levels below. KeyError if none."""
        return self.ask("category", name=name, depth=depth, offset=offset, limit=limit)

    def synonyms(self, word: str) -> list[str]:
        """The other names of the thing that a word names, the most used first."""
        names: list[str] = self.ask("synonyms", word=word)["synonyms"]
        return names

    @overload
    def link(self, documents: Document, **options: Any) -> list[Json]: ...
    @overload
    def link(self, documents: Iterable[Document], **options: Any) -> list[list[Json]]: ...
    def link(self, documents: Document | Iterable[Document], **options: Any) -> list[Json] | list[list[Json]]:
        """The entities of a document, each with `start`, `end`, `text`, `title` and `score`; or those of each of many.

        `text[start:end]` is the mention. The one option is `min_score`.
        """
        one = isinstance(documents, str | Mapping)
        results = self.ask("link", documents=_values.documents([documents] if one else documents), **options)["results"]
        lists: list[list[Json]] = [result["entities"] for result in results]
        return lists[0] if one else lists

    def similarity(self, w1: str, w2: str, method: str = "blend") -> float:
        """How related two words are, from 0 to 1. KeyError for an unknown word, as in gensim."""
        score = self._engine.word_score(w1, w2, method)
        if score is None:
            raise KeyError(f"unknown to the method {method}: {self.word(w1, w2, method)['unknown']}")
        return score

    def text_similarity(self, a: str, b: str, method: str = "blend") -> float:
        """How related two short texts are, from 0 to 1."""
        return self._engine.text_score(a, b, method)

    def word(self, a: str, b: str, method: str = "blend", *, explain: bool = False) -> Json:
        """What `wikirel word --json` prints. The score is None for an unknown word."""
        return self.ask("word", a=a, b=b, method=method, explain=explain)

    def text(self, a: str, b: str, method: str = "blend", *, explain: bool = False) -> Json:
        """What `wikirel text --json` prints."""
        return self.ask("text", a=a, b=b, method=method, explain=explain)

    def similarities(self, pairs: Iterable[Sequence[str]], method: str = "blend") -> Scores:
        """The score of each pair of words; NaN where one is unknown."""
        return self._engine.word_scores(_values.pairs(pairs), method)

    def text_similarities(self, pairs: Iterable[Sequence[str]], method: str = "blend") -> Scores:
        """The score of each pair of texts."""
        return self._engine.text_scores(_values.pairs(pairs), method)

    def matrix(
        self,
        rows: Iterable[str],
        columns: Iterable[str] | None = None,
        *,
        kind: Literal["word", "text"] = "word",
        method: str = "blend",
    ) -> Scores:
        """The score of each of `rows` with each of `columns`, or with each other."""
        columns = None if columns is None else _values.texts(columns)
        return self._engine.matrix(
            _values.to_json({"rows": _values.texts(rows), "columns": columns, "kind": kind, "method": method})
        )

    def embed(self, texts: Iterable[str]) -> NDArray[np.float32]:
        """A unit vector for each text, or zeros if none of its words is known."""
        return self._engine.embed(_values.texts(texts))

    def related(self, word: str, top: int = 10, method: str = "blend") -> Weighted:
        """The most related words with their scores; none for an unknown word."""
        return [
            (found["text"], found["score"])
            for found in self.ask("related", word=word, top=top, method=method)["related"]
        ]

    def most_similar(self, positive: str | Sequence[str], *, topn: int = 10) -> Weighted:
        """`related` under gensim's name, for one word. KeyError if it is unknown."""
        words = [positive] if isinstance(positive, str) else list(positive)
        if len(words) != 1:
            raise ValueError("most_similar takes one word")
        found = self.related(words[0], topn)
        if not found and words[0] in self.word(words[0], "")["unknown"]:
            raise KeyError(f"unknown: {words[0]!r}")
        return found

    def collection(self, path: File) -> Collection:
        """The stored collection in a folder. Its first `add` makes it."""
        return Collection(self._engine, path)

    def match(
        self, queries: Iterable[str], candidates: Iterable[Any], top: int = 10, method: str = "blend", **options: Any
    ) -> list[list[Json]]:
        """For each query its best candidates, each with `index`, `id`, `text`, `score` and `fields`.

        A candidate is a text, or a dict as for `Collection.add`. The options are `min_score` and `explain`.
        """
        entries = _values.entries(candidates)
        answer = self.ask(
            "match", queries=_values.texts(queries), candidates=entries, top=top, method=method, **options
        )
        return [result["matches"] for result in answer["results"]]

    @overload
    def keywords(self, documents: Document, top: int = 10, **options: Any) -> Weighted: ...
    @overload
    def keywords(self, documents: Iterable[Document], top: int = 10, **options: Any) -> list[Weighted]: ...
    def keywords(
        self, documents: Document | Iterable[Document], top: int = 10, **options: Any
    ) -> Weighted | list[Weighted]:
        """The (keyword, weight) list of a document, as jieba gives it; or such a list for each of many.

        A document is a string, or a dict with `text` and perhaps `title`.
        The options are `method`, `edges`, `graph` and `stop_words`.
        """
        one = isinstance(documents, str | Mapping)
        results = self.ask(
            "keywords", documents=_values.documents([documents] if one else documents), top=top, **options
        )["results"]
        lists = [[(keyword["text"], keyword["score"]) for keyword in result["keywords"]] for result in results]
        return lists[0] if one else lists

    def cluster(self, documents: Iterable[Document], k: int | None = None, **options: Any) -> Json:
        """Group documents. `labels` has each one's cluster, or -1 if it is empty; `clusters` describes them.

        The options are `method`, `seed`, `word_vectors` and `stop_words`.
        """
        answer = self.ask("cluster", documents=_values.documents(documents), k=k, **options)
        labels = [-1 if member["cluster"] is None else member["cluster"] for member in answer["documents"]]
        return {"labels": np.array(labels), "clusters": answer["clusters"], "documents": answer["documents"]}

    @overload
    def classify(self, documents: Document, labels: Labels, **options: Any) -> Json: ...
    @overload
    def classify(self, documents: Iterable[Document], labels: Labels, **options: Any) -> list[Json]: ...
    def classify(self, documents: Document | Iterable[Document], labels: Labels, **options: Any) -> Json | list[Json]:
        """The `id`, `label` and `scores` of a document; or those of each of many.

        `labels` are names, or a dict from names to a few words on each. The options are `alone` and `stop_words`.
        """
        one = isinstance(documents, str | Mapping)
        given = _values.documents([documents] if one else documents)
        results: list[Json] = self.ask("classify", documents=given, labels=_values.labels(labels), **options)["results"]
        return results[0] if one else results

    def dedup(self, texts: Iterable[str], min_score: float | None = None) -> list[Json]:
        """Group near-duplicates. Each text gets its place as `id`, its `group`, and whether it is the `leader`.

        Every text scores at least `min_score`, by default 0.85, with its leader by the method `quick`.
        """
        options = {} if min_score is None else {"min_score": min_score}
        results: list[Json] = self.ask("dedup", texts=_values.texts(texts), **options)["results"]
        return results

    def evaluate(
        self,
        kind: Literal["word", "text", "keywords", "clusters", "classes"],
        pairs: Labelled,
        method: str = "blend",
        *,
        encoding: str | None = None,
        columns: Columns = (),
        sheet: str | None = None,
        seeds: int | None = None,
        **options: Any,
    ) -> Json:
        """What `wikirel eval` reports for a file, for rows of (a, b, label), or for labelled documents.

        Keywords and clusters take the options of `keywords` and `cluster`, and clusters also a number of `seeds`.
        Classes take those of `classify`, with `labels` among them.
        """
        if kind in ("word", "text"):
            if options or seeds:
                raise TypeError(f"pairs are evaluated without {', '.join(options) or 'seeds'}")
            rows = _values.labelled(pairs, encoding, columns, sheet)
            found = (self._engine.evaluate_words if kind == "word" else self._engine.evaluate_texts)(rows, method)
        elif kind in ("keywords", "clusters"):
            documents = _values.labelled_documents(pairs, encoding, columns, sheet)
            request = _values.to_json({"documents": documents, "method": method, **options})
            if kind == "keywords":
                found = self._engine.evaluate_keywords(request)
            else:
                found = self._engine.evaluate_clusters(request, seeds)
        elif kind == "classes":
            documents = _values.labelled_documents(pairs, encoding, columns, sheet)
            labels = _values.labels(options.pop("labels", ()))
            found = self._engine.evaluate_classes(
                _values.to_json({"documents": documents, "labels": labels, **options})
            )
        else:
            raise ValueError(f"unknown kind {kind!r}: choose word, text, keywords, clusters or classes")
        figures: Json = json.loads(found)
        return figures

    def compare(
        self,
        kind: Literal["word", "text"],
        pairs: Labelled,
        methods: Iterable[str] = (),
        *,
        vectors: File | Iterable[File] = (),
        per_pair: File | None = None,
        report: File | None = None,
        encoding: str | None = None,
        columns: Columns = (),
        sheet: str | None = None,
    ) -> list[Json]:
        """A row for each method, by default all, with the figures of `evaluate` and a paired test against the best.

        `vectors` are word2vec or GloVe files, which get a row each.
        `per_pair` is a CSV or TSV file to write every score to, and `report` an HTML file.
        """
        if kind not in ("word", "text"):
            raise ValueError(f"unknown kind {kind!r}: choose word or text")
        file = pairs if isinstance(pairs, str | os.PathLike) else None
        rated = (file, _values.labelled(pairs, encoding, columns, sheet))
        vector_files = [vectors] if isinstance(vectors, str | os.PathLike) else list(vectors)
        in_use = [path for path in (self._user_dict, self._synonyms, *self._models) if path]
        found = self._engine.compare(kind, rated, _values.many(methods), vector_files, (per_pair, report, in_use))
        rows: list[Json] = json.loads(found)
        return rows

    def evaluate_word_pairs(
        self,
        pairs: Labelled,
        *,
        dummy4unknown: bool = False,
        method: str = "blend",
        encoding: str | None = None,
        columns: Columns = (),
        sheet: str | None = None,
    ) -> tuple[Correlation, Correlation, float]:
        """Pearson, Spearman and the percentage of unknown pairs, as in gensim.

        Unknown pairs are left out, or with `dummy4unknown` count as 0.
        """
        found = self.evaluate("word", pairs, method, encoding=encoding, columns=columns, sheet=sheet)
        suffix, counted = (
            ("", found["pairs"]) if dummy4unknown else ("_known", round(found["pairs"] * found["coverage"]))
        )
        pearson, spearman = (_correlation(found[name + suffix], counted) for name in ("pearson", "spearman"))
        return pearson, spearman, 100 * (1 - found["coverage"])

    def train(
        self,
        kind: Literal["word", "text", "keywords"],
        data: Labelled | Iterable[Document],
        out: File,
        *,
        pairs: Labelled = (),
        learner: str | None = None,
        encoding: str | None = None,
        columns: Columns = (),
        sheet: str | None = None,
    ) -> Json:
        """Fit a model, write it to `out`, and return its cross-validated gain. Pass `out` in `models` to use it.

        `data` is a file, or rows of (a, b, label), or documents with `keywords`.
        `pairs` and `learner` are for keywords.
        """
        inputs = (data, pairs, self._user_dict, self._synonyms, *self._models)
        _native.check_model_file(out, kind, [file for file in inputs if isinstance(file, str | os.PathLike)])
        if kind == "keywords":
            request = _values.to_json({"documents": _values.labelled_documents(data, encoding, columns, sheet)})
            gain = self._engine.train_keywords(request, _values.labelled(pairs, encoding, (), None), learner, out)
        else:
            gain = self._engine.train_pairs(kind, _values.labelled(data, encoding, columns, sheet), out)
        return json.loads(gain) or {}
