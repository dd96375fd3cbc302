//! Relatedness of two words or phrases.
//!
//! Each formula has a file: `category`, `links`, `wlm`, `esa`, `vectors`, `encoded`, `characters`. `method` runs
//! one of them alone, and `blend` weighs them all as signals. `scorer` is what callers hold.

mod ambiguity;
pub(crate) mod ancestors;
mod blend;
mod category;
mod characters;
mod cocited;
mod encoded;
mod esa;
mod evidence;
mod links;
mod lookalikes;
mod meaning;
mod method;
mod profile;
mod related;
mod scorer;
mod shared;
mod signal;
mod vectors;
mod walker;
mod wlm;

pub use blend::{WordExamples, WordModel, calibrate, signal_names as word_signal_names};
pub(crate) use cocited::ArticleWords;
pub use evidence::{SharedLink, WordEvidence};
pub use method::WordMethod;
pub use related::{Related, Scored};
pub use scorer::{WordScore, WordScorer};
