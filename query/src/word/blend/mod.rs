//! `blend`: a fitted mix of every signal that the index has for two words.

mod calibration;
mod fitting;
mod judging;
mod model;
mod signals;

pub use calibration::calibrate;
pub use fitting::WordExamples;
pub use judging::{Blend, Judgement};
pub use model::WordModel;
pub use signals::signal_names;
