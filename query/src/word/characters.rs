//! The Chinese characters that two words share.

use super::profile::Profile;
use super::signal::{Measure, Role, Signal};

pub const SIGNAL: Signal =
    Signal { name: "characters", measure: Measure::Words(cosine), role: Role::Bonus, first_weight: 0.1 };

fn cosine(a: &Profile, b: &Profile) -> Option<f64> {
    let shared = a.characters.iter().filter(|character| b.characters.binary_search(character).is_ok()).count();
    let pairs = a.characters.len() * b.characters.len();
    (pairs > 0).then(|| shared as f64 / (pairs as f64).sqrt())
}
