"""Downloading dumps, building an index, and reading documents."""

import json
import os
import warnings
from collections.abc import Iterable, Sequence
from pathlib import Path

from . import _native
from ._index import File, Index, Json, default_path


def _paths(files: File | Iterable[File]) -> list[File]:
    return [files] if isinstance(files, str | os.PathLike) else list(files)


def fetch(wiki: str, *, date: str | None = None, mirror: str | None = None, out: File | None = None) -> list[Path]:
    """Download the latest dump of a wiki such as "zhwiki", and return the files to pass to `build`."""
    return _native.fetch(wiki, date, mirror, out)


def build(
    dumps: File | Iterable[File],
    out: File | None = None,
    *,
    structure_only: bool = False,
    root_category: str | None = None,
    vectors: File | None = None,
) -> Index:
    """Build an index in the folder `out`, or the default one, and open it."""
    out = out or default_path()
    skipped = json.loads(_native.build(_paths(dumps), out, structure_only, root_category, vectors))["skipped"]
    if skipped["oversized"]:
        warnings.warn(f"skipped oversized pages: {skipped['oversized']}", stacklevel=2)
    return Index(out)


def read_documents(
    files: File | Iterable[File], *, lines: bool = False, encoding: str | None = None, columns: Sequence[str] = ()
) -> list[Json]:
    """The documents in files and folders, as the command line reads them."""
    documents: list[Json] = json.loads(_native.read_documents(_paths(files), lines, encoding, columns))
    return documents
