//! The signals that compare one vector for each whole text.

use super::signal::{Role, Signal};
use super::{bag::Bag, comparison::Comparison};

/// The encoder is doubted by half for texts of this weight, which is about that of a dozen rare words.
const DOUBTED_WEIGHT: f32 = 8.0;
/// A text that shares more than this with another is a name that the other quotes, and no translation of it.
const MAX_TRANSLATED_COVERAGE: f32 = 0.7;

pub const POOLED: Signal = Signal::likeness("pooled", pooled, 0.2);
pub const ENCODER: Signal = Signal { role: Role::Encoder, ..Signal::likeness("encoder", encoder, 1.1) };
pub const DETAIL: Signal = Signal { role: Role::Doubt, ..Signal::likeness("detail", detail, 0.9) };
pub const TRANSLATION: Signal = Signal { role: Role::Translation, ..Signal::likeness("translation", translation, 0.9) };

/// The cosine of the weighted sums of the words' vectors.
fn pooled(Comparison { short, long, lexicon, .. }: &Comparison) -> f32 {
    short.bag.pooled(lexicon).cosine(long.bag.pooled(lexicon)).clamp(0.0, 1.0)
}

/// The encoder's cosine, from 0 for that of unrelated sentences. Texts on one topic already reach a
/// high cosine, so its square tells better which of them say the same.
fn encoder(Comparison { short, long, lexicon, .. }: &Comparison) -> f32 {
    let (Some(a), Some(b), Some(encoding)) = (&short.bag.encoded, &long.bag.encoded, &lexicon.store().encoding) else {
        return 0.0;
    };
    let unrelated = encoding.info.unrelated_cosine;
    ((a.cosine(b) - unrelated) / (1.0 - unrelated).max(f32::EPSILON)).clamp(0.0, 1.0).powi(2)
}

/// How much the shorter text holds. One vector keeps the topic of a long text, but loses its names and figures.
fn detail(Comparison { short, .. }: &Comparison) -> f32 {
    let relative = (short.bag.weight / DOUBTED_WEIGHT).powi(2);
    relative / (1.0 + relative)
}

/// 1 if one text is in Chinese and the other in another language, so that they cannot share words.
fn translation(Comparison { short, long, .. }: &Comparison) -> f32 {
    let is_chinese = |bag: &Bag| bag.reading.folded.contains(::text::is_han);
    let is_foreign = |bag: &Bag| !is_chinese(bag) && bag.entries().any(|word| word.syllables.is_empty());
    let has_little_in_common = short.covered() < MAX_TRANSLATED_COVERAGE;
    f32::from(
        has_little_in_common
            && (is_chinese(short.bag) && is_foreign(long.bag) || is_chinese(long.bag) && is_foreign(short.bag)),
    )
}
