"""A tour of the Python package. Usage: python examples/tour.py [INDEX]"""

import sys
from pathlib import Path

import wikirel

index = wikirel.Index(*sys.argv[1:])
print(index.similarity("医生", "护士"))
print(index.most_similar("李白", topn=5))
print(index.word("苹果", "微软", explain=True)["explanation"]["senses"])
print(index.matrix(["老虎", "猫", "股票"]).round(2))
print(index.match(["电脑坏了怎么办"], ["如何修理计算机", "怎么买火车票"], top=1))

news = wikirel.read_documents(Path(__file__).parents[1] / "sample/news.jsonl")
print(index.keywords(news[0], top=5))
for cluster in index.cluster(news, k=3)["clusters"]:
    print(cluster["size"], cluster["label"])
