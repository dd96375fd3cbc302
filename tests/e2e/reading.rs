//! Files as users really save them.

use wikirel::files::{self, Pairs, ReadOptions, Source};

use crate::support::Desk;

fn worded(error: wikirel::Error) -> String {
    error.worded(|setting| format!("--{}", setting.name()))
}

fn with_columns(columns: &[&str]) -> ReadOptions {
    let mut options = ReadOptions::default();
    options.columns = columns.iter().map(|&column| column.into()).collect();
    options
}

fn read(content: impl AsRef<[u8]>, columns: &[&str]) -> Result<Vec<(String, String, f64)>, String> {
    let options = with_columns(columns);
    let pairs = Pairs::labelled(Source::upload("pairs", content.as_ref().to_vec()), &options).map_err(worded)?;
    Ok(pairs.into_iter().map(|pair| (pair.a, pair.b, pair.label)).collect())
}

fn expected(a: &str, b: &str) -> Result<Vec<(String, String, f64)>, String> {
    Ok(vec![(a.into(), b.into(), 7.5), ("老虎".into(), "大象".into(), 3.0)])
}

#[test]
fn every_layout_gives_the_same_pairs() {
    for content in [
        "李白\t唐诗\t7.5\n老虎\t大象\t3\n",
        "李白,唐诗,7.5\r\n\r\n,,\r\n老虎, 大象, 3,",
        "李白;唐诗;7,5\r老虎;大象;3\r",
        "李白  唐诗 7,5\n老虎\u{3000}大象   3\n",
        "李白，唐诗，７．５\n老虎，大象，3\n",
        "\u{feff}词汇1（word 1）\t词汇2（word 2）\t人工评测的平均值\n李白\t唐诗\t7.5\n老虎\t大象\t3",
        "My ratings, 2026\n\nleft word,right word,Human (mean)\n\"李白\",\"唐诗\",\"7,5\"\n老虎,大象,3",
        "#id;word1;word2;score;\n0;李白;唐诗;7.5;\n1;老虎;大象;3;\n",
        "# a remark\n1\t李白\t唐诗\t7.5\n2\t老虎\t大象\t3\n",
        ",0,1,2\n0,李白,唐诗,7.5\n1,老虎,大象,3\n",
        "label\tnote\ttext_a\ttext_b\n7.5\tx\t李白\t唐诗\n3\t\t老虎\t大象\n",
        "{\"a\": \"李白\", \"b\": \"唐诗\", \"score\": 7.5}\n\n{\"b\": \"大象\", \"a\": \"老虎\", \"score\": \"3\"}",
    ] {
        assert_eq!(read(content, &[]), expected("李白", "唐诗"), "{content}");
    }
}

