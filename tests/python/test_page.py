"""The web page, in a real browser on a real server."""

import http.server
import json
import re
import shutil
import threading
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import urlopen

import pytest
from playwright.sync_api import expect, sync_playwright

NEWS = Path(__file__).parents[2] / "sample/news.jsonl"
MARKUP = '<img src=x onerror="window.injected=1">'
DOCUMENT = "玛丽·居里研究放射性。她发现了化学元素镭，并获得诺贝尔奖。\n镭的放射性后来用于治疗癌症。"

# Only a broken page waits this long, however busy the machine.
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    path = shutil.which("chromium")
    assert path, "these tests need chromium on the PATH"
    with sync_playwright() as playwright:
        arguments = ["--disable-background-networking", "--disable-component-update"]
        yield playwright.chromium.launch(executable_path=path, args=arguments)


@pytest.fixture
def visit(browser, server):
    """Opens the page at a fragment. Afterwards it checks for console errors and for requests to other hosts."""
    contexts, faults = [], []

    def open_page(origin=server, *, locale="en-US", width=1100, refusals=False, **fragment):
        def on_console(message):
            # The browser logs every answer with an error status.
            if message.type == "error" and not (refusals and "Failed to load resource" in message.text):
                faults.append(message.text)

        contexts.append(browser.new_context(locale=locale, viewport={"width": width, "height": 750}))
        page = contexts[-1].new_page()
        page.on("console", on_console)
        page.on("pageerror", faults.append)
        page.on("request", lambda request: request.url.startswith(f"{origin}/") or faults.append(request.url))
        page.goto(f"{origin}/#{urlencode(fragment)}")
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


def panel(page):
    return page.get_by_role("tabpanel")


def shown_score(cli, *arguments):
    return f"{cli(*arguments)[0]['score']:.3f}"


def compare_words(page, a, b):
    page.get_by_label("First word").fill(a)
    page.get_by_label("Second word").fill(b)
    page.get_by_role("button", name="Compare").click()


def upload(page, name, text):
    page.locator("#file").set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})


def news_texts():
    return [json.loads(line)["text"] for line in NEWS.read_text(encoding="utf-8").splitlines()]


def assert_no_markup(page):
    assert page.locator("img").count() == 0
    assert page.evaluate("window.injected") is None


def test_words_show_the_score_and_its_evidence(visit, cli):
    page, evidence = visit(), cli("word", "居里夫人", "镭", "--explain")[0]["explanation"]
    compare_words(page, "居里夫人", "镭")
    expect(page.locator(".score")).to_have_text(shown_score(cli, "word", "居里夫人", "镭"))
    expect(page.locator(".bar")).to_have_count(len(evidence["signals"]))
    expect(page.locator(".path text")).to_have_text(["玛丽·居里", *evidence["path"], "镭"])
    expect(page.locator(".path .common text")).to_have_text(evidence["common_category"])
    shared = evidence["shared_links"] + evidence["shared_concepts"]
    expect(page.locator(".chips li")).to_contain_text([one["title"] for one in shared])
    heights = [node.bounding_box()["y"] for node in page.locator(".path rect").all()]
    assert heights[0] == heights[-1] == max(heights)
    assert page.locator(".path .common rect").bounding_box()["y"] == min(heights)


@pytest.mark.parametrize(
    ("tab", "command", "a", "b"), [("words", "word", "李白", "杜甫"), ("texts", "text", "李白写诗", "杜甫也写诗")]
)
def test_every_method_runs(visit, cli, tab, command, a, b):
    page = visit(tab=tab, a=a, b=b)
    for option in panel(page).locator("option").all():
        method = option.get_attribute("value")
        panel(page).locator("select").select_option(method)
        expect(panel(page).locator(".result")).to_have_attribute("aria-busy", "false")
        expect(page.locator(".score")).to_have_text(shown_score(cli, command, a, b, "--method", method))


@pytest.mark.parametrize("tab", ["words", "texts", "keywords"])
def test_every_example_runs(visit, tab):
    page = visit(tab=tab)
    for button in panel(page).locator(".examples button").all():
        button.click()
        expect(panel(page).locator(".result")).to_have_attribute("aria-busy", "false")
        expect(page.locator(".result h2").first).to_be_visible()


