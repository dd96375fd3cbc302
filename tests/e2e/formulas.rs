//! Each formula against values worked out on paper.

use serde_json::json;

use crate::support::{Desk, assert_near, field};

/// The deepest category has depth 3, so 2D is 8.
pub fn tiny() -> Desk {
    Desk::with_wiki(
        "zh",
        &[
            ("Category:生物", "[[Category:頁面分類]]"),
            ("Category:科技", "[[Category:頁面分類]]"),
            ("Category:动物", "[[Category:生物]]"),
            ("Category:植物", "[[Category:生物]]"),
            ("Category:两栖动物", "[[Category:動物]]"),
            ("青蛙", "[[昆虫]][[池塘]]\n==习性==\n[[昆蟲]][[水稻]][[Category:两栖动物]]"),
            ("昆虫", "[[水稻]][[池塘]]\n==天敌==\n[[田鸡]][[池塘]][[Category:动物]]"),
            ("蜘蛛", "[[Category:动物]]"),
            ("水稻", "[[Category:植物]]"),
            ("計算機", "[[Category:科技]]"),
            ("网络爬虫", "[[Category:科技]]"),
            ("孤岛", "[[水稻]]"),
            ("田鸡", "#REDIRECT [[青蛙]]"),
            ("爬虫", "* [[网络爬虫]]，不是[[水稻]]\n* [[蜘蛛]]\n{{消歧义}}"),
            ("空白", "{{disambig}}"),
        ],
    )
}

fn category(length: f64) -> f64 {
    1.0 - length.ln() / 8f64.ln()
}

/// 青蛙 and 昆虫 share 池塘 in their abstracts, and 池塘 and 水稻 in their pages.
fn frog_insect() -> (f64, f64) {
    (category(3.0) * (1.0 - 1.0 / 7.0), 0.6 * (0.5 * 0.5) + 0.4 * ((0.25f64 * 0.5).sqrt() + (0.25f64 * 0.25).sqrt()))
}

#[test]
fn word_methods() {
    let (desk, (by_depth, links)) = (tiny(), frog_insect());
    for (arguments, expected) in [
        ("category 昆虫 蜘蛛", 2.0 / 3.0),
        ("category 青蛙 昆虫", category(3.0)),
        ("category 青蛙 计算机", category(6.0)),
        ("category 青蛙 孤岛", 0.0),
        ("category-depth 青蛙 昆虫", by_depth),
        ("category-depth 青蛙 计算机", category(6.0) * (1.0 - 2.0 / 6.0)),
        ("links 青蛙 昆虫", links),
        ("links 孤岛 昆虫", 0.6 * 0.5 + 0.4 * 0.5),
        ("structure 青蛙 昆虫", 0.75 * by_depth + 0.25 * links),
        ("links 田鸡 青蛙", 1.0),
        ("structure 爬虫 计算机", 0.5),
        ("category 爬虫 昆虫", 2.0 / 3.0),
        ("category 没有这个 没有这个", 1.0),
    ] {
        assert_near(desk.score(&format!("word --method {arguments}")), expected);
    }
}

#[test]
fn unknown_is_not_unrelated() {
    let desk = tiny();
    assert_eq!(
        desk.json("word --method structure 青蛙 池塘"),
        json!({"a": "青蛙", "b": "池塘", "score": null, "unknown": ["池塘"], "guessed": []})
    );
    assert_eq!(desk.json("word --method structure 空白 青蛙")["unknown"], json!(["空白"]));
}

#[test]
fn an_explanation_names_the_senses_the_path_and_the_links() {
    let desk = tiny();
    let evidence = &desk.json("word --method structure --explain 田鸡 昆虫")["explanation"];
    assert_eq!((&evidence["senses"], &evidence["path"]), (&json!(["青蛙", "昆虫"]), &json!(["两栖动物", "动物"])));
    assert_eq!(field(&evidence["shared_links"], "title"), ["池塘", "水稻"]);
    let evidence = &desk.json("word --method category --explain 水稻 爬虫")["explanation"];
    assert_eq!((&evidence["senses"], &evidence["path"]), (&json!(["水稻", "蜘蛛"]), &json!(["植物", "生物", "动物"])));
    assert_eq!(evidence["common_category"], "生物");
}

