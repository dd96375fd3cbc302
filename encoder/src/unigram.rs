//! SentencePiece's Unigram model, which cuts a word into the likeliest run of pieces.
//!
//! The `tokenizers` library has one, but it takes a second and hundreds of megabytes to load XLM-R's 250,000 pieces.

use foldhash::HashMap;
use serde::Deserialize;

/// Stands before each word, in place of its space.
const WORD_START: char = '▁';
/// A character without a piece is this much less likely than the least likely piece, as in SentencePiece.
const UNKNOWN_PENALTY: f64 = 10.0;

/// The model as tokenizer.json has it.
#[derive(Deserialize)]
pub struct Stored {
    unk_id: u32,
    /// Each piece with its log-probability, in the order of their ids.
    vocab: Vec<(Box<str>, f64)>,
}

#[derive(Clone, Copy)]
struct Piece {
    id: u32,
    score: f64,
}

pub struct Unigram {
    pieces: HashMap<Box<str>, Piece>,
    unknown: Piece,
    longest_bytes: usize,
    size: usize,
}

/// The likeliest cut of the start of a word.
#[derive(Clone, Copy)]
struct Path {
    score: f64,
    last_id: u32,
    last_start: usize,
}

impl From<Stored> for Unigram {
    fn from(Stored { unk_id, vocab }: Stored) -> Self {
        let least_score = vocab.iter().map(|&(_, score)| score).fold(0.0, f64::min);
        Self {
            unknown: Piece { id: unk_id, score: least_score - UNKNOWN_PENALTY },
            longest_bytes: vocab.iter().map(|(piece, _)| piece.len()).max().unwrap_or(0),
            size: vocab.len(),
            pieces: vocab.into_iter().zip(0..).map(|((text, score), id)| (text, Piece { id, score })).collect(),
        }
    }
}

impl Unigram {
    /// One more than the highest id.
    pub fn size(&self) -> usize {
        self.size
    }

    /// The ids of the pieces of a normalised text.
    pub fn cut(&self, text: &str) -> Vec<u32> {
        let words = text.split(|c: char| c.is_whitespace() || c == WORD_START).filter(|word| !word.is_empty());
        words.flat_map(|word| self.cut_word(&format!("{WORD_START}{word}"))).collect()
    }

    /// Viterbi's algorithm, over the bytes at which characters end.
    fn cut_word(&self, word: &str) -> Vec<u32> {
        let mut best = vec![Path { score: f64::NEG_INFINITY, last_id: self.unknown.id, last_start: 0 }; word.len() + 1];
        best[0].score = 0.0;
        for (start, first) in word.char_indices() {
            let lengths = word[start..].char_indices().map(|(at, c)| at + c.len_utf8());
            for length in lengths.take_while(|&length| length <= self.longest_bytes.max(first.len_utf8())) {
                let fallback = (length == first.len_utf8()).then_some(&self.unknown);
                let Some(piece) = self.pieces.get(&word[start..start + length]).or(fallback) else { continue };
                let score = best[start].score + piece.score;
                if score > best[start + length].score {
                    best[start + length] = Path { score, last_id: piece.id, last_start: start };
                }
            }
        }
        let mut ids = vec![];
        let mut end = word.len();
        while end > 0 {
            ids.push(best[end].last_id);
            end = best[end].last_start;
        }
        ids.reverse();
        // A run of unknown characters is one token.
        ids.dedup_by(|next, kept| next == kept && *kept == self.unknown.id);
        ids
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_likeliest_cut_wins_over_the_longest_piece() {
        let vocab = [("<unk>", 0.0), ("▁", -1.0), ("▁ab", -2.0), ("c", -9.0), ("▁a", -2.0), ("bc", -2.0)];
        let model =
            Unigram::from(Stored { unk_id: 0, vocab: vocab.map(|(piece, score)| (piece.into(), score)).into() });
        assert_eq!(model.cut("abc  ab"), [4, 5, 2]);
        assert_eq!(model.cut("青蛙c"), [1, 0, 3]);
    }
}
