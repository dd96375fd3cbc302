//! The optional part of an index that lists the words which its segmenter keeps whole.

use std::{fs, io::ErrorKind, path::Path};

use base::{At, Error, Result};
use serde::{Deserialize, Serialize};
use text::UserWord;

use crate::mapped;

/// The version of this part that this program writes and reads.
const VERSION: u32 = 1;
const FILE: &str = "dictionary.json";

/// The field that the file of every version has.
#[derive(Deserialize)]
struct Header {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct Dictionary {
    version: u32,
    words: Vec<Entry>,
}

#[derive(Serialize, Deserialize)]
struct Entry {
    word: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    frequency: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    tag: Option<String>,
}

/// The words in the index folder `dir`. An index that was never extended with documents has none.
pub(crate) fn read(dir: &Path) -> Result<Vec<UserWord>> {
    let path = dir.join(FILE);
    let bytes = match fs::read(&path) {
        Err(cause) if cause.kind() == ErrorKind::NotFound => return Ok(vec![]),
        read => read.at(&path)?,
    };
    let damaged = |cause: serde_json::Error| Error::damaged(&path, cause);
    let Header { version } = serde_json::from_slice(&bytes).map_err(damaged)?;
    if version != VERSION {
        let cause = format!("its dictionary has version {version}, but this wikirel reads version {VERSION}");
        return Err(Error::content(dir, cause));
    }
    let dictionary: Dictionary = serde_json::from_slice(&bytes).map_err(damaged)?;
    Ok(dictionary.words.into_iter().map(|Entry { word, frequency, tag }| UserWord { word, frequency, tag }).collect())
}

/// Writes the folded `words` that the segmenter must keep whole into the index folder `dir`.
pub fn write_dictionary(dir: &Path, words: Vec<UserWord>) -> Result<()> {
    let words = words.into_iter().map(|UserWord { word, frequency, tag }| Entry { word, frequency, tag }).collect();
    let json = serde_json::to_vec(&Dictionary { version: VERSION, words }).expect("a dictionary is plain data");
    mapped::write(&dir.join(FILE), &[&json])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_read_back_and_a_later_version_is_named() {
        let folder = tempfile::tempdir().unwrap();
        assert!(read(folder.path()).unwrap().is_empty());

        let words: Vec<UserWord> = ["格华止 20 nz", "new york"].into_iter().filter_map(UserWord::parse).collect();
        write_dictionary(folder.path(), words.clone()).unwrap();
        assert_eq!(read(folder.path()).unwrap(), words);

        fs::write(folder.path().join(FILE), r#"{"version": 2}"#).unwrap();
        assert!(read(folder.path()).unwrap_err().to_string().contains("has version 2"));
    }
}
