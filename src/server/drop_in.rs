//! Other services' endpoints, so that their clients work unchanged. Fields that mean nothing here are ignored.

use base64::{Engine, prelude::BASE64_STANDARD};
use rayon::prelude::*;
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use wikirel::service::{Request, Service};
use wikirel::{Error, MAX_TEXT_CHARS, Progress, Result, TextMethod};

/// The place and the score of each text, best first. Every one is scored.
fn ranked(service: &Service, query: &str, texts: &[&str], progress: &Progress) -> Result<Vec<(usize, f64)>> {
    let mut ranked: Vec<_> =
        service.text_scorer(TextMethod::Blend)?.matrix(&[query], texts, progress)?.into_iter().enumerate().collect();
    ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
    Ok(ranked)
}

fn truncated(text: &str) -> &str {
    text.char_indices().nth(MAX_TEXT_CHARS).map_or(text, |(end, _)| &text[..end])
}

/// Rank documents for a query, as Cohere does.
#[derive(Deserialize, JsonSchema)]
pub struct CohereRerank {
    query: String,
    documents: Vec<CohereDocument>,
    top_n: Option<usize>,
    /// The fields of a document that count; `text` if it is left out.
    rank_fields: Option<Vec<String>>,
    return_documents: Option<bool>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "a document must be a string or an object")]
enum CohereDocument {
    Text(String),
    Fields(Map<String, Value>),
}

#[derive(Serialize, JsonSchema)]
pub struct CohereRanking {
    id: &'static str,
    results: Vec<CohereResult>,
    meta: Value,
}

#[derive(Serialize, JsonSchema)]
struct CohereResult {
    index: usize,
    relevance_score: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    document: Option<Value>,
}

impl Request for CohereRerank {
    type Answer = CohereRanking;

    fn items(&self) -> usize {
        self.documents.len().max(2)
    }

    fn answer(self, service: &Service, progress: &Progress) -> Result<CohereRanking> {
        let names = self.rank_fields.unwrap_or_else(|| vec!["text".into()]);
        let text = |document: &CohereDocument| match document {
            CohereDocument::Text(text) => Ok(text.clone()),
            CohereDocument::Fields(fields) => {
                match names.iter().filter_map(|name| fields.get(name)?.as_str()).collect::<Vec<_>>() {
                    found if found.is_empty() => {
                        Err(Error::Invalid(format!("a document has none of the fields {names:?}")))
                    }
                    found => Ok(found.join("\n")),
                }
            }
        };
        let texts = self.documents.iter().map(text).collect::<Result<Vec<_>>>()?;
        let whole = |index: usize| match &self.documents[index] {
            CohereDocument::Text(text) => json!({"text": text}),
            CohereDocument::Fields(fields) => json!(fields),
        };
        let result = |(index, relevance_score)| CohereResult {
            index,
            relevance_score,
            document: (self.return_documents == Some(true)).then(|| whole(index)),
        };
        // Cohere cuts a long document short too.
        let ranked =
            ranked(service, &self.query, &texts.iter().map(|text| truncated(text)).collect::<Vec<_>>(), progress)?;
        let results = ranked.into_iter().take(self.top_n.unwrap_or(usize::MAX)).map(result).collect();
        Ok(CohereRanking { id: "wikirel", results, meta: json!({"billed_units": {"search_units": 0}}) })
    }
}

/// Rank texts for a query, as Text Embeddings Inference does.
#[derive(Deserialize, JsonSchema)]
pub struct TeiRerank {
    query: String,
    texts: Vec<String>,
    return_text: Option<bool>,
    /// Cut a text that is too long short, rather than refuse it.
    truncate: Option<bool>,
}

#[derive(Serialize, JsonSchema)]
pub struct TeiRank {
    index: usize,
    score: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    text: Option<String>,
}

impl Request for TeiRerank {
    type Answer = Vec<TeiRank>;

    fn items(&self) -> usize {
        self.texts.len().max(2)
    }

    fn answer(self, service: &Service, progress: &Progress) -> Result<Vec<TeiRank>> {
        let texts: Vec<&str> =
            self.texts.iter().map(|text| if self.truncate == Some(true) { truncated(text) } else { text }).collect();
        let rank = |(index, score): (usize, f64)| TeiRank {
            index,
            score,
            text: (self.return_text == Some(true)).then(|| self.texts[index].clone()),
        };
        Ok(ranked(service, &self.query, &texts, progress)?.into_iter().map(rank).collect())
    }
}

/// Give each text its pooled vector, as OpenAI does.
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
    expecting = "input must be a string or a list of strings; another model's token numbers mean nothing here"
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
}

impl Request for Embeddings {
    type Answer = EmbeddingList;

    /// A vector is as large as ten other results.
    fn items(&self) -> usize {
        10 * self.texts().len()
    }

    fn answer(self, service: &Service, progress: &Progress) -> Result<EmbeddingList> {
        let (stage, all) = (progress.stage("Embedding", self.texts().len())?, service.index.dimensions());
        if self.dimensions.is_some_and(|wanted| !(1..=all).contains(&wanted)) {
            return Err(Error::Invalid(format!("this index's vectors have {all} dimensions")));
        }
        let embed = |(index, text): (usize, &String)| {
            let mut vector = stage.advance(1).and_then(|()| service.index.embed(text))?;
            vector.truncate(self.dimensions.unwrap_or(all));
            learn::dense::normalise(&mut vector);
            let embedding = match self.encoding_format {
                Some(Encoding::Base64) => Vector::Base64(
                    BASE64_STANDARD.encode(vector.iter().flat_map(|value| value.to_le_bytes()).collect::<Vec<_>>()),
                ),
                _ => Vector::Floats(vector),
            };
            Ok(Embedding { object: "embedding", index, embedding })
        };
        let data = self.texts().par_iter().enumerate().map(embed).collect::<Result<_>>()?;
        let tokens: usize = self.texts().iter().map(|text| text.chars().count()).sum();
        Ok(EmbeddingList {
            object: "list",
            data,
            model: self.model.unwrap_or_else(|| "wikirel".into()),
            usage: json!({"prompt_tokens": tokens, "total_tokens": tokens}),
        })
    }
}
