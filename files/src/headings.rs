//! What a heading says about its column. The words are in `headings.txt`.

use std::{collections::HashMap, fmt, sync::LazyLock};

/// A longer cell is text.
const MAX_HEADING_CHARS: usize = 40;

/// What a column holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Role {
    /// The text of a document or of an entry of a list.
    Text,
    /// The first text of a pair.
    A,
    /// The second text of a pair.
    B,
    /// People's judgement of a pair.
    Score,
    /// A document's title.
    Title,
    /// What the user calls the row.
    Id,
    /// The keywords that people gave a document.
    Keywords,
    /// The class that people put a document in.
    Label,
}

impl Role {
    /// Whether every shape can do without it.
    pub(crate) fn is_optional(self) -> bool {
        matches!(self, Self::Title | Self::Id | Self::Keywords | Self::Label)
    }
}

impl fmt::Display for Role {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(&format!("{self:?}").to_lowercase())
    }
}

/// What a table is read as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    /// Two texts a row.
    Pairs {
        /// Whether there must be a column of scores.
        scored: bool,
    },
    /// One short text a row.
    List,
    /// One document a row.
    Documents,
}

impl Shape {
    /// Its roles, in the order in which a caller names their columns.
    pub fn roles(self) -> &'static [Role] {
        match self {
            Self::Pairs { .. } => &[Role::A, Role::B, Role::Score],
            Self::List => &[Role::Text, Role::Id],
            Self::Documents => &[Role::Text, Role::Title, Role::Id, Role::Keywords, Role::Label],
        }
    }

    pub(crate) fn is_pairs(self) -> bool {
        matches!(self, Self::Pairs { .. })
    }

    /// The name of the list of headings for its texts.
    pub(crate) fn text_headings(self) -> &'static str {
        if self == Self::List { "list" } else { "document" }
    }
}

/// The lines of each list.
static LISTS: LazyLock<HashMap<&str, Vec<Vec<&str>>>> = LazyLock::new(|| {
    let mut lists = HashMap::<_, Vec<_>>::new();
    for (name, words) in include_str!("headings.txt").lines().filter_map(|line| line.split_once(' ')) {
        lists.entry(name).or_default().push(words.split(' ').collect());
    }
    lists
});

fn words(list: &str) -> impl Iterator<Item = &'static str> {
    LISTS[list].iter().flatten().copied()
}

/// A heading in lower case, without spaces, marks or a remark in brackets.
pub fn plain(cell: &str) -> String {
    let name = cell.split(['(', '（']).next().unwrap_or(cell);
    name.chars().filter(|c| c.is_alphanumeric()).take(MAX_HEADING_CHARS).flat_map(char::to_lowercase).collect()
}

/// How well a heading fits a list. Less is better.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rank {
    /// The line of the list, from 0.
    pub tier: usize,
    /// Whether it says whose it is, as `user_id` does.
    pub has_owner: bool,
    is_synonym: bool,
}

pub fn rank(list: &str, cell: &str) -> Option<Rank> {
    let heading = plain(cell);
    let fit = |tier: usize, word: &str| {
        let owner = heading.strip_suffix(word)?;
        let has_owner = !owner.is_empty();
        let is_synonym = words(list).next() != Some(word);
        (!has_owner || words("owner").any(|known| known == owner)).then_some(Rank { tier, has_owner, is_synonym })
    };
    let tiers = LISTS[list].iter().enumerate();
    tiers.flat_map(|(tier, words)| words.iter().filter_map(move |word| fit(tier, word))).min()
}

pub fn is_in(list: &str, cell: &str) -> bool {
    rank(list, cell).is_some()
}

pub fn is_known(cell: &str) -> bool {
    is_id(cell)
        || ["document", "list", "phrasings", "title", "keywords", "label", "other"].iter().any(|list| is_in(list, cell))
}

/// An ending counts only as a word of its own: in `doc_id` and `docId`, but not in `paid`.
pub fn is_id(cell: &str) -> bool {
    let name = cell.trim_end_matches('.');
    let ends_in = |ending: &str| {
        let Some((stem, end)) = name.split_at_checked(name.len().saturating_sub(ending.len())) else { return false };
        let is_joined = stem.ends_with(|c: char| c.is_ascii_alphabetic()) && end.starts_with(char::is_lowercase);
        end.eq_ignore_ascii_case(ending) && !is_joined
    };
    cell == "#" || is_in("id", cell) || (name.len() < MAX_HEADING_CHARS && words("id-ending").any(ends_in))
}

pub fn is_score(cell: &str) -> bool {
    cell.chars().count() < MAX_HEADING_CHARS && words("score").any(|word| cell.to_lowercase().contains(word))
}

/// The columns that are headed as the first and second text: word1 and word2, 句子A and 句子B, query and title.
pub fn find_pair(header: &[String]) -> Option<[usize; 2]> {
    let header: Vec<String> = header.iter().map(|cell| plain(cell)).collect();
    let couples = |list| words(list).filter_map(|couple| couple.split_once('/'));
    let place = |name: &str| header.iter().position(|heading| heading == name);
    let partner = |heading: &str| {
        let numbered = couples("endings").find_map(|(own, other)| {
            let stem = heading.strip_suffix(own).filter(|&stem| words("stem").any(|known| known == stem))?;
            place(&format!("{stem}{other}"))
        });
        numbered.or_else(|| couples("couple").filter(|&(own, _)| own == heading).find_map(|(_, other)| place(other)))
    };
    let by_ending = || {
        let is_name = |&column: &usize| words("couple-ending").any(|ending| header[column].ends_with(ending));
        (0..header.len()).filter(is_name).collect::<Vec<_>>().try_into().ok()
    };
    header.iter().enumerate().find_map(|(first, heading)| Some([first, partner(heading)?])).or_else(by_ending)
}
