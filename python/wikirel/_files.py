"""Users' files, read as the command line reads them."""

import json
import os
from collections.abc import Iterable
from typing import Any, Literal, TypeAlias, overload

from . import _native

File: TypeAlias = str | os.PathLike[str]
Json: TypeAlias = dict[str, Any]
Columns: TypeAlias = str | Iterable[str | int]


def paths(files: File | Iterable[File]) -> list[File]:
    return [files] if isinstance(files, str | os.PathLike) else list(files)


def _names(columns: Columns) -> list[str]:
    return columns.split(",") if isinstance(columns, str) else [str(column) for column in columns]


def read_documents(
    files: File | Iterable[File],
    *,
    lines: bool = False,
    encoding: str | None = None,
    columns: Columns = (),
    sheet: str | None = None,
) -> list[Json]:
    """The documents in files and folders. `columns` are headings, or numbers from 1."""
    documents: list[Json] = json.loads(_native.read_documents(paths(files), lines, (encoding, _names(columns), sheet)))
    return documents


def read_texts(
    file: File, *, encoding: str | None = None, columns: Columns = (), sheet: str | None = None
) -> list[str]:
    """The lines of a text file, or one column of a table."""
    return _native.read_texts(file, (encoding, _names(columns), sheet))


def read_entries(
    file: File, *, encoding: str | None = None, columns: Columns = (), sheet: str | None = None
) -> list[Json]:
    """The rows of a list, each with `id`, `texts` and `fields`. `columns` may name the text and the id."""
    entries: list[Json] = json.loads(_native.read_entries(file, (encoding, _names(columns), sheet)))
    return entries


@overload
def read_pairs(
    file: File,
    *,
    scores: Literal[False] = False,
    encoding: str | None = None,
    columns: Columns = (),
    sheet: str | None = None,
) -> list[tuple[str, str]]: ...
@overload
def read_pairs(
    file: File, *, scores: Literal[True], encoding: str | None = None, columns: Columns = (), sheet: str | None = None
) -> list[tuple[str, str, float]]: ...
def read_pairs(
    file: File, *, scores: bool = False, encoding: str | None = None, columns: Columns = (), sheet: str | None = None
) -> list[tuple[str, str]] | list[tuple[str, str, float]]:
    """The pairs of a table as (a, b), or with `scores` as (a, b, score)."""
    rows = _native.read_pairs(file, scores, (encoding, _names(columns), sheet))
    return rows if scores else [(a, b) for a, b, _ in rows]
