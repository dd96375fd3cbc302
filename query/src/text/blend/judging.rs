//! Scores two bags, and says why.

use super::comparison::{Comparison, relatedness};
use super::signals::{self, SIGNALS};
use super::{bag::Bag, features::Example, model::TextModel};
use crate::text::evidence::{Clash, Judgement, TextEvidence, Wanted};
use crate::text::matching::pair_off;
use crate::{reading::Lexicon, scores::tidy};

pub fn judge(model: &TextModel, a: &Bag, b: &Bag, lexicon: &Lexicon, wanted: Wanted) -> Judgement {
    let texts = Comparison::new(a, b, lexicon);
    // Only a trained model needs the whole example.
    let (values, score) = if model.trained.is_some() {
        let example = Example::new(&texts);
        (example.signals, model.score(&example))
    } else {
        let values = signals::measure(&texts, |signal| model.weighs(signal));
        (values, model.plain_score(&values))
    };
    let has_words = !texts.short.bag.sequence.is_empty();
    Judgement {
        score: if has_words { score } else { 0.0 },
        parts: if wanted >= Wanted::Parts { model.parts(&values) } else { vec![] },
        evidence: wanted.explained_words().map(|most_words| evidence(model, a, b, &texts, most_words)),
    }
}

fn evidence(model: &TextModel, a: &Bag, b: &Bag, texts: &Comparison, most_words: usize) -> TextEvidence {
    let row = |word| b.entries().take(most_words).map(|other| tidy(relatedness(word, other).into())).collect();
    let matrix: Vec<Vec<f64>> = a.entries().take(most_words).map(row).collect();
    let mut pairs = pair_off(&matrix);
    pairs.retain(|&[row, column]| matrix[row][column] > 0.0);
    let words = [a, b].map(|bag| {
        let spellings = bag.reading.spellings();
        bag.words().take(most_words).map(|token| spellings.of(&token.span()).to_owned()).collect()
    });
    let weighed = SIGNALS.iter().enumerate().filter(|&(place, _)| model.weighs(place));
    let effects = weighed.map(|(_, signal)| (signal.name, signal.role.effect())).collect();
    TextEvidence { clashes: clashes(a, texts), effects, ..TextEvidence::new(words, matrix, &pairs) }
}

fn clashes(first: &Bag, texts: &Comparison) -> Vec<Clash> {
    let [in_short, in_long] = texts.bags().map(|bag| bag.reading.spellings());
    let named = SIGNALS.iter().filter_map(|signal| {
        let [short, long] = (signal.witness)(texts)?;
        let short = in_short.of(&short).to_owned();
        let long = in_long.of(&long).to_owned();
        let [a, b] = if std::ptr::eq(first, texts.short.bag) { [short, long] } else { [long, short] };
        Some(Clash { kind: signal.name, a, b })
    });
    named.collect()
}
