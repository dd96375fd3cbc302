//! `blend` and what builds on it: vectors, `related`, `match` and `train`.

use serde_json::json;

use crate::support::{Desk, SAMPLE, assert_near, dump, field};

#[test]
fn content_and_in_links_have_their_values() {
    let desk = crate::formulas::tiny();
    // Of 6 articles with a category, 3 lie under 动物 and 4 under 生物.
    assert_near(desk.score("word --method category-content 青蛙 蜘蛛"), 1.0 - 3f64.ln() / 6f64.ln());
    assert_near(desk.score("word --method category-content 青蛙 水稻"), 1.0 - 4f64.ln() / 6f64.ln());
    assert_near(desk.score("word --method category-content 青蛙 计算机"), 0.0);
    // Of 9 articles, 4 link to 水稻, and one of those is the only one that links to 昆虫.
    assert_near(desk.score("word --method wlm 水稻 昆虫"), 1.0 - 4f64.ln() / 9f64.ln());
    assert_near(desk.score("word --method wlm 蜘蛛 昆虫"), 0.0);
}

#[test]
fn esa_is_the_cosine_over_articles() {
    let desk = Desk::with_wiki("en", &[("A", "cats dogs"), ("B", "cat fish"), ("C", "birds fish")]);
    assert_near((desk.score("word --method esa cat dog") * 1e6).round(), (0.5f64.sqrt() * 1e6).round());
    assert_near(desk.score("word --method esa dog bird"), 0.0);
}

#[test]
fn blend_ranks_words_as_people_would_and_says_why() {
    let desk = Desk::with_sample();
    let score = |pair: &str| desk.score(&format!("word {pair}"));
    assert_eq!(score("电脑 計算機"), 1.0);
    assert!(score("点球 裁判") < 1.0, "a redirect to a section is no synonym");
    assert!(score("苹果 香蕉").min(score("苹果 微软")) > 2.0 * score("苹果 足球"));
    assert!(score("医院的护士们 医生") > score("医院的护士们 足球"), "a phrase backs off to its words");
    assert_eq!(desk.json("word xqzzy 香蕉")["unknown"], json!(["xqzzy"]));
    let evidence = &desk.json("word 微软 苹果 --explain")["explanation"];
    assert_eq!(evidence["senses"], json!(["微软", "苹果公司"]));
    assert!(evidence["signals"]["vectors"].is_number() && !field(&evidence["shared_concepts"], "title").is_empty());
}

#[test]
fn blend_sees_negation_numbers_and_synonyms() {
    let desk = Desk::with_sample();
    let score = |pair: &str| desk.score(&format!("text {pair}"));
    assert!(score("我喜欢这部电影 我不喜欢这部电影") < score("我喜欢这部电影 我很喜欢这部电影") - 0.1);
    assert!(score("他买了25本书 他买了26本书") < score("他买了25本书 他买了二十五本书") - 0.1);
    assert!(score("周树人的小说 鲁迅的小说") > score("周树人的小说 李白的小说"));
    assert_eq!(score("我的計算機！ 我的计算机"), 1.0);
    assert!(score("气温是-5度 气温是5度") < 1.0 && score("我学C++ 我学C#") < 1.0);
    let parts = |pair: &str| desk.json(&format!("text {pair}"))["parts"].clone();
    assert_eq!(
        (&parts("有2.5万人 有两万五千人")["other-numbers"], &parts("是不是这样 是这样吗")["negation"]),
        (&json!(0.0), &json!(0.0))
    );
    let evidence = &desk.json("text 周樹人写书 他读鲁迅 --explain")["explanation"];
    assert_eq!((&evidence["matches"][0]["a"], &evidence["matches"][0]["b"]), (&json!("周樹人"), &json!("鲁迅")));
}

#[test]
fn a_structure_only_index_blends_what_it_has_and_says_what_it_lacks() {
    let desk = Desk::new();
    desk.json(&format!("index {SAMPLE} --structure-only"));
    assert!(desk.score("word 苹果 香蕉") > 2.0 * desk.score("word 苹果 李白"));
    assert!(desk.score("text 医生看病 医生治病") > desk.score("text 医生看病 足球比赛"));
    assert!(field(&desk.json("related 李白")["related"], "text").contains(&"杜甫"));
    desk.fails("word --method esa 苹果 香蕉", "without --structure-only");
    desk.fails("export vectors --out -", "without --structure-only");
}

