//! From a text to the windows of tokens that the network reads.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::value::RawValue;
use tokenizers::{EncodeOptions, Tokenizer, pipeline::normalize_all};

use crate::settings::Settings;
use crate::unigram::{self, Unigram};
use crate::weights::Fault;

/// What the library is given in place of a Unigram model.
const EMPTY_MODEL: &str = r#"{"type": "Unigram", "unk_id": 0, "vocab": [["<unk>", 0]]}"#;

pub struct Cutter {
    tokenizer: Tokenizer,
    /// With this, the tokenizer only normalises.
    unigram: Option<Unigram>,
    /// The tokens that mark the start and the end of a window.
    marks: [u32; 2],
    /// How many tokens fit between them.
    room: usize,
    lowercases: bool,
}

#[derive(Deserialize)]
struct ModelKind {
    #[serde(rename = "type")]
    name: String,
}

impl Cutter {
    pub fn new(tokenizer_json: &[u8], settings: &Settings) -> Result<Self, Fault> {
        let (tokenizer, unigram) =
            load(tokenizer_json).map_err(|cause| format!("its tokenizer is not supported: {cause}"))?;
        let marks = ids(&tokenizer, "", EncodeOptions::default()).map_err(|cause| cause.to_string())?;
        let marks: [u32; 2] =
            marks.try_into().map_err(|_| "its tokenizer does not mark the start and the end of a text")?;
        let room =
            settings.window.checked_sub(marks.len()).filter(|&room| room > 0).ok_or("its window holds no token")?;
        Ok(Self { tokenizer, unigram, marks, room, lowercases: settings.lowercases })
    }

    /// One more than the highest id.
    pub fn vocabulary_size(&self) -> usize {
        self.unigram.as_ref().map_or_else(|| self.tokenizer.get_vocab_size(true), Unigram::size)
    }

    /// A text that is too long for one window is parted evenly among several.
    pub fn windows(&self, text: &str) -> Result<Vec<Vec<u32>>, Fault> {
        let ids = if self.lowercases { self.cut(&text.to_lowercase()) } else { self.cut(text) };
        let ids = ids.map_err(|cause| format!("its tokenizer failed: {cause}"))?;
        let [start, end] = self.marks;
        if ids.is_empty() {
            return Ok(vec![vec![start, end]]);
        }
        let windows = ids.len().div_ceil(self.room);
        Ok(ids.chunks(ids.len().div_ceil(windows)).map(|part| [&[start], part, &[end]].concat()).collect())
    }

    fn cut(&self, text: &str) -> tokenizers::Result<Vec<u32>> {
        match &self.unigram {
            Some(unigram) => Ok(unigram.cut(&normalize_all(self.tokenizer.get_normalizers(), text)?)),
            None => ids(&self.tokenizer, text.trim(), EncodeOptions::no_specials()),
        }
    }
}

fn load(json: &[u8]) -> tokenizers::Result<(Tokenizer, Option<Unigram>)> {
    let mut parts: BTreeMap<&str, &RawValue> = serde_json::from_slice(json)?;
    let model = parts.get("model").ok_or("it has no model")?.get();
    if serde_json::from_str::<ModelKind>(model)?.name != "Unigram" {
        return Ok((tokenizers::from_bytes(json)?, None));
    }
    let unigram: unigram::Stored = serde_json::from_str(model)?;
    parts.insert("model", serde_json::from_str(EMPTY_MODEL)?);
    parts.insert("added_tokens", serde_json::from_str("[]")?);
    Ok((tokenizers::from_str(&serde_json::to_string(&parts)?)?, Some(unigram.into())))
}

fn ids(tokenizer: &Tokenizer, text: &str, options: EncodeOptions) -> tokenizers::Result<Vec<u32>> {
    let mut tokens = vec![];
    tokenizer.encode_into(text, &options.without_padding().without_truncation(), &mut tokens)?;
    Ok(tokens.into_iter().map(u32::from).collect())
}
