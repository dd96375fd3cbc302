use std::sync::OnceLock;

use aho_corasick::{AhoCorasick, MatchKind};
use foldhash::HashMap;

use crate::is_han;

/// Characters below this have a slot of their own in the table.
const DENSE: usize = 0xA000;
/// In the table, this marks a character that must be looked up among the special ones.
const SPECIAL: char = '\0';
/// How far the full-width forms of ASCII lie above it.
const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;

/// Gives one spelling to the variants of a text: Traditional and Simplified, full and half width, upper and lower case.
pub struct Folder {
    /// What a character becomes, or [`SPECIAL`].
    dense: Vec<char>,
    special: HashMap<char, Special>,
    regional: Vec<(String, String)>,
    regional_finder: OnceLock<Option<AhoCorasick>>,
}

/// A rare character, or one that some phrases convert differently (乾 in 乾燥 and in 乾隆).
struct Special {
    usual: char,
    exceptions: Vec<Exception>,
}

/// What a character becomes between two pieces of text.
struct Exception {
    before: String,
    after: String,
    becomes: char,
}

impl Folder {
    /// The table that this program was compiled with. An index keeps the one that built it.
    ///
    /// `scripts/derive_scripts_table.py` derives it from the dictionaries of OpenCC, which are under Apache-2.0.
    pub const TABLE: &str = include_str!("../data/scripts.tsv");

    /// Reads lines of `kind<TAB>from<TAB>to`: `character` lines first, then `phrase` and `regional`.
    pub fn from_table(table: &str) -> Self {
        let dense = (0..DENSE as u32).map(|code| char::from_u32(code).unwrap_or_default()).collect();
        let mut folder =
            Self { dense, special: HashMap::default(), regional: vec![], regional_finder: OnceLock::new() };
        for line in table.lines() {
            let mut fields = line.split('\t');
            match (fields.next(), fields.next(), fields.next()) {
                (Some("character"), Some(from), Some(to)) => {
                    for (from, to) in from.chars().zip(to.chars()) {
                        folder.add_character(from, to);
                    }
                }
                (Some("phrase"), Some(from), Some(to)) => folder.add_phrase(from, to),
                (Some("regional"), Some(from), Some(to)) => folder.regional.push((from.into(), to.into())),
                _ => {}
            }
        }
        folder
    }

    fn add_character(&mut self, from: char, to: char) {
        match self.dense.get_mut(from as usize) {
            Some(slot) => *slot = to,
            None => {
                self.special.insert(from, Special { usual: to, exceptions: vec![] });
            }
        }
    }

    fn add_phrase(&mut self, from: &str, to: &str) {
        for ((at, c), wanted) in from.char_indices().zip(to.chars()) {
            let usual = self.simplify_at("", 0, c);
            if usual != wanted {
                let special = self.special.entry(c).or_insert(Special { usual, exceptions: vec![] });
                let before = from[..at].into();
                let after = from[at + c.len_utf8()..].into();
                special.exceptions.push(Exception { before, after, becomes: wanted });
                if let Some(slot) = self.dense.get_mut(c as usize) {
                    *slot = SPECIAL;
                }
            }
        }
    }

    /// The Simplified form of `c`, which stands at byte `at` of `text`.
    #[inline]
    fn simplify_at(&self, text: &str, at: usize, c: char) -> char {
        if let Some(&simple) = self.dense.get(c as usize).filter(|&&simple| simple != SPECIAL) {
            return simple;
        }
        let Some(special) = self.special.get(&c) else { return c };
        let before = &text[..at];
        let after = text.get(at + c.len_utf8()..).unwrap_or_default();
        let applies =
            |exception: &&Exception| before.ends_with(&exception.before) && after.starts_with(&exception.after);
        special.exceptions.iter().find(applies).map_or(special.usual, |exception| exception.becomes)
    }

    /// Converts to Simplified script and changes nothing else.
    pub fn simplify(&self, text: &str) -> String {
        let mut simple = String::with_capacity(text.len());
        simple.extend(text.char_indices().map(|(at, c)| self.simplify_at(text, at, c)));
        simple
    }

    /// Folds script, width and case. The result has as many characters as `text`.
    pub fn fold(&self, text: &str) -> String {
        let mut folded = String::with_capacity(text.len());
        folded.extend(text.char_indices().map(|(at, c)| match c {
            '\0'..='\x7f' => c.to_ascii_lowercase(),
            _ if is_han(c) => self.simplify_at(text, at, c),
            '！'..='～' => ((c as u32 - FULL_WIDTH_OFFSET) as u8 as char).to_ascii_lowercase(),
            '\u{a0}' | '\u{3000}' => ' ',
            '・' | '‧' | '•' => '·',
            '’' => '\'',
            // These are common, and need not go through Unicode's slow tables.
            '、' | '。' => c,
            _ => c.to_lowercase().next().unwrap_or(c),
        }));
        folded
    }

    /// Simplified text with Taiwan's terms replaced by the mainland's (软体 by 软件), if it has any.
    pub fn regional(&self, simple: &str) -> Option<String> {
        let build = || {
            let terms = self.regional.iter().map(|(from, _)| from);
            AhoCorasick::builder().match_kind(MatchKind::LeftmostLongest).build(terms).ok()
        };
        let finder = self.regional_finder.get_or_init(build).as_ref()?;
        if !finder.is_match(simple) {
            return None;
        }
        let mut replaced = String::new();
        finder.replace_all_with(simple, &mut replaced, |found, _, replaced| {
            let (_, mainland) = &self.regional[found.pattern()];
            replaced.push_str(mainland);
            true
        });
        Some(replaced)
    }
}

impl Default for Folder {
    fn default() -> Self {
        Self::from_table(Self::TABLE)
    }
}
