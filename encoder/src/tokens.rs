//! From a text to the windows of tokens that the network reads.

use tokenizers::{EncodeOptions, Tokenizer};

use crate::settings::Settings;
use crate::weights::Fault;

pub struct Cutter {
    tokenizer: Tokenizer,
    /// The tokens that mark the start and the end of a window.
    marks: [u32; 2],
    /// How many tokens fit between them.
    room: usize,
    lowercases: bool,
}

impl Cutter {
    pub fn new(tokenizer_json: &[u8], settings: &Settings) -> Result<Self, Fault> {
        let tokenizer = tokenizers::from_bytes(tokenizer_json)
            .map_err(|cause| format!("its tokenizer is not supported: {cause}"))?;
        let marks = ids(&tokenizer, "", EncodeOptions::default())?;
        let marks: [u32; 2] =
            marks.try_into().map_err(|_| "its tokenizer does not mark the start and the end of a text")?;
        let room =
            settings.window.checked_sub(marks.len()).filter(|&room| room > 0).ok_or("its window holds no token")?;
        Ok(Self { tokenizer, marks, room, lowercases: settings.lowercases })
    }

    /// One more than the highest id.
    pub fn vocabulary_size(&self) -> usize {
        self.tokenizer.get_vocab_size(true)
    }

    /// A text that is too long for one window is parted evenly among several.
    pub fn windows(&self, text: &str) -> Result<Vec<Vec<u32>>, Fault> {
        let text = text.trim();
        let options = EncodeOptions::no_specials();
        let ids = if self.lowercases {
            ids(&self.tokenizer, &text.to_lowercase(), options)?
        } else {
            ids(&self.tokenizer, text, options)?
        };
        let [start, end] = self.marks;
        if ids.is_empty() {
            return Ok(vec![vec![start, end]]);
        }
        let windows = ids.len().div_ceil(self.room);
        Ok(ids.chunks(ids.len().div_ceil(windows)).map(|part| [&[start], part, &[end]].concat()).collect())
    }
}

fn ids(tokenizer: &Tokenizer, text: &str, options: EncodeOptions) -> Result<Vec<u32>, Fault> {
    let mut tokens = vec![];
    let encoded = tokenizer.encode_into(text, &options.without_padding().without_truncation(), &mut tokens);
    encoded.map_err(|cause| format!("its tokenizer failed: {cause}"))?;
    Ok(tokens.into_iter().map(u32::from).collect())
}
