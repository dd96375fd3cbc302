//! Unicode's normal forms, and the characters that cannot be seen.

use unicode_normalization::UnicodeNormalization;

use super::editor::{Editor, split_while};
use crate::Folder;

pub fn rewrite(folder: &Folder, editor: &mut Editor) {
    let text = editor.text;
    // A fold over all bytes is vectorised, and nearly every text ends here.
    if !text.bytes().fold(false, |found, byte| found | may_start_odd_character(byte)) {
        return;
    }
    let mut done = 0;
    for (at, c) in text.char_indices() {
        if at < done || !is_odd(c) {
            continue;
        }
        let base = text[done..at].chars().next_back().filter(|_| is_combining(c));
        let start = at - base.map_or(0, char::len_utf8);
        let (_, rest) = split_while(&text[at + c.len_utf8()..], is_combining);
        done = text.len() - rest.len();
        let normal: String = text[start..done].chars().filter(|&c| !is_invisible(c)).nfkc().collect();
        editor.replace(start..done, &folder.fold(&normal));
    }
}

/// Whether a byte of UTF-8 starts a character of a block in which [`is_odd`] accepts any.
fn may_start_odd_character(byte: u8) -> bool {
    matches!(byte, 0xc2 | 0xcc | 0xcd | 0xe1..=0xe3 | 0xef..)
}

fn is_odd(c: char) -> bool {
    is_combining(c) || is_invisible(c) || is_compatibility_form(c)
}

/// Accents, the vowels and finals of Hangul, and the voicing marks of kana.
fn is_combining(c: char) -> bool {
    matches!(c, '\u{300}'..='\u{36f}' | '\u{1161}'..='\u{11c2}' | '\u{3099}' | '\u{309a}')
}

/// The soft hyphen, marks of no width or of direction, and variation selectors.
fn is_invisible(c: char) -> bool {
    matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}')
        || matches!(c, '\u{fe00}'..='\u{fe0f}' | '\u{e0100}'..='\u{e01ef}')
}

/// Superscripts, fractions and circled digits are left out, since they would run into the number before them.
fn is_compatibility_form(c: char) -> bool {
    let is_radical_or_ideograph =
        matches!(c, '\u{2e80}'..='\u{2fdf}' | '\u{f900}'..='\u{faff}' | '\u{2f800}'..='\u{2fa1f}');
    let is_ligature_or_unit = matches!(c, '\u{fb00}'..='\u{fb06}' | '\u{3380}'..='\u{33df}');
    let is_styled = matches!(c, '\u{fe50}'..='\u{fe6b}' | '\u{ffe0}'..='\u{ffe6}' | '\u{1d400}'..='\u{1d7ff}');
    is_radical_or_ideograph || is_ligature_or_unit || is_styled
}
