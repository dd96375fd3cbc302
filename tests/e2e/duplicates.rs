//! `dedup`.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use wikirel::{DEFAULT_DUPLICATE_SCORE, Index, Progress, TextMethod};

use crate::support::{Desk, SAMPLE_INDEX};

static INDEX: LazyLock<Index> = LazyLock::new(|| Index::open(&*SAMPLE_INDEX).unwrap());

fn column(rows: &[Value], name: &str) -> Value {
    rows.iter().map(|row| row[name].clone()).collect()
}

/// The place of each text's leader.
fn leaders(texts: &[String], min_score: f64) -> Vec<usize> {
    let grouped = wikirel::dedup(&INDEX, texts, min_score, &Progress::default()).unwrap();
    let leader = |group| grouped.iter().position(|text| text.group == group && text.is_leader).unwrap();
    grouped.iter().map(|text| leader(text.group)).collect()
}

#[test]
fn rewordings_come_together_but_denials_numbers_and_blanks_stay_apart() {
    let desk = Desk::with_sample();
    let texts = [
        "青蛙在池塘里吃了3只昆虫",
        "医生今天给病人看病",
        "青蛙在池塘裡吃了三只昆蟲。",
        "青蛙在池塘里吃了4只昆虫",
        "",
        "",
        "医生今天不给病人看病",
        "医生今天给病人看病啊",
    ];
    desk.write("list.txt", texts.join("\n"));
    let rows = desk.lines("dedup list.txt");
    assert_eq!(column(&rows, "id"), json!([0, 1, 2, 3, 4, 5, 6, 7]));
    assert_eq!(column(&rows, "group"), json!([0, 1, 0, 2, 3, 4, 5, 1]));
    assert_eq!(column(&desk.lines("dedup list.txt --min-score 1"), "group"), json!([0, 1, 0, 2, 3, 4, 5, 6]));
}

#[test]
fn ids_come_from_a_table_and_only_from_a_table() {
    let desk = Desk::with_sample();
    let table = "编号,问题,答案\n007,青蛙吃什么,昆虫\n,足球怎么踢,用脚\nb,青蛙吃什么,虫子\n";
    desk.write("faq.csv", table);
    assert_eq!(column(&desk.lines("dedup faq.csv"), "id"), json!(["007", 1, "b"]));
    let piped = desk.run_with("dedup - --columns 问题,编号 --format csv", table.as_bytes()).out;
    assert_eq!(piped.lines().skip(1).collect::<Vec<_>>(), ["007,0,true", "1,1,true", "b,0,false"]);
    desk.write("lines.txt", "1,青蛙吃什么\n2,足球怎么踢\n");
    assert_eq!(column(&desk.lines("dedup lines.txt"), "id"), json!([0, 1]));
}

#[test]
fn bad_input_is_refused() {
    let desk = Desk::with_sample();
    desk.write("list.txt", "青蛙\n");
    desk.fails("dedup list.txt --min-score 1.5", "must be from 0 to 1");
    desk.fails("dedup list.txt --min-score NaN", "must be from 0 to 1");
    desk.fails("dedup missing.txt", "missing.txt");
    desk.write("long.txt", "蛙".repeat(wikirel::MAX_TEXT_CHARS + 1));
    desk.fails("dedup long.txt", "above the limit");
    assert!(leaders(&[], DEFAULT_DUPLICATE_SCORE).is_empty());
}

#[test]
fn a_template_and_its_copies_are_grouped_alike_on_any_number_of_threads() {
    const ORDERS: usize = 3000;
    let desk = Desk::with_sample();
    let line = |place: usize| format!("您的订单{}已经从仓库发货{}\n", place % ORDERS, ["", "", "了"][place / ORDERS]);
    desk.write("list.txt", (0..3 * ORDERS).map(line).collect::<String>());
    let rows = desk.lines("dedup list.txt --threads 1");
    assert_eq!(rows, desk.lines("dedup list.txt --threads 3"));
    assert!(rows.iter().take(2 * ORDERS).enumerate().all(|(place, row)| row["group"] == place % ORDERS));
    let joined = rows[2 * ORDERS..].iter().zip(0..).filter(|&(row, order)| row["group"] == json!(order)).count();
    assert!(joined > ORDERS * 95 / 100, "{joined}");
}

proptest! {
    #![proptest_config(Config { cases: 64, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn members_are_near_their_leader_in_any_order(
        texts in prop::collection::vec("(青蛙|医生)(今天)?不?(吃|喜欢)(3只|4只)?(昆虫|苹果)[了吗。]?|[ ?😀]{0,2}", 0..40),
        min_score in 0.0..=1.0,
    ) {
        let scorer = INDEX.text_scorer(TextMethod::Quick);
        let forwards = leaders(&texts, min_score);
        let reversed: Vec<String> = texts.iter().rev().cloned().collect();
        let mut backwards = leaders(&reversed, min_score);
        backwards.reverse();
        for (place, &leader) in forwards.iter().enumerate() {
            prop_assert!(place == leader || scorer.value(&texts[place], &texts[leader]).unwrap() >= min_score);
            for other in 0..place {
                prop_assert_eq!(forwards[other] == leader, backwards[other] == backwards[place]);
            }
        }
    }
}
