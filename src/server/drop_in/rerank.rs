//! Ranking texts for a query, in the forms of Cohere and of Text Embeddings Inference.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};
use wikirel::service::{Effort, Request, Service};
use wikirel::{Error, MAX_TEXT_CHARS, Progress, Result, TextMethod};

use super::MODEL_NAME;

/// The place and the score of each text, best first. Every one is scored.
fn ranked(service: &Service, query: &str, texts: &[&str], progress: &Progress) -> Result<Vec<(usize, f64)>> {
    let scores = service.text_scorer(TextMethod::Blend)?.matrix(&[query], texts, progress)?;
    let mut ranked: Vec<(usize, f64)> = scores.into_iter().enumerate().collect();
    ranked.sort_by(|(_, a), (_, b)| b.total_cmp(a));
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

impl CohereDocument {
    /// The text that is ranked, of the fields with these `names`.
    fn text(&self, names: &[String]) -> Result<String> {
        let fields = match self {
            Self::Text(text) => return Ok(text.clone()),
            Self::Fields(fields) => fields,
        };
        let found: Vec<&str> = names.iter().filter_map(|name| fields.get(name)?.as_str()).collect();
        if found.is_empty() {
            return Err(Error::Malformed { what: "a document", cause: format!("it has none of the fields {names:?}") });
        }
        Ok(found.join("\n"))
    }

    fn bytes(&self) -> usize {
        match self {
            Self::Text(text) => text.len(),
            Self::Fields(fields) => fields.values().filter_map(Value::as_str).map(str::len).sum(),
        }
    }

    fn as_object(&self) -> Value {
        match self {
            Self::Text(text) => json!({"text": text}),
            Self::Fields(fields) => json!(fields),
        }
    }
}

impl Request for CohereRerank {
    type Answer = CohereRanking;
    const NAME: &str = "v1/rerank";

    fn items(&self) -> usize {
        self.documents.len()
    }

    fn effort(&self, service: &Service) -> Effort {
        let sizes = self.documents.iter().map(|document| (self.query.len(), document.bytes()));
        Effort::of_text_pairs(service, TextMethod::Blend, sizes)
    }

    fn answer(&self, service: &Service, progress: &Progress) -> Result<CohereRanking> {
        let names = self.rank_fields.clone().unwrap_or_else(|| vec!["text".into()]);
        let texts = self.documents.iter().map(|document| document.text(&names)).collect::<Result<Vec<_>>>()?;
        // Cohere cuts a long document short too.
        let texts: Vec<&str> = texts.iter().map(|text| truncated(text)).collect();
        let mut ranked = ranked(service, &self.query, &texts, progress)?;
        ranked.truncate(self.top_n.unwrap_or(usize::MAX));
        let result = |(index, relevance_score): (usize, f64)| {
            let document = (self.return_documents == Some(true)).then(|| self.documents[index].as_object());
            CohereResult { index, relevance_score, document }
        };
        let results = ranked.into_iter().map(result).collect();
        Ok(CohereRanking { id: MODEL_NAME, results, meta: json!({"billed_units": {"search_units": 0}}) })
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

impl TeiRerank {
    fn answer(&self, service: &Service, progress: &Progress) -> Result<Vec<TeiRank>> {
        let truncate = self.truncate == Some(true);
        let texts: Vec<&str> = self.texts.iter().map(|text| if truncate { truncated(text) } else { text }).collect();
        let rank = |(index, score): (usize, f64)| {
            let text = (self.return_text == Some(true)).then(|| self.texts[index].clone());
            TeiRank { index, score, text }
        };
        Ok(ranked(service, &self.query, &texts, progress)?.into_iter().map(rank).collect())
    }
}

/// Rank `texts` as Text Embeddings Inference does, or `documents` as Cohere does.
#[derive(Deserialize, JsonSchema)]
#[serde(untagged, expecting = "give a string `query`, and a list of strings as `texts` or as `documents`")]
pub enum AnyRerank {
    Tei(TeiRerank),
    Cohere(CohereRerank),
}

/// The ranking in the form that belongs to the request's.
#[derive(Serialize, JsonSchema)]
#[serde(untagged)]
pub enum AnyRanking {
    Tei(Vec<TeiRank>),
    Cohere(CohereRanking),
}

impl Request for AnyRerank {
    type Answer = AnyRanking;
    const NAME: &str = "rerank";

    fn items(&self) -> usize {
        match self {
            Self::Tei(request) => request.texts.len(),
            Self::Cohere(request) => request.items(),
        }
    }

    fn effort(&self, service: &Service) -> Effort {
        match self {
            Self::Tei(TeiRerank { query, texts, .. }) => {
                Effort::of_text_pairs(service, TextMethod::Blend, texts.iter().map(|text| (query.len(), text.len())))
            }
            Self::Cohere(request) => request.effort(service),
        }
    }

    fn answer(&self, service: &Service, progress: &Progress) -> Result<AnyRanking> {
        match self {
            Self::Tei(request) => request.answer(service, progress).map(AnyRanking::Tei),
            Self::Cohere(request) => request.answer(service, progress).map(AnyRanking::Cohere),
        }
    }
}
