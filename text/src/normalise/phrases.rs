//! Words that are replaced by their usual spelling, from lists.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, AhoCorasickKind, MatchKind};

use super::{Form, editor::Editor};
use crate::lists::items;

const VARIANTS: &str = include_str!("../../data/variants.txt");
const WORDINGS: &str = include_str!("../../data/wordings.txt");

struct Phrases {
    finder: AhoCorasick,
    replacements: Vec<&'static str>,
}

impl Phrases {
    /// Reads items of `from>to`. A word alone stands for itself, which shields the shorter ones that overlap it.
    fn new(lists: &[&'static str]) -> Self {
        let pairs = lists.iter().flat_map(|list| items(list)).map(|item| item.split_once('>').unwrap_or((item, item)));
        let (words, replacements): (Vec<&str>, Vec<&str>) = pairs.unzip();
        let mut builder = AhoCorasick::builder();
        builder.match_kind(MatchKind::LeftmostLongest).kind(Some(AhoCorasickKind::DFA)).prefilter(false);
        Self { finder: builder.build(words).expect("the lists are small"), replacements }
    }
}

pub fn rewrite(form: Form, editor: &mut Editor) {
    static PLAIN: LazyLock<Phrases> = LazyLock::new(|| Phrases::new(&[VARIANTS]));
    static CANONICAL: LazyLock<Phrases> = LazyLock::new(|| Phrases::new(&[VARIANTS, WORDINGS]));
    if editor.text.is_ascii() {
        return;
    }
    let phrases = if form == Form::Plain { &*PLAIN } else { &*CANONICAL };
    for found in phrases.finder.find_iter(editor.text) {
        editor.replace(found.range(), phrases.replacements[found.pattern()]);
    }
}