def test_unknown_words_and_synonyms_are_said_plainly(visit):
    page = visit(a="李白", b="qqqzz")
    expect(page.locator(".notice")).to_have_text("No score: this method knows nothing of “qqqzz”.")
    compare_words(page, "周树人", "鲁迅")
    expect(panel(page)).to_contain_text("Both words name the article “鲁迅”.")


def test_titles_are_completed(visit):
    page = visit()
    page.get_by_label("First word").fill("李")
    expect(page.locator("#titles-a option[value='李白']")).to_be_attached()


def test_texts_show_a_heat_map_with_the_matches(visit, cli):
    a, b = "李白是唐朝的诗人", "杜甫写了很多诗"
    page, answer = visit(tab="texts", a=a, b=b), cli("text", a, b, "--explain")[0]
    evidence = answer["explanation"]
    expect(page.locator(".verdict")).to_contain_text(f"{answer['score']:.3f} Grade {answer['grade']} of 3")
    expect(page.locator(".bar")).to_have_count(len(answer["parts"]))
    expect(page.get_by_role("rowheader")).to_have_text(evidence["words"][0])
    expect(page.get_by_role("columnheader")).to_have_text(evidence["words"][1])
    expect(page.locator("td.matched")).to_have_count(len(evidence["matches"]))
    for match in evidence["matches"]:
        row, column = match["cell"]
        cell = page.locator("tbody tr").nth(row).locator("td").nth(column)
        expect(cell).to_have_text(f"{match['score']:.2f} matched")


def test_keywords_are_marked_in_the_document(visit):
    page = visit(tab="keywords")
    page.get_by_role("textbox").fill(DOCUMENT)
    page.get_by_label("How many").fill("4")
    page.get_by_role("button", name="Find keywords").click()
    expect(page.locator(".bars li")).to_have_count(4)
    expect(page.locator(".bars")).to_contain_text("Article: 放射性")
    expect(page.locator("mark", has_text="放射性")).to_have_count(2)
    assert page.locator(".document").text_content() == DOCUMENT


def test_an_upload_can_name_its_column(visit):
    page = visit(tab="clusters", k=3)
    page.get_by_label("Columns").fill("story")
    upload(page, "export.txt", "\n".join(["desk\tstory", *(f"A\t{text}" for text in news_texts())]))
    expect(page.locator(".map circle")).to_have_count(len(news_texts()))


def test_a_chosen_file_is_clustered(visit):
    page = visit(tab="clusters", k=4)
    page.locator("#file").set_input_files(NEWS)
    expect(page.locator(".cluster")).to_have_count(4)
    expect(page.locator(".map circle")).to_have_count(len(news_texts()))
    expect(page.get_by_label("One document a line")).not_to_be_checked()
    for summary in page.locator("summary").all():
        summary.click()
    expect(page.locator("details li")).to_have_count(len(news_texts()))


def test_a_dropped_text_file_has_one_document_a_line(visit):
    page = visit(tab="clusters")
    script = "text => { const data = new DataTransfer(); data.items.add(new File([text], 'news.txt')); return data }"
    page.dispatch_event("#drop", "drop", {"dataTransfer": page.evaluate_handle(script, "\n".join(news_texts()))})
    expect(page.get_by_label("One document a line")).to_be_checked()
    expect(page.locator(".map circle")).to_have_count(len(news_texts()))


def test_errors_are_shown_and_then_cleared(visit):
    page = visit(tab="clusters", refusals=True)
    upload(page, "table.csv", "one,two\n1,2\n")
    expect(page.get_by_role("alert")).to_contain_text('no column is headed "text"')
    upload(page, "large.txt", "x" * (24 << 20))
    expect(page.get_by_role("alert")).to_contain_text("larger than 23 MiB")
    page.route("**/cluster", lambda route: route.abort(), times=1)
    page.locator("#file").set_input_files(NEWS)
    expect(page.get_by_role("alert")).to_have_text("The server cannot be reached.")
    page.get_by_role("button", name="Find clusters").click()
    expect(page.locator(".map")).to_be_visible()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_markup_in_inputs_stays_text(visit):
    page = visit(tab=MARKUP, lang=MARKUP, method=MARKUP, a=MARKUP, b=MARKUP)
    expect(page.locator(".verdict")).to_contain_text(MARKUP)
    page.get_by_role("combobox", name="Method").select_option("links")
    compare_words(page, MARKUP, "李白")
    expect(page.locator(".notice")).to_contain_text(MARKUP)
    assert_no_markup(page)

    page = visit(tab="texts", a=f"李白{MARKUP}", b=f"{MARKUP}杜甫")
    expect(page.get_by_role("table")).to_be_visible()
    assert_no_markup(page)

    page = visit(tab="keywords", text=MARKUP + DOCUMENT)
    expect(page.locator(".document")).to_contain_text(MARKUP)
    assert_no_markup(page)

    page = visit(tab="clusters")
    upload(page, f"{MARKUP}.txt", "\n".join(MARKUP + text for text in news_texts()))
    expect(page.locator(".members li").first).to_contain_text("<img src=x")
    assert_no_markup(page)


