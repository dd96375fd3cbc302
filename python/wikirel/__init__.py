"""Relatedness of words and short texts, keywords and clusters, from a local index of Wikipedia."""

from ._building import build, extend, fetch
from ._collection import Collection
from ._files import read_documents, read_entries, read_pairs, read_texts
from ._index import Index

__all__ = [
    "Collection",
    "Index",
    "build",
    "extend",
    "fetch",
    "read_documents",
    "read_entries",
    "read_pairs",
    "read_texts",
]