#[test]
fn every_encoding_gives_the_same_pairs() {
    let content = "電腦\t軟體\t7.5\n老虎\t大象\t3\n";
    let utf16 =
        |order: fn(u16) -> [u8; 2]| format!("\u{feff}{content}").encode_utf16().flat_map(order).collect::<Vec<u8>>();
    for bytes in [encoding_rs::BIG5.encode(content).0.into(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        assert_eq!(read(bytes, &[]), expected("電腦", "軟體"));
    }
    assert_eq!(read(encoding_rs::GB18030.encode("电脑\t软件\t7.5\n老虎\t大象\t3\n").0, &[]), expected("电脑", "软件"));
}

#[test]
fn quotes_hold_line_breaks_and_a_stray_one_swallows_nothing() {
    assert_eq!(read("\"甲,\r\n\"\"乙\"\"\",丙,7.5\r\n老虎,大象,3", &[]), expected("甲,\n\"乙\"", "丙"));
    assert_eq!(read("\"甲\t\"乙\"丙\t7.5\n老虎\t大象\t3", &[]), expected("\"甲", "\"乙\"丙"));
    assert_eq!(read("\"甲\t乙\t7.5\n老虎\t大象\t3", &[]), expected("\"甲", "乙"));
}

#[test]
fn an_ambiguous_file_names_the_option_that_settles_it() {
    for (content, columns) in [
        ("李白\t唐诗\t唐朝\t7.5\n老虎\t大象\t动物\t3", ["1", "2", "4"]),
        ("李白,唐诗,1.5,7.5\n老虎,大象,2.5,3", ["1", "2", "4"]),
    ] {
        assert!(read(content, &[]).unwrap_err().contains("--columns"));
        assert_eq!(read(content, &columns), expected("李白", "唐诗"));
    }
}

#[test]
fn a_bad_row_is_reported_by_its_line() {
    let good = "甲\t乙\t1\n丙\t丁\t2\n";
    for (content, cause) in [
        (format!("{good}\n戊\n").into_bytes(), "line 4: expected 3 columns"),
        (format!("戊\n{good}").into_bytes(), "line 1"),
        (format!("戊\t己\n{good}").into_bytes(), "line 1: the score is missing"),
        (format!("戊\t己\tn/a\n{good}").into_bytes(), "line 1: the score \"n/a\""),
        (format!("{good}戊\t己\t1\t2\n").into_bytes(), "line 3: expected 3 columns"),
        ([good.as_bytes(), b"a\xff\tb\t3"].concat(), "line 3: this is not valid UTF-8"),
        (b"{\"a\": \"x\", \"score\": 1}".to_vec(), "line 1: the object needs the fields a and b"),
        (vec![b'x'; wikirel::files::MAX_LINE_BYTES + 1], "line 1: it is longer than the limit"),
    ] {
        let fault = read(content, &[]).unwrap_err();
        assert!(fault.contains(cause), "{fault}");
    }
}

#[test]
fn csv_output_opens_in_a_spreadsheet_and_runs_no_formula() {
    let printed = Desk::with_sample().text("word --method links --format csv =1+1 甲,\"乙\"");
    assert_eq!(printed, "\u{feff}a,b,score,unknown,guessed\r\n'=1+1,\"甲,\"\"乙\"\"\",,\"'=1+1; 甲,\"\"乙\"\"\",\r\n");
}

#[test]
fn a_text_past_the_limit_is_refused_after_the_rows_before_it() {
    let input = format!("甲\t乙\n{}\t乙\n", "长".repeat(wikirel::MAX_TEXT_CHARS + 1));
    let outcome = Desk::with_sample().run_with("text --pairs -", input.as_bytes());
    assert!(
        outcome.code == Some(1) && outcome.out.lines().count() == 1 && outcome.err.contains("line 2: the text"),
        "{}",
        outcome.err
    );
}

#[test]
fn a_row_of_data_is_never_taken_for_a_header_or_a_comment() {
    for (content, rows) in [
        ("cat,dog\nquery,title\nup,down", 3),
        ("question\tanswer\t8\n甲\t乙\t1", 2),
        ("#高考#成绩\t分数\n数学\t物理", 2),
        ("数学\u{3000}物理", 1),
    ] {
        let pairs = Pairs::open(Source::upload("pairs", content.into()), &ReadOptions::default()).unwrap();
        assert_eq!(pairs.map(Result::unwrap).count(), rows, "{content}");
    }
    assert!(read("甲,乙,1\n丙,丁,2\nTotal,,3", &[]).unwrap_err().contains("line 3: a text is empty"));
    assert!(read("```\n{\"a\": \"甲\", \"b\": \"乙\"}", &[]).unwrap_err().contains("line 1: not a JSON object"));
}

#[test]
fn a_column_of_texts_is_not_split_by_the_marks_in_them() {
    let upload = |name: &str, content: &str| Source::upload(name, content.into());
    for texts in [["how to refund", "where is it"], ["你好，退款", "请问，发货"], ["a; b", "c; d"]] {
        let table = format!("text\n{}", texts.join("\n"));
        assert_eq!(files::read_list(upload("faq.csv", &table), &ReadOptions::default()).unwrap(), texts);
        assert_eq!(
            files::read_upload(upload("docs.csv", &table), false, &ReadOptions::default()).unwrap()[1].text,
            texts[1]
        );
    }
    assert_eq!(files::read_list(upload("-", "{\"question\": \"甲\"}"), &ReadOptions::default()).unwrap(), ["甲"]);
    let headless = files::read_upload(
        upload("docs.csv", "id,review\n1,the text is good\n2,bad thing"),
        false,
        &ReadOptions::default(),
    );
    assert!(worded(headless.unwrap_err()).contains("--columns"));
}

#[test]
fn a_table_is_told_by_its_header_whatever_its_name() {
    let (options, upload) = (ReadOptions::default(), |content: &str| Source::upload("export.txt", content.into()));
    assert_eq!(files::read_list(upload("编号,问题,答案\n1,如何退款,联系客服"), &options).unwrap(), ["如何退款"]);
    for lines in [false, true] {
        let documents = files::read_upload(upload("title\ttext\n甲\t乙\n丙\t丁"), lines, &options).unwrap();
        assert_eq!(
            documents.iter().map(|one| (&*one.title, &*one.text)).collect::<Vec<_>>(),
            [("甲", "乙"), ("丙", "丁")]
        );
    }
    for texts in [["question", "answer"], ["text, as you know, is cheap", "title"]] {
        assert_eq!(files::read_list(upload(&texts.join("\n")), &options).unwrap(), texts);
    }
}

fn list(content: impl AsRef<[u8]>, columns: &[&str]) -> Result<Vec<String>, String> {
    let options = with_columns(columns);
    files::read_list(Source::upload("list.csv", content.as_ref().into()), &options).map_err(worded)
}

#[test]
fn an_export_gives_its_texts_without_its_header() {
    for (content, columns) in [
        ("工单号,创建时间,问题描述\nT1,2024-01-02,甲\nT2,2024-01-03,乙", &[][..]),
        ("客户留言\n甲\n乙", &[]),
        ("Customer Message\n甲\n乙", &[]),
        ("0\n甲\n乙", &[]),
        (",0\n0,甲\n1,乙", &[]),
        ("一月汇总\n新闻标题,新闻内容\n丙,甲\n丁,乙", &["2"]),
        ("单据,诉求\nT1,甲\nT2,乙", &["2"]),
        ("T1,甲,建议\nT2,乙,问题", &["2"]),
    ] {
        assert_eq!(list(content, columns).unwrap(), ["甲", "乙"], "{content}");
    }
    for content in ["标题,内容\n求助,甲", "甲,建议\n乙,问题\n丙,建议"] {
        assert!(list(content, &[]).unwrap_err().contains("--columns"), "{content}");
    }
    assert!(list("一月汇总\n单据,诉求\nT1,甲", &["正文"]).unwrap_err().contains("诉求"));
    assert_eq!(list(b"id,text\n1,I can\x92t log in\n", &[]).unwrap(), ["I can’t log in"]);
}

#[test]
fn match_names_the_option_for_the_file_that_needs_one() {
    let desk = Desk::with_sample();
    desk.write("tickets.csv", "单据,诉求\nT1,电脑坏了");
    desk.write("faq.txt", "足球\n电脑坏了, 怎么办");
    desk.fails("match --queries tickets.csv --candidates faq.txt", "--query-column");
    let found = desk.json("match --queries tickets.csv --candidates faq.txt --query-column 诉求");
    assert_eq!(found["matches"][0]["text"], "电脑坏了, 怎么办");
}

#[test]
fn a_file_of_another_kind_is_named_as_such() {
    assert!(read(b"%PDF-1.7\n", &[]).unwrap_err().contains("not a text file"));
    assert!(read(crate::support::gzip(b"a\tb\t1"), &[]).unwrap_err().contains("compressed"));
    assert!(read(b"\xd0\xcf\x11\xe0", &[]).unwrap_err().contains("save it as .xlsx"));
}

#[test]
fn accents_stay_in_their_words() {
    let desk = Desk::with_sample();
    assert_eq!(desk.score("word café cafe\u{301}"), 1.0);
    desk.write("padded.tsv", "周树人\0\t鲁迅");
    assert_eq!(desk.score("word --pairs padded.tsv"), 1.0);
    assert_eq!(
        desk.json("text Müller和Beyoncé 甲 --explain")["explanation"]["words"][0],
        serde_json::json!(["Müller", "和", "Beyoncé"])
    );
}

#[test]
fn a_workbook_is_read_like_its_csv() {
    assert_eq!(read(include_bytes!("../fixtures/pairs.xlsx"), &[]), expected("李白", "唐诗"));
}

#[test]
fn a_date_in_a_workbook_is_no_number() {
    let source = Source::upload("dated.xlsx", include_bytes!("../fixtures/dated.xlsx").into());
    let documents = files::read_upload(source, false, &ReadOptions::default()).unwrap();
    assert_eq!([&documents[0].id, &documents[1].id], ["2024-01-02", "2024-01-02 09:30:00"]);
}

fn desk_with(names: &[&str]) -> Desk {
    let desk = Desk::with_sample();
    for name in names {
        desk.write(name, std::fs::read(format!("{}/tests/fixtures/files/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap());
    }
    desk
}

#[test]
fn one_line_says_how_a_file_or_a_folder_is_read() {
    let desk = desk_with(&["ticket.csv", "notes.xlsx"]);
    let notes = |arguments: &str| -> Vec<String> {
        desk.run(arguments).err.lines().filter(|line| line.starts_with("Reading")).map(String::from).collect()
    };
    assert_eq!(
        notes("keywords ticket.csv"),
        [r#"Reading ticket.csv: GBK, text = "内容", title = "标题", id = "工单号""#]
    );
    assert!(notes("word --pairs notes.xlsx --sheet 说明")[0].contains("sheet \"说明\""));
    desk.write("docs/a.txt", "医生");
    desk.write("docs/b.txt", "足球");
    assert_eq!(notes("keywords docs"), ["Reading docs/a.txt: UTF-8"]);
    desk.write("odd.csv", "我方,对方\n苹果,香蕉");
    assert!(
        notes("text --pairs odd.csv")[0].contains("is read as data (if it is a header, give its names to --columns)")
    );
    assert_eq!(desk.lines("text --pairs odd.csv --columns 我方,对方").len(), 1);
}

#[test]
fn a_report_counts_the_documents_in_its_clusters() {
    let desk = desk_with(&["lines.txt"]);
    desk.text("cluster lines.txt --lines --k 3 --report map.html");
    assert!(std::fs::read_to_string(desk.path("map.html")).unwrap().contains("<h1>36 documents in 3 clusters"));
}
