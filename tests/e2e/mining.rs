//! Keywords and clusters.

use serde_json::{Value, json};

use crate::support::{Desk, assert_near, field};

const NEWS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/sample/news.jsonl");

fn news() -> Vec<Value> {
    std::fs::read_to_string(NEWS).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

fn json_lines(documents: impl IntoIterator<Item = Value>) -> String {
    documents.into_iter().map(|document| format!("{document}\n")).collect()
}

fn scored(desk: &Desk, arguments: &str) -> Vec<(String, f64)> {
    let found = desk.json(&format!("keywords {arguments}"));
    found["keywords"]
        .as_array()
        .unwrap()
        .iter()
        .map(|each| (each["text"].as_str().unwrap().into(), each["score"].as_f64().unwrap()))
        .collect()
}

fn english() -> Desk {
    Desk::with_wiki("en", &[("Neural network", "A neural network learns.")])
}

#[test]
fn tfidf_weighs_a_phrase_as_its_heaviest_word_and_drops_one_inside_another() {
    let desk = english();
    // Of 50 documents, one has "network" (twice) and "neural", and 10 have "data".
    desk.write(
        "all.txt",
        format!("The Neural network is a network for data.\n{}{}", "data\n".repeat(9), "other things\n".repeat(40)),
    );
    let found = scored(&desk, "all.txt --lines --method tfidf");
    assert_eq!((found.len(), &*found[0].0, &*found[1].0), (2, "Neural network", "data"));
    assert!((found[1].1 - 5f64.ln() / (2.0 * 50f64.ln())).abs() < 1e-5);
}

#[test]
fn textrank_and_its_span_have_their_values() {
    let desk = english();
    // Two words that only stand beside each other rank 1, and a lone one 1 − d.
    desk.write("one.jsonl", json_lines([json!({"title": "water", "text": "the computer program is in the water"})]));
    assert_eq!(
        scored(&desk, "one.jsonl --method textrank"),
        [("computer program".into(), 1.0), ("water".into(), 0.15)]
    );
    // Of 8 words, "water" spans 7 and is in the title; the others are seen once.
    let found = scored(&desk, "one.jsonl --method textrank-span");
    assert!(found[0].0 == "water" && (found[1].1 - 1.0 / (0.15 * 3.0 * 7.0)).abs() < 1e-5, "{found:?}");
}

#[test]
fn kl_has_its_value() {
    let desk = english();
    // "cat": p = 11/12 and q = 1/7. "dog": p = 1/7 and q = 1/2.
    desk.write("pairs.tsv", "cat dog\tcat\t1\ncat\tfish\t0\n".repeat(5));
    desk.write("one.txt", "dog and cat");
    desk.text("train keywords --pairs pairs.tsv --out kl.model");
    let divergence = |p: f64, q: f64| p * (p / q).ln() + (1.0 - p) * ((1.0 - p) / (1.0 - q)).ln();
    let found = scored(&desk, "one.txt --model kl.model");
    assert!((found[1].1 - divergence(1.0 / 7.0, 0.5) / divergence(11.0 / 12.0, 1.0 / 7.0)).abs() < 1e-3, "{found:?}");
}

#[test]
fn every_method_spells_keywords_as_the_document_does() {
    let desk = Desk::with_sample();
    let text = "ＡＩ技術改變了計算機，瑪麗·居里研究物理學。計算機幫助醫生。";
    desk.write("one.txt", text);
    for method in [
        "blend",
        "tfidf",
        "textrank --edges pmi",
        "textrank --edges tfidf --graph collection",
        "textrank-span",
        "kl",
        "boosted",
    ] {
        let found = &desk.json(&format!("keywords one.txt --method {method}"))["keywords"];
        assert!(field(found, "text").iter().all(|keyword| text.contains(keyword)), "{method}: {found}");
        assert!(
            found.as_array().unwrap().iter().any(|each| each["text"] == "計算機" && each["title"] == "计算机"),
            "{method}: {found}"
        );
    }
}

#[test]
fn a_document_is_read_in_its_own_language() {
    let (chinese, english) = (Desk::with_sample(), english());
    chinese.write("paper.txt", "We have trained neural networks. A neural network is learning with these examples.");
    let found = scored(&chinese, "paper.txt --top 3");
    assert!(found[0].0.starts_with("neural network"), "{found:?}");
    assert_eq!(found.iter().filter(|(text, _)| text.starts_with("neural network")).count(), 1);
    english.write("news.txt", "医生在医院工作。医院里的医生很忙。");
    assert!(scored(&english, "news.txt --top 3").iter().any(|(text, _)| text == "医生"));
}

#[test]
fn users_add_stop_words_and_a_dictionary() {
    let desk = Desk::with_sample();
    desk.write("one.txt", "医生推荐好好吃鸭，医生在医院工作。");
    desk.write("stop.txt", "醫生\n");
    desk.write("words.txt", "好好吃鸭 nz\n");
    let found: Vec<String> = scored(&desk, "one.txt --method tfidf --stop-words stop.txt --user-dict words.txt")
        .into_iter()
        .map(|(text, _)| text)
        .collect();
    assert!(found.contains(&"好好吃鸭".into()) && found.iter().all(|text| !text.contains("医生")), "{found:?}");
}

#[test]
fn keyword_metrics_have_their_values() {
    let desk = english();
    // It finds "large computer program", then "water".
    desk.write("gold.jsonl", json_lines([json!({"text": "the large computer program is in the water", "keywords": ["Water", "computer  program", "sea"]})]));
    let row = desk.json("eval keywords gold.jsonl --method textrank --top 2");
    for (name, expected) in [
        ("f1_at_5", 0.4),
        ("precision_at_n", 0.5),
        ("r_precision", 1.0 / 3.0),
        ("r_precision_include", 2.0 / 3.0),
        ("r_precision_overlap", 5.0 / 9.0),
    ] {
        assert_near(row[name].as_f64().unwrap(), expected);
    }
}

#[test]
fn trained_models_learn_the_users_kind_of_keyword() {
    let desk = Desk::with_sample();
    let things = "香蕉 电脑 足球 汽车 手机 键盘 股票 钢琴 火车 小说 飞机 篮球 咖啡 医院 银行 青蛙 昆虫 老虎 货币 医生";
    // To these people only verbs are keywords, though the nouns are rarer and come more often.
    let verbs = ["购买", "喜欢"];
    let document = |at: usize| {
        let nouns: Vec<&str> = things.split(' ').cycle().skip(at / 2).take(6).collect();
        json!({"text": format!("{}，{}。", verbs[at % 2], nouns.repeat(2).join("、")), "keywords": [verbs[at % 2]]})
    };
    desk.write("gold.jsonl", json_lines((0..120).map(document)));
    desk.write("one.txt", "喜欢，香蕉、电脑、股票。");
    for options in ["", " --learner boosted", " --learner logistic", " --learner svm"] {
        let gain = desk.json(&format!("train keywords gold.jsonl --out own.model{options}"));
        let [default, trained] = ["default", "trained"].map(|figure| gain[figure].as_f64().unwrap());
        // One right keyword among five gives an F1 of a third, and a precision of 1 against the one that people gave.
        assert_near(trained, if options.is_empty() { 1.0 / 3.0 } else { 1.0 });
        assert!(default < trained && gain["rejected"].is_null(), "{options}: {gain}");
        assert_eq!(scored(&desk, "one.txt --model own.model")[0].0, "喜欢", "{options}");
    }
    desk.fails("keywords one.txt --model own.model --method blend", "for the method boosted");
    english().fails(&format!("keywords {NEWS} --model {}", desk.path("own.model").display()), "the model is for zh");
}

#[test]
fn a_keyword_model_that_loses_to_the_default_answers_as_the_default() {
    let desk = Desk::with_sample();
    // These people chose what the default finds, which nothing fitted to so few documents can match.
    let found = desk.lines(&format!("keywords {NEWS} --top 5"));
    let labelled = news().into_iter().zip(&found).take(12).map(|(mut document, found)| {
        document["keywords"] = field(&found["keywords"], "text").into();
        document
    });
    desk.write("gold.jsonl", json_lines(labelled));
    let gain = desk.json("train keywords gold.jsonl --out own.model");
    assert_eq!([&gain["default"], &gain["trained"], &gain["gain"]], [1.0, 1.0, 0.0]);
    assert!(gain["rejected"].as_f64().unwrap() < 0.9, "{gain}");
    assert_eq!(desk.lines(&format!("keywords {NEWS} --top 5 --model own.model")), found);
}

#[test]
fn a_book_gives_its_frequent_phrase_wherever_that_stands() {
    let desk = Desk::with_sample();
    let filler: String = (0..30_000).map(|line| format!("第{line}页，如此。\n")).collect();
    desk.write("book.txt", filler + &"我们研究量子计算机的原理。".repeat(300));
    assert!(scored(&desk, "book.txt --top 3").iter().any(|(text, _)| text == "量子计算机"));
}

#[test]
fn blend_finds_the_samples_classes_and_every_method_beats_chance() {
    let desk = Desk::with_sample();
    let rows = desk.lines(&format!("eval clusters {NEWS} --seeds 2"));
    assert_eq!(rows.len(), 5);
    for row in rows {
        // One giant cluster would have an F-measure of 0.5, and no mutual information.
        let (least_f, least_nmi) = if row["method"] == "lda" { (0.7, 0.4) } else { (0.95, 0.85) };
        assert!(row["f_measure"].as_f64().unwrap() > least_f && row["nmi"].as_f64().unwrap() > least_nmi, "{row}");
    }
    assert_eq!(desk.text(&format!("cluster {NEWS}")).matches("Cluster ").count(), 3);
    let by_index = desk.json(&format!("eval clusters {NEWS} --seeds 2 --method two-stage --word-vectors index"));
    assert!(by_index["f_measure"].as_f64().unwrap() > 0.7, "{by_index}");
}

#[test]
fn clusters_do_not_lean_on_order_or_threads() {
    let desk = Desk::with_sample();
    desk.write("reversed.jsonl", json_lines(news().into_iter().rev()));
    for method in ["blend", "two-stage", "tfidf", "textrank", "lda"] {
        let mut reversed = desk.lines(&format!("cluster reversed.jsonl --k 4 --seed 7 --method {method} --threads 1"));
        reversed.reverse();
        assert_eq!(
            desk.lines(&format!("cluster {NEWS} --k 4 --seed 7 --method {method} --threads 3")),
            reversed,
            "{method}"
        );
    }
}

#[test]
fn empty_documents_keep_their_place_and_bad_input_is_named() {
    let desk = Desk::with_sample();
    desk.write("few.txt", "医生看病\n\n足球比赛\n。\n的\n");
    let found = desk.lines("keywords few.txt --lines");
    assert_eq!((found.len(), &found[1]), (5, &json!({"id": 1, "keywords": []})));
    for method in ["blend", "two-stage", "tfidf", "textrank", "lda"] {
        let placed: Vec<bool> = desk
            .lines(&format!("cluster few.txt --lines --k 3 --method {method}"))
            .iter()
            .map(|row| row["cluster"].is_u64())
            .collect();
        assert_eq!(placed, [true, false, true, false, true], "{method}");
    }
    desk.fails("cluster few.txt --lines --k 4", "cannot make 4 clusters of 3");
    desk.fails("eval clusters few.txt", "lacks the field label");
    desk.fails("eval keywords few.txt", "lacks the field keywords");
    desk.write("bad.jsonl", "{\"text\": \"甲\"}\n{\"txt\": \"乙\"}\n");
    desk.fails("keywords bad.jsonl", "line 2: the field text is missing");
    desk.fails("keywords few.txt --model bad.jsonl", "damaged");
}

#[test]
fn documents_come_from_tables_and_folders_alike() {
    let desk = Desk::with_sample();
    let text = "医生在医院工作，\n护士也在。";
    desk.write("one.jsonl", json_lines([json!({"id": "health/a.txt", "text": text})]));
    desk.write("one.csv", format!("新闻\r\n编号;正文\r\nhealth/a.txt;\"{text}\"\r\n"));
    desk.write("news/health/a.txt", encoding_rs::GB18030.encode(text).0);
    desk.write("news/.DS_Store", [0, 0, 0, 1]);
    assert!(field(&desk.json("keywords one.jsonl")["keywords"], "text").contains(&"医院"));
    assert!(
        ["one.csv", "news"]
            .iter()
            .all(|path| desk.lines(&format!("keywords {path}")) == desk.lines("keywords one.jsonl"))
    );
}

#[test]
fn the_report_stands_alone_and_keeps_text_as_text() {
    let desk = Desk::with_sample();
    desk.write(
        "docs.jsonl",
        json_lines(news().into_iter().chain([json!({"id": "<b>", "text": "</title><script>alert(1)</script>足球"})])),
    );
    desk.text("cluster docs.jsonl --k 3 --report map.html");
    let page = std::fs::read_to_string(desk.path("map.html")).unwrap();
    assert_eq!(page.matches("<circle").count(), 37);
    assert!(page.contains("&lt;script&gt;") && ["<script", "<b>", "http"].iter().all(|part| !page.contains(part)));
}
