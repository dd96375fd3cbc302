//! The tokenizer of a model, as the JSON that the `tokenizers` library reads.

use std::{fs, path::Path};

use serde_json::{Map, Value, json};

use super::configuration::optional;
use crate::weights::Fault;

/// BERT gives up on a word with more characters.
const MAX_WORD_CHARS: usize = 100;

/// It is brought to the library's current form here, which spares each later load that step.
pub fn read(folder: &Path) -> Result<Vec<u8>, Fault> {
    let tokenizer: Value = match optional(folder, "tokenizer.json")? {
        Some(tokenizer) => tokenizer,
        None => from_vocabulary(folder)?,
    };
    let current = tokenizers::canonicalize_str(&tokenizer.to_string());
    let current = current.map_err(|cause| format!("its tokenizer is not supported: {cause}"))?;
    let compact: Value = serde_json::from_str(&current).map_err(|cause| cause.to_string())?;
    Ok(compact.to_string().into_bytes())
}

/// BERT's tokenizer, for a model that has only the list of its tokens, as many Chinese ones do.
fn from_vocabulary(folder: &Path) -> Result<Value, Fault> {
    let list =
        fs::read_to_string(folder.join("vocab.txt")).map_err(|_| "it has neither tokenizer.json nor vocab.txt")?;
    let vocabulary: Map<String, Value> =
        list.lines().zip(0u32..).map(|(token, id)| (token.into(), id.into())).collect();
    let mark =
        |token: &str| vocabulary.get(token).map(|id| json!([token, id])).ok_or(format!("its vocab.txt lacks {token}"));
    let options: Value = optional(folder, "tokenizer_config.json")?.unwrap_or_default();
    Ok(json!({
        "version": "1.0",
        "added_tokens": [],
        "normalizer": {
            "type": "BertNormalizer",
            "clean_text": true,
            "handle_chinese_chars": options["tokenize_chinese_chars"] != false,
            "strip_accents": options["strip_accents"],
            "lowercase": options["do_lower_case"] != false,
        },
        "pre_tokenizer": {"type": "BertPreTokenizer"},
        "post_processor": {"type": "BertProcessing", "cls": mark("[CLS]")?, "sep": mark("[SEP]")?},
        "model": {
            "type": "WordPiece",
            "unk_token": "[UNK]",
            "continuing_subword_prefix": "##",
            "max_input_chars_per_word": MAX_WORD_CHARS,
            "vocab": vocabulary,
        },
    }))
}