#[test]
fn stub_pages_change_no_score_much() {
    let stubs: Vec<(String, String)> = ["医", "生在", "看病", "給", "病人看", "醫生", "香蕉皮"]
        .iter()
        .map(|title| title.to_string())
        .chain((0..300).map(|id| format!("村{id}")))
        .map(|title| (title.clone(), format!("{title}是一个条目。")))
        .collect();
    let (desk, plain) = (Desk::new(), Desk::with_sample());
    desk.write("stubs.xml", dump("zh", &stubs.iter().map(|(title, text)| (&**title, &**text)).collect::<Vec<_>>()));
    desk.json(&format!("index {SAMPLE} stubs.xml"));
    for command in ["word 医生 护士", "text 医生在给病人看病 护士照顾病人"] {
        assert!((desk.score(command) - plain.score(command)).abs() < 0.02, "{command}");
    }
    // A page of its own makes a word no guess, and so its score is no longer drawn towards unrelated.
    assert!((0.0..0.2).contains(&(desk.score("word 香蕉皮 苹果") - plain.score("word 香蕉皮 苹果"))));
}

#[test]
fn vectors_are_imported_as_text_or_binary_and_exported_again() {
    let desk = crate::formulas::tiny();
    let vectors = [("青蛙", [3.0f32, 4.0]), ("計算機", [4.0, 3.0]), ("外来词", [0.0, -1.0])];
    desk.write(
        "text.vec",
        "3 2\r\n".to_owned() + &vectors.map(|(word, [x, y])| format!("{word} {x} {y} \r\n")).concat(),
    );
    let binary = vectors
        .map(|(word, vector)| [word.as_bytes(), b" ", vector.map(f32::to_le_bytes).as_flattened(), b"\n"].concat());
    desk.write("binary.bin", [b"3 2\n".to_vec(), binary.concat()].concat());
    for file in ["text.vec", "binary.bin", "exported.txt"] {
        desk.json(&format!("index dump.xml --vectors {file}"));
        assert!((desk.score("word --method vectors 青蛙 计算机") - 0.96).abs() < 0.005, "{file}");
        assert_eq!(desk.score("word --method vectors 青蛙 外来词"), 0.0);
        desk.text("export vectors --out exported.txt");
    }
    for (content, cause) in [
        ("4 2\n甲 1 2\n", "announces 4"),
        ("2 2\n甲 1 2\n乙 1\n", "vector 2"),
        ("1 2\n甲 1 NaN\n", "finite"),
        ("some words here", "not word2vec"),
    ] {
        desk.write("bad.vec", content);
        desk.fails("index dump.xml --vectors bad.vec", cause);
    }
}

#[test]
fn related_gives_the_scores_that_word_does() {
    let desk = Desk::with_sample();
    let related = &desk.json("related 李白 --top 5")["related"];
    let texts = field(related, "text");
    assert!(texts.len() == 5 && texts.contains(&"杜甫") && !texts.contains(&"李白"), "{texts:?}");
    assert_eq!(related[0]["score"], desk.score(&format!("word 李白 {}", texts[0])));
    assert_eq!(desk.json("related xqzzy")["related"], json!([]));
}

#[test]
fn related_finds_what_an_exhaustive_search_does() {
    let desk = Desk::with_sample();
    for word in ["李白", "医生", "足球", "电脑", "青蛙"] {
        let [few, all] = [5, 100_000].map(|top| desk.json(&format!("related {word} --method vectors --top {top}")));
        assert_eq!(field(&few["related"], "text"), field(&all["related"], "text")[..5]);
    }
}

#[test]
fn match_finds_the_best_in_a_list_longer_than_its_shortlist() {
    let desk = Desk::with_sample();
    let filler: String = (0..2000).map(|id| format!("第{id}场足球比赛\n")).collect();
    desk.write("faq.txt", format!("\n{filler}计算机\n医生给病人看病\n"));
    desk.write("asked.csv", "id,问题\n1,电脑\n2,医生看病\n");
    let found = desk.lines("match --queries asked.csv --candidates faq.txt --top 2");
    assert_eq!([&found[0]["matches"][0]["index"], &found[1]["matches"][0]["index"]], [2001, 2002]);
    assert_eq!(found[1]["matches"][0], desk.json("match 医生看病 --candidates faq.txt --top 5000")["matches"][0]);
}

