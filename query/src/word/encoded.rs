//! The cosine of two words by the index's sentence encoder.

use base::{Progress, Result};
use store::Store;

use super::profile::Profile;
use super::signal::{Measure, Role, Signal};
use super::vectors::cosine;

/// Only so many characters of a phrase are encoded, which bounds the cost of a document passed as one.
const MAX_CHARS: usize = 200;

pub const SIGNAL: Signal = Signal {
    name: "encoder",
    measure: Measure::Words(|a, b| cosine(&a.encoded, &b.encoded)),
    role: Role::Mean,
    first_weight: 1.2,
};

/// Runs the model on those of some folded words that the index lacks, all in one batch.
pub fn fill_in<'a, 'b: 'a>(
    store: &Store,
    words: impl Iterator<Item = (&'a str, &'a mut Profile<'b>)>,
    progress: &Progress,
) -> Result<()> {
    let start = |key: &'a str| key.char_indices().nth(MAX_CHARS).map_or(key, |(end, _)| &key[..end]);
    let waiting = words.filter(|(_, profile)| profile.awaits_encoder);
    let (keys, profiles): (Vec<&str>, Vec<&mut Profile>) = waiting.map(|(key, profile)| (start(key), profile)).unzip();
    let Some(encoding) = store.encoding.as_ref().filter(|_| !keys.is_empty()) else { return Ok(()) };
    for (profile, vector) in profiles.into_iter().zip(encoding.model()?.encode(&keys, progress)?) {
        profile.encoded = Some(encoding.as_in_table(&vector));
        profile.awaits_encoder = false;
    }
    Ok(())
}
