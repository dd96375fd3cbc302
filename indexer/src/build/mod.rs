//! The steps of a build, in order.

mod articles;
mod categories;
mod category_sizes;
mod gather;
mod graph;
mod links;
mod names;
mod record;
mod resolve;
mod rows;

use std::path::PathBuf;

use base::{Error, Progress, Result, Setting};
use store::{Draft, GraphData, Info, tables::Tables};
use text::Folder;

use crate::words::{self, Texts, TextsWriter};
use crate::{Skipped, file_name};
use articles::Articles;
pub use graph::derive_graph;
use names::Claims;
use resolve::Resolver;

/// What to build. Start from the default, and set the fields that differ.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// Leave out word statistics and vectors.
    pub structure_only: bool,
    /// The root of the category tree, if it is not 頁面分類 or Contents.
    pub root_category: Option<String>,
    /// Patterns of maintenance categories, one a line, in place of the bundled ones. `*` stands for any text.
    pub skip_categories: Option<String>,
    /// A word2vec file, as text or binary, whose vectors take the place of learned ones.
    pub vectors: Option<PathBuf>,
    /// A sentence encoder: `default`, the name of a model on the Hugging Face hub, or a folder.
    pub encoder: Option<String>,
    /// Index the given parts of a dump although others are missing.
    pub partial: bool,
    /// Where the steps are reported.
    pub progress: Progress,
}

/// What a build found.
pub struct Outcome {
    /// What the index holds.
    pub info: Info,
    /// The pages that were passed over.
    pub skipped: Skipped,
    /// How many categories the root reaches, itself included.
    pub rooted_categories: u32,
}

/// Reads `dumps`, which are XML and SQL files, and writes the files of an index into `draft`.
pub fn build(dumps: &[PathBuf], draft: &Draft, options: &Options) -> Result<Outcome> {
    if let Some(path) = &options.vectors {
        if options.structure_only {
            let fault = Error::content(path, "a structure-only index holds no vectors");
            return Err(fault.advising("leave out either these or", Setting::StructureOnly));
        }
        words::check_vectors(path, &options.progress)?;
    }
    let (mut outcome, texts) = structure(dumps, draft, options)?;
    if let Some(texts) = texts {
        outcome.info.corpus = Some(words::build(texts, outcome.info.language, draft, options)?);
    }
    Ok(outcome)
}

/// Writes all that comes from titles, links and categories, and frees it before the words need the memory.
fn structure(dumps: &[PathBuf], draft: &Draft, options: &Options) -> Result<(Outcome, Option<Texts>)> {
    let dir = draft.dir();
    let folder = Folder::default();
    let progress = &options.progress;
    let mut texts = if options.structure_only { None } else { Some(TextsWriter::new(&draft.scratch())?) };
    let dump = gather::gather(dumps, &draft.scratch(), texts.as_mut(), options)?;
    let articles = Articles::new(Resolver::new(&dump.articles, &folder));
    if articles.len() == 0 {
        return Err(Error::content(&dumps[0], "the dump holds no articles"));
    }
    let (categories, links) = rayon::join(
        || categories::build(&dump, &articles, &folder, options),
        || links::resolve(&dump, &articles, &folder, progress),
    );
    let (links, anchors) = links?;
    if let (Some(wanted), None) = (&options.root_category, &categories.root) {
        let fault = Error::content(&dumps[0], format!("the dump has no category {wanted:?} to be the root"));
        return Err(fault.advising("check", Setting::RootCategory));
    }

    progress.stage("Writing tables", 0)?;
    let (claims, tables_written) = rayon::join(
        || Claims::collect(&articles, anchors, &folder),
        || record::write_tables(&dir, &articles, &links, &categories),
    );
    tables_written?;
    // From here on the tables are the record. The links are freed first, so that they are never in memory twice.
    let empty_disambiguations = links.empty_disambiguations();
    drop(links);

    let finish_graph = || -> Result<GraphData> {
        claims.write_anchors(&dir)?;
        let tables = Tables::assemble(&dir)?;
        let graph = derive_graph(&tables, articles.len() as u32, &empty_disambiguations)?;
        let (meanings_written, graph_written) =
            rayon::join(|| claims.write_meanings(&dir, &graph), || graph.write(&dir));
        meanings_written?;
        graph_written?;
        Ok(graph)
    };
    let (graph, keys_written) = rayon::join(finish_graph, || claims.write_keys(&dir));
    let graph = graph?;
    keys_written?;

    let is_prose = |&article: &u32| graph.articles[article as usize].disambiguation == 0;
    let texts = texts.map(|texts| texts.finish(|position| articles.at(position).filter(is_prose)));
    let info = Info {
        format: store::FORMAT,
        language: dump.language,
        dump: dumps.iter().map(|dump| file_name(dump)).collect::<Vec<_>>().join(", "),
        articles: articles.len() as u32,
        redirects: articles.redirects().count() as u32,
        categories: graph.categories.len() as u32,
        categorised: graph.articles.iter().filter(|article| article.depth > 0).count() as u32,
        disambiguations: graph.articles.iter().map(|article| u32::from(article.disambiguation)).sum(),
        links: graph.links.iter().map(|(_, links)| links.len() as u64).sum(),
        encoder: None,
        root_category: categories.root,
        max_depth: graph.categories.last().map_or(0, |deepest| deepest.depth),
        structure_only: options.structure_only,
        corpus: None,
        signal_scales: Default::default(),
    };
    Ok((Outcome { info, skipped: dump.skipped, rooted_categories: categories.rooted }, texts))
}