#[test]
fn text_methods() {
    let (desk, (by_depth, links)) = (tiny(), frog_insect());
    let frog_insect = 0.75 * by_depth + 0.25 * links;
    let spider_frog = 0.75 * by_depth;
    for (arguments, expected) in [
        ("form 青蛙，青蛙吃昆虫。 青蛙吃水稻", 2.0 * 2.0 / 7.0),
        ("order 青蛙吃昆虫 青蛙，昆虫吃", 1.0 - 2.0 / 6.0),
        ("order 青蛙吃昆虫 青蛙", 1.0),
        ("order 青蛙 水稻", 0.0),
        ("matching 青蛙吃水稻 昆虫吃水稻", (1.0 + frog_insect) / 2.0),
        ("matching 昆虫和青蛙 蜘蛛", 0.5),
        ("matching 青蛙和水稻 蜘蛛", spider_frog),
        ("matching 奔跑 奔跑吧", 1.0),
        ("structure 青蛙吃昆虫 昆虫吃青蛙", 0.85),
        // 昆虫 and 蜘蛛 form a group and weigh 2/3; 池塘 weighs 1/3. On the right each weighs 1/2.
        ("structure-clustered 昆虫、蜘蛛、池塘 蜘蛛、石头", 0.25 * 0.4 + 0.15 + 0.6 * 0.5),
        ("structure-clustered 昆虫、蜘蛛、池塘 池塘、石头", 0.25 * 0.4 + 0.15 + 0.6 / 3.0),
    ] {
        assert_near(desk.score(&format!("text --method {arguments}")), expected);
    }
    let grade = |pair: &str| desk.json(&format!("text --method form {pair}"))["grade"].clone();
    assert_eq!(["青蛙 水稻", "青蛙吃昆虫 水稻和青蛙", "青蛙 青蛙吃昆虫", "青蛙 青蛙。"].map(grade), [0, 1, 2, 3]);
}

#[test]
fn names_stay_whole_and_everyday_phrases_do_not() {
    let desk = Desk::with_sample();
    let words = |options: &str| {
        desk.json(&format!("text --method matching --explain {options}"))["explanation"]["words"][0].clone()
    };
    assert_eq!(words("瑪麗·居里研究物理学 镭")[0], "瑪麗·居里");
    assert_near(desk.score("text --method form 在路上 在"), 2.0 / 3.0);
    desk.write("words.txt", "\u{feff}青蛙王子饼干 10 n\r\n");
    assert_eq!(words("青蛙王子饼干 镭 --user-dict words.txt"), json!(["青蛙王子饼干"]));
}

#[test]
fn english_goes_by_the_same_path() {
    let desk = Desk::with_wiki(
        "en",
        &[
            ("Category:Animals", "[[Category:Contents]]"),
            ("Frog", "[[Category:Animals]]"),
            ("Insect", "[[Category:Animals]] [[Category:Insect stubs]]"),
            ("New York", "[[Category:Contents]]"),
        ],
    );
    assert_eq!(desk.json("info")["language"], "en");
    assert_near(desk.score("word --method category frog INSECT"), 0.5);
    assert_near(desk.score("text --method form Frogs~eat~insects a~frog~eats"), 2.0 / 3.0);
    assert_near(desk.score("text --method matching the~frogs some~insects"), 0.375);
    assert_eq!(
        desk.json("text --method matching --explain in~New~York frog")["explanation"]["words"][0],
        json!(["New York"])
    );
}

#[test]
fn evaluation_counts_an_unknown_pair_as_zero() {
    let desk = tiny();
    desk.write("gold.tsv", "昆虫\t蜘蛛\t9\n青蛙\t昆虫\t7\n青蛙\t计算机\t1\n青蛙\t池塘\t8\n");
    let row = desk.json("eval words gold.tsv --method category");
    // The ranks differ by 0, 1, 1 and 2.
    assert_near(row["spearman"].as_f64().unwrap(), 1.0 - 6.0 * 6.0 / 60.0);
    assert_eq!(
        (&row["spearman_known"], &row["coverage"], &row["dump"]),
        (&json!(1.0), &json!(0.75), &json!("dump.xml"))
    );
    desk.write("graded.tsv", "青蛙\t水稻\t0\n青蛙\t青蛙。\t3\n青蛙\t青蛙吃昆虫\t2\n青蛙\t蜘蛛\t1\n");
    assert_eq!(desk.json("eval texts graded.tsv --method form")["accuracy"], 0.75);
}
