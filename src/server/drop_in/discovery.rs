//! What clients ask of a server before they use it.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wikirel::service::{Effort, InfoRequest, Request, Service};
use wikirel::{Info, MAX_TEXT_CHARS, Progress, Result};

use super::MODEL_NAME;

/// The batch that clients are advised to send. Larger ones are taken too.
const ADVISED_BATCH: usize = 256;

/// Describe the index.
#[derive(Deserialize, JsonSchema)]
pub struct Describe {}

/// What the index holds, with the fields that clients of Text Embeddings Inference look for.
#[derive(Serialize, JsonSchema)]
pub struct Description {
    #[serde(flatten)]
    index: Info,
    model_id: &'static str,
    /// These clients read only its first key, so it can name only one kind.
    model_type: Value,
    /// In characters.
    max_input_length: usize,
    max_client_batch_size: usize,
}

impl Request for Describe {
    type Answer = Description;
    const NAME: &str = InfoRequest::NAME;
    const IS_PLAIN: bool = true;

    fn effort(&self, _: &Service) -> Effort {
        Effort::Instant
    }

    fn answer(&self, service: &Service, progress: &Progress) -> Result<Description> {
        Ok(Description {
            index: InfoRequest::default().answer(service, progress)?,
            model_id: MODEL_NAME,
            model_type: json!({"reranker": {"id2label": {"0": "LABEL_0"}, "label2id": {"LABEL_0": 0}}}),
            max_input_length: MAX_TEXT_CHARS,
            max_client_batch_size: ADVISED_BATCH,
        })
    }
}

/// List the one model, as OpenAI does.
#[derive(Deserialize, JsonSchema)]
pub struct ListModels {}

impl Request for ListModels {
    type Answer = Value;
    const NAME: &str = "v1/models";
    const IS_PLAIN: bool = true;

    fn effort(&self, _: &Service) -> Effort {
        Effort::Instant
    }

    fn answer(&self, _: &Service, _: &Progress) -> Result<Value> {
        let model = json!({"id": MODEL_NAME, "object": "model", "created": 0, "owned_by": MODEL_NAME});
        Ok(json!({"object": "list", "data": [model]}))
    }
}
