//! The weights of `blend` for texts.

use std::path::Path;

use query::{TextExamples, text_signal_names};
use wikirel::{Index, Result, train};

use crate::sets;

pub fn refit(eval: &Path, chinese: &Index) -> Result<()> {
    let mut examples = vec![];
    let mut all_labels = vec![];
    for names in [&["stsb-train", "stsb-dev"][..], &["qtr-train"], &["lcqmc-dev"]] {
        let pairs = sets::read(&eval.join("texts"), names)?;
        let (pairs, labels) = sets::split(&pairs);
        examples.push(TextExamples::new(chinese, &pairs, &labels)?);
        all_labels.push(labels);
    }
    let print_with = |name: &str, keep: &dyn Fn(&str) -> bool| {
        sets::print_left_out(name, &examples, &all_labels, |others, set| {
            set.scores(&TextExamples::fit_across(others, keep))
        });
    };
    println!("\n| Texts | STS-B | KUAKE-QTR | LCQMC |");
    print_with("all parts", &|_| true);
    for signal in text_signal_names() {
        print_with(&format!("without `{signal}`"), &|name| name != signal);
    }
    let all: Vec<&TextExamples> = examples.iter().collect();
    train::save(&TextExamples::fit_across(&all, |_| true), "query/data/text-model.json")
}
