//! Vectors of texts, in the form of OpenAI.

use base64::{Engine, prelude::BASE64_STANDARD};
use rand::RngExt;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use wikirel::service::{Effort, Request, Service};
use wikirel::{Error, Progress, Result, TextMethod};
use xxhash_rust::xxh3::xxh3_64;

use super::MODEL_NAME;

/// A vector is as large as this many other results.
const ITEMS_PER_VECTOR: usize = 10;

/// Give each text its vector, as OpenAI does.
#[derive(Deserialize, JsonSchema)]
pub struct Embeddings {
    input: Input,
    model: Option<String>,
    encoding_format: Option<Encoding>,
    /// Keep only so many of the first dimensions.
    dimensions: Option<usize>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(
    untagged,
    expecting = "input must be a string or a list of strings, since another model's token numbers mean nothing here. \
                 With LangChain, pass check_embedding_ctx_length=False"
)]
enum Input {
    One(String),
    Many(Vec<String>),
}

#[derive(Deserialize, JsonSchema, PartialEq)]
#[serde(rename_all = "lowercase")]
enum Encoding {
    Float,
    Base64,
}

#[derive(Serialize, JsonSchema)]
pub struct EmbeddingList {
    object: &'static str,
    data: Vec<Embedding>,
    model: String,
    /// Characters stand for tokens.
    usage: Value,
}

#[derive(Serialize, JsonSchema)]
struct Embedding {
    object: &'static str,
    index: usize,
    embedding: Vector,
}

#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
enum Vector {
    Floats(Vec<f32>),
    Base64(String),
}

impl Embeddings {
    fn texts(&self) -> &[String] {
        match &self.input {
            Input::One(text) => std::slice::from_ref(text),
            Input::Many(texts) => texts,
        }
    }

    fn encode(&self, vector: Vec<f32>) -> Vector {
        if self.encoding_format != Some(Encoding::Base64) {
            return Vector::Floats(vector);
        }
        let bytes: Vec<u8> = vector.iter().flat_map(|value| value.to_le_bytes()).collect();
        Vector::Base64(BASE64_STANDARD.encode(bytes))
    }
}

/// A direction for a text that has none, since vector stores refuse zeros or divide by them.
/// It is the same for the same text, and all but unrelated to any other vector.
fn arbitrary_direction(folded: &str, dimensions: usize) -> Vec<f32> {
    let mut random = learn::random(xxh3_64(folded.as_bytes()));
    let size = (dimensions as f32).sqrt().recip();
    (0..dimensions).map(|_| if random.random() { size } else { -size }).collect()
}

impl Request for Embeddings {
    type Answer = EmbeddingList;
    const NAME: &str = "v1/embeddings";

    fn items(&self) -> usize {
        ITEMS_PER_VECTOR * self.texts().len()
    }

    fn effort(&self, service: &Service) -> Effort {
        Effort::of_text_pairs(service, TextMethod::Blend, self.texts().iter().map(|text| (text.len(), 0)))
    }

    fn answer(&self, service: &Service, progress: &Progress) -> Result<EmbeddingList> {
        let index = &service.index;
        if self.dimensions.is_some_and(|wanted| !(1..=index.dimensions()).contains(&wanted)) {
            return Err(Error::OutOfRange { what: "the number of dimensions", least: 1, most: index.dimensions() });
        }
        let dimensions = self.dimensions.unwrap_or(index.dimensions());
        let mut data = vec![];
        for (mut vector, text) in index.embed_all(self.texts(), progress)?.into_iter().zip(self.texts()) {
            vector.truncate(dimensions);
            if !learn::dense::normalise(&mut vector) {
                vector = arbitrary_direction(&index.fold(text.trim()), dimensions);
            }
            data.push(Embedding { object: "embedding", index: data.len(), embedding: self.encode(vector) });
        }
        let characters: usize = self.texts().iter().map(|text| text.chars().count()).sum();
        Ok(EmbeddingList {
            object: "list",
            data,
            model: self.model.clone().unwrap_or_else(|| MODEL_NAME.into()),
            usage: json!({"prompt_tokens": characters, "total_tokens": characters}),
        })
    }
}
