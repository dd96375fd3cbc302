"""Downloading dumps, and building an index."""

import os
import warnings
from collections.abc import Iterable
from pathlib import Path

from . import _native
from ._files import Columns, File, _names, paths
from ._index import Index, default_path


def fetch(
    wiki: str,
    *,
    date: str | None = None,
    mirror: str | None = None,
    out: File | None = None,
    no_sql: bool = False,
    contact: str | None = None,
) -> list[Path]:
    """Download the latest dump of a wiki such as "zhwiki", and return the files to pass to `build`.

    The keywords are the options of `wikirel fetch`, with the same environment variables.
    """
    mirror = mirror or os.environ.get("WIKIREL_MIRROR")
    contact = contact or os.environ.get("WIKIREL_CONTACT")
    options = {"date": date, "mirror": mirror, "out": out, "no_sql": no_sql, "contact": contact}
    files, warning = _native.fetch(wiki, options)
    if warning:
        warnings.warn(warning, stacklevel=2)
    return files


def build(
    dumps: File | Iterable[File],
    out: File | None = None,
    *,
    structure_only: bool = False,
    partial: bool = False,
    root_category: str | None = None,
    skip_categories: File | None = None,
    vectors: File | None = None,
    encoder: File | None = None,
) -> Index:
    """Build an index in the folder `out`, or the default one, and open it.

    The keywords are the options of `wikirel index`.
    """
    out = out or default_path()
    options = {
        "structure_only": structure_only,
        "partial": partial,
        "root_category": root_category,
        "skip_categories": skip_categories,
        "vectors": vectors,
        "encoder": encoder and os.fspath(encoder),
    }
    for warning in _native.build(paths(dumps), out, options):
        warnings.warn(warning, stacklevel=2)
    return Index(out)


def extend(
    path: File | None = None,
    *,
    encoder: File | None = None,
    corpus: File | Iterable[File] | None = None,
    user_dict: File | None = None,
    lines: bool = False,
    encoding: str | None = None,
    columns: Columns = (),
    sheet: str | None = None,
) -> Index:
    """Add a sentence encoder or new words to the index in the folder `path`, or to the default one, and open it.

    `encoder` is "default", the name of a model on the Hugging Face hub, or a folder. `corpus` is the files and folders
    of documents to learn words from. The other keywords are the options of `wikirel extend`.
    """
    path = Path(path or default_path()).expanduser()
    options = {
        "encoder": os.fspath(encoder) if encoder else None,
        "corpus": None if corpus is None else paths(corpus),
        "user_dict": user_dict,
        "lines": lines,
        "reading": (encoding, _names(columns), sheet),
    }
    _native.extend(path, options)
    return Index(path)
