//! The cause of a refusal as a code with details, so that a client can say it in its own words.

use serde_json::{Value, json};
use wikirel::{Error, Fault};

/// A name that stays the same when the message is reworded.
pub fn code(error: &Error) -> &'static str {
    match error {
        Error::Content { fault: Some(fault), .. } => fault.into(),
        other => other.into(),
    }
}

/// The names and the numbers that the message holds.
pub fn details(error: &Error) -> Value {
    match error {
        Error::Content { fault: Some(Fault::UnclearSheet(sheets)), .. } => json!({"sheets": sheets}),
        Error::Content { line: Some(line), .. } => json!({"line": line}),
        Error::NoPage(name) | Error::NoCategory(name) | Error::UnknownLabel(name) | Error::NoEntry(name) => {
            json!({"name": name})
        }
        Error::OutOfRange { least, most, .. } => json!({"least": least, "most": most}),
        Error::TooFewDocuments { clusters, documents } => json!({"clusters": clusters, "documents": documents}),
        Error::TooLarge { limit, unit, .. } => json!({"limit": limit, "unit": unit}),
        _ => json!({}),
    }
}
