//! One vector for a text.

use base::{Progress, Result};

use super::method::TextMethod;
use super::prepared::{Prepared, check_length};
use crate::Index;

impl Index {
    /// The length of the vectors that [`Self::embed`] gives; 0 if it has none.
    pub fn dimensions(&self) -> usize {
        self.info().encoder.as_ref().map_or_else(|| self.lexicon().dimensions(), |encoder| encoder.dimensions)
    }

    /// A unit vector for a text, by the index's encoder. Without one, it is the sum of its words' vectors,
    /// weighted by their rarity, and all zeros if none of them is known.
    pub fn embed(&self, text: &str) -> Result<Vec<f32>> {
        Ok(self.embed_all(&[text], &Progress::default())?.remove(0))
    }

    /// The vectors of many texts, computed in parallel.
    pub fn embed_all(&self, texts: &[impl AsRef<str> + Sync], progress: &Progress) -> Result<Vec<Vec<f32>>> {
        self.store().require_words("a text's vector")?;
        if let Some(encoding) = &self.store().encoding {
            texts.iter().try_for_each(|text| check_length(text.as_ref()))?;
            let texts: Vec<String> = texts.iter().map(|text| self.lexicon().with_heads(text.as_ref())).collect();
            return encoding.model()?.encode(&texts, progress);
        }
        let lexicon = self.lexicon();
        let vectors = progress.map("Embedding", texts, |text| {
            Ok(Prepared::new(lexicon, text.as_ref(), TextMethod::Quick)?.bag.sum(lexicon))
        })?;
        self.check()?;
        Ok(vectors)
    }
}
