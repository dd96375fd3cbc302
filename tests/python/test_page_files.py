"""The files that the web page takes and gives, in a real browser and a real spreadsheet program."""

import csv
import io
import re
import shutil
import subprocess
import zipfile
from xml.etree import ElementTree

from browsing import NEWS, NEWS_TEXTS, PHONE_WIDTH, assert_apart, panel, result, upload, upload_news
from conftest import ROOT
from playwright.sync_api import expect


def as_csv(rows):
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def download(page, button, folder):
    with page.expect_download() as started:
        result(page).get_by_role("button", name=button).click()
    path = folder / started.value.suggested_filename
    started.value.save_as(path)
    return path


def rows_of(path):
    return list(csv.DictReader(io.StringIO(path.read_text(encoding="utf-8-sig"))))


def numbered_news(count):
    return [f"{NEWS_TEXTS[number % len(NEWS_TEXTS)]} 第{number}篇" for number in range(count)]


def test_a_chosen_file_shows_its_first_rows_and_is_clustered(visit):
    page = visit(tab="clusters", k=4)
    upload_news(page)
    expect(page.get_by_role("cell", name="主队补时进球险胜")).to_be_visible()
    expect(result(page)).to_contain_text("36 documents in 4 clusters")
    expect(page.locator(".map circle")).to_have_count(len(NEWS_TEXTS))
    page.locator(".map circle").last.click()
    assert any(text in page.locator(".full-text").inner_text() for text in NEWS_TEXTS)


def test_a_dropped_text_file_has_one_document_a_line(visit):
    page = visit(tab="clusters")
    script = "text => { const data = new DataTransfer(); data.items.add(new File([text], 'news.txt')); return data }"
    panel(page).dispatch_event("drop", {"dataTransfer": page.evaluate_handle(script, "\n".join(NEWS_TEXTS))})
    expect(result(page)).to_contain_text("36 documents")


def test_the_columns_of_an_unusual_table_can_be_picked(visit):
    page = visit(tab="clusters", k=3)
    rows = [f"桌{chr(ord('A') + number % 26) * (number + 1)}\t{text}" for number, text in enumerate(NEWS_TEXTS)]
    upload(page, "export.txt", "\n".join(["desk\tstory", *rows]))
    expect(result(page)).to_contain_text("37 documents")
    page.get_by_label("It is a table").check()
    expect(panel(page)).to_contain_text("Choose the column that holds the texts.")
    expect(result(page)).to_be_empty()
    page.get_by_label("The first row is a header").check()
    page.get_by_label("Text column").select_option(label="story")
    expect(result(page)).to_contain_text("36 documents in 3 clusters")
    page.get_by_label("Id column").select_option(label="desk")
    expect(result(page)).to_contain_text("[桌")


def workbook_with(sheets):
    """A workbook with a sheet for each name, whose one column holds the given cells."""
    main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"'
    relation = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w") as archive:
        listed = related = ""
        for number, (name, cells) in enumerate(sheets.items(), 1):
            listed += f'<sheet name="{name}" sheetId="{number}" r:id="r{number}"/>'
            related += f'<Relationship Id="r{number}" Type="{relation}/worksheet" Target="worksheets/{number}.xml"/>'
            rows = "".join(f'<row><c t="inlineStr"><is><t>{cell}</t></is></c></row>' for cell in cells)
            sheet = f"<worksheet {main}><sheetData>{rows}</sheetData></worksheet>"
            archive.writestr(f"xl/worksheets/{number}.xml", sheet)
        book = f'<Relationship Id="r" Type="{relation}/officeDocument" Target="xl/workbook.xml"/>'
        archive.writestr("_rels/.rels", f"<Relationships>{book}</Relationships>")
        archive.writestr(
            "xl/workbook.xml", f'<workbook {main} xmlns:r="{relation}"><sheets>{listed}</sheets></workbook>'
        )
        archive.writestr("xl/_rels/workbook.xml.rels", f"<Relationships>{related}</Relationships>")
    return content.getvalue()


def test_one_of_several_sheets_can_be_picked(visit):
    page = visit(tab="clusters", refusals=True)
    upload(page, "year.xlsx", workbook_with({"春": ["正文", *NEWS_TEXTS[:16]], "秋": ["正文", *NEWS_TEXTS[16:]]}))
    expect(page.get_by_role("alert")).to_have_text("Several sheets hold data. Choose one.")
    page.get_by_role("combobox", name="Sheet").select_option("秋")
    expect(result(page)).to_contain_text("20 documents")


