"""Downloading dumps, and building an index."""

import json
import warnings
from collections.abc import Iterable
from pathlib import Path

from . import _native
from ._files import File, paths
from ._index import Index, default_path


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
    skipped = json.loads(_native.build(paths(dumps), out, structure_only, root_category, vectors))["skipped"]
    if skipped["oversized"]:
        warnings.warn(f"skipped oversized pages: {skipped['oversized']}", stacklevel=2)
    return Index(out)
