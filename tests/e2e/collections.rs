//! Stored collections, and `match` with ids, fields and thresholds.

use std::{process::Command, time::Duration};

use serde_json::{Value, json};
use wikirel::{Collection, Entry, Index, Progress, TextMethod};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use crate::support::{Desk, FORMAT_1, SAMPLE_INDEX, copy_folder, field};

const FAQ: &str = "编号,问题,相似问,答案\n\
    007,怎么退货,我想退货|退货流程是什么,七天内可退\n\
    007,不想要了能退吗,,\n\
    8,发票抬头写错了怎么办,,联系客服\n\
    9,如何修改密码,忘记密码,在设置里\n";
const THINGS: [&str; 12] =
    ["香蕉", "电脑", "足球", "汽车", "手机", "键盘", "股票", "钢琴", "医生", "银行", "老虎", "苹果"];

fn with_faq() -> Desk {
    let desk = Desk::with_sample();
    desk.write("faq.csv", FAQ);
    assert_eq!(desk.json("collection add faq faq.csv"), json!({"added": 3, "replaced": 0, "removed": 0, "entries": 3}));
    desk
}

fn many(count: usize) -> String {
    (0..count)
        .map(|number| format!("{}和{}的第{number}个问题\n", THINGS[number % 12], THINGS[number / 12 % 12]))
        .collect()
}

#[test]
fn an_entry_comes_once_with_its_best_phrasing_and_its_fields() {
    let desk = with_faq();
    let texts = ["怎么退货", "我想退货", "退货流程是什么", "不想要了能退吗"];
    assert_eq!(
        desk.json("collection list faq"),
        json!({"id": "007", "texts": texts, "fields": {"答案": "七天内可退"}})
    );
    for source in ["--collection faq", "--candidates faq.csv"] {
        let found = &desk.json(&format!("match 退货的流程 {source} --explain"))["matches"];
        assert_eq!(field(found, "id").iter().filter(|&&id| id == "007").count(), 1);
        assert_eq!((&found[0]["text"], &found[0]["fields"]["答案"]), (&json!("退货流程是什么"), &json!("七天内可退")));
        assert!(found[0]["explanation"]["matches"].is_array());
        assert_eq!(desk.json(&format!("match zenme~tuihuo {source}"))["matches"][0]["id"], "007");
    }
    desk.write("asked.csv", "id,text\nq1,忘了密码\n");
    assert_eq!(desk.json("match --queries asked.csv --collection faq")["id"], "q1");
}

#[test]
fn no_match_scores_0_or_below_the_threshold() {
    let desk = with_faq();
    assert_eq!(desk.json("match ??? --collection faq")["matches"], json!([]));
    assert_eq!(field(&desk.json("match 忘记密码 --collection faq --min-score 0.9")["matches"], "id"), ["9"]);
    assert_eq!(desk.json("match 孩子发烧了怎么办 --collection faq --min-score 0.35")["matches"], json!([]));
    desk.fails("match 退货 --collection faq --min-score 50", "from 0 to 1");
    desk.write("asked.csv", "text,expected\n退货的流程,007\n密码忘记了,9\n足球比赛几点开始,\n");
    let figures = desk.json("eval match asked.csv --collection faq");
    for name in ["top_1", "mrr", "auc", "precision", "recall"] {
        assert_eq!(figures[name], 1.0, "{name}");
    }
    let refused = desk.json(&format!("match 足球比赛几点开始 --collection faq --min-score {}", figures["min_score"]));
    assert_eq!(refused["matches"], json!([]));
}

#[test]
fn a_listing_is_read_back_whole_and_a_bad_batch_changes_nothing() {
    let desk = with_faq();
    let listed = desk.text("collection list faq --json");
    desk.write("listed.jsonl", &listed);
    desk.text("collection add copy listed.jsonl");
    assert_eq!(desk.text("collection list copy --json"), listed);

    desk.write("bad.csv", "id,text\n1,怎么开发票\n2,\n");
    desk.fails("collection add faq bad.csv", "the entry \"2\" has no text");
    desk.fails("collection remove faq 8 missing", "no entry \"missing\"");
    assert_eq!(desk.text("collection list faq --json"), listed);
    desk.fails("collection add . faq.csv", "cannot become a collection");
    desk.fails("match 退货 --collection none", "no collection at none");
}

#[test]
fn any_edits_leave_what_a_fresh_list_would_give() {
    let folder = tempfile::tempdir().unwrap();
    let index = Index::open(&*SAMPLE_INDEX).unwrap();
    let scorer = index.text_scorer(TextMethod::Blend);
    let progress = Progress::default();
    let [writer, reader] = [(); 2].map(|()| Collection::at(folder.path()));
    let texts = many(3000);
    let texts: Vec<&str> = texts.lines().collect();
    for seed in 0..6 {
        let draw = |number: u32, below: usize| xxh3_64_with_seed(&number.to_le_bytes(), seed) as usize % below;
        let entry = |number| Entry::new(draw(number, 2000).to_string(), texts[draw(!number, 3000)]);
        let added: Vec<Entry> = (0..1500).map(entry).collect();
        let query = added[0].text().to_owned();
        writer.add(&index, added.clone(), &progress).unwrap();
        let change = writer.remove(&[&added[1].id, &added[2].id]).unwrap();
        let entries = reader.entries().unwrap();
        assert_eq!(change.entries, entries.len() as u64);
        let matchers = [reader.matcher(&scorer, &progress), scorer.entry_matcher(entries, &progress)];
        let [stored, fresh] = matchers.map(|matcher| {
            let found = matcher.unwrap().best(&query, 5000).unwrap().matches;
            found.into_iter().map(|found| (found.id, found.score)).collect::<Vec<_>>()
        });
        assert!(stored == fresh && stored[0].1 == 1.0);
    }
}