def test_another_file_or_a_mended_one_starts_afresh(visit, tmp_path):
    page, path = visit(tab="clusters", k=3, refusals=True), tmp_path / "news.csv"
    upload(page, "old.csv", as_csv([["text", "note"], *([text, "备注"] for text in NEWS_TEXTS)]).encode("gb18030"))
    page.get_by_label("Encoding").select_option("GB18030")
    page.get_by_label("Text column").select_option(label="note")
    expect(page.get_by_role("alert")).to_contain_text("at least two different documents")

    path.write_text("")
    panel(page).locator("[type=file]").set_input_files(path)
    expect(page.get_by_role("alert")).to_have_text("The file is empty.")
    path.write_text(as_csv([["text", "note"], *([text, "备注"] for text in NEWS_TEXTS)]), encoding="utf-8")
    panel(page).locator("[type=file]").set_input_files(path)
    expect(result(page)).to_contain_text("36 documents")
    expect(page.get_by_role("alert")).to_have_count(0)


def test_the_chinese_page_gives_causes_in_its_own_words(visit, tmp_path):
    page = visit(tab="clusters", locale="zh-CN", refusals=True)
    alert = page.get_by_role("alert")
    upload(page, "empty.txt", "")
    expect(alert).to_have_text("文件是空的。")
    (tmp_path / "large.txt").write_bytes(b"x" * (24 << 20))
    panel(page).locator("[type=file]").set_input_files(tmp_path / "large.txt")
    expect(alert).to_have_text("文件超过 23 MiB，请改用命令行。")
    page.route("**/cluster", lambda route: route.abort(), times=1)
    upload_news(page)
    expect(alert).to_have_text("无法连接服务器。")
    for k, cause in [("50", "文件中只有 36 篇不同的有效文档，无法分成 50 类。"), ("5000", "类数须在 1 到 1000 之间。")]:
        page.get_by_label("类数").fill(k)
        page.keyboard.press("Enter")
        expect(alert).to_contain_text(cause)
    page.get_by_role("button", name="English").click()
    expect(alert).to_have_text("The number of clusters must be from 1 to 1,000.")


def test_every_document_of_a_large_cluster_can_be_read(visit):
    page, texts = visit(tab="clusters", k=1), numbered_news(1300)
    # The preview gets only the start of so large a file, which must not end within a character.
    upload(page, "many.txt", "\n".join(texts).encode("utf-16"))
    page.get_by_text("1,300 documents", exact=True).click()
    everyone, last = page.locator(".all .scroll"), page.locator(".all").get_by_text("[1299]")
    everyone.hover()
    for _ in range(100):
        if last.is_visible():
            break
        page.mouse.wheel(0, 50_000)
    last.click()
    expect(page.get_by_text(texts[-1])).to_be_visible()


def test_a_slow_upload_shows_progress_and_then_its_result_on_a_phone(visit):
    page = visit(tab="clusters", width=PHONE_WIDTH, k=3)
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")

    def send_at(bytes_a_second):
        speeds = {"downloadThroughput": -1, "uploadThroughput": bytes_a_second}
        network.send("Network.emulateNetworkConditions", {"offline": False, "latency": 0, **speeds})

    upload(page, "many.txt", "\n".join(numbered_news(400)))
    expect(result(page).get_by_role("heading", name="in 3 clusters")).to_be_in_viewport()
    send_at(10_000)
    page.get_by_label("Clusters (optional)").fill("2")
    page.keyboard.press("Enter")
    expect(page.get_by_text(re.compile(r"Sending… \d+%"))).to_be_in_viewport()
    expect(result(page)).not_to_contain_text("in 3 clusters")
    send_at(-1)
    expect(result(page).get_by_role("heading", name="in 2 clusters")).to_be_in_viewport()


def test_an_uploaded_faq_is_searched(visit):
    page = visit(tab="match", query="电脑开不了机")
    upload(page, "faq.csv", (ROOT / "sample/faq.csv").read_bytes())
    expect(page.get_by_role("article").first).to_contain_text("先检查电源线是否插好。")
    page.get_by_label("Query").fill("我要退货")
    page.keyboard.press("Enter")
    expect(page.get_by_role("article").first).to_contain_text("在订单页面提交申请。")