def test_markup_in_answers_stays_text(visit):
    page, pages = visit(refusals=True), [{"title": MARKUP, "weight": 1}]
    evidence = {"senses": [MARKUP, "b"], "signals": {MARKUP: 1}, "path": [MARKUP], "common_category": MARKUP}
    evidence |= {"shared_links": pages, "shared_concepts": pages}
    answer = {"a": "a", "b": "b", "score": 1, "unknown": [], "guessed": [], "explanation": evidence}
    page.route("**/complete?*", lambda route: route.fulfill(json={"titles": [MARKUP]}))
    page.route("**/word", lambda route: route.fulfill(json=answer))
    compare_words(page, "a", "b")
    expect(page.locator(".chips li")).to_contain_text([MARKUP, MARKUP])
    expect(page.locator("#titles-a option")).to_have_attribute("value", MARKUP)
    assert_no_markup(page)
    page.route("**/word", lambda route: route.fulfill(status=400, json={"message": MARKUP}))
    compare_words(page, "a", "c")
    expect(page.get_by_role("alert")).to_have_text(MARKUP)
    assert_no_markup(page)


def test_a_link_restores_the_tab_the_language_and_the_inputs(visit, cli):
    page, a, b = visit(), "李白 & 杜甫\n#诗=100%+", "杜甫写诗"
    page.get_by_role("tab", name="Texts").click()
    page.get_by_label("First text").fill(a)
    page.get_by_label("Second text").fill(b)
    page.get_by_role("combobox", name="Method").select_option("matching")
    page.get_by_role("button", name="中文").click()
    # One page loads the link, and the other sees only its fragment change.
    loaded, changed = visit(), visit()
    loaded.goto("about:blank")
    for other in [loaded, changed]:
        other.goto(page.url)
        expect(other.get_by_role("tab", selected=True)).to_have_text("文本")
        expect(other.get_by_label("第一段文本")).to_have_value(a)
        expect(other.locator(".score")).to_have_text(shown_score(cli, "text", a, b, "--method", "matching"))


def test_back_returns_to_the_last_question(visit):
    page = visit(a="李白", b="杜甫")
    compare_words(page, "医生", "医院")
    expect(page.locator(".verdict")).to_contain_text("医院")
    page.go_back()
    expect(page.locator(".verdict")).to_contain_text("杜甫")


def test_an_older_question_is_dropped(visit):
    page = visit()
    # The first question is never answered.
    page.route("**/word", lambda route: route.request.post_data_json["a"] == "李白" or route.continue_())
    with page.expect_request("**/word") as older:
        compare_words(page, "李白", "杜甫")
    with page.expect_event("requestfailed", lambda request: request == older.value):
        compare_words(page, "医生", "医院")
    expect(page.locator(".verdict")).to_contain_text("医院")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_keyboard_is_enough(visit):
    page = visit()

    def press(*keys):
        for key in keys:
            page.keyboard.press(key)

    def enter(*texts):
        press("Tab")  # Past the language button.
        for text in texts:
            press("Tab")
            page.keyboard.insert_text(text)

    press("Tab")
    enter("李白", "杜甫")
    press("Enter")
    expect(page.locator(".path")).to_be_visible()
    press(*["Shift+Tab"] * 3, "ArrowRight")
    enter("李白写诗", "杜甫写诗")
    press("Control+Enter")
    expect(page.get_by_role("table")).to_be_visible()
    press(*["Shift+Tab"] * 3, "ArrowRight")
    enter(DOCUMENT)
    press("Tab", "Tab", "Enter")
    expect(page.locator("mark").first).to_be_visible()
    with page.expect_file_chooser() as chooser:
        press(*["Shift+Tab"] * 4, "End", "Tab", "Tab", "Space")
    chooser.value.set_files(NEWS)
    expect(page.locator(".map")).to_be_visible()
    press(*["Tab"] * 6, "Enter")
    expect(page.locator("details li").first).to_be_visible()


