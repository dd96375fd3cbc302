"""The web page, in a real browser on a real server. test_page_files.py has its uploads and downloads."""

import http.server
import re
import subprocess
import threading
from urllib.request import urlopen

import pytest
from browsing import MARKUP, NEWS_TEXTS, PHONE_WIDTH, assert_no_markup, panel, result, upload, upload_news
from conftest import ROOT, WIKIREL
from playwright.sync_api import expect

DOCUMENT = "玛丽·居里研究放射性。她发现了化学元素镭，并获得诺贝尔奖。\n镭的放射性后来用于治疗癌症。"
LONG_CATEGORY = "Large cats of the mountains and forests of eastern Asia"
CATS = 250


@pytest.fixture(scope="module")
def english_server(serve, tmp_path_factory):
    """A structure-only index with long names, a large category, and a disambiguation page that lists nothing."""
    pages = {
        "Category:Cats": "[[Category:Contents]]",
        f"Category:{LONG_CATEGORY}": "[[Category:Cats]]",
        "Tiger": f"A cat. [[Category:{LONG_CATEGORY}]]",
        "Mercury": "Mercury may be many things. {{disambiguation}}",
        **{f"Cat {number}": "A cat. [[Category:Cats]]" for number in range(CATS)},
    }
    xml = "".join(
        f"<page><title>{title}</title><ns>{14 if ':' in title else 0}</ns><id>{number}</id>"
        f"<revision><text>{text}</text></revision></page>\n"
        for number, (title, text) in enumerate(pages.items(), 1)
    )
    folder = tmp_path_factory.mktemp("english")
    (folder / "dump.xml").write_text(f'<mediawiki xml:lang="en">\n{xml}</mediawiki>')
    build = [WIKIREL, "index", folder / "dump.xml", "--out", folder / "index", "--structure-only"]
    subprocess.run(build, check=True, capture_output=True)
    with serve(index=folder / "index") as (_, url):
        yield url


def shown_score(cli, *arguments):
    return f"{cli(*arguments)[0]['score']:.3f}"


def compare_words(page, a, b):
    page.get_by_label("First word").fill(a)
    page.get_by_label("Second word").fill(b)
    page.keyboard.press("Enter")


def card(page, heading):
    return result(page).locator(".card", has=page.get_by_role("heading", name=heading))


def test_words_show_the_score_and_its_evidence(visit, cli):
    page, evidence = visit(), cli("word", "居里夫人", "镭", "--explain")[0]["explanation"]
    compare_words(page, "居里夫人", "镭")
    expect(page.locator(".score")).to_have_text(shown_score(cli, "word", "居里夫人", "镭"))
    expect(page.locator(".bar")).to_have_count(len(evidence["signals"]))
    shared = evidence["shared_links"] + evidence["shared_concepts"]
    expect(page.locator(".chips li")).to_contain_text([one["title"] for one in shared])
    path = card(page, "Path through the categories")
    titles = ["玛丽·居里", *evidence["path"], "镭"]
    heights = [path.get_by_role("link", name=title, exact=True).bounding_box()["y"] for title in titles]
    assert heights[0] == heights[-1] == max(heights)
    assert titles[heights.index(min(heights))] == evidence["common_category"]


@pytest.mark.parametrize(
    ("tab", "command", "a", "b"), [("words", "word", "李白", "杜甫"), ("texts", "text", "李白写诗", "杜甫也写诗")]
)
def test_every_method_runs(visit, cli, tab, command, a, b):
    page = visit(tab=tab, a=a, b=b)
    for option in panel(page).locator("select option").all():
        method = option.get_attribute("value")
        panel(page).locator("select").select_option(method)
        expect(panel(page).locator(".result")).to_have_attribute("aria-busy", "false")
        expect(page.locator(".score")).to_have_text(shown_score(cli, command, a, b, "--method", method))


@pytest.mark.parametrize("tab", ["words", "texts", "keywords", "entities"])
def test_every_example_runs(visit, tab):
    page = visit(tab=tab)
    examples = panel(page).locator(".examples button")
    expect(examples.first).to_be_visible()
    for button in examples.all():
        button.click()
        expect(result(page)).to_have_attribute("aria-busy", "false")
        expect(result(page).get_by_role("heading").first).to_be_visible()


