"""What a user would run instead: gensim, scikit-learn and jieba, answering the requests that wikirel's server takes.

Usage: peers.py FEATURE REQUEST.json, or peers.py serve
"""

import functools
import json
import sys
from collections.abc import Callable
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Any

from common import WORK, Request

VECTORS = WORK / "vectors.kv"


@functools.cache
def vectors() -> Any:
    from gensim.models import KeyedVectors

    return KeyedVectors.load(str(VECTORS), mmap="r")


def word(request: Request) -> object:
    similarity = vectors().similarity
    return [float(similarity(a, b)) for a, b in request["pairs"]]


def related(request: Request) -> object:
    return vectors().most_similar(request["word"])


def character_tfidf(left: list[str], right: list[str]) -> tuple[Any, Any]:
    from sklearn.feature_extraction.text import TfidfVectorizer

    rows = TfidfVectorizer(sublinear_tf=True, analyzer="char").fit_transform(left + right)
    return rows[: len(left)], rows[len(left) :]


def text(request: Request) -> object:
    left, right = character_tfidf([a for a, _ in request["pairs"]], [b for _, b in request["pairs"]])
    return left.multiply(right).sum(axis=1).A1.tolist()


def match(request: Request) -> object:
    queries, candidates = character_tfidf(request["queries"], request["candidates"])
    columns = candidates.T.tocsr()
    parts = ((queries[at : at + 100] @ columns).toarray() for at in range(0, queries.shape[0], 100))
    return [best for scores in parts for best in scores.argpartition(-10)[:, -10:].tolist()]


def keywords(request: Request) -> object:
    import jieba.analyse

    return [jieba.analyse.extract_tags(document, 10, withWeight=True) for document in request["documents"]]


def cluster(request: Request) -> object:
    import jieba
    from sklearn.cluster import KMeans
    from sklearn.feature_extraction.text import TfidfVectorizer

    def words(document: str) -> list[str]:
        return [each for each in jieba.cut(document) if len(each) > 1]

    rows = TfidfVectorizer(analyzer=words, sublinear_tf=True, min_df=2, max_df=0.5).fit_transform(request["documents"])
    return KMeans(request["k"], n_init=10, random_state=0).fit_predict(rows).tolist()


PEERS: dict[str, Callable[[Request], object]] = {
    peer.__name__: peer for peer in (word, related, text, match, keywords, cluster)
}
# These two have no peer of their own, so they are set beside the nearest job.
PEERS["link"] = keywords
PEERS["classify"] = lambda request: cluster({**request, "k": len(request["labels"])})


class Handler(BaseHTTPRequestHandler):
    protocol_version, disable_nagle_algorithm, wbufsize = "HTTP/1.1", True, 1 << 16

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        answer = json.dumps(PEERS[self.path[1:]](request)).encode()
        self.send_response_only(200)
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)


if __name__ == "__main__":
    if sys.argv[1] == "serve":
        server = HTTPServer(("127.0.0.1", 0), Handler)
        print(f"Listening on http://127.0.0.1:{server.server_port}", file=sys.stderr, flush=True)
        server.serve_forever()
    print(json.dumps([PEERS[sys.argv[1]](request) for request in json.loads(Path(sys.argv[2]).read_bytes())]))
