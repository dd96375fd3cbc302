//! Refits the shipped models, and prints what each signal adds. `scripts/refit` runs it.
//!
//! Usage: refit EVAL_FOLDER CHINESE_INDEX ENGLISH_INDEX words|texts|keywords

use std::path::Path;

use learn::metrics::spearman;
use wikirel::files::{self, Pair, Pairs, Source};
use wikirel::{
    Document, Index, KeywordModel, KeywordOptions, KeywordTraining, Learner, Model, Result, TEXT_PARTS, TextModel,
    WORD_SIGNALS, WordModel, eval, train::save,
};

fn main() -> Result<()> {
    let [eval, chinese, english, what] =
        std::env::args().skip(1).collect::<Vec<_>>().try_into().expect("four arguments");
    let (eval, chinese, english) = (Path::new(&eval), Index::open(chinese)?, Index::open(english)?);
    match what.as_str() {
        "words" => words(eval, &chinese, &english),
        "texts" => texts(eval, &chinese),
        _ => keywords(eval, &chinese, &["csl-dev", "csl-untitled"], &read(&eval.join("texts/tune-lcqmc-dev.tsv"))?)
            .and(keywords(eval, &english, &["inspec-train"], &[])),
    }
}

fn read(path: &Path) -> Result<Vec<Pair>> {
    Pairs::labelled(Source::open(path)?, &Default::default())
}

fn split(pairs: &[Pair]) -> (Vec<(&str, &str)>, Vec<f64>) {
    pairs.iter().map(|pair| ((&*pair.a, &*pair.b), pair.label)).unzip()
}

/// Prints a row of a Markdown table: Spearman on each set, by a model that was fitted on the other sets.
fn left_out<Set>(name: &str, sets: &[(Set, Vec<f64>)], scores: impl Fn(&[&Set], &Set) -> Vec<f64>) {
    let figure = |at: usize| {
        let others: Vec<&Set> =
            sets.iter().enumerate().filter(|(other, _)| *other != at).map(|(_, (set, _))| set).collect();
        format!(" {:.3} |", spearman(&scores(&others, &sets[at].0), &sets[at].1).unwrap_or(0.0))
    };
    println!("| {name} |{}", (0..sets.len()).map(figure).collect::<String>());
}

fn words(eval: &Path, chinese: &Index, english: &Index) -> Result<()> {
    let mut sets = vec![];
    for (index, name) in [(english, "en-men"), (english, "en-mturk287"), (chinese, "zh-rg65"), (chinese, "zh-cos960")] {
        let pairs = read(&eval.join(format!("words/tune-{name}.tsv")))?;
        let (pairs, labels) = split(&pairs);
        sets.push((index.word_examples(&pairs, &labels), labels));
    }
    // The fit starts from weights that favour the signal which knows the most words, and is held near them.
    let start = WordModel::from_json(
        br#"{"wikirel_model":"word","format":1,"model":{"weights":[1,0.1,0.1,0.1,0.05,0.05,0.05],"curve":[2,1.5]}}"#,
    )
    .expect("valid");
    let fit = |sets: &[&_]| start.refit(sets, CAUTION);
    println!("| Words | MEN | MTurk-287 | RG-65 | COS960 |");
    let with = |name: &str, keep: &dyn Fn(&str) -> bool| {
        let sets: Vec<_> = sets.iter().map(|(set, labels)| (set.clone().with_signals(keep), labels.clone())).collect();
        left_out(name, &sets, |others, set| fit(others).scores(set));
    };
    with("all signals", &|_| true);
    WORD_SIGNALS.iter().for_each(|signal| with(&format!("without `{signal}`"), &|name| name != *signal));
    with("`vectors` alone", &|name| name == "vectors");
    // The Chinese sets rate similarity, and call related words far apart. So the English ones alone set the scale.
    let sets: Vec<_> = sets.iter().map(|(set, _)| set).collect();
    save(&fit(&sets).refit(&sets[..2], 1e12), "query/data/word-model.json")
}

const CAUTION: f64 = 1000.0;

fn texts(eval: &Path, chinese: &Index) -> Result<()> {
    let mut sets = vec![];
    for names in [&["stsb-train", "stsb-dev"][..], &["qtr-train"], &["lcqmc-dev"]] {
        let pairs = names
            .iter()
            .map(|name| read(&eval.join(format!("texts/tune-{name}.tsv"))))
            .collect::<Result<Vec<_>>>()?
            .concat();
        let (pairs, labels) = split(&pairs);
        sets.push((chinese.text_examples(&pairs, &labels)?, labels));
    }
    println!("\n| Texts | STS-B | KUAKE-QTR | LCQMC |");
    let with = |name: &str, keep: &dyn Fn(&str) -> bool| {
        left_out(name, &sets, |others, set| TextModel::fit_across(others, keep).scores(set))
    };
    with("all parts", &|_| true);
    TEXT_PARTS.iter().for_each(|part| with(&format!("without `{part}`"), &|name| name != *part));
    save(
        &TextModel::fit_across(&sets.iter().map(|(set, _)| set).collect::<Vec<_>>(), |_| true),
        "query/data/text-model.json",
    )
}

fn keywords(eval: &Path, index: &Index, names: &[&str], pairs: &[Pair]) -> Result<()> {
    let paths: Vec<_> = names.iter().map(|name| eval.join(format!("keywords/tune-{name}.jsonl"))).collect();
    let documents = files::read_documents(&paths, false, &Default::default())?;
    let pairs: Vec<_> = pairs.iter().map(|pair| (&*pair.a, &*pair.b, pair.label > 0.0)).collect();
    let fit = |documents: &[Document], learner| {
        KeywordModel::fit(index, KeywordTraining { documents, pairs: &pairs, learner, blend: true })
    };
    // Each fifth of the first file is judged by a model of all the rest.
    let judged = files::read_documents(&paths[..1], false, &Default::default())?.len();
    let mut figures = [0.0; 2];
    for fold in 0..5 {
        let part = |inside: bool| -> Vec<Document> {
            documents
                .iter()
                .enumerate()
                .filter(|(at, _)| (*at < judged && at % 5 == fold) == inside)
                .map(|(_, document)| document.clone())
                .collect()
        };
        let found = eval::keywords(
            index,
            &part(true),
            &KeywordOptions { model: Some(&fit(&part(false), None)?), ..Default::default() },
        )?;
        figures = [figures[0] + found.f1_at_5 / 5.0, figures[1] + found.f1_at_10 / 5.0];
    }
    println!("{}, cross-validated: F1@5 {:.3}, F1@10 {:.3}", names[0], figures[0], figures[1]);
    let model = fit(&documents, Some(Learner::Boosted))?;
    save(&model, format!("mining/data/keywords-{}.json", index.language().code()))
}
