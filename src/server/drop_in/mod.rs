//! Other services' endpoints, so that their clients work unchanged. Fields that mean nothing here are ignored.

mod discovery;
mod embeddings;
mod rerank;

pub use discovery::{Describe, ListModels};
pub use embeddings::Embeddings;
pub use rerank::{AnyRerank, CohereRerank};

/// What these clients are told to call the model. Any other name is taken as well.
const MODEL_NAME: &str = "wikirel";
