//! `classify` and `eval classes`.

use serde_json::{Value, json};

use crate::support::{Desk, SAMPLE};

const NEWS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/sample/news.jsonl");

fn news() -> Vec<Value> {
    std::fs::read_to_string(NEWS).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn one_document_goes_under_the_nearest_label() {
    let desk = Desk::with_sample();
    desk.write("one.txt", "医生给病人做了手术");
    let found = desk.json("classify one.txt --labels 體育，醫學、音乐");
    assert_eq!(found["label"], "醫學");
    let total: f64 = found["scores"].as_object().unwrap().values().map(|score| score.as_f64().unwrap()).sum();
    assert!((total - 1.0).abs() < 1e-4);

    desk.write("empty.jsonl", "{\"id\": \"a\", \"text\": \"…\"}");
    assert_eq!(desk.json("classify empty.jsonl --labels 体育,医学"), json!({"id": "a", "label": null, "scores": {}}));
}

#[test]
fn a_file_describes_labels_in_any_usual_form() {
    let desk = Desk::with_sample();
    desk.write("one.txt", "钢琴和小提琴的演奏");
    let expected = desk.json("classify one.txt --labels 1=足球、篮球,2=乐器~歌曲");
    assert_eq!(expected["label"], "2");
    for file in [
        "1: 足球 篮球\n\n2：乐器 歌曲",
        "\u{feff}label,description\r\n1,\"足球 篮球\"\r\n2,乐器 歌曲\r\n",
        "name\tdescription\n# 注释\n1\t足球 篮球\n2\t乐器 歌曲",
    ] {
        desk.write("labels.txt", file);
        assert_eq!(desk.json("classify one.txt --label-file labels.txt"), expected, "{file}");
        assert_eq!(desk.json("classify one.txt --labels labels.txt"), expected);
    }
}

#[test]
fn bad_labels_are_named() {
    let desk = Desk::with_sample();
    desk.write("one.txt", "医生");
    desk.fails("classify one.txt --labels 体育", "from 2 to 1000");
    desk.fails("classify one.txt --labels 体育,體育", "given twice");
    desk.fails("classify one.txt --labels 体育,xqzzy", "nothing of the label \"xqzzy\"");
    desk.fails(&format!("eval classes {NEWS} --labels 音乐,金融"), "which is not among them");
    let plain = Desk::new();
    plain.json(&format!("index {SAMPLE} --structure-only"));
    plain.fails(&format!("classify {NEWS} --labels 体育,医学"), "needs word statistics");
}

#[test]
fn a_collection_is_sorted_whatever_its_order_and_an_absent_label_stays_empty() {
    let desk = Desk::with_sample();
    let mut documents = news();
    let names = |documents: &[Value]| {
        desk.write("news.jsonl", documents.iter().map(|document| format!("{document}\n")).collect::<String>());
        let mut found = desk.lines("classify news.jsonl --labels 体育,医学,软件,音乐");
        found.sort_by_key(|class| class["id"].to_string());
        found
    };
    let forwards = names(&documents);
    documents.reverse();
    assert_eq!(names(&documents), forwards);
    let count = |label: &str| forwards.iter().filter(|class| class["label"] == label).count();
    assert_eq!(["体育", "医学", "软件", "音乐"].map(count), [12, 12, 12, 0]);
}

#[test]
fn accuracy_counts_the_right_labels() {
    let desk = Desk::with_sample();
    let rows = "text,label\n足球比赛,体育\n篮球运动员,體育\n钢琴演奏,音乐\n小提琴和吉他,体育\n";
    desk.write("labelled.csv", rows);
    let found = desk.json("eval classes labelled.csv");
    assert_eq!((&found["accuracy"], &found["f1"]["体育"]), (&json!(0.75), &json!(0.8)));
}
