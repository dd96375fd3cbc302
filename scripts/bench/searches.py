"""How much of an exhaustive search the shortlists of `related` and `match` keep."""

from pathlib import Path

from common import Command, report, wikirel
from inputs import Inputs, arguments


def top_scores(command: Command, top: int, field: str) -> list[list[float]]:
    return [[item["score"] for item in answer[field][:10]] for answer in wikirel(*command, "--top", top)]


def related_words(command: Command) -> list[set[str]]:
    return [{item["text"] for item in answer["related"]} for answer in wikirel(*command)]


def shares(index: Path, inputs: Inputs) -> None:
    """`related` is exhaustive with --exact, and `match` if it is asked for as many results as there are candidates."""
    related = [*arguments("related", inputs.requests("related", 100)), "--index", index]
    for method in ("blend", "vectors"):
        found, exact = (related_words([*related, "--method", method, *options]) for options in ([], ["--exact"]))
        hits = [word in own for own, best in zip(found, exact, strict=True) for word in best]
        report(f"related, share of the exact top 10, {method}", f"{sum(hits) / len(hits):.3f}")

    texts = inputs.like(inputs.texts, 100_100)
    match = [*arguments("match", [{"queries": texts[:100], "candidates": texts[100:]}]), "--index", index]
    scores, exact_scores = (top_scores(match, top, "matches") for top in (10, 100_000))
    kept = sum(own[0] == best[0] for own, best in zip(scores, exact_scores, strict=True)) / len(scores)
    report("match, share of the exact best of 100,000", f"{kept:.2f}")