@pytest.mark.parametrize("lang", ["en", "zh"])
@pytest.mark.parametrize(
    "fragment",
    [
        {"tab": "words", "a": "居里夫人", "b": "老虎"},
        {"tab": "words", "a": "x" * 200, "b": "老虎", "method": "links"},
        {"tab": "texts", "a": DOCUMENT, "b": DOCUMENT * 3},
        {"tab": "keywords", "text": DOCUMENT + "x" * 200},
        {"tab": "clusters"},
    ],
    ids=lambda fragment: fragment["tab"],
)
def test_a_phone_needs_no_sideways_scroll(visit, lang, fragment):
    page = visit(width=375, lang=lang, **fragment)
    if fragment["tab"] == "clusters":
        page.locator("#file").set_input_files(NEWS)
    expect(page.locator(".result > *")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 375


def test_the_language_follows_the_browser_and_can_be_switched(visit):
    expect(visit(locale="de-DE").get_by_role("tab")).to_have_text(["Words", "Texts", "Keywords", "Clusters"])
    page = visit(locale="zh-TW", a="李白", b="杜甫")
    expect(page.get_by_role("tab")).to_have_text(["词语", "文本", "关键词", "聚类"])
    expect(page.locator("h2").first).to_have_text("相关度")
    # A missing string would show as its key.
    for text in page.locator("[data-text], .bars li, h2").all_text_contents():
        assert re.search("[一-鿿]", text)
    page.get_by_role("button", name="English").click()
    expect(page.locator("h2").first).to_have_text("Relatedness")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_the_api_key_is_asked_for_and_kept_out_of_urls(visit, keyed_server):
    page, urls = visit(keyed_server, refusals=True, a="李白", b="杜甫"), []
    page.on("request", lambda request: urls.append(request.url))
    field = page.get_by_label("API key")
    expect(field).to_be_focused()
    for key, outcome in [(MARKUP, page.get_by_text("refused that key")), ("secret", page.locator(".score"))]:
        field.fill(key)
        field.press("Enter")
        expect(outcome).to_be_visible()
    page.reload()
    expect(page.locator(".score")).to_be_visible()
    expect(field).to_be_hidden()
    assert not any("secret" in url for url in [*urls, page.url])
    assert page.evaluate("[Object.values(sessionStorage), localStorage.length]") == [["secret"], 0]


@pytest.fixture
def other_origin():
    class Blank(http.server.BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(b"<!doctype html><body>")

    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Blank) as other:
        threading.Thread(target=other.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{other.server_port}"
        other.shutdown()


def word_requests(server):
    """How often the server has answered /word with each status."""
    with urlopen(f"{server}/metrics") as response:
        found = re.findall(r'requests_total\{route="/word",status="(\d+)"\} (\d+)', response.read().decode())
    return {int(status): int(count) for status, count in found}


def test_another_origin_can_neither_read_nor_run_the_api(browser, server, other_origin):
    before = word_requests(server)
    with browser.new_context() as context:
        page = context.new_page()
        page.goto(other_origin)
        script = """async url => {
            const post = {method: "POST", body: JSON.stringify({a: "李白", b: "杜甫"})};
            const calls = [
                fetch(`${url}?a=1&b=2`),
                fetch(`${url}?a=1&b=3`, {mode: "no-cors"}),
                fetch(url, post),
                fetch(url, {...post, mode: "no-cors"}),
                fetch(url, {...post, headers: {"Content-Type": "application/json"}}),
            ];
            return Promise.all(calls.map(call => call.then(response => response.text(), () => "")));
        }"""
        assert page.evaluate(script, f"{server}/word") == [""] * 5
        with page.expect_response(f"{server}/word?*") as navigation:
            page.evaluate("url => { location.href = url }", f"{server}/word?a=1&b=4")
        assert navigation.value.status == 403
    after = word_requests(server)
    assert after.pop(403) - before.pop(403, 0) == 6
    assert after == before
