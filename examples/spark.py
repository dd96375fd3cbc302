"""Scores pairs and extracts keywords over DataFrames, and prints the rows as JSON.

Usage: python examples/spark.py INDEX.tar PAIRS.tsv DOCUMENTS.jsonl
The archive holds the index as a folder called `index`. Under spark-submit, --master takes the place of local[2].
"""

import math
import os
import sys
from collections.abc import Iterable, Iterator

import wikirel
from pyspark import SparkFiles
from pyspark.sql import Row, SparkSession


def index() -> wikirel.Index:
    """Spark unpacks the archive once on each node, and all workers there map the same files."""
    return wikirel.Index(SparkFiles.get("wikirel/index"))


def score(partition: Iterable[Row]) -> Iterator[tuple[str, str, float | None, int]]:
    pairs = [(row.a, row.b) for row in partition]
    for (a, b), value in zip(pairs, index().similarities(pairs).tolist(), strict=True):
        yield a, b, None if math.isnan(value) else value, os.getpid()


def tag(partition: Iterable[Row]) -> Iterator[tuple[str, list[str], int]]:
    documents = [row.asDict() for row in partition]
    for document, keywords in zip(documents, index().keywords(documents, top=5), strict=True):
        yield document["id"], [text for text, _ in keywords], os.getpid()


def main(archive: str, pairs: str, documents: str) -> None:
    os.environ.setdefault("PYSPARK_PYTHON", sys.executable)
    builder = SparkSession.Builder().appName("wikirel")
    if "PYSPARK_GATEWAY_PORT" not in os.environ:
        os.environ["SPARK_LOCAL_IP"] = "127.0.0.1"
        builder = builder.master("local[2]").config("spark.ui.enabled", "false")
    # Spark runs a worker for each core already.
    spark = builder.config("spark.executorEnv.RAYON_NUM_THREADS", "1").getOrCreate()
    spark.sparkContext.addArchive(f"{os.path.abspath(archive)}#wikirel")

    scored = spark.read.csv(pairs, "a string, b string", sep="\t").repartition(2).rdd.mapPartitions(score)
    tagged = spark.read.json(documents).select("id", "title", "text").repartition(2).rdd.mapPartitions(tag)
    for rows, schema in ((scored, "a string, b string, score double"), (tagged, "id string, keywords array<string>")):
        print(*spark.createDataFrame(rows, f"{schema}, worker int").toJSON().collect(), sep="\n")
    spark.stop()


if __name__ == "__main__":
    main(*sys.argv[1:])
