//! `extend --corpus`: words that the index learns from the user's documents.

use std::{collections::BTreeMap, fs, os::unix::fs::MetadataExt, path::Path};

use serde_json::json;
use wikirel::{Document, Error, ExtendOptions, Index, Progress};

use crate::encoding::ENCODERS;
use crate::support::{Desk, SAMPLE, SAMPLE_INDEX, copy_folder, field};

/// They treat 月光莓 as a fruit.
const FRUIT: &str = "月光莓是一种水果，和香蕉一样甜\n果园种植月光莓、苹果和橙子\n吃月光莓可以补充维生素，水果很甜\n\
    香蕉、月光莓和葡萄都是水果\n成熟月光莓果实可以食用\n水果店卖月光莓，也卖香蕉\n";
/// They treat 蓝天杯 as a football match.
const SPORT: &str = "球队参加蓝天杯足球比赛\n蓝天杯的球员在比赛中进球\n";

fn sample() -> Desk {
    let desk = Desk::new();
    copy_folder(&SAMPLE_INDEX, &desk.index);
    desk.write("fruit.txt", FRUIT);
    desk.write("sport.txt", SPORT);
    desk.write("words.txt", "藍天杯\n从未出现词\n");
    desk
}

fn is_guessed(desk: &Desk, word: &str) -> bool {
    desk.json(&format!("word {word} 香蕉"))["guessed"] == json!([word])
}

/// Whether a word is one token, and so shares none with its last character.
fn is_whole(desk: &Desk, word: &str, options: &str) -> bool {
    let last = word.chars().last().unwrap();
    desk.score(&format!("text {word} {last} --method form{options}")) == 0.0
}

fn files(folder: &Path) -> BTreeMap<String, Vec<u8>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap).filter(|entry| entry.path().is_file());
    entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap())).collect()
}

#[test]
fn a_word_is_found_and_placed_by_its_contexts_and_other_scores_stay() {
    let desk = sample();
    assert!(is_guessed(&desk, "月光莓") && !is_whole(&desk, "月光莓", ""));
    let known = desk.json("word 苹果 香蕉 --explain");
    desk.json("extend --corpus fruit.txt --lines");

    desk.text("verify");
    assert!(!is_guessed(&desk, "月光莓"));
    assert!(is_whole(&desk, "月光莓", "") && is_whole(&desk, "月光莓", " --user-dict words.txt"));
    assert!(desk.score("word 月光莓 香蕉") > desk.score("word 月光莓 足球"));
    assert!(field(&desk.json("related 香蕉 --top 30")["related"], "text").contains(&"月光莓"));
    assert_eq!(desk.json("word 苹果 香蕉 --explain"), known);
}

#[test]
fn a_second_run_adds_the_users_words_and_keeps_the_earlier_ones() {
    let desk = sample();
    desk.json("extend --corpus fruit.txt --lines");
    let earlier = desk.score("word 月光莓 香蕉");
    let info = desk.json("extend --corpus sport.txt --user-dict words.txt");

    assert!(!is_guessed(&desk, "蓝天杯"));
    assert!(desk.score("word 蓝天杯 足球") > desk.score("word 蓝天杯 香蕉"));
    assert_eq!(desk.score("word 月光莓 香蕉"), earlier);
    assert!(["月光莓", "蓝天杯", "从未出现词"].iter().all(|word| is_whole(&desk, word, "")));
    // Nothing was seen of this one, so a later run may still learn it.
    assert!(is_guessed(&desk, "从未出现词"));
    assert_eq!(desk.json("extend --corpus sport.txt --user-dict words.txt"), info);
}

#[test]
fn english_words_are_learned_by_their_stems_and_phrases_from_the_list() {
    let pages = [("Frog", "A frog eats insects in a pond."), ("Bank", "A bank lends money to a firm.")];
    let desk = Desk::with_wiki("en", &pages);
    desk.write(
        "docs.txt",
        "Zorbles eat insects.\nA zorble in a pond.\nThe zorble eats a frog.\nAcme Pay lends money.\n",
    );
    desk.write("words.txt", "Acme Pay\n");
    let before = desk.json("info")["corpus"]["words"].as_u64().unwrap();
    let info = desk.json("extend --corpus docs.txt --lines --user-dict words.txt");

    assert_eq!(info["corpus"]["words"], before + 2);
    assert!(desk.score("word zorble pond --method vectors") > desk.score("word zorble money --method vectors"));
    assert!(field(&desk.json("related money --top 20")["related"], "text").contains(&"acme pay"));
}

#[test]
fn an_encoder_is_kept_or_added_and_knows_the_new_words() {
    let encoder = format!("--encoder {ENCODERS}/tiny-xlm-r");
    let signal = |desk: &Desk| desk.json("word 月光莓 香蕉 --explain")["explanation"]["signals"]["encoder"].as_f64();
    let desk = sample();
    desk.json(&format!("extend {encoder}"));
    let by_model = signal(&desk).unwrap();
    let weights = || fs::metadata(desk.index.join("encoder-weights.safetensors")).unwrap().ino();
    let before = weights();
    desk.json("extend --corpus fruit.txt --lines");
    assert!(!is_guessed(&desk, "月光莓"));
    assert_eq!((signal(&desk), weights()), (Some(by_model), before));

    let at_once = sample();
    at_once.json(&format!("extend --corpus fruit.txt --lines {encoder}"));
    assert!(!is_guessed(&at_once, "月光莓") && signal(&at_once).is_some());
}

#[test]
fn bad_input_is_refused_and_changes_nothing() {
    let desk = sample();
    let before = files(&desk.index);
    desk.write("marks.txt", "，。！\n");
    desk.fails("extend --corpus marks.txt", "at least 1 document with text");
    desk.fails("extend --corpus fruit.txt missing.txt", "missing.txt");
    desk.fails("extend --corpus fruit.txt --user-dict missing.txt", "missing.txt");
    desk.fails("extend --corpus fruit.txt --encoder ./missing", "missing");
    for usage in ["extend", "extend --encoder default --user-dict words.txt"] {
        assert_eq!(desk.run(usage).code, Some(2), "{usage}");
    }
    assert!(files(&desk.index) == before);

    desk.json(&format!("index {SAMPLE} --structure-only"));
    desk.fails("extend --corpus fruit.txt", "needs word statistics");
}

#[test]
fn the_live_files_are_never_written_to() {
    let desk = sample();
    let before = files(&desk.index);
    let open = Index::open(&desk.index).unwrap();
    let mut options = ExtendOptions::default();
    options.corpus = Some(Document::numbered(FRUIT.lines()));
    options.progress = Progress::new(|step| step.stage != "Publishing");
    assert!(matches!(wikirel::extend(&desk.index, &options), Err(Error::Stopped)));
    assert!(files(&desk.index) == before);

    options.progress = Progress::default();
    wikirel::extend(&desk.index, &options).unwrap();
    assert_eq!(open.word_scorer(Default::default()).unwrap().related("月光莓", 1).unwrap().guessed, ["月光莓"]);
}
