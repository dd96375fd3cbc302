//! What else a word could have meant, for the evidence of a score.

use base::Result;

use crate::reading::Lexicon;
use crate::senses;

/// The largest disambiguation pages list hundreds of articles, which would bury the rest of the evidence.
const MOST_SENSES: usize = 30;

/// What a word may mean, whatever the method.
pub struct Ambiguity {
    /// The titles of its likely senses, and then of the others that its page lists.
    pub senses: Vec<String>,
    pub is_disambiguation: bool,
}

impl Ambiguity {
    pub fn of(lexicon: &Lexicon, word: &str) -> Result<Self> {
        let store = lexicon.store();
        let vocabulary = lexicon.vocabulary();
        let key = lexicon.word_key(word);
        let name = vocabulary.name_id(&key, vocabulary.word_id(&key));
        let page_name = lexicon.page_name(word);

        let mut articles: Vec<u32> = vocabulary.senses(name).iter().map(|sense| sense.article).collect();
        for listed in senses::listed(store, page_name) {
            if articles.len() < MOST_SENSES && !articles.contains(&listed) {
                articles.push(listed);
            }
        }
        let page = senses::page(store, page_name);
        Ok(Self {
            senses: articles.into_iter().map(|article| store.title(article)).collect::<Result<_>>()?,
            is_disambiguation: page.is_some_and(|page| store.graph.articles.get(page).disambiguation != 0),
        })
    }
}
