//! The pairs that a method ranks furthest from where people do.

use learn::metrics::ranks;

use super::{excerpt, figure};
use crate::eval::pairs::{labels, or_zero};
use crate::files::Pair;

const MAX_MISSES: usize = 8;

/// Ranks count from 1 for the most related pair. They put people's scale and the method's on one footing.
pub(super) struct Miss<'a> {
    pub place: usize,
    pair: &'a Pair,
    score: f64,
    human_rank: f64,
    method_rank: f64,
}

impl Miss<'_> {
    fn gap(&self) -> f64 {
        (self.human_rank - self.method_rank).abs()
    }

    fn row(&self) -> String {
        let Self { pair, score, human_rank, method_rank, .. } = self;
        let texts = format!("<td>{}</td><td>{}</td>", excerpt(&pair.a), excerpt(&pair.b));
        let human = format!("<td>{} <small>#{human_rank}</small></td>", figure(Some(pair.label)));
        let method = format!("<td>{} <small>#{method_rank}</small></td>", figure(Some(*score)));
        format!("<tr>{texts}{human}{method}</tr>\n")
    }
}

/// The worst first. Pairs without a score are left out, since they would crowd out the ones that were misjudged.
pub(super) fn worst<'a>(pairs: &'a [Pair], scores: &[Option<f64>]) -> Vec<Miss<'a>> {
    let from_top =
        |values: &[f64]| -> Vec<f64> { ranks(values).iter().map(|rank| values.len() as f64 - rank).collect() };
    let human_ranks = from_top(&labels(pairs));
    let method_ranks = from_top(&or_zero(scores));
    let miss = |(place, (pair, score)): (usize, (&'a Pair, &Option<f64>))| {
        Some(Miss { place, pair, score: (*score)?, human_rank: human_ranks[place], method_rank: method_ranks[place] })
    };
    let mut misses: Vec<Miss> = pairs.iter().zip(scores).enumerate().filter_map(miss).collect();
    misses.retain(|miss| miss.gap() > 0.0);
    misses.sort_by(|a, b| b.gap().total_cmp(&a.gap()));
    misses.truncate(MAX_MISSES);
    misses
}

pub(super) fn table(misses: &[Miss]) -> String {
    if misses.is_empty() {
        return "<p>No pair with a score is out of its place.</p>".into();
    }
    let head = r#"<thead><tr><th colspan="2">Worst misses</th><th>People</th><th>Method</th></tr></thead>"#;
    let rows: String = misses.iter().map(Miss::row).collect();
    format!("<table class=\"misses\">{head}<tbody>\n{rows}</tbody></table>")
}
