//! Files that are easy to misread, and what they must give.

use base::{Error, Setting};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use text::Document;
use wikirel_files::{Pairs, ReadOptions, Role, Shape, Source, Table, read_list, read_upload};

fn case(name: &str) -> Source {
    Source::open(format!("{}/../tests/fixtures/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn upload(name: &str, content: impl AsRef<[u8]>) -> Source {
    Source::upload(name, content.as_ref().into())
}

fn documents(source: Source) -> Result<Vec<Document>, Error> {
    read_upload(source, false, &ReadOptions::default())
}

fn ids(source: Source) -> Vec<String> {
    documents(source).unwrap().iter().map(|document| Document::id_text(&document.id)).collect()
}

fn list(source: Source) -> Result<Vec<String>, Error> {
    read_list(source, &ReadOptions::default())
}

fn pairs(source: Source, options: &ReadOptions) -> Result<Vec<[String; 2]>, Error> {
    Pairs::open(source, options)?.map(|pair| pair.map(|pair| [pair.a, pair.b])).collect()
}

#[track_caller]
fn assert_fault<T: std::fmt::Debug>(result: Result<T, Error>, cause: &str, setting: Option<Setting>) {
    let error = result.unwrap_err();
    assert!(error.to_string().contains(cause), "{error}");
    assert_eq!(error.remedy().map(|remedy| remedy.setting), setting);
}

#[test]
fn ids_are_as_written() {
    assert_eq!(ids(case("ticket.csv"))[0], "T2024-001");
    assert_eq!(ids(case("docid.csv"))[0], "1");
    assert_eq!(ids(case("no.csv"))[0], "1");
    assert_eq!(ids(case("bigid.jsonl")), ["12345678901234567890123", "1.10", "1234567890123456789"]);
    assert_eq!(ids(upload("a.csv", "user_id,text,orderId\n7,甲,008\n7,乙,009")), ["008", "009"]);
    assert_eq!(ids(upload("a.csv", "单据,正文\nT01,甲\nT02,乙")), ["T01", "T02"]);
    assert_eq!(ids(upload("a.csv", "text,paid\n甲,yes\n乙,no")), ["0", "1"]);
}

#[test]
fn no_id_comes_twice() {
    assert_eq!(ids(case("blankid.csv"))[4..7], ["5", "line 7", "7"]);
    assert_eq!(ids(upload("a.csv", "id,text\n1,甲\n1,乙")), ["1", "1#1"]);
}

#[test]
fn the_column_of_texts_is_found_or_both_candidates_are_named() {
    assert_fault(documents(case("ambig2.csv")), r#""description" and "留言""#, Some(Setting::Columns));
    assert_fault(documents(case("ambig3.csv")), r#"(column 2) and "正文" (column 3)"#, Some(Setting::Columns));
    assert!(documents(case("ambig4.csv")).unwrap()[0].text.starts_with("城市足球联赛"));
    assert_fault(documents(upload("a.csv", "描述,诉求\n表单,电脑开不了机了")), "诉求", Some(Setting::Columns));
}

#[test]
fn remarks_beside_a_table_and_sheets_of_notes_are_passed_over() {
    assert_eq!(ids(case("sidenote.xlsx")).len(), 36);
    assert_eq!(ids(case("notes.xlsx")).len(), 36);
    assert_eq!(ids(upload("a.csv", "id,text,,\n1,甲,,备注\n,,,备注\n2,乙,,")), ["1", "2"]);
    let sheet = |name: &str| {
        let mut options = ReadOptions::default();
        options.sheet = Some(name.into());
        options
    };
    assert_eq!(pairs(case("notes.xlsx"), &sheet("说明")).unwrap(), [["导出时间", "2024-01-01"]]);
    assert_fault(pairs(case("notes.xlsx"), &sheet("other")), "数据", Some(Setting::Sheet));
}

#[test]
fn a_web_page_is_its_visible_text() {
    let page = documents(case("page.html")).unwrap().remove(0);
    assert_eq!(page.title, "足球联赛");
    assert!(page.text.starts_with("首页\n体育\n城市足球联赛") && page.text.ends_with("稳固。"), "{}", page.text);
    let hidden = "<html><div hidden><div>no</div>no</div>fo<b>o</b>d &amp; tea<script>if (a<b) no()</script>";
    assert_eq!(documents(upload("saved", hidden)).unwrap()[0].text, "food & tea");
}

#[test]
fn decoding_is_strict() {
    assert_fault(list(case("utf8-one-gbk-line.txt")), "line 4: this is not valid UTF-8", Some(Setting::Encoding));
    assert_fault(list(case("mixed-gbk-utf8.txt")), "line 7: this is UTF-8", None);
    assert_fault(list(upload("a.txt", b"\xff\xfea\0\n\0\0\xd8b\0")), "line 2", Some(Setting::Encoding));
    assert_eq!(pairs(case("tiny-big5-1.tsv"), &ReadOptions::default()).unwrap(), [["貓", "狗"]]);
    let either = || upload("a.txt", b"\xbf\xdf");
    assert_fault(list(either()), "窟 in gb18030 or 貓 in big5", Some(Setting::Encoding));
    let mut big5 = ReadOptions::default();
    big5.encoding = Some("big5".into());
    assert_eq!(read_list(either(), &big5).unwrap(), ["貓"]);
}

#[test]
fn a_binary_file_is_not_a_text_file() {
    let every_byte: Vec<u8> = (0..4096_u32).map(|place| (place * 37) as u8).collect();
    for content in [&b"GIF89a\x01\0\x01\0"[..], b"\x7fELF\x02\x01\x01\0\0\0\0\0\x03\0>", &every_byte] {
        assert!(documents(upload("a.txt", content)).unwrap_err().to_string().contains("not a text file"));
    }
}

#[test]
fn a_header_is_no_data() {
    let options = ReadOptions::default();
    assert_eq!(pairs(case("odd-header.csv"), &options).unwrap(), [["苹果", "香蕉"], ["电脑", "键盘"]]);
    assert_eq!(pairs(case("header-b-a.tsv"), &options).unwrap()[0], ["医生在医院看病", "护士在医院照顾病人"]);
    for name in ["one-col.csv", "faq-odd.txt"] {
        assert_eq!(list(case(name)).unwrap(), ["如何退货", "发货多久"]);
    }
    assert_eq!(list(upload("a.csv", "```csv\nid,text\n1,甲\n```")).unwrap(), ["甲"]);
    assert_fault(list(upload("faq.txt", "疑惑\t办法\n如何退货\t申请")), "疑惑", Some(Setting::Columns));
    assert_fault(pairs(case("total-row.csv"), &options), "line 7: a text is empty", None);
}

#[test]
fn a_table_gives_its_other_columns_too() {
    let mut table = Table::open(case("faq-odd.txt"), Shape::List, &ReadOptions::default()).unwrap();
    assert_eq!(table.header(), ["提问", "回复"]);
    assert_eq!(table.column(Role::Text), Some(0));
    assert_eq!(table.next_entry().unwrap().unwrap().values[1], Some("在订单页面申请".into()));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn a_table_in_any_dialect_reads_back_the_same(
        rows in prop::collection::vec(prop::array::uniform2("[甲a\"][乙b ,;\"\n]{0,8}[丙c\"]"), 1..8),
        delimiter in prop::sample::select(&b"\t,;"[..]),
        quoting in prop::sample::select(&[csv::QuoteStyle::Always, csv::QuoteStyle::Necessary][..]),
        line_end in prop::sample::select(&[csv::Terminator::CRLF, csv::Terminator::Any(b'\n')][..]),
        is_utf16: bool,
    ) {
        let mut writer = csv::WriterBuilder::new().delimiter(delimiter).quote_style(quoting).terminator(line_end).from_writer(vec![]);
        writer.write_record(["title", "text"]).unwrap();
        for row in &rows {
            writer.write_record(row).unwrap();
        }
        let mut content = writer.into_inner().unwrap();
        if is_utf16 {
            let marked = format!("\u{feff}{}", String::from_utf8(content).unwrap());
            content = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
        }
        let read = documents(upload("table.csv", content)).unwrap();
        prop_assert_eq!(read.into_iter().map(|document| [document.title, document.text]).collect::<Vec<_>>(), rows);
    }
}
