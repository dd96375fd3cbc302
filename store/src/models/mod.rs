//! The file of a fitted model: one JSON object that names its kind and its format version around the model itself.

mod migration;

use std::{fmt::Display, fs::File, io::Read, path::Path};

use base::{At, Error, Result};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::value::RawValue;

/// The version of the model format that this program writes. It reads the earlier ones too.
const FORMAT: u32 = 2;
const MAX_BYTES: u64 = 256 << 20;

#[derive(Serialize, Deserialize)]
struct Envelope<Body> {
    wikirel_model: String,
    format: u32,
    model: Body,
}

/// The content of the file at `path`. One that is too large is cut short, and so will not decode.
pub fn read(path: &Path) -> Result<Vec<u8>> {
    let mut json = vec![];
    File::open(path).at(path)?.take(MAX_BYTES).read_to_end(&mut json).at(path)?;
    Ok(json)
}

/// The content of the file for a `model` of some `kind`.
pub fn encode(kind: &str, model: &impl Serialize) -> String {
    let envelope = Envelope { wikirel_model: kind.into(), format: FORMAT, model };
    serde_json::to_string(&envelope).expect("a model is plain data") + "\n"
}

/// The kind of the model in a file's content. Errors name `path`.
pub fn kind(json: &[u8], path: &Path) -> Result<String> {
    Ok(open(json, path)?.wikirel_model)
}

/// The model in a file's content, which must be of this `kind`. Errors name `path`.
pub fn decode<Model: DeserializeOwned>(kind: &str, json: &[u8], path: &Path) -> Result<Model> {
    let Envelope { wikirel_model: found, format, model } = open(json, path)?;
    if !(1..=FORMAT).contains(&format) {
        let cause = format!("the model has format version {format}, but this wikirel reads versions up to {FORMAT}");
        return Err(Error::content(path, cause));
    }
    if found != kind {
        return Err(Error::content(path, format!("this model is for {found:?}, not for {kind:?}")));
    }
    if format == FORMAT {
        return serde_json::from_str(model.get()).map_err(|cause| damaged(path, cause));
    }
    let migrated = migration::from_format_1(kind, model.get()).map_err(|cause| damaged(path, cause))?;
    serde_json::from_value(migrated).map_err(|cause| damaged(path, cause))
}

fn open<'a>(json: &'a [u8], path: &Path) -> Result<Envelope<&'a RawValue>> {
    serde_json::from_slice(json).map_err(|cause| damaged(path, cause))
}

fn damaged(path: &Path, cause: impl Display) -> Error {
    Error::content(path, format!("not a wikirel model, or a damaged one ({cause}): train it again"))
}