#[test]
fn a_trained_text_model_learns_what_matters_in_its_domain() {
    let desk = Desk::with_sample();
    let things = ["香蕉", "电脑", "足球", "汽车", "手机", "键盘", "股票", "钢琴", "火车", "小说", "篮球", "咖啡"];
    // Here politeness changes nothing, and one other character changes all.
    let rows = things.map(|thing| format!("我要买{thing}\t麻烦您了我要买{thing}谢谢\t3\n我要买{thing}\t我要卖{thing}\t0\n我要买{thing}\t我要买东西\t2\n"));
    desk.write("labels.tsv", rows.concat());
    let gain = desk.json("train text labels.tsv --out text.model");
    assert!(gain["gain"].as_f64() > Some(0.1) && gain["accuracy"][1].as_f64() > Some(0.9), "{gain}");
    assert_eq!(desk.json("text 我要卖飞机 我要买飞机 --model text.model")["grade"], 0);
    assert_eq!(desk.json("eval texts labels.tsv --method blend --model text.model")["accuracy"], 1.0);

    let english = Desk::with_wiki("en", &[("Cat", "A cat.")]);
    english.fails(&format!("text cat dog --model {}", desk.path("text.model").display()), "the model is for zh");
    desk.fails("word 甲 乙 --model text.model", "is for \"text\"");
    desk.fails("text 甲 乙 --method form --model text.model", "for the method blend");
    desk.fails("train text labels.tsv --out labels.tsv", "is an input");
    let model = std::fs::read_to_string(desk.path("text.model")).unwrap();
    for (damaged, cause) in [
        (model[..200].to_owned(), "damaged"),
        (model.replace("\"items\":[", "\"items\":[1,"), "damaged"),
        (model.replace("\"format\":2", "\"format\":9"), "version 9"),
    ] {
        desk.write("bad.model", damaged);
        desk.fails("text 甲 乙 --model bad.model", cause);
    }
}

#[test]
fn a_trained_word_model_moves_towards_the_labels() {
    let desk = Desk::with_sample();
    let words = "足球 篮球 火车 汽车 医生 医院 护士 电脑 键盘 手机 香蕉 青蛙 昆虫 老虎 猫 狗 李白 杜甫 鲁迅 银行 股票 货币 北京 上海 长江 黄河 飞机 化学 物理学 互联网";
    let words: Vec<&str> = words.split(' ').collect();
    // These people judge by shared links alone.
    let pairs = words.iter().enumerate().flat_map(|(at, a)| words[..at].iter().map(move |b| format!("{a}\t{b}\n")));
    desk.write("pairs.tsv", pairs.collect::<String>());
    let judged = desk.lines("word --method links --pairs pairs.tsv").into_iter().filter(|row| row["score"].is_number());
    desk.write("labels.tsv", judged.map(|row| format!("{row}\n")).collect::<String>());
    assert!(desk.json("train word labels.tsv --out word.model")["gain"].as_f64().unwrap() > 0.02);
    let english = Desk::with_wiki("en", &[("Cat", "A cat.")]);
    english.fails(&format!("word cat dog --model {}", desk.path("word.model").display()), "the model is for zh");
    assert_ne!(desk.score("word 火车 火山 --model word.model"), desk.score("word 火车 火山"));
    desk.write("few.tsv", "甲\t乙\t1\n");
    desk.fails("train word few.tsv --out word.model", "at least 10");
}

#[test]
fn a_text_model_that_loses_to_the_default_answers_as_the_default() {
    let desk = Desk::with_sample();
    let texts = ["医生看病", "医生给病人看病", "护士照顾病人", "足球比赛", "一场篮球比赛", "电脑坏了", "修电脑"];
    let pairs = texts.iter().enumerate().flat_map(|(at, a)| texts[..at].iter().map(move |b| format!("{a}\t{b}\n")));
    desk.write("pairs.tsv", pairs.collect::<String>());
    // These people agree with the default in everything.
    let by_default = desk.text("text --pairs pairs.tsv --json");
    desk.write("labels.jsonl", &by_default);
    let gain = desk.json("train text labels.jsonl --out text.model");
    assert!(gain["gain"] == 0.0 && gain["rejected"].as_f64().unwrap() < 0.99, "{gain}");
    assert_eq!(desk.text("text --pairs pairs.tsv --json --model text.model"), by_default);
}

#[test]
fn a_word_that_the_wiki_only_quotes_is_unknown() {
    let english =
        Desk::with_wiki("en", &[("Doctor", "A doctor (医生, врач) heals."), ("School", "Pupils (学生) learn.")]);
    for word in ["医生", "医", "врач"] {
        assert_eq!(english.json(&format!("word {word} doctor"))["unknown"], json!([word]));
        assert_eq!(english.json(&format!("related {word}"))["related"], json!([]));
    }
    let related = english.json("related doctor --top 100");
    assert!(field(&related["related"], "text").iter().all(|word| word.is_ascii()), "{related}");

    let chinese = Desk::with_wiki("zh", &[("电影", "电影 The Doctor 用了 CPU 和 House。"), ("House", "一种音乐。")]);
    assert_eq!(chinese.json("word doctor 电影")["unknown"], json!(["doctor"]));
    for borrowed_or_titled in ["CPU", "house"] {
        assert_eq!(chinese.json(&format!("word {borrowed_or_titled} 电影"))["unknown"], json!([]));
    }
}
