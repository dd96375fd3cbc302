"""What users pass, from lists to data frames with gaps, as plain values."""

import json
import math
import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, TypeAlias

from ._files import Columns, File, read_documents, read_pairs

Document: TypeAlias = str | Mapping[str, Any]
Labels: TypeAlias = Iterable[str] | Mapping[str, str | Iterable[str]]
Labelled: TypeAlias = File | Iterable[Any]


def to_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, allow_nan=False, default=_plain)


def _plain(value: Any) -> Any:
    # NumPy's numbers and arrays turn into Python's own.
    if hasattr(value, "tolist"):
        return value.tolist()
    if isinstance(value, bytes):
        raise TypeError("expected text, not bytes: decode them first")
    if isinstance(value, Iterable):
        return dict(value) if isinstance(value, Mapping) else list(value)
    # Such as a date in a document's other fields.
    return str(value)


def _is_missing(value: object) -> bool:
    return value is None or isinstance(value, float) and math.isnan(value) or type(value).__name__ == "NAType"


def _is_frame(items: object) -> bool:
    """Iterating over a data frame gives its columns, not its rows."""
    return hasattr(items, "columns")


def _frame_rows(frame: Any, width: int | None = None) -> Iterator[Any]:
    names = list(frame.columns)
    if width not in (None, len(names)):
        raise TypeError(f"expected a data frame of {width} column(s): choose among {names}")
    return zip(*(_filled(frame[name]) for name in names), strict=True)


def _filled(items: Iterable[Any]) -> list[Any]:
    return [item if type(item) is str or not _is_missing(item) else "" for item in items]


def many(items: Iterable[Any]) -> list[Any]:
    if isinstance(items, str | Mapping):
        raise TypeError(f"expected a list, not one {type(items).__name__}")
    return list(items)


def texts(items: Iterable[Any]) -> list[str]:
    """A missing text is an empty one, so that it keeps its place."""
    return [text for (text,) in _frame_rows(items, 1)] if _is_frame(items) else _filled(many(items))


def pairs(items: Any) -> Iterable[Any]:
    return _frame_rows(items, 2) if _is_frame(items) else items


def documents(items: Any) -> list[Document]:
    if _is_frame(items):
        items = [dict(zip(items.columns, row, strict=True)) for row in _frame_rows(items)]
    return [_whole(item) if isinstance(item, Mapping) else item for item in _filled(many(items))]


def _whole(document: Mapping[str, Any]) -> Document:
    if "text" not in document:
        raise ValueError(f"a document needs the field text, but this one has {list(document)}")
    fields = zip(document, _filled(document.values()), strict=True)
    return {name: value for name, value in fields if name == "text" or not (isinstance(value, str) and not value)}


def entries(items: Any) -> list[Document]:
    """Texts, or dicts whose keys other than `id`, `text`, `texts` and `fields` are fields too."""
    if _is_frame(items) and len(items.columns) == 1:
        return list(texts(items))
    if _is_frame(items):
        items = [dict(zip(items.columns, row, strict=True)) for row in _frame_rows(items)]
    return [_entry(item) if isinstance(item, Mapping) else item for item in _filled(many(items))]


def _entry(given: Mapping[str, Any]) -> Document:
    fields = dict(zip(given, _filled(given.values()), strict=True))
    entry: dict[str, Any] = {name: fields.pop(name) for name in ("id", "text", "texts") if name in fields}
    if entry.keys().isdisjoint(("text", "texts")):
        raise ValueError(f"an entry needs the field text or texts, but this one has {list(given)}")
    nested = fields.pop("fields", None) or {}
    return {**entry, "fields": {**nested, **fields}}


def labelled(
    items: Labelled, encoding: str | None, columns: Columns, sheet: str | None
) -> list[tuple[str, str, float]]:
    if isinstance(items, str | os.PathLike):
        return read_pairs(items, scores=True, encoding=encoding, columns=columns, sheet=sheet)
    rows = _frame_rows(items, 3) if _is_frame(items) else many(items)
    return [(a, b, math.nan if label == "" else float(label)) for a, b, label in rows]


def labelled_documents(items: Labelled, encoding: str | None, columns: Columns, sheet: str | None) -> list[Document]:
    if isinstance(items, str | os.PathLike):
        items = read_documents(items, encoding=encoding, columns=columns, sheet=sheet)
    return documents(items)


def labels(given: Labels) -> list[Any]:
    """Names, or names with the words that describe them."""
    if not isinstance(given, Mapping):
        return list(many(given))
    return [
        {"name": str(name), "description": words if isinstance(words, str) else " ".join(words or ())}
        for name, words in given.items()
    ]
