//! Categories, ancestors and other names.

use serde_json::{Value, json};

use crate::support::{Desk, FORMAT_1, field};

fn cyclic_wiki() -> Desk {
    Desk::with_wiki(
        "zh",
        &[
            ("Category:頁面分類", ""),
            ("Category:電腦", "[[Category:頁面分類]][[Category:軟體]]"),
            ("Category:軟體", "[[Category:電腦]]"),
            ("Category:遊戲", "[[Category:軟體]]"),
            ("主機", "[[編譯器]][[Category:電腦]]"),
            ("編譯器", "[[Category:軟體]][[Category:電腦]]"),
            ("俄羅斯方塊", "[[編譯器]][[主機]][[Category:遊戲]]"),
        ],
    )
}

#[test]
fn a_category_is_found_in_any_spelling_and_its_cycles_end() {
    let desk = cyclic_wiki();
    let expected = json!({
        "title": "軟體", "depth": 2, "parents": ["電腦"], "children": ["電腦", "遊戲"], "articles": ["編譯器"], "total": 1
    });
    for command in ["category 軟體", "category 软体", "category 软件", "category 分类：软件", "page category:軟體"]
    {
        assert_eq!(desk.json(command), expected, "{command}");
    }
    assert_eq!(desk.json("category 软件 --depth 4000000000")["articles"], json!(["編譯器", "主機", "俄羅斯方塊"]));
    assert_eq!(desk.json("category 电脑 --depth 1")["total"], 2);
    desk.fails("category 水果", "no category \"水果\"");
    desk.fails("page Category:水果", "no category");

    let ancestors = [("遊戲", 1), ("軟體", 2), ("電腦", 3), ("頁面分類", 4)];
    let ancestors: Vec<Value> =
        ancestors.iter().map(|(title, steps)| json!({"title": title, "distance": steps})).collect();
    assert_eq!(desk.json("page 俄罗斯方块")["ancestors"], json!(ancestors));
}

#[test]
fn the_pages_of_a_category_make_up_the_whole() {
    let desk = Desk::with_sample();
    let whole = desk.json("category 页面分类 --depth 9");
    let page = |offset| desk.json(&format!("category 页面分类 --depth 9 --limit 70 --offset {offset}"));
    let pages: Vec<Value> =
        (0..5).flat_map(|number| page(number * 70)["articles"].as_array().unwrap().clone()).collect();
    assert!(pages.len() > 200);
    assert_eq!((json!(pages), &page(70)["total"]), (whole["articles"].clone(), &whole["total"]));
    assert!(desk.text("category 水果 --format csv").contains("水果,article,香蕉\r\n"));
}

fn wiki_of_names() -> Desk {
    Desk::with_wiki(
        "zh",
        &[
            ("魯迅", "作家。"),
            ("周樹人", "#REDIRECT [[魯迅]]"),
            ("鲁迅", "#REDIRECT [[魯迅]]"),
            ("豫才", "#REDIRECT [[魯迅]]"),
            ("魯迅的童年", "#REDIRECT [[魯迅#童年]]"),
            ("魯迅 (作家)", "#REDIRECT [[魯迅]]"),
            ("甲", "[[豫才]]，[[魯迅|這位作家]]，[[人物列表]]"),
            ("乙", "[[豫才]]，[[魯迅|這位作家]]，[[魯迅]]，[[1,2-二氯乙烷]]"),
            ("人物列表", "[[甲]]"),
            ("路人甲", "#REDIRECT [[人物列表]]"),
            ("1,2-二氯乙烷", "化合物。"),
            ("A=B", "#REDIRECT [[1,2-二氯乙烷]]"),
        ],
    )
}

#[test]
fn only_true_names_are_synonyms_and_the_most_used_comes_first() {
    let desk = wiki_of_names();
    let found = desk.lines("synonyms 周树人 鲁迅 鲁迅的童年 这位作家 路人甲 没有的词");
    let lists: Vec<&Value> = found.iter().map(|names| &names["synonyms"]).collect();
    assert_eq!(json!(lists), json!([["豫才", "魯迅"], ["豫才", "周樹人"], [], [], [], []]));
}

#[test]
fn exported_synonyms_have_both_scripts_and_load_again() {
    let desk = wiki_of_names();
    for _ in 0..2 {
        desk.text("export synonyms --out names.txt");
    }
    let exported = std::fs::read_to_string(desk.path("names.txt")).unwrap();
    let mut lines: Vec<&str> = exported.lines().filter(|line| !line.starts_with('#')).collect();
    lines.sort_unstable();
    assert_eq!(lines, [r"1\,2-二氯乙烷, A\=B", "豫才, 鲁迅, 魯迅, 周树人, 周樹人"]);

    let other = Desk::with_sample();
    other.write("names.txt", exported);
    assert_eq!(other.score("word 1,2-二氯乙烷 a=b --synonyms names.txt"), 1.0);
    other.fails("export synonyms --out names.txt/x", "names.txt");
}

#[test]
fn a_released_index_answers_the_new_queries() {
    let desk = Desk::with_index(&std::path::Path::new(FORMAT_1).join("index"));
    assert_eq!(desk.json("synonyms 青蛙")["synonyms"], json!(["田鸡"]));
    let category = desk.json("page 青蛙")["ancestors"][0]["title"].as_str().unwrap().to_owned();
    assert!(desk.text(&format!("category {category}")).contains("青蛙"));
    desk.write("text.txt", "田鸡在叫");
    assert_eq!(field(&desk.json("link text.txt --min-score 0")["entities"], "title"), ["青蛙"]);
}

#[test]
fn the_most_linked_of_thousands_of_titles_is_completed_first() {
    let titles: Vec<String> = (0..6000).map(|number| format!("中{number:04}")).collect();
    let mut pages: Vec<(&str, &str)> = titles.iter().map(|title| (title.as_str(), "条目")).collect();
    pages.extend([("中國", "国家"), ("甲", "[[中國]][[中5999]][[丮]]"), ("乙", "[[中國]][[丮]]"), ("丮", "条目")]);
    let desk = Desk::with_wiki("zh", &pages);
    let index = wikirel::Index::open(&desk.index).unwrap();
    assert_eq!(index.complete("中", 3).unwrap(), ["中國", "中5999", "中0000"]);
}
