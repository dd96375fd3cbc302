//! What `blend` reads in a text: numbers, symbols, denials, scripts, opposites, direction and sound.

use serde_json::{Value, json};

use crate::support::Desk;

const CASES: &str = include_str!("../fixtures/texts/cases.jsonl");
const MORE_CASES: &str = include_str!("../fixtures/texts/more-cases.jsonl");
/// The sample knows few of the words, and some paraphrases share none.
const LEAST_SHARE_RIGHT: f64 = 0.85;

fn results(desk: &Desk, pairs: &[[&str; 2]], options: &str) -> Vec<Value> {
    let lines: Vec<String> = pairs.iter().map(|[a, b]| json!({"a": a, "b": b}).to_string()).collect();
    desk.write("pairs.jsonl", lines.join("\n"));
    desk.lines(format!("text --pairs pairs.jsonl {options}").trim_end())
}

#[test]
fn a_rewording_is_closer_than_a_contradiction() {
    assert_share_right(&Desk::with_sample(), LEAST_SHARE_RIGHT);
}

pub fn assert_share_right(desk: &Desk, least: f64) {
    for file in [CASES, MORE_CASES] {
        let cases: Vec<Value> = file.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        let scores = |other: &str| -> Vec<f64> {
            let pairs: Vec<_> =
                cases.iter().map(|case| ["query", other].map(|key| case[key].as_str().unwrap())).collect();
            results(desk, &pairs, "").iter().map(|result| result["score"].as_f64().unwrap()).collect()
        };
        let scored = cases.iter().zip(scores("closer").into_iter().zip(scores("further")));
        let wrong: Vec<_> = scored.filter(|(_, (closer, further))| closer <= further).collect();
        assert!(1.0 - wrong.len() as f64 / cases.len() as f64 >= least, "{wrong:?}");
    }
}

#[test]
fn an_explanation_names_each_clash_as_the_texts_spell_it() {
    let desk = Desk::with_sample();
    for (a, b, kind, in_a, in_b) in [
        ("月薪一萬五", "月薪16,000", "number-clash", "一萬五", "16,000"),
        ("如何開通免密支付", "怎么关闭免密支付", "opposite", "開通", "关闭"),
        ("订单未发货", "订单已发货", "denial", "未发货", "发货"),
        ("北京到上海的机票", "上海到北京的机票", "direction", "北京到上海", "上海到北京"),
        ("北京的天气", "上海的天气", "other-names", "北京", "上海"),
    ] {
        let found = results(&desk, &[[a, b], [b, a]], "--explain");
        assert_eq!(found[0]["explanation"]["clashes"], json!([{"kind": kind, "a": in_a, "b": in_b}]));
        assert_eq!(found[1]["explanation"]["clashes"], json!([{"kind": kind, "a": in_b, "b": in_a}]));
    }
    assert!(desk.text("text 股价上涨 股价下跌 --explain").contains("opposite"));
}

#[test]
fn look_alikes_of_a_clash_are_none() {
    let pairs = [
        ["能不能退货", "能退货吗"],
        ["这道菜难吃", "这道菜不好吃"],
        ["苹果和香蕉的区别", "香蕉和苹果的区别"],
        ["警察抓住了小偷", "小偷被警察抓住了"],
        ["哥哥比弟弟高", "弟弟比哥哥矮"],
        ["我不是不喜欢", "我喜欢"],
        ["买一个苹果", "买1个苹果"],
    ];
    for result in results(&Desk::with_sample(), &pairs, "--explain") {
        assert_eq!(result["explanation"]["clashes"], json!([]), "{result}");
    }
}

#[test]
fn pinyin_finds_its_candidate_in_a_long_list() {
    let desk = Desk::with_sample();
    let others: String = (0..3000).map(|number| format!("青蛙吃了{number}只昆虫\n")).collect();
    desk.write("list.txt", others + "怎么退货\nwangji mima\n");
    for (query, expected) in [("zenmetuihuo", "怎么退货"), ("忘记密码", "wangji mima")] {
        desk.write("query.txt", query);
        assert_eq!(desk.json("match --queries query.txt --candidates list.txt")["matches"][0]["text"], expected);
    }
}
