//! The tuning sets of pairs.

use std::path::Path;

use learn::metrics::spearman;
use wikirel::Result;
use wikirel::files::{Pair, Pairs, Source};

/// The pairs of some files of a folder, one after another.
pub fn read(folder: &Path, names: &[&str]) -> Result<Vec<Pair>> {
    let mut pairs = vec![];
    for name in names {
        pairs.extend(Pairs::labelled(Source::open(folder.join(format!("tune-{name}.tsv")))?, &Default::default())?);
    }
    Ok(pairs)
}

pub fn split(pairs: &[Pair]) -> (Vec<(&str, &str)>, Vec<f64>) {
    pairs.iter().map(|pair| ((&*pair.a, &*pair.b), pair.label)).unzip()
}

/// Prints a row of a Markdown table: Spearman on each set, by a model that was fitted on the other sets.
pub fn print_left_out<Set>(name: &str, sets: &[Set], labels: &[Vec<f64>], scores: impl Fn(&[&Set], &Set) -> Vec<f64>) {
    print!("| {name} |");
    for (place, set) in sets.iter().enumerate() {
        let others: Vec<&Set> = sets[..place].iter().chain(&sets[place + 1..]).collect();
        print!(" {:.3} |", spearman(&scores(&others, set), &labels[place]).unwrap_or(0.0));
    }
    println!();
}
