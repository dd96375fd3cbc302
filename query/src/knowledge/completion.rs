//! The most linked titles that start with a prefix.
//!
//! Names are numbered in sorted order, so those with one prefix have their records side by side.
//! One pass over these ranks them all, without reading any of the names.

use std::cmp::Reverse;

use base::Result;
use foldhash::HashSet;
use store::{NONE, Name};

use crate::Index;

/// So many candidates beyond twice the wanted number are gathered before the worst are dropped.
const SPARE_CANDIDATES: usize = 64;

impl Index {
    /// Titles that start with `prefix` in any script or case, or have a redirect that does, the most linked first.
    pub fn complete(&self, prefix: &str, most: usize) -> Result<Vec<String>> {
        let store = self.store();
        let key = store.key(prefix);
        if key.is_empty() {
            return Ok(vec![]);
        }
        let best = most_linked(store.names.starting_with(&key), most);
        self.check()?;
        best.iter().map(|name| store.title(name.page)).collect()
    }
}

/// The best name of each of the `most` best pages. Of names with equally many links, the earlier wins.
fn most_linked(names: &[Name], most: usize) -> Vec<Name> {
    let capacity = most.saturating_mul(2).saturating_add(SPARE_CANDIDATES);
    let mut best = vec![];
    let mut least_links = 0;
    for name in names {
        if u64::from(name.links) < least_links || name.page == NONE {
            continue;
        }
        best.push(*name);
        if best.len() < capacity {
            continue;
        }
        keep_best(&mut best, most);
        if best.len() == most {
            least_links = best.last().map_or(u64::MAX, |worst| u64::from(worst.links) + 1);
        }
    }
    keep_best(&mut best, most);
    best
}

fn keep_best(names: &mut Vec<Name>, most: usize) {
    names.sort_by_key(|name| Reverse(name.links));
    let mut pages = HashSet::default();
    names.retain(|name| pages.insert(name.page));
    names.truncate(most);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pages(names: impl Iterator<Item = (u32, u32)>, most: usize) -> Vec<u32> {
        let names: Vec<Name> = names.map(|(page, links)| Name { page, links, synonym: NONE }).collect();
        most_linked(&names, most).iter().map(|name| name.page).collect()
    }

    #[test]
    fn the_last_of_many_names_can_win_and_ties_keep_their_order() {
        let names = (0..20_000).map(|page| (page, u32::from(page == 19_999)));
        assert_eq!(pages(names, 3), [19_999, 0, 1]);
    }

    #[test]
    fn many_redirects_to_one_page_crowd_out_no_other_page() {
        let redirects = std::iter::repeat_n((7, 9), 1000);
        assert_eq!(pages(redirects.chain([(NONE, 50), (8, 1)]), 2), [7, 8]);
    }
}