def test_an_english_index_has_english_examples(visit, english_server):
    examples = panel(visit(english_server, locale="zh-CN")).locator(".examples button")
    expect(examples.first).to_have_text("Marie Curie · radium")


def test_unknown_guessed_and_equal_words_are_said_plainly(visit):
    page = visit(a="李白", b="qqqzz")
    expect(result(page)).to_have_text("No score: this method knows nothing of “qqqzz”.")
    compare_words(page, "医生", "足球医院")
    expect(page.locator(".verdict")).to_contain_text("足球医院 guessed")
    compare_words(page, "周树人", "鲁迅")
    expect(result(page)).to_contain_text("Both words name the article “鲁迅”.")


@pytest.mark.parametrize("method", ["esa", "vectors"])
def test_a_method_explains_only_what_it_computed(visit, method):
    page = visit(a="周树人", b="鲁迅", method=method)
    expect(result(page)).to_contain_text("Both words name the article “鲁迅”.")
    compare_words(page, "医生", "医院")
    expect(result(page)).to_contain_text("It uses no categories or links.")
    expect(result(page)).not_to_contain_text(re.compile("None found|path|Shared links", re.I))


def test_the_senses_of_an_ambiguous_word_are_shown(visit, english_server):
    senses = card(visit(a="苹果", b="微软"), "“苹果” has several senses")
    expect(senses).to_contain_text("Used here: 苹果公司")
    expect(senses.get_by_role("listitem")).to_have_text(["苹果 (水果)"])
    page = visit(english_server, a="Mercury", b="Tiger")
    expect(result(page)).to_contain_text("“Mercury” has several senses, but its disambiguation page lists no article")


def test_titles_are_completed_across_scripts_and_redirects(visit):
    page = visit()
    titles = page.get_by_role("listbox").get_by_role("option")
    page.get_by_label("First word").fill("电脑")
    titles.filter(has_text="计算机").click()
    expect(page.get_by_label("First word")).to_have_value("计算机")
    page.get_by_label("Second word").fill("軟")
    expect(titles.first).to_be_in_viewport()
    first = titles.first.inner_text()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Enter")
    expect(page.locator(".verdict").get_by_role("link")).to_have_text(["计算机", first])
    expect(titles).to_have_count(0)


def test_texts_show_a_heat_map_with_the_matches(visit, cli):
    a, b = "李白是唐朝的诗人", "杜甫写了很多诗"
    page, answer = visit(tab="texts", a=a, b=b), cli("text", a, b, "--explain")[0]
    evidence = answer["explanation"]
    expect(page.locator(".verdict")).to_contain_text(f"{answer['score']:.3f} Grade {answer['grade']} of 3")
    expect(page.get_by_role("rowheader")).to_have_text(evidence["words"][0])
    expect(page.get_by_role("columnheader")).to_have_text(evidence["words"][1])
    expect(page.locator("td.matched")).to_have_count(len(evidence["matches"]))
    for match in evidence["matches"]:
        row, column = match["cell"]
        cell = page.locator("tbody tr").nth(row).locator("td").nth(column)
        expect(cell).to_have_text(f"{match['score']:.2f} matched")


def test_the_longest_texts_get_a_score(visit, cli):
    news = "".join(NEWS_TEXTS) * 4
    a, b = news[:10_000], news[500:10_500]
    page = visit(tab="texts", a=a, b=b, refusals=True)
    expect(page.locator(".score")).to_have_text(shown_score(cli, "text", a, b))
    expect(result(page)).to_contain_text("Only the first 60 words")
    page.get_by_label("First text").fill(news[:10_001])
    page.keyboard.press("Control+Enter")
    expect(result(page)).to_have_text("The input is above the limit of 10,000 characters.")


def test_a_part_that_subtracts_looks_so_and_one_part_has_no_grade(visit):
    page = visit(tab="texts", a="医生治好了感冒", b="医生没有治好感冒")
    adding, subtracting = (result(page).get_by_role("listitem").filter(has_text=name) for name in ["Overlap", "Denial"])
    expect(subtracting).to_contain_text("−")
    colour = "row => getComputedStyle(row.querySelector('.bar'), '::before').backgroundColor"
    assert adding.evaluate(colour) != subtracting.evaluate(colour)
    page.get_by_role("combobox", name="Method").select_option("order")
    expect(page.locator(".verdict")).to_contain_text("Word order alone, which gives no grade")


