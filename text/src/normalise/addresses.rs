//! A web or mail address becomes one short word, so that its pieces count neither as words nor as numbers.

use super::editor::{Rewrite, split_while};

const PREFIX: &str = "urlx";
/// So many letters of a hash follow the prefix, which keeps different addresses apart.
const HASH_LETTERS: usize = 6;
const ALPHABET: u64 = 26;
/// The constants of the FNV-1a hash.
const FNV_OFFSET: u64 = 0xcbf2_9ce4_8422_2325;
const FNV_PRIME: u64 = 0x0100_0000_01b3;
/// No mailbox or host has a longer name. It also keeps the scan of a long run of marks linear.
const MAX_NAME_BYTES: usize = 253;
const SCHEMES: [&str; 4] = ["https://", "http://", "ftp://", "www."];
const DOMAINS: [&str; 5] = [".com", ".cn", ".org", ".edu", ".gov"];

/// Whether a word of a text in canonical form stands for an address.
pub fn is_address(word: &str) -> bool {
    word.len() == PREFIX.len() + HASH_LETTERS && word.starts_with(PREFIX)
}

/// How many bytes the address has that a folded text starts with, if it does.
pub fn address_length(text: &str) -> Option<usize> {
    read(text).map(|(_, rest)| text.len() - rest.len())
}

pub fn read(text: &str) -> Option<Rewrite<'_>> {
    let is_in_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"._-+".contains(byte);
    let (name, after_name) = text.split_at(text.bytes().take(MAX_NAME_BYTES).take_while(is_in_name).count());
    if !name.contains('.') && !after_name.starts_with([':', '@']) {
        return None;
    }
    let is_in_address = |c: char| c.is_ascii_graphic() && !",;\"'<>()[]".contains(c);
    let is_mail = after_name.strip_prefix('@').is_some_and(|host| split_while(host, is_in_address).0.contains('.'));
    let is_web = SCHEMES.iter().any(|scheme| text.starts_with(scheme)) || DOMAINS.iter().any(|end| name.ends_with(end));
    if !is_mail && !is_web {
        return None;
    }
    let address = split_while(text, is_in_address).0.trim_end_matches(['.', '!', '?']);
    Some((word_for(address), &text[address.len()..]))
}

fn word_for(address: &str) -> String {
    let bare = SCHEMES.iter().fold(address, |rest, scheme| rest.strip_prefix(scheme).unwrap_or(rest));
    let bytes = bare.trim_end_matches('/').bytes();
    let mut hash = bytes.fold(FNV_OFFSET, |hash, byte| (hash ^ u64::from(byte)).wrapping_mul(FNV_PRIME));
    let mut word = PREFIX.to_owned();
    for _ in 0..HASH_LETTERS {
        word.push(char::from(b'a' + (hash % ALPHABET) as u8));
        hash /= ALPHABET;
    }
    word
}
