//! Brings a model of format 1, whose weights were bare lists, to the current format, which names them.
//!
//! The lists of names here are the order that format 1 had. They never change.

use serde::Deserialize;
use serde::de::Error as _;
use serde_json::{Error, Map, Value, json};

const WORD_SIGNALS: &str = "vectors esa characters definitions links wlm category-content";
const TEXT_SIGNALS: &str = "overlap matching sequence other-numbers number-clash negation";
const TEXT_FEATURES: &str = "constant mix mix-squared overlap short-covered long-covered short-matched long-matched \
    matching short-matched-sharply long-matched-sharply sequence other-numbers number-clash negation \
    short-length long-length short-unshared long-unshared pooled-cosine";
const RANKER_FEATURES: &str = "prior-phrase prior-first-word prior-last-word prior-first-letters prior-last-letters \
    prior-tags prior-edge-tags prior-words prior-characters prior-word-before prior-word-after \
    words characters count relative-count count-by-rarity document-length starts-in-title words-in-title \
    first-place relative-first-place distance-to-title-end share-of-title rarity-before rarity-after spread \
    bounded-left bounded-right bounded-both extended-left extended-right share-of-rarest-word share-of-commonest-word \
    least-rarity greatest-rarity first-rarity last-rarity mean-tfidf greatest-tfidf mean-textrank mean-kl \
    mean-closeness least-closeness is-title link-rate noun-share stop-words capitals";
const CLASSIFIER_FEATURES: &str = "kl tfidf length constant noun person place name verbal-noun foreign idiom adjective \
    verb adverb number preposition conjunction pronoun particle punctuation";

/// The model of some `kind` in the current format.
pub fn from_format_1(kind: &str, json: &str) -> Result<Value, Error> {
    match kind {
        "word" => word(serde_json::from_str(json)?),
        "text" => text(serde_json::from_str(json)?),
        _ => keywords(serde_json::from_str(json)?),
    }
}

fn names(list: &str) -> Vec<&str> {
    list.split_whitespace().collect()
}

fn named(list: &str, values: Vec<impl Into<Value>>) -> Result<Map<String, Value>, Error> {
    let names = names(list);
    if names.len() != values.len() {
        return Err(Error::custom(format!("it has {} weights in place of {}", values.len(), names.len())));
    }
    Ok(names.into_iter().map(String::from).zip(values.into_iter().map(Into::into)).collect())
}

#[derive(Deserialize)]
struct Word {
    weights: Vec<f64>,
    curve: [f64; 2],
}

fn word(Word { weights, curve: [middle, slope] }: Word) -> Result<Value, Error> {
    Ok(json!({"weights": named(WORD_SIGNALS, weights)?, "curve": {"middle": middle, "slope": slope}}))
}

#[derive(Deserialize)]
struct Text {
    weights: Vec<f64>,
    thresholds: Value,
    trained: Option<TrainedText>,
}

#[derive(Deserialize)]
struct TrainedText {
    graded: bool,
    items: Value,
    /// For each feature and then each item, a weight for each output.
    weights: Vec<f64>,
}

fn text(Text { weights, thresholds, trained }: Text) -> Result<Value, Error> {
    let trained = trained.map(trained_text).transpose()?;
    Ok(json!({"weights": named(TEXT_SIGNALS, weights)?, "thresholds": thresholds, "trained": trained}))
}

fn trained_text(TrainedText { graded, items, weights }: TrainedText) -> Result<Value, Error> {
    let outputs = if graded { 4 } else { 1 };
    let (of_features, of_items) = weights.split_at((names(TEXT_FEATURES).len() * outputs).min(weights.len()));
    let features = named(TEXT_FEATURES, of_features.chunks(outputs).collect())?;
    Ok(json!({"graded": graded, "features": features, "items": items, "item_weights": of_items}))
}

#[derive(Deserialize)]
struct Keywords {
    language: Value,
    kl: Value,
    boosted: Option<Classifier>,
    blend: Option<Ranker>,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Classifier {
    Trees(Value),
    Linear(Vec<f64>),
}

#[derive(Deserialize)]
struct Ranker {
    priors: Value,
    trees: Value,
}

fn keywords(Keywords { language, kl, boosted, blend }: Keywords) -> Result<Value, Error> {
    let forest = |features: &str, trees: Value| json!({"features": names(features), "trees": trees});
    let boosted = match boosted {
        Some(Classifier::Trees(trees)) => json!({"trees": forest(CLASSIFIER_FEATURES, trees)}),
        Some(Classifier::Linear(weights)) => json!({"linear": named(CLASSIFIER_FEATURES, weights)?}),
        None => Value::Null,
    };
    let blend =
        blend.map(|Ranker { priors, trees }| json!({"priors": priors, "forest": forest(RANKER_FEATURES, trees)}));
    Ok(json!({"language": language, "kl": kl, "boosted": boosted, "blend": blend}))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn weights_get_the_names_of_their_places() {
        let migrated = from_format_1("word", r#"{"weights": [1, 2, 3, 4, 5, 6, 7], "curve": [8, 9]}"#).unwrap();
        assert_eq!([&migrated["weights"]["wlm"], &migrated["curve"]["slope"]], [6.0, 9.0]);
        assert!(from_format_1("word", r#"{"weights": [1, 2], "curve": [8, 9]}"#).is_err());
        assert_eq!([TEXT_FEATURES, RANKER_FEATURES, CLASSIFIER_FEATURES].map(|list| names(list).len()), [20, 48, 20]);
    }
}