def test_keywords_are_marked_in_the_document(visit):
    # A character beyond the basic plane is two units in JavaScript.
    page, text = visit(tab="keywords"), f"😀{DOCUMENT}"
    page.get_by_role("textbox").fill(text)
    page.get_by_label("How many").fill("4")
    page.get_by_role("button", name="Find keywords").click()
    expect(page.locator(".bars li")).to_have_count(4)
    expect(page.locator(".bars")).to_contain_text("Article: 放射性")
    expect(page.locator("mark", has_text="放射性")).to_have_count(2)
    assert page.locator(".document").inner_text() == text


def test_wrapped_and_overlapping_keywords_are_all_marked(visit):
    text = "Solar\npanels charge the storage\nbatteries. The storage\nbatteries outlast the solar\npanels."
    page = visit(tab="keywords", text=text)
    expect(page.locator("mark").first).to_be_visible()
    marked = " ".join(" ".join(page.locator("mark").all_inner_texts()).lower().split())
    keywords = page.locator(".bars li > :first-child").all_inner_texts()
    assert any(" " in keyword for keyword in keywords)
    assert [keyword for keyword in keywords if " ".join(keyword.lower().split()) not in marked] == []

    spans = {"甲乙": (0, 2), "乙丙": (1, 3), "丙": (2, 3)}
    found = [{"text": word, "score": 1, "spans": [{"start": a, "end": b}]} for word, (a, b) in spans.items()]
    page.route("**/keywords", lambda route: route.fulfill(json={"results": [{"keywords": found}]}))
    page.get_by_role("textbox").fill("甲乙丙丁")
    page.keyboard.press("Control+Enter")
    expect(page.locator("mark")).to_have_text(["甲乙丙"])
    expect(page.locator(".document")).to_have_text("甲乙丙丁")


def test_entities_lead_to_their_articles_and_on_through_the_categories(visit):
    page = visit(tab="entities", text="😀我买了苹果和香蕉。苹果在同微软竞争。")
    mentions = card(page, "In the document").get_by_role("link")
    expect(mentions).to_have_text(["苹果", "香蕉", "苹果", "微软"])
    mentions.nth(2).click()
    expect(result(page).get_by_role("heading").first).to_have_text("苹果公司")
    page.go_back()
    mentions.first.click()
    card(page, "Categories").get_by_role("link", name="水果").click()
    expect(card(page, "Articles")).to_contain_text("香蕉")
    card(page, "Parent categories").get_by_role("link", name="食物").click()
    expect(card(page, "Subcategories")).to_contain_text("水果")


def test_browsing_starts_at_the_root_and_reaches_every_article(visit, english_server):
    page = visit(english_server, refusals=True)
    page.get_by_role("tab", name="Browse").click()
    card(page, "Subcategories").get_by_role("link", name="Cats").click()
    page.get_by_role("button", name="Show more").click()
    expect(card(page, "Articles").get_by_role("link")).to_have_count(CATS)
    expect(page.get_by_role("button", name="Show more")).to_be_hidden()
    page.get_by_label("An article").fill("Dogs")
    page.keyboard.press("Enter")
    expect(result(page)).to_have_text("The index has no page “Dogs”.")


def test_a_collection_is_searched_with_reasons_and_a_threshold(visit, serve, cli, tmp_path):
    cli("collection", "add", tmp_path / "问答", ROOT / "sample/faq.csv")
    with serve("--collections", tmp_path) as (_, url):
        page = visit(url, tab="match")
        page.get_by_label("Search in").select_option("问答")
        page.get_by_label("Query").fill("忘记密码了怎么办")
        page.keyboard.press("Enter")
        best = page.get_by_role("article").first
        expect(best).to_contain_text("在登录页点击“找回密码”。")
        expect(best.get_by_role("listitem")).to_contain_text(["忘记", "密码"])
        page.get_by_role("slider").fill("0.95")
        expect(result(page)).to_contain_text("No entry reaches 0.95")
        page.reload()
        expect(result(page)).to_contain_text("No entry reaches 0.95")


