//! The user's groups of words that are to count as one.

use std::cmp::Reverse;

use ::text::{Form, Synonym};
use foldhash::HashMap;
use store::Store;

use super::vocabulary::Vocabulary;
use crate::senses;

/// A word or phrase of a group.
pub struct Member {
    /// As the user's file spells it.
    pub spelling: String,
    /// As it stands in a normalised text.
    pub key: String,
    is_target: bool,
}

/// Groups of at least two members. The first of each is its head, which is read in place of the others.
#[derive(Default)]
pub struct Synonyms {
    groups: Vec<Vec<Member>>,
    /// The key of each member with the place of its group, sorted.
    keys: Vec<(String, usize)>,
}

impl Synonyms {
    /// Makes one group of all `lines` that share a member.
    pub fn new(vocabulary: Vocabulary, lines: Vec<Vec<Synonym>>) -> Self {
        let mut groups = merge(lines, |spelling| key(vocabulary.store, spelling));
        let mut keys = vec![];
        for (place, group) in groups.iter_mut().enumerate() {
            group.sort_by_cached_key(|member| Reverse(Standing::of(vocabulary, member)));
            keys.extend(group.iter().map(|member| (member.key.clone(), place)));
        }
        keys.sort_unstable();
        Self { groups, keys }
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    pub fn groups(&self) -> &[Vec<Member>] {
        &self.groups
    }

    /// The group of a word in any script or case, best known first. It is empty for a word without synonyms.
    pub fn group_of(&self, store: &Store, word: &str) -> &[Member] {
        if self.is_empty() {
            return &[];
        }
        self.group_of_key(&key(store, word))
    }

    /// The same for a word that is normalised already.
    pub fn group_of_key(&self, key: &str) -> &[Member] {
        match self.first_from(key) {
            Some((found, group)) if found == key => &self.groups[*group],
            _ => &[],
        }
    }

    pub fn has_key_starting_with(&self, start: &str) -> bool {
        self.first_from(start).is_some_and(|(key, _)| key.starts_with(start))
    }

    fn first_from(&self, start: &str) -> Option<&(String, usize)> {
        self.keys.get(self.keys.partition_point(|(key, _)| key.as_str() < start))
    }
}

/// A word as it stands in a normalised text.
pub fn key(store: &Store, word: &str) -> String {
    let (normalised, _) = store.folder.normalise(word, Form::Plain);
    normalised.split_whitespace().collect::<Vec<_>>().join(" ")
}

/// How well the index knows a member. An earlier field counts before a later one.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Standing {
    is_known_target: bool,
    is_in_vocabulary: bool,
    has_page: bool,
    documents: u32,
    is_target: bool,
}

impl Standing {
    fn of(vocabulary: Vocabulary, member: &Member) -> Self {
        let word = vocabulary.word_id(&member.key);
        let counted = vocabulary.store.words.as_ref().zip(word);
        let has_page = senses::page(vocabulary.store, &member.spelling).is_some();
        Self {
            is_known_target: member.is_target && (word.is_some() || has_page),
            is_in_vocabulary: word.is_some(),
            has_page,
            documents: counted.map_or(0, |(words, word)| words.records.get(word).documents),
            is_target: member.is_target,
        }
    }
}

/// The groups that the lines join their members into, in the order of the file. It is a union-find.
fn merge(lines: Vec<Vec<Synonym>>, key_of: impl Fn(&str) -> String) -> Vec<Vec<Member>> {
    let mut members: Vec<Member> = vec![];
    let mut parents = vec![];
    let mut places = HashMap::<String, usize>::default();
    for line in lines {
        let mut first_of_line = None;
        for Synonym { spelling, is_target } in line {
            let key = key_of(&spelling);
            if key.is_empty() {
                continue;
            }
            let place = *places.entry(key.clone()).or_insert(members.len());
            if place == members.len() {
                members.push(Member { spelling, key, is_target });
                parents.push(place);
            }
            members[place].is_target |= is_target;
            let line_root = root(&mut parents, *first_of_line.get_or_insert(place));
            let own_root = root(&mut parents, place);
            parents[own_root.max(line_root)] = own_root.min(line_root);
        }
    }
    let mut groups: Vec<Vec<Member>> = members.iter().map(|_| vec![]).collect();
    for (place, member) in members.into_iter().enumerate() {
        groups[root(&mut parents, place)].push(member);
    }
    groups.retain(|group| group.len() > 1);
    groups
}

/// It halves the path as it goes, so that a long chain of lines stays quick.
fn root(parents: &mut [usize], mut place: usize) -> usize {
    while parents[place] != place {
        parents[place] = parents[parents[place]];
        place = parents[place];
    }
    place
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_of_synonyms_that_share_a_member_are_one_group() {
        let lines = ::text::parse_synonyms("a, b\nc, d\nx, X\ne, f\nD => B").unwrap();
        let keys = |group: Vec<Member>| group.into_iter().map(|member| member.key).collect::<String>();
        assert_eq!(merge(lines, str::to_lowercase).into_iter().map(keys).collect::<Vec<_>>(), ["abcd", "ef"]);
    }
}
