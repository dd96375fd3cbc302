//! `link`.

use rand::seq::IndexedRandom;
use serde_json::json;
use wikirel::Index;

use crate::support::{Desk, SAMPLE, SAMPLE_INDEX, dump, field};

fn titles(desk: &Desk, text: &str) -> Vec<String> {
    desk.write("text.jsonl", json!({"text": text}).to_string());
    field(&desk.json("link text.jsonl")["entities"], "title").into_iter().map(String::from).collect()
}

#[test]
fn the_context_chooses_the_sense_with_or_without_word_statistics() {
    let structure_only = Desk::new();
    structure_only.json(&format!("index {SAMPLE} --structure-only"));
    for desk in [Desk::with_sample(), structure_only] {
        assert_eq!(titles(&desk, "蘋果和微軟"), ["苹果公司", "微软"]);
        assert_eq!(titles(&desk, "苹果和香蕉"), ["苹果 (水果)", "香蕉"]);
        assert_eq!(titles(&desk, "我买了苹果和香蕉。苹果在同微软竞争。"), ["苹果 (水果)", "香蕉", "苹果公司", "微软"]);
        assert!(titles(&desk, "我还在路上").is_empty());
        assert_eq!(titles(&desk, "他在读《在路上》"), ["在路上"]);
    }
}

#[test]
fn a_rare_seventh_sense_can_win() {
    let fields = ["行星", "电影", "小说", "游戏", "汽车", "饮料", "乐队"];
    let mut pages = vec![];
    for (place, field) in fields.iter().enumerate() {
        pages.push((format!("{field}火星"), format!("[[{field}]]。[[Category:{field}]]")));
        pages.push((field.to_string(), format!("[[Category:{field}]]")));
        for user in 0..20 - 3 * place {
            pages.push((
                format!("{field}条目{user}"),
                format!("第{user}篇讲{field}：[[{field}火星|火星]]与[[{field}]]。"),
            ));
        }
    }
    let pages: Vec<(&str, &str)> = pages.iter().map(|(title, text)| (title.as_str(), text.as_str())).collect();
    let desk = Desk::new();
    desk.write("dump.xml", dump("zh", &pages));
    for options in ["", " --structure-only"] {
        desk.json(&format!("index dump.xml{options}"));
        assert_eq!(titles(&desk, "火星是一支乐队"), ["乐队火星", "乐队"]);
        assert_eq!(titles(&desk, "火星是一颗行星"), ["行星火星", "行星"]);
    }
}

#[test]
fn a_surname_means_the_person_who_was_named_before() {
    let desk = Desk::with_sample();
    assert_eq!(titles(&desk, "玛丽·居里得了奖。居里很高兴。"), ["玛丽·居里"; 2]);
}

#[test]
fn english_names_may_be_wrapped_plural_or_possessive() {
    let desk = Desk::with_wiki(
        "en",
        &[("New York", "A city with [[frog]]s."), ("Frog", "It lives in [[New York]]."), ("The", "A word. [[Frog]]")],
    );
    desk.write("text.txt", "The frogs like New\nYork's parks, and the new\n\nYork ones.");
    assert_eq!(field(&desk.json("link text.txt")["entities"], "text"), ["frogs", "New\nYork"]);
    desk.fails("link text.txt --min-score 2", "from 0 to 1");
}

#[test]
fn offsets_count_the_code_points_of_the_text_as_given() {
    let index = Index::open(&*SAMPLE_INDEX).unwrap();
    let names = ["魯迅", "ＩＰｈｏｎｅ", "軟體", "網際網路", "香蕉"];
    let gaps = ["，", " 😀 ", "\r\n", "。e\u{301}，", "，ﬁ\u{200b}，", "，𠮷，", "，İ，"];
    for seed in 0..50 {
        let mut random = learn::random(seed);
        let chosen: Vec<&str> = (0..20).map(|_| *names.choose(&mut random).unwrap()).collect();
        let text: String = chosen.iter().flat_map(|name| [*gaps.choose(&mut random).unwrap(), name]).collect();
        let characters: Vec<char> = text.chars().collect();
        let entities = index.link(&text).unwrap();
        let marked: Vec<String> =
            entities.iter().map(|found| characters[found.start..found.end].iter().collect()).collect();
        assert_eq!(marked, chosen, "{text:?}");
        assert!(entities.iter().zip(marked).all(|(found, marked)| found.text == marked));
    }
}

#[test]
fn offsets_count_the_indent_of_a_cell_and_an_address_holds_no_entity() {
    let desk = Desk::with_sample();
    desk.write("rows.csv", "id,text\n1,\u{3000}\u{3000}青蛙\n2,\" 青蛙, https://example.com/Linux\"\n");
    let starts = |found: &serde_json::Value| {
        found["entities"].as_array().unwrap().iter().map(|entity| entity["start"].clone()).collect::<Vec<_>>()
    };
    assert_eq!(desk.lines("link rows.csv").iter().map(starts).collect::<Vec<_>>(), [[2], [1]]);
}
