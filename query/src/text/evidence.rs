//! Why two texts score as they do.

use std::collections::BTreeMap;

use serde::Serialize;

/// The evidence for a text score.
#[derive(Clone, Debug, Default, Serialize, schemars::JsonSchema)]
pub struct TextEvidence {
    /// The words of each text that were compared.
    pub words: [Vec<String>; 2],
    /// The score of each word of the first text with each of the second.
    pub matrix: Vec<Vec<f64>>,
    /// The pairs that were matched, best first.
    pub matches: Vec<MatchedWords>,
    /// Where the texts contradict each other. Only `blend` looks for that.
    pub clashes: Vec<Clash>,
    /// For `blend`, what each part does to the score: it `adds`, it `subtracts`, or it `weighs` other parts.
    pub effects: BTreeMap<&'static str, &'static str>,
}

/// Words that set two texts against each other.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct Clash {
    /// The name of the part of the score that it lowers, such as `opposite` or `number-clash`.
    pub kind: &'static str,
    /// The words as the first text spells them. Empty if only the second has any.
    pub a: String,
    /// The same for the second text.
    pub b: String,
}

/// A word of each text, matched.
#[derive(Clone, Debug, Serialize, schemars::JsonSchema)]
pub struct MatchedWords {
    /// The word of the first text.
    pub a: String,
    /// The word of the second.
    pub b: String,
    /// How related they are.
    pub score: f64,
    /// Their row and column in the matrix.
    pub cell: [usize; 2],
}

/// How much of a judgement the caller wants.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Wanted {
    Score,
    Parts,
    /// With so many of the first words of each text.
    Evidence(usize),
}

impl Wanted {
    /// How many words of each text the evidence is to hold, if there is to be any.
    pub fn explained_words(self) -> Option<usize> {
        match self {
            Self::Evidence(words) => Some(words),
            Self::Score | Self::Parts => None,
        }
    }
}

/// What a method found for two texts.
#[derive(Default)]
pub struct Judgement {
    pub score: f64,
    pub parts: Vec<(&'static str, f64)>,
    pub evidence: Option<TextEvidence>,
}

impl TextEvidence {
    pub(super) fn new(words: [Vec<String>; 2], matrix: Vec<Vec<f64>>, cells: &[[usize; 2]]) -> Self {
        let [rows, columns] = &words;
        let matched = |&[row, column]: &[usize; 2]| MatchedWords {
            a: rows[row].clone(),
            b: columns[column].clone(),
            score: matrix[row][column],
            cell: [row, column],
        };
        Self { matches: cells.iter().map(matched).collect(), words, matrix, ..Self::default() }
    }

    /// The same evidence for no more than the first `most` words of each text.
    pub(super) fn truncated(mut self, most: usize) -> Self {
        for words in &mut self.words {
            words.truncate(most);
        }
        self.matrix.truncate(most);
        for row in &mut self.matrix {
            row.truncate(most);
        }
        self.matches.retain(|matched| matched.cell.iter().all(|&place| place < most));
        self
    }

    /// The same evidence for the two texts in the other order.
    pub(super) fn transposed(self) -> Self {
        let [rows, columns] = self.words;
        let matrix = (0..columns.len()).map(|column| self.matrix.iter().map(|row| row[column]).collect()).collect();
        let flipped = |&MatchedWords { cell: [row, column], .. }: &MatchedWords| [column, row];
        let cells: Vec<[usize; 2]> = self.matches.iter().map(flipped).collect();
        let clashes = self.clashes.into_iter().map(|Clash { kind, a, b }| Clash { kind, a: b, b: a }).collect();
        Self { clashes, effects: self.effects, ..Self::new([columns, rows], matrix, &cells) }
    }
}
