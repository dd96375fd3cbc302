//! Words that deny, and the places in which they do not.

use std::{ops::Range, sync::LazyLock};

use foldhash::HashSet;

use crate::{is_letter_or_digit, lists::items};

/// These deny wherever they stand in a word.
const NEGATIVES: [char; 6] = ['不', '没', '勿', '唔', '冇', '甭'];
/// These deny at the start of a word.
const PREFIXES: [char; 2] = ['无', '未'];
/// What follows 不 in set phrases that deny nothing.
const SPLIT_PHRASES: [&str; 5] = ["客气", "好意思", "小心", "粘锅", "锈钢"];
/// The longest word that is repeated around 不 in a question, in characters.
const MAX_ASKED_CHARS: usize = 2;

/// Whether a folded word can deny something. [`denies`] tells whether it does in its place.
pub fn is_negation(word: &str) -> bool {
    static DENIALS: LazyLock<HashSet<&str>> = LazyLock::new(|| items(include_str!("../data/denials.txt")).collect());
    static NO_DENIALS: LazyLock<Vec<&str>> = LazyLock::new(|| items(include_str!("../data/no-denials.txt")).collect());
    if DENIALS.contains(word) || word.ends_with("n't") {
        return true;
    }
    let is_negative = word.contains(NEGATIVES) || word.starts_with(PREFIXES);
    is_negative && !NO_DENIALS.iter().any(|harmless| word.starts_with(harmless) || word.ends_with(harmless))
}

/// Whether the word at `span`, which [`is_negation`] accepts, denies there and does not ask.
pub fn denies(text: &str, span: Range<usize>) -> bool {
    let word = &text[span.clone()];
    let Some((at, negative)) = word.match_indices(NEGATIVES).next() else {
        let after = &text[span.end..];
        let is_set_phrase = word == "not" && (after.starts_with(" only") || text[..span.start].ends_with(" or "));
        return !is_set_phrase;
    };
    let before = &text[..span.start + at];
    let after = &text[span.start + at + negative.len()..];
    // The segmenter cuts some set phrases in two. 不知 alone is "I wonder".
    let is_set_phrase =
        negative == "不" && (word == "不知" || SPLIT_PHRASES.iter().any(|rest| after.starts_with(rest)));
    !is_set_phrase && !repeats_around(before, after) && !ends_question(before, negative, after)
}

/// 能不能, 有没有 and 喜欢不喜欢 ask. 不吃不吃 and 不得不得到 do not.
fn repeats_around(before: &str, after: &str) -> bool {
    let mut starts = before.char_indices().rev().take(MAX_ASKED_CHARS);
    starts.any(|(start, c)| {
        is_letter_or_digit(c) && after.starts_with(&before[start..]) && !before[..start].ends_with(NEGATIVES)
    })
}

/// 到了没有 and 去不 ask, and so does 有冇. 还没有 denies.
fn ends_question(before: &str, negative: &str, after: &str) -> bool {
    if negative == "冇" && before.ends_with('有') {
        return true;
    }
    let after = after.strip_prefix('有').unwrap_or(after).trim_start_matches(['啊', '呢', '呀']);
    let leads_to_denial = |c: char| !is_letter_or_digit(c) || "还都也并么却就我你他她们是".contains(c);
    !after.starts_with(is_letter_or_digit) && before.ends_with(|c| !leads_to_denial(c))
}

/// Whether a denial undoes the one before it, given the text from the start of that to the start of this.
pub fn is_double_negation(between: &str) -> bool {
    const CHINESE: [&str; 13] =
        ["不是", "不得", "不能", "不会", "不可", "不可能", "没有", "没", "并非", "并不是", "无", "非", "绝非"];
    CHINESE.contains(&between) || matches!(between, "not " | "never ")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn denies_in(text: &str, word: &str) -> bool {
        let start = text.find(word).unwrap();
        is_negation(word) && denies(text, start..start + word.len())
    }

    #[test]
    fn questions_and_set_words_deny_nothing() {
        for (text, word) in
            [("请勿吸烟", "请勿"), ("还没有", "没有"), ("未发货", "未"), ("do not go", "not"), ("冇货", "冇")]
        {
            assert!(denies_in(text, word), "{text}");
        }
        for (text, word) in [("能不能退", "不能"), ("到了没有?", "没有"), ("不锈钢", "不锈钢"), ("无线网", "无线网")]
        {
            assert!(!denies_in(text, word), "{text}");
        }
    }
}
