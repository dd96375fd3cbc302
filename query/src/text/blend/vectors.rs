//! The signals that compare one vector for each whole text.

use super::comparison::Comparison;
use super::signal::{Role, Signal};

/// The encoder is doubted by half for texts of this weight, which is about that of a dozen rare words.
const DOUBTED_WEIGHT: f32 = 9.0;

pub const POOLED: Signal = Signal::likeness("pooled", pooled, 0.2);
pub const ENCODER: Signal = Signal { role: Role::Encoder, ..Signal::likeness("encoder", encoder, 1.0) };
pub const DETAIL: Signal = Signal { role: Role::Doubt, ..Signal::likeness("detail", detail, 0.7) };

/// The cosine of the weighted sums of the words' vectors.
fn pooled(Comparison { short, long, lexicon, .. }: &Comparison) -> f32 {
    short.bag.pooled(lexicon).cosine(long.bag.pooled(lexicon)).clamp(0.0, 1.0)
}

/// The encoder's cosine, from 0 for that of unrelated sentences.
fn encoder(Comparison { short, long, lexicon, .. }: &Comparison) -> f32 {
    let (Some(a), Some(b), Some(encoding)) = (&short.bag.encoded, &long.bag.encoded, &lexicon.store().encoding) else {
        return 0.0;
    };
    let unrelated = encoding.info.unrelated_cosine;
    ((a.cosine(b) - unrelated) / (1.0 - unrelated).max(f32::EPSILON)).clamp(0.0, 1.0)
}

/// How much the shorter text holds. One vector keeps the topic of a long text, but loses its names and figures.
fn detail(Comparison { short, .. }: &Comparison) -> f32 {
    let relative = (short.bag.weight / DOUBTED_WEIGHT).powi(2);
    relative / (1.0 + relative)
}
