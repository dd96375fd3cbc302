//! The weights of `blend` and `quick` for texts.

use std::path::Path;

use query::{TextExamples, text_signal_names};
use wikirel::{Index, Progress, Result, TextMethod, TextScorer, train};

use crate::sets;

/// The signals that only a model which runs the encoder has.
const OF_ENCODER: [&str; 3] = ["encoder", "detail", "translation"];

/// With an encoder, the index serves the two models that draw on one. Otherwise it serves the third.
pub fn refit(eval: &Path, chinese: &Index) -> Result<()> {
    let blend = chinese.text_scorer(TextMethod::Blend);
    if chinese.info().encoder.is_none() {
        return fit(eval, &blend, &[&OF_ENCODER[..], &["pooled"]].concat(), "text-model");
    }
    fit(eval, &chinese.text_scorer(TextMethod::Quick), &OF_ENCODER, "text-model-table")?;
    fit(eval, &blend, &[], "text-model-encoder")
}

fn fit(eval: &Path, scorer: &TextScorer, left_out: &[&str], file: &str) -> Result<()> {
    let mut examples = vec![];
    let mut all_labels = vec![];
    for names in [&["stsb-train", "stsb-dev"][..], &["qtr-train"], &["lcqmc-dev"]] {
        let pairs = sets::read(&eval.join("texts"), names)?;
        let (pairs, labels) = sets::split(&pairs);
        examples.push(TextExamples::new(scorer, &pairs, &labels, &Progress::default())?);
        all_labels.push(labels);
    }
    let is_used = |name: &str| !left_out.contains(&name);
    let all: Vec<&TextExamples> = examples.iter().collect();
    train::save(&TextExamples::fit_across(&all, is_used), format!("query/data/{file}.json"))?;

    let print_without = |row: &str, signal: &str| {
        let keep = |name: &str| is_used(name) && name != signal;
        sets::print_left_out(row, &examples, &all_labels, |others, set| {
            set.scores(&TextExamples::fit_across(others, keep))
        });
    };
    println!("\n| {file} | STS-B | KUAKE-QTR | LCQMC |");
    print_without("all parts", "");
    for signal in text_signal_names().filter(|name| is_used(name)) {
        print_without(&format!("without `{signal}`"), signal);
    }
    Ok(())
}
