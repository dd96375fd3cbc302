"""Relatedness of words and short texts, keywords and clusters, from a local index of Wikipedia."""

from ._files import build, fetch, read_documents
from ._index import Index

__all__ = ["Index", "build", "fetch", "read_documents"]
