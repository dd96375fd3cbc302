//! Addresses, paths, blobs of letters and contractions.

use std::ops::Range;

use query::reading::Lexicon;

use super::{List, list};

/// No word that people would choose has more letters than this.
const MAX_WORD_LETTERS: usize = 30;
/// From this length on, a run of letters and digits is a blob if it looks random.
const MIN_BLOB_LETTERS: usize = 14;
/// A hash changes between letters and digits at least so often.
const MIN_HASH_CHANGES: usize = 5;
/// No word has so many consonants in a row.
const BLOB_CONSONANTS: usize = 7;
/// Nor has any the same letter so many times in a row.
const BLOB_REPEATS: usize = 4;

static DOMAINS: List = List::new(|| list("domains"));
static PRODUCTS: List = List::new(|| list("products"));
static CLITICS: List = List::new(|| list("clitics"));
static CONTRACTIONS: List = List::new(|| list("contractions"));

/// The junk in a folded text. The user's own words are never junk.
pub fn spans(lexicon: &Lexicon, folded: &str) -> Vec<Range<usize>> {
    let is_left_out = |chunk: &str| is_junk(lexicon, chunk) && !lexicon.segmenter().is_user_word(chunk);
    chunks(folded).filter(|span| is_left_out(&folded[span.clone()])).collect()
}

fn is_junk(lexicon: &Lexicon, chunk: &str) -> bool {
    // Nearly every chunk of English is a plain word, which is spared the searches for marks.
    if chunk.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return is_blob(chunk) || CONTRACTIONS.contains(chunk);
    }
    is_address(chunk) || is_path(chunk) || is_blob(chunk) || is_contraction(lexicon, chunk)
}

/// The runs of ASCII that could be one address, without the punctuation around them.
fn chunks(folded: &str) -> impl Iterator<Item = Range<usize>> {
    let is_inside =
        |byte: &u8| byte.is_ascii_alphanumeric() || byte.is_ascii_graphic() && !b",;\"<>()[]{}|".contains(byte);
    let bytes = folded.as_bytes();
    let mut end = 0;
    std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(|byte| byte.is_ascii_alphanumeric() || *byte == b'/')?;
        end = start + bytes[start..].iter().take_while(|byte| is_inside(byte)).count();
        let chunk = folded[start..end].trim_end_matches(['.', '!', '?', ':', '\'', '*']);
        Some(start..start + chunk.len())
    })
}

fn is_address(chunk: &str) -> bool {
    if !chunk.contains(['.', ':']) {
        return false;
    }
    if chunk.contains("://") || chunk.contains("www.") {
        return true;
    }
    if let Some((_, host)) = chunk.split_once('@') {
        return host.contains('.');
    }
    let host = chunk.split(['/', '?']).next().unwrap_or(chunk);
    let has_path = host.len() < chunk.len();
    let is_numeric_host = host.split('.').count() == 4 && host.chars().all(|c| c.is_ascii_digit() || ".:".contains(c));
    let is_named_host = |name: &str| {
        let Some((_, domain)) = name.rsplit_once('.') else { return false };
        let is_country = domain.len() == 2 && domain.bytes().all(|byte| byte.is_ascii_lowercase());
        (DOMAINS.contains(domain) || is_country && has_path) && !PRODUCTS.contains(name)
    };
    // A colon stands before a port, or after a label such as "web".
    is_numeric_host || host.split(':').any(is_named_host)
}

fn is_path(chunk: &str) -> bool {
    let is_unix_path = chunk.strip_prefix('/').is_some_and(|rest| rest.contains('/'));
    is_unix_path || chunk.get(1..3) == Some(":\\")
}

fn is_blob(chunk: &str) -> bool {
    if chunk.len() < MIN_BLOB_LETTERS {
        return false;
    }
    let is_uuid = chunk.split('-').map(str::len).eq([8, 4, 4, 4, 12]);
    let mut runs = chunk.split(|c: char| !c.is_ascii_alphanumeric()).map(str::as_bytes);
    is_uuid || runs.any(|run| run.len() > MAX_WORD_LETTERS || run.len() >= MIN_BLOB_LETTERS && looks_random(run))
}

fn looks_random(run: &[u8]) -> bool {
    let is_consonant = |byte: &u8| byte.is_ascii_alphabetic() && !b"aeiouy".contains(byte);
    let changes = run.windows(2).filter(|pair| pair[0].is_ascii_digit() != pair[1].is_ascii_digit()).count();
    changes >= MIN_HASH_CHANGES
        || run.windows(BLOB_CONSONANTS).any(|letters| letters.iter().all(is_consonant))
        || run.windows(BLOB_REPEATS).any(|letters| letters.iter().all(|&letter| letter == letters[0]))
}

fn is_contraction(lexicon: &Lexicon, chunk: &str) -> bool {
    match chunk.rsplit_once('\'') {
        Some((word, "s")) if lexicon.language().is_stop_word(word) => true,
        Some((_, clitic)) if CLITICS.contains(clitic) => true,
        _ => CONTRACTIONS.contains(chunk),
    }
}
