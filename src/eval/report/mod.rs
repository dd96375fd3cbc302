//! Comparisons as one HTML file that needs no network and runs no script.

mod misses;
mod scatter;

use html_escape::encode_quoted_attribute as escape;
use learn::bootstrap::{MIN_TESTED_PAIRS, TEST_RESAMPLES};

use super::comparison::SIGNIFICANCE;
use super::{Compared, Comparison};
use crate::files::Pair;

/// A longer text is cut off, so that one pair cannot fill the page.
const MAX_SHOWN_CHARS: usize = 120;
/// The least p-value that three decimals can show.
const LEAST_SHOWN_P: f64 = 0.001;

pub(super) fn page(comparisons: &[Comparison]) -> String {
    format!(
        include_str!("page.html"),
        style = include_str!("page.css"),
        sets = comparisons.iter().map(set).collect::<String>(),
        resamples = TEST_RESAMPLES,
        significance = SIGNIFICANCE,
        min_pairs = MIN_TESTED_PAIRS,
        version = env!("CARGO_PKG_VERSION"),
    )
}

fn set(Comparison { set, dump, methods }: &Comparison) -> String {
    format!(
        include_str!("set.html"),
        name = escape(&set.name),
        pairs = set.pairs.len(),
        dump = escape(dump),
        rows = methods.iter().map(row).collect::<String>(),
        cards = methods.iter().map(|method| card(method, &set.pairs)).collect::<String>(),
    )
}

fn row(method: &Compared) -> String {
    let Compared { agreement, test, .. } = method;
    let is_tiny = test.p_value.is_some_and(|p_value| p_value < LEAST_SHOWN_P);
    let p_value = if is_tiny { format!("&lt; {LEAST_SHOWN_P}") } else { figure(test.p_value) };
    let cells = [
        figure(agreement.spearman),
        interval(agreement.spearman_interval),
        figure(agreement.spearman_known),
        figure(agreement.pearson),
        figure(Some(agreement.coverage)),
        figure(agreement.accuracy),
        figure(test.difference),
        interval(test.difference_low.zip(test.difference_high).map(Into::into)),
        p_value,
        method.verdict().into(),
    ];
    let cells = cells.map(|cell| format!("<td>{cell}</td>")).concat();
    let class = if method.is_best() { r#" class="best""# } else { "" };
    format!("<tr{class}><th scope=\"row\">{}</th>{cells}</tr>\n", escape(&method.method))
}

fn card(method: &Compared, pairs: &[Pair]) -> String {
    let name = escape(&method.method);
    let spearman = figure(method.agreement.spearman);
    let worst = misses::worst(pairs, &method.scores);
    let marked: Vec<usize> = worst.iter().map(|miss| miss.place).collect();
    let plot = scatter::plot(pairs, &method.scores, &marked);
    let table = misses::table(&worst);
    format!("<section><h3>{name} <small>Spearman {spearman}</small></h3>\n{plot}\n{table}</section>\n")
}

fn figure(value: Option<f64>) -> String {
    value.map_or_else(|| "–".into(), |value| format!("{value:.3}").replace('-', "−"))
}

fn interval(ends: Option<[f64; 2]>) -> String {
    ends.map_or_else(|| figure(None), |[low, high]| format!("{} to {}", figure(Some(low)), figure(Some(high))))
}

/// The start of a user's text, escaped.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(MAX_SHOWN_CHARS) {
        Some((end, _)) => format!("{}…", escape(&text[..end])),
        None => escape(text).into_owned(),
    }
}
