//! `link`.

use wikirel::{DEFAULT_LINK_SCORE, Document, Entities, Entity, Progress, Result, files};

use super::mining::Documents;
use super::output::{Record, plain};

#[derive(clap::Args)]
pub struct Link {
    #[command(flatten)]
    documents: Documents,
    /// The lowest score to give
    #[arg(long, value_name = "S", default_value_t = DEFAULT_LINK_SCORE)]
    min_score: f64,
}

impl Link {
    pub fn run(self) -> Result<()> {
        let Documents { paths, lines, inputs, output } = &self.documents;
        let index = inputs.open()?;
        let batches = files::document_batches(paths.clone(), *lines, inputs.reading());
        output.stream(batches, |documents| index.link_all(documents, self.min_score, &Progress::default()))
    }
}

impl Record for Entities {
    const COLUMNS: &[&str] =
        &["id", "entities.start", "entities.end", "entities.text", "entities.title", "entities.score"];

    fn describe(&self) -> String {
        let line = |Entity { start, end, text, title, score }: &Entity| {
            format!("\n  {score:.3}  {start}-{end}  {} → {}", plain(text), plain(title))
        };
        plain(&Document::id_text(&self.id)) + &self.entities.iter().map(line).collect::<String>()
    }
}
