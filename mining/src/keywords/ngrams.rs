//! The candidates of `blend`: short runs of words, counted with what stands around them.

use std::ops::Range;

use foldhash::HashMap;
use store::{Cursor, NONE};
use text::Pos;

use super::table::mix;
use crate::analysis::{Analysis, Token};

const MAX_WORDS: usize = 5;

/// A distinct run of terms.
pub struct Ngram {
    /// Where it first occurs.
    pub run: Range<usize>,
    /// The token at which it last starts.
    pub last: usize,
    pub count: u32,
    /// A hash of its terms.
    pub hash: u64,
    /// How often no noun or adjective stands before it, after it, and on neither side.
    pub bounded: [u32; 3],
    /// How often it comes in its commonest extension by one word to the left, and to the right.
    pub extended: [u32; 2],
    /// Its place among the index's names.
    pub cursor: Option<Cursor>,
    /// The n-grams without its first word, and without its last.
    shorter: [u32; 2],
}

fn can_bound(token: &Token) -> bool {
    !token.is_stop && token.pos.is_content()
}

/// The n-grams that could be keywords.
pub fn candidates(document: &Analysis) -> Vec<Ngram> {
    let (tokens, names) = (&document.tokens, &document.index.store.names.keys);
    let joins: Vec<bool> = (0..=tokens.len()).map(|at| at > 0 && at < tokens.len() && document.continues(at)).collect();
    let is_inner = |token: &Token| {
        can_bound(token) || token.pos == Pos::Preposition || !token.is_stop && token.pos != Pos::Punctuation
    };
    let (mut all, mut places) = (
        Vec::<Ngram>::with_capacity(tokens.len()),
        HashMap::with_capacity_and_hasher(tokens.len(), Default::default()),
    );
    // From the end, so that the n-grams that start one word later are known, and the first occurrence is met last.
    let mut later = [NONE; MAX_WORDS];
    for start in (0..tokens.len()).rev() {
        let mut here = [NONE; MAX_WORDS];
        let reach = (start..tokens.len())
            .take(MAX_WORDS)
            .take_while(|&at| if at == start { can_bound(&tokens[at]) } else { joins[at] && is_inner(&tokens[at]) });
        for (length, end) in reach.enumerate() {
            let shorter = length.checked_sub(1).map_or([NONE; 2], |less| [later[less], here[less]]);
            let place = *places.entry((shorter[1], tokens[end].term)).or_insert_with(|| {
                let (entry, before) = (&document.terms[tokens[end].term as usize].entry, all.get(shorter[1] as usize));
                let onward = |before: &Ngram| {
                    names.follow(
                        before.cursor?,
                        &document.folded[document.span(start..end).end..document.span(end..end + 1).end],
                    )
                };
                let (hash, cursor) =
                    (mix(before.map_or(0, |before| before.hash), entry.id), before.map_or(entry.cursor, onward));
                all.push(Ngram {
                    run: 0..0,
                    last: start,
                    count: 0,
                    hash,
                    bounded: [0; 3],
                    extended: [0; 2],
                    cursor,
                    shorter,
                });
                all.len() as u32 - 1
            });
            let [left, right] =
                [!joins[start] || !tokens[start - 1].is_nominal(), !joins[end + 1] || !tokens[end + 1].is_nominal()];
            let ngram = &mut all[place as usize];
            (ngram.run, ngram.count, here[length]) = (start..end + 1, ngram.count + 1, place);
            ngram.bounded.iter_mut().zip([left, right, left && right]).for_each(|(count, is)| *count += u32::from(is));
        }
        later = here;
    }
    for at in 0..all.len() {
        let (count, shorter) = (all[at].count, all[at].shorter);
        for side in (0..2).filter(|&side| shorter[side] != NONE) {
            let extended = &mut all[shorter[side] as usize].extended[side];
            *extended = count.max(*extended);
        }
    }
    all.retain(|ngram| {
        let (last, text) = (&tokens[ngram.run.end - 1], document.text(ngram.run.clone()));
        can_bound(last)
            && last.pos != Pos::Adverb
            && text.chars().nth(1).is_some()
            && text.chars().any(|c| text::is_han(c) || c.is_alphabetic())
    });
    all
}