def test_an_upload_is_sorted_under_typed_labels(visit, cli, tmp_path):
    page = visit(tab="classes", refusals=True)
    upload_news(page)
    page.get_by_label("Labels").fill("体育，qqqzz")
    page.get_by_role("button", name="Sort").click()
    expect(page.get_by_role("alert")).to_contain_text("knows nothing of the label “qqqzz”")
    page.get_by_label("Labels").fill("体育，软件\n看病：医生 医院")
    page.get_by_role("button", name="Sort").click()
    expect(result(page).get_by_role("heading")).to_have_text(["36 documents under 3 labels", "体育", "软件", "看病"])
    expected = cli("classify", NEWS, "--labels", "体育,软件,看病=医生 医院")
    saved = rows_of(download(page, "CSV", tmp_path))
    assert [(row["id"], row["label"]) for row in saved] == [(row["id"], row["label"]) for row in expected]


def test_the_names_of_forty_clusters_do_not_overlap(visit, tmp_path):
    page = visit(tab="clusters", k=40)
    upload(page, "sentences.txt", "\n".join(NEWS_TEXTS).replace("。", "\n"))
    expect(result(page)).to_contain_text("in 40 clusters")
    assert_apart(page.locator(".map text"))
    report = page.context.new_page()
    report.goto(download(page, "Report", tmp_path).as_uri())
    assert report.locator("svg text").count() > 35
    assert_apart(report.locator("svg text"))


def saved_by_libreoffice(paths, folder, *options):
    """Opens the files in LibreOffice, and saves them in `folder` as workbooks."""
    assert shutil.which("soffice"), "this test needs LibreOffice's soffice on the PATH"
    profile = f"-env:UserInstallation={(folder.parent / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", *options, "--convert-to", "xlsx", "--outdir", folder, *paths]
    subprocess.run(command, check=True, capture_output=True, timeout=300)
    return [folder / f"{path.stem}.xlsx" for path in paths]


def formulas_in(workbook):
    with zipfile.ZipFile(workbook) as archive:
        return ElementTree.fromstring(archive.read("xl/worksheets/sheet1.xml")).findall(".//{*}f")


def test_downloads_stay_text_in_libreoffice_and_its_workbooks_are_read(visit, cli, tmp_path):
    ids = ["007", "=1+1", "12345678901234567890", "2024-01-02", *(f"n{number}" for number in range(32))]
    odd_starts = ["=2+2&", "@SUM(1)", '"引号", <b>&amp;', "第一行\n_x0041_"]
    texts = [start + text for start, text in zip([*odd_starts, *[""] * 32], NEWS_TEXTS, strict=True)]
    source = tmp_path / "source.csv"
    source.write_text(as_csv([["id", "text"], *zip(ids, texts, strict=True)]), encoding="utf-8-sig")
    expected = cli("cluster", source, "--k", "3")

    page = visit(tab="clusters", k=3)
    upload(page, "news.csv", source.read_bytes())
    table = download(page, "CSV", tmp_path).rename(tmp_path / "table.csv")
    workbook = download(page, "Excel", tmp_path)
    # Without its dialogue for CSV, LibreOffice must be told of the commas, the quotes and UTF-8.
    unguarded, from_table = saved_by_libreoffice([source, table], tmp_path / "saved", "--infilter=CSV:44,34,76")
    (from_workbook,) = saved_by_libreoffice([workbook], tmp_path / "saved")
    assert formulas_in(unguarded) and not formulas_in(from_table) and not formulas_in(from_workbook)

    def read_back(path):
        collection = tmp_path / path.stem
        cli("collection", "add", collection, path, "--columns", "text,id")
        entries = cli("collection", "list", collection)
        return [(entry["id"], entry["texts"][0], *entry["fields"].values()) for entry in entries]

    rows = [
        (row["id"], text, str(row["cluster"]), row["cluster_label"]) for row, text in zip(expected, texts, strict=True)
    ]
    assert read_back(from_workbook) == rows
    # CSV cannot say that 007 is text, so only the rows with plain ids come back the same.
    assert read_back(from_table)[len(odd_starts) :] == rows[len(odd_starts) :]

    upload(page, from_workbook.name, from_workbook.read_bytes())
    expect(page.get_by_role("cell", name="007", exact=True)).to_be_visible()
    expect(result(page)).to_contain_text("36 documents in 3 clusters")
