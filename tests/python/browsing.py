"""What the tests of the page do and look for in a browser."""

import json

from conftest import ROOT
from playwright.sync_api import expect

NEWS = ROOT / "sample/news.jsonl"
NEWS_TEXTS = [json.loads(line)["text"] for line in NEWS.read_text(encoding="utf-8").splitlines()]
MARKUP = '<img src=x onerror="window.injected=1">'
PHONE_WIDTH = 360

# Only a broken page waits this long, however busy the machine.
expect.set_options(timeout=30_000)


def panel(page):
    """The tab that is open."""
    return page.get_by_role("tabpanel")


def result(page):
    return panel(page).locator(".result")


def upload(page, name, content):
    buffer = content.encode() if isinstance(content, str) else content
    panel(page).locator("[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": buffer})


def upload_news(page):
    upload(page, NEWS.name, NEWS.read_bytes())


def assert_no_markup(page):
    assert page.locator("img").count() == 0
    assert page.evaluate("window.injected") is None


def assert_apart(nodes):
    """Checks that none of the nodes is drawn over another."""
    boxes = nodes.evaluate_all("nodes => nodes.map(node => node.getBoundingClientRect().toJSON())")
    for place, a in enumerate(boxes):
        for b in boxes[:place]:
            width = min(a["right"], b["right"]) - max(a["left"], b["left"])
            height = min(a["bottom"], b["bottom"]) - max(a["top"], b["top"])
            assert min(width, height) < 1, (a, b)
