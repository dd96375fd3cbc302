//! The weights of `blend` for words.

use std::path::Path;

use query::{WordExamples, word_signal_names};
use wikirel::{Index, Result, train};

use crate::sets;

/// The weights are held near their start as by so many pairs.
const REGULARISATION: f64 = 1000.0;
/// This holds them where they are, so that only the curve is fitted.
const RIGID: f64 = 1e12;

pub fn refit(eval: &Path, chinese: &Index, english: &Index) -> Result<()> {
    let mut examples = vec![];
    let mut all_labels = vec![];
    for (index, name) in [(english, "en-men"), (english, "en-mturk287"), (chinese, "zh-rg65"), (chinese, "zh-cos960")] {
        let pairs = sets::read(&eval.join("words"), &[name])?;
        let (pairs, labels) = sets::split(&pairs);
        examples.push(WordExamples::new(index, &pairs, &labels)?);
        all_labels.push(labels);
    }
    let fit = |sets: &[&WordExamples]| WordExamples::fit(sets, &WordExamples::first_model(), REGULARISATION);
    let print_with = |name: &str, keep: &dyn Fn(&str) -> bool| {
        let kept: Vec<WordExamples> = examples.iter().map(|set| set.clone().with_signals(keep)).collect();
        sets::print_left_out(name, &kept, &all_labels, |others, set| set.scores(&fit(others)));
    };
    println!("| Words | MEN | MTurk-287 | RG-65 | COS960 |");
    print_with("all signals", &|_| true);
    for signal in word_signal_names() {
        print_with(&format!("without `{signal}`"), &|name| name != signal);
    }
    print_with("`vectors` alone", &|name| name == "vectors");

    // The Chinese sets rate similarity, and call related words far apart. So the English ones alone set the scale.
    let all: Vec<&WordExamples> = examples.iter().collect();
    train::save(&WordExamples::fit(&all[..2], &fit(&all), RIGID), "query/data/word-model.json")
}
