//! Refits the shipped models, and prints what each signal adds. `scripts/refit` runs it.
//!
//! Usage: refit EVAL_FOLDER CHINESE_INDEX ENGLISH_INDEX words|texts|keywords

mod keywords;
mod sets;
mod texts;
mod words;

use std::path::Path;

use wikirel::{Index, Result};

fn main() -> Result<()> {
    let [eval, chinese, english, what] =
        std::env::args().skip(1).collect::<Vec<_>>().try_into().expect("four arguments");
    let eval = Path::new(&eval);
    let chinese = Index::open(chinese)?;
    let english = Index::open(english)?;
    match what.as_str() {
        "words" => words::refit(eval, &chinese, &english),
        "texts" => texts::refit(eval, &chinese),
        _ => {
            let pairs = sets::read(&eval.join("texts"), &["lcqmc-dev"])?;
            keywords::refit(eval, &chinese, &["csl-dev", "csl-untitled"], &pairs)?;
            keywords::refit(eval, &english, &["inspec-train"], &[])
        }
    }
}
