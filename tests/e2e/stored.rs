//! An index and models of each released format, which every later version must open. Never rebuild them.

use crate::support::{Desk, FORMAT_1, assert_near, copy_folder, field};

/// The files that a tiny encoder adds to the index of format 1.
const ENCODER_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/encoder-version-1");
/// The files that a few documents change in the index of format 1, and the dictionary that they add.
const DICTIONARY_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/dictionary-version-1");
const MODEL_FORMAT_2: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/model-format-2");

#[test]
fn format_1_opens_whole() {
    let mut desk = Desk::new();
    desk.index = format!("{FORMAT_1}/index").into();
    desk.text("verify");
    let page = desk.json("page 田雞");
    assert_eq!((page["title"].as_str(), field(&page["categories"], "title")), (Some("青蛙"), vec!["动物"]));
    assert_near(desk.score("word 青蛙 昆虫 --method category"), 0.5);
    assert_near(desk.score("word 昆虫 水稻 --method esa"), 0.6476484537);
    assert_near(desk.score("word 青蛙 昆虫"), 0.15653805);
    assert_eq!(field(&desk.json("related 青蛙 --top 2")["related"], "text"), ["田鸡", "里"]);

    assert_near(desk.score(&format!("word 青蛙 昆虫 --model {FORMAT_1}/word.model")), 0.495);
    let text = |pair: &str| desk.score(&format!("text {pair} --model {FORMAT_1}/text.model"));
    assert_near(text("买水稻 卖水稻"), 0.1205848895);
    assert_near(text("买水稻 我想要来点水稻"), 0.8896624497);
    desk.write("one.txt", "喜欢，青蛙、水稻。");
    for model in ["keywords.model", "boosted.model"] {
        assert_eq!(desk.json(&format!("keywords one.txt --model {FORMAT_1}/{model}"))["keywords"][0]["text"], "喜欢");
    }
}

#[test]
fn a_read_out_of_range_in_a_file_too_large_to_check_is_damage() {
    let links: String = (0..140_000).map(|target| format!("[[{target}]]")).collect();
    let desk = Desk::with_wiki("zh", &[("甲", &links), ("乙", "[[1]]")]);
    let mut lists = std::fs::read(desk.path("index/links.lists")).unwrap();
    // The file starts with the number of offsets, and the offsets.
    lists[8..12].copy_from_slice(&u32::MAX.to_le_bytes());
    desk.write("index/links.lists", lists);
    for command in ["word 甲 乙", "word 甲 乙 --method links", "related 乙 --method links", "export links --out -"]
    {
        desk.fails(command, "links.lists: a read went out of range");
    }
}

#[test]
fn models_of_format_2_open() {
    let mut desk = Desk::new();
    desk.index = format!("{FORMAT_1}/index").into();
    desk.write("one.txt", "喜欢，青蛙、水稻。");
    // They are the models of format 1, written again.
    for (command, model) in [
        ("word 青蛙 昆虫", "word"),
        ("text 买水稻 卖水稻", "text"),
        ("keywords one.txt", "keywords"),
        ("keywords one.txt", "boosted"),
    ] {
        let answer = |folder: &str| desk.json(&format!("{command} --model {folder}/{model}.model"));
        assert_eq!(answer(MODEL_FORMAT_2), answer(FORMAT_1), "{model}");
    }
}

#[test]
fn an_encoder_of_version_1_opens() {
    let desk = Desk::new();
    copy_folder(format!("{FORMAT_1}/index").as_ref(), &desk.index);
    copy_folder(ENCODER_1.as_ref(), &desk.index);
    desk.text("verify");
    let cosine = desk.json("word 青蛙 青蛙虫 --explain")["explanation"]["signals"]["encoder"].as_f64().unwrap();
    // One word comes from the table, and the other from the model.
    assert!((cosine - 0.74).abs() < 0.01, "{cosine}");
}

#[test]
fn learned_words_with_a_dictionary_of_version_1_open() {
    let desk = Desk::new();
    copy_folder(format!("{FORMAT_1}/index").as_ref(), &desk.index);
    copy_folder(DICTIONARY_1.as_ref(), &desk.index);
    desk.text("verify");
    assert_eq!(desk.json("word 月光蛙 昆虫")["guessed"], serde_json::json!([]));
    assert!(field(&desk.json("related 昆虫 --top 20")["related"], "text").contains(&"月光蛙"));
    assert_near(desk.score("text 月光蛙 蛙 --method form"), 0.0);
}
