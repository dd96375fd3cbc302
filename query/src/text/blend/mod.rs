//! `blend`: shared units, related words and their order, less clashes of number, negation, opposites, direction and names.
//!
//! Each text becomes a `bag`, and two bags a `comparison`. The `signals` are read off that, and the
//! `model` mixes them. A `trained` model also looks at `features` and at the very words.

mod bag;
mod clash;
mod comparison;
mod direction;
mod features;
mod judging;
mod likeness;
mod model;
mod names;
mod negation;
mod numbers;
mod opposite;
mod signal;
mod signals;
mod sound;
mod trained;
mod vectors;

pub use bag::Bag;
pub use comparison::{Comparison, overlap};
pub use features::Example;
pub use judging::judge;
pub use model::{Sources, TextModel};
pub use signals::{SIGNALS, signal_names};
pub use trained::Trained;