#[test]
fn a_killed_write_leaves_all_or_nothing_and_writers_take_turns() {
    let desk = with_faq();
    desk.write("many.txt", many(10_000));
    for milliseconds in [20, 100, 200, 300, 450] {
        let mut writer = desk.command("collection add faq many.txt").spawn().unwrap();
        std::thread::sleep(Duration::from_millis(milliseconds));
        writer.kill().unwrap();
        writer.wait().unwrap();
        assert!([3, 10_003].contains(&desk.lines("collection list faq").len()));
    }
    desk.write("one.txt", "怎么开发票\n");
    let writes = ["add faq many.txt", "add faq one.txt", "remove faq 8"];
    let mut writers = writes.map(|write| desk.command(&format!("collection {write}")).spawn().unwrap());
    while writers.iter_mut().any(|writer| writer.try_wait().unwrap().is_none()) {
        assert_eq!(desk.json("match 忘记密码 --collection faq")["matches"][0]["id"], "9");
    }
    assert!(writers.iter_mut().all(|writer| writer.wait().unwrap().success()));
    assert_eq!(desk.lines("collection list faq").len(), 10_003);
}

#[test]
fn a_write_that_runs_out_of_room_changes_nothing() {
    let desk = with_faq();
    desk.write("many.txt", many(10_000));
    // A limit on the size of files fails a write halfway, as a full disk does, and needs no privileges.
    let script = "trap '' XFSZ; ulimit -f 200; exec \"$0\" collection add faq many.txt";
    let mut limited = Command::new("sh");
    limited.args(["-c", script, env!("CARGO_BIN_EXE_wikirel")]).current_dir(desk.path(""));
    let outcome = limited.env("WIKIREL_INDEX", &desk.index).output().unwrap();
    assert!(String::from_utf8_lossy(&outcome.stderr).contains("File too large"), "{outcome:?}");
    assert_eq!(desk.lines("collection list faq").len(), 3);
    assert_eq!(desk.json("collection add faq many.txt")["entries"], 10_003);
}

#[test]
fn format_1_opens_and_follows_another_index() {
    let desk = with_faq();
    copy_folder(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/collection-format-1").as_ref(), &desk.path("old"));
    let answers = |collection: &str, index: &str| -> Vec<Value> {
        desk.lines(&format!("match 退货的流程 青蛙的密码 --collection {collection} --index {index}"))
    };
    for index in [format!("{FORMAT_1}/index"), SAMPLE_INDEX.display().to_string()] {
        assert_eq!(desk.lines("collection list old"), desk.lines("collection list faq"));
        assert_eq!(answers("old", &index), answers("faq", &index));
        assert_eq!(answers("old", &index)[0]["matches"][0]["id"], "007");
    }
    desk.write("old/collection.json", r#"{"kind": "wikirel-collection", "format": 2}"#);
    desk.fails("collection list old", "format version 2");
}

#[test]
fn training_learns_from_the_phrasings_of_a_collection() {
    let desk = Desk::with_sample();
    let rows = THINGS.map(|thing| format!("买{thing},我想要来点{thing}\n修{thing},{thing}坏了\n"));
    desk.write("faq.csv", format!("问题,相似问\n{}", rows.concat()));
    desk.text("collection add faq faq.csv");
    assert!(desk.json("train text --collection faq --out faq.model")["gain"].as_f64().unwrap() > 0.2);
}

#[test]
fn a_trained_model_leaves_unfamiliar_queries_to_the_default() {
    let desk = with_faq();
    let rows = THINGS.map(|thing| format!("买{thing}\t卖{thing}\t0\n买{thing}\t我想要来点{thing}\t1\n"));
    desk.write("pairs.tsv", rows.concat());
    desk.text("train text pairs.tsv --out shop.model");
    let answer = |query: &str, model: &str| desk.json(&format!("match {query} --collection faq{model}"));
    assert_eq!(answer("密码忘记", " --model shop.model"), answer("密码忘记", ""));
    assert_ne!(answer("我想要买", " --model shop.model"), answer("我想要买", ""));
}

#[test]
fn words_count_by_their_rarity_in_a_large_collection_only() {
    let desk = Desk::with_sample();
    let score = |entries: usize| {
        let others: String = (1..entries).map(|number| format!("第{number}个订单丢了如何处理\n")).collect();
        desk.write("faq.txt", format!("发票写错如何处理\n{others}"));
        let found = desk.json("match 孩子发烧如何处理 --candidates faq.txt --top 100");
        let mut matches = found["matches"].as_array().unwrap().iter();
        matches.find(|found| found["index"] == 0).unwrap()["score"].as_f64().unwrap()
    };
    assert_eq!(score(10), desk.score("text 孩子发烧如何处理 发票写错如何处理"));
    assert!(score(100) < 0.75 * score(10), "{} {}", score(100), score(10));
}
