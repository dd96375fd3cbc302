//! A sentence-transformers model as vectors for a batch of texts.
//!
//! `import` turns the folder of a BERT or XLM-R model into a quantised copy, once. An [`Encoder`] loads
//! that copy: `tokens` cuts each text into windows, and the `network` runs many windows as one matrix.

mod batching;
mod import;
mod network;
mod settings;
mod tokens;
mod unigram;
mod weights;

pub use batching::Encoder;
pub use import::{Imported, check, import};
pub use settings::Settings;