def test_markup_in_inputs_stays_text(visit):
    page = visit(tab=MARKUP, method=MARKUP, a=MARKUP, b=MARKUP)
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
    upload(page, f"{MARKUP}.txt", "\n".join(MARKUP + text for text in NEWS_TEXTS))
    page.locator(".members summary").first.click()
    expect(page.locator(".full-text")).to_contain_text(MARKUP)
    assert_no_markup(page)


def test_markup_in_answers_stays_text(visit):
    page, pages = visit(refusals=True), [{"title": MARKUP, "weight": 1}]
    evidence = {"senses": [MARKUP, "b"], "signals": {MARKUP: 1}, "path": [MARKUP], "common_category": MARKUP}
    evidence |= {"shared_links": pages, "shared_concepts": pages}
    evidence |= {"possible_senses": [[MARKUP], []], "disambiguation": [True, False]}
    answer = {"a": "a", "b": "b", "score": 1, "unknown": [], "guessed": [], "explanation": evidence}
    page.route("**/complete?*", lambda route: route.fulfill(json={"titles": [MARKUP]}))
    page.route("**/word", lambda route: route.fulfill(json=answer))
    compare_words(page, "a", "b")
    expect(page.locator(".chips li")).to_contain_text([MARKUP, MARKUP])
    page.get_by_label("Second word").fill("c")
    expect(page.get_by_role("listbox")).to_have_text(MARKUP)
    assert_no_markup(page)
    page.route("**/word", lambda route: route.fulfill(status=400, json={"message": MARKUP}))
    compare_words(page, "a", "c")
    expect(page.get_by_role("alert")).to_contain_text(MARKUP)
    assert_no_markup(page)


def test_a_link_shows_the_same_result_in_its_readers_language(visit, cli):
    page, a, b = visit(), "李白 & 杜甫\n#诗=100%+", "杜甫写诗"
    page.get_by_role("tab", name="Texts").click()
    page.get_by_label("First text").fill(a)
    page.get_by_label("Second text").fill(b)
    page.get_by_role("combobox", name="Method").select_option("matching")
    page.get_by_label("Second text").fill("never compared")
    page.get_by_role("button", name="中文").click()
    # One page loads the link, and the other sees only its fragment change.
    loaded, changed = visit(), visit()
    loaded.goto("about:blank")
    for other in [loaded, changed]:
        other.goto(page.url)
        expect(other.get_by_role("tab", selected=True)).to_have_text("Texts")
        expect(other.get_by_label("First text")).to_have_value(a)
        expect(other.get_by_label("Second text")).to_have_value(b)
        expect(other.locator(".score")).to_have_text(shown_score(cli, "text", a, b, "--method", "matching"))


def test_back_returns_to_the_last_question_and_the_last_tab(visit):
    page = visit(a="李白", b="杜甫")
    compare_words(page, "医生", "医院")
    expect(result(page)).to_contain_text("医院")
    page.go_back()
    expect(result(page)).to_contain_text("杜甫")

    page = visit(tab="texts", a="李白写诗", b="杜甫写诗")
    page.get_by_role("tab", name="Words", exact=True).click()
    page.go_back()
    expect(result(page)).to_contain_text("Similarity")
    expect(page.get_by_label("First text")).to_have_value("李白写诗")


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
    press(*["Shift+Tab"] * 3, "ArrowRight", "ArrowRight")
    enter(DOCUMENT)
    press("Tab", "Tab", "Enter")
    expect(page.locator("mark").first).to_be_visible()
    with page.expect_file_chooser() as chooser:
        press(*["Shift+Tab"] * 4, "End", "ArrowLeft", "ArrowLeft", "Tab", "Tab", "Space")
    chooser.value.set_files(ROOT / "sample/news.jsonl")
    expect(page.locator(".map")).to_be_visible()
    # Past the first rows, their four settings, the form's end and the three downloads.
    press(*["Tab"] * 11, "Enter")
    expect(page.locator(".full-text")).to_be_visible()


