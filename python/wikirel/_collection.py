"""The handle on a stored collection."""

import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from . import _native, _values
from ._files import File, Json, read_entries


def _entries(items: File | Iterable[Any]) -> str:
    return _values.to_json(read_entries(items) if isinstance(items, str | os.PathLike) else _values.entries(items))


def _object(answer: str) -> Json:
    parsed: Json = json.loads(answer)
    return parsed


class Collection:
    """Entries in a folder, each with an id, phrasings and fields. `Index.collection` gives one."""

    def __init__(self, engine: _native.Engine, path: File) -> None:
        self.path = Path(path).absolute()
        self._engine = engine
        self._stored = _native.Stored(self.path)

    def add(self, entries: File | Iterable[Any]) -> Json:
        """Stores a file's rows, a data frame's, or dicts with `id`, `text` or `texts`, and any other fields."""
        return _object(self._stored.add(self._engine, _entries(entries)))

    def remove(self, *ids: str | int) -> Json:
        """Removes entries, all or none. An id that is not there raises `KeyError`."""
        return _object(self._stored.remove([str(entry) for entry in ids]))

    def entries(self) -> list[Json]:
        """Every entry, with `id`, `texts` and `fields`."""
        entries: list[Json] = json.loads(self._stored.entries())
        return entries

    def match(self, queries: Iterable[str], top: int = 10, **options: Any) -> list[list[Json]]:
        """For each query its best entries, each with `id`, `text`, `score` and `fields`.

        The options are `min_score`, `explain` and `method`.
        """
        request = _values.to_json({"queries": _values.texts(queries), "top": top, **options})
        return [result["matches"] for result in json.loads(self._stored.search(self._engine, request))]

    def evaluate(self, queries: File | Iterable[Any], method: str = "blend") -> Json:
        """The figures of `eval match`, for queries with `text` and `expected`."""
        return _object(self._stored.evaluate(self._engine, _entries(queries), method))

    def train(self, out: File) -> Json:
        """Fits a model for texts to the entries' own phrasings, writes it to `out`, and gives its gain."""
        _native.check_model_file(out, "text", [])
        return _object(self._stored.train(self._engine, out))
