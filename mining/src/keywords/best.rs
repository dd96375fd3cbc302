//! From scored runs of tokens to the keywords that a user sees.

use std::ops::Range;

use base::Result;
use query::Index;
use serde::Serialize;

use super::spans::{self, Span};
use super::{found::Found, method::KeywordMethod, options::KeywordOptions};
use crate::analysis::Analysis;

/// Scores are rounded to six decimals.
const ROUNDING: f64 = 1e6;
const LEAST_WEIGHT: f32 = 1e-9;

/// The keywords of a document.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Keywords {
    /// The document's id.
    pub id: serde_json::Value,
    /// Best first.
    pub keywords: Vec<Keyword>,
}

/// A key phrase.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Keyword {
    /// As the document spells it.
    pub text: String,
    /// From 0 to 1: a chance for `boosted` and `blend`, and otherwise the weight against the document's highest.
    pub score: f64,
    /// The title of the article that it names.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<String>,
    /// Where it first starts in the document's text, in code points. `None` if only the document's title has it.
    pub start: Option<usize>,
    /// The code point after its last there.
    pub end: Option<usize>,
    /// Every place in the text where it stands, also in another script or inflection.
    pub spans: Vec<Span>,
}

/// A phrase as it is compared with people's keywords: case and spacing do not count.
pub fn comparable_phrase(phrase: &str) -> String {
    single_spaced(phrase).to_lowercase()
}

fn single_spaced(phrase: &str) -> String {
    phrase.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// The bytes of a keyword in the folded text. A possessive is left off, unless it belongs to a title.
fn shown_span(index: &Index, document: &Analysis, run: Range<usize>) -> Result<Range<usize>> {
    let span = document.span(run);
    let text = &document.folded[span.clone()];
    let Some(owner) = text.strip_suffix("'s").filter(|owner| !owner.is_empty()) else { return Ok(span) };
    let is_title = index.title_of(text)?.is_some_and(|title| index.fold(&title) == text);
    Ok(if is_title { span } else { span.start..span.start + owner.len() })
}

/// The best of what was `found`, spelled out.
pub fn best(
    index: &Index,
    document: &Analysis,
    mut found: Vec<Found>,
    options: &KeywordOptions,
) -> Result<Vec<Keyword>> {
    let is_stop = |run: Range<usize>| options.stop_words.has(document.text(run));
    let is_stopped =
        |Found { run, .. }: &Found| is_stop(run.clone()) || run.clone().any(|place| is_stop(place..place + 1));
    found.sort_unstable_by(Found::best_first);
    let found: Vec<Found> = found.into_iter().filter(|found| !is_stopped(found)).take(options.top).collect();

    let are_chances = matches!(options.method, KeywordMethod::Boosted | KeywordMethod::Blend);
    let scale = match found.first() {
        Some(first) if !are_chances => first.score.max(LEAST_WEIGHT),
        _ => 1.0,
    };
    let spellings = document.spellings();
    let runs: Vec<Range<usize>> = found.iter().map(|found| found.run.clone()).collect();
    let keyword = |(Found { run, score }, occurrences): (Found, Vec<Range<usize>>)| {
        let span = shown_span(index, document, run)?;
        let mut spans = vec![];
        for occurrence in occurrences {
            spans.extend(spans::in_text(document, &spellings, &shown_span(index, document, occurrence)?));
        }
        Ok(Keyword {
            text: single_spaced(spellings.of(&span)),
            score: (f64::from(score / scale).clamp(0.0, 1.0) * ROUNDING).round() / ROUNDING,
            title: index.title_of(&document.folded[span])?,
            start: spans.first().map(|first| first.start),
            end: spans.first().map(|first| first.end),
            spans,
        })
    };
    index.check()?;
    found.into_iter().zip(spans::occurrences(document, &runs)).map(keyword).collect()
}