@pytest.mark.parametrize(
    "fragment",
    [
        {"tab": "words", "a": "居里夫人", "b": "老虎"},
        {"tab": "words", "a": "x" * 200, "b": "老虎", "method": "links"},
        {"tab": "texts", "a": DOCUMENT, "b": DOCUMENT * 3},
        {"tab": "match", "query": "足球比赛"},
        {"tab": "keywords", "text": DOCUMENT + "x" * 200},
        {"tab": "entities", "text": DOCUMENT + "x" * 200},
        {"tab": "clusters"},
        {"tab": "classes", "labels": "体育，医学"},
        {"tab": "browse", "title": "李白"},
    ],
    ids=lambda fragment: fragment["tab"],
)
def test_a_phone_needs_no_sideways_scroll_in_either_language(visit, fragment):
    page = visit(width=PHONE_WIDTH, **fragment)
    if fragment["tab"] in ["match", "clusters", "classes"]:
        upload_news(page)
    expect(result(page)).to_have_attribute("aria-busy", "false")
    expect(result(page).locator(".card, .notice").first).to_be_visible()
    expect(result(page).get_by_role("progressbar")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE_WIDTH
    page.get_by_role("button", name="中文").click()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE_WIDTH
    # A missing string would show as its key.
    for text in panel(page).locator("[data-text], h2, h3, .note").all_text_contents():
        assert re.search("[一-鿿]", text)


def test_long_names_leave_room_on_a_phone(visit, english_server):
    page = visit(width=PHONE_WIDTH, tab="texts", a=f"{'pneumono' * 6} 医生", b="医生看病")
    first_row = page.locator("tbody tr").first
    first_row.scroll_into_view_if_needed()
    expect(first_row.get_by_role("cell").nth(1)).to_be_in_viewport(ratio=0.99)

    page = visit(english_server, width=PHONE_WIDTH, a="Tiger", b="Cat 1")
    name = page.get_by_role("link", name=LONG_CATEGORY)
    name.scroll_into_view_if_needed()
    expect(name).to_have_text(LONG_CATEGORY)
    expect(name).to_be_in_viewport(ratio=0.99)


def test_the_language_follows_the_browser_until_it_is_switched(visit):
    expect(visit(locale="de-DE").get_by_role("tab").first).to_have_text("Words")
    page = visit(locale="zh-TW", a="李白", b="杜甫")
    expect(page.locator("h2").first).to_have_text("相关度")
    for text in page.locator("[data-text], .bars li").all_text_contents():
        assert re.search("[一-鿿]", text)
    page.get_by_role("button", name="English").click()
    expect(page.locator("h2").first).to_have_text("Relatedness")
    page.reload()
    expect(page.locator("h2").first).to_have_text("Relatedness")
    expect(page.locator("html")).to_have_attribute("lang", "en")


def test_chinese_is_drawn_with_its_own_glyphs(visit):
    """Without a font every character is the same box, and the tests of the layout would measure those."""
    drawn = """character => {
        const canvas = document.createElement("canvas");
        const pen = Object.assign(canvas.getContext("2d"), {font: getComputedStyle(document.body).font});
        pen.fillText(character, 0, 20);
        return canvas.toDataURL();
    }"""
    page = visit()
    assert page.evaluate(drawn, "词") != page.evaluate(drawn, "语")


def test_an_api_key_in_any_script_is_asked_for_and_kept_out_of_urls(visit, serve):
    with serve("--api-key", "secret密钥à") as (_, url):
        page, urls = visit(url, refusals=True, a="李白", b="杜甫"), []
        page.on("request", lambda request: urls.append(request.url))
        field = page.get_by_label("API key")
        expect(field).to_be_focused()
        page.get_by_label("Show it").check()
        expect(field).to_have_attribute("type", "text")
        for key, outcome in [("密码", page.get_by_text("refused that key")), ("secret密钥à", page.locator(".score"))]:
            field.fill(key)
            field.press("Enter")
            expect(outcome).to_be_visible()
        page.reload()
        expect(page.locator(".score")).to_be_visible()
        expect(page.get_by_text("220 articles")).to_be_visible()
        expect(field).to_be_hidden()
        assert not any("secret" in url for url in [*urls, page.url])
        assert page.evaluate("[Object.values(sessionStorage), localStorage.length]") == [["secret密钥à"], 0]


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
