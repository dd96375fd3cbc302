//! Prints how many pairs a second the library scores, for `scripts/bench backend`.
//!
//! Usage: rate INDEX PAIRS word|text

use std::time::Instant;

use wikirel::files::{Pairs, Source};
use wikirel::{Index, Result};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> Result<()> {
    let [index, pairs, kind] = std::env::args().skip(1).collect::<Vec<_>>().try_into().expect("three arguments");
    let (index, pairs) = (Index::open(index)?, Pairs::open(Source::open(pairs)?, &Default::default())?);
    let pairs = pairs.map(|pair| pair.map(|pair| (pair.a, pair.b))).collect::<Result<Vec<_>>>()?;
    let mut seconds = vec![];
    for _ in 0..5 {
        let started = Instant::now();
        match kind.as_str() {
            "word" => drop(index.word_scorer(Default::default())?.score_all(&pairs)),
            _ => drop(index.text_scorer(Default::default()).score_all(&pairs)?),
        }
        seconds.push(started.elapsed().as_secs_f64());
    }
    seconds.sort_by(f64::total_cmp);
    println!("{}", pairs.len() as f64 / seconds[2]);
    Ok(())
}
