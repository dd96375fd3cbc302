//! The steps of a build, in order.

mod articles;
mod categories;
mod gather;
mod links;
mod names;
mod resolve;
mod rows;

use std::path::{Path, PathBuf};

use base::{Error, Progress, Result, Setting};
use rayon::prelude::*;
use store::{Draft, GraphData, Info, Link, ListsBuilder, tables};
use text::Folder;

use crate::strings::distinct;
use crate::words::{self, Texts, TextsWriter};
use crate::{Skipped, file_name};
use articles::Articles;
use resolve::Resolver;

/// What to build.
#[derive(Clone, Default)]
pub struct Options {
    /// Leave out word statistics and vectors.
    pub structure_only: bool,
    /// The root of the category tree, if it is not 頁面分類 or Contents.
    pub root_category: Option<String>,
    /// Patterns of maintenance categories, one a line, in place of the bundled ones. `*` stands for any text.
    pub skip_categories: Option<String>,
    /// A word2vec file, as text or binary, whose vectors take the place of learned ones.
    pub vectors: Option<PathBuf>,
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
    let (dir, folder, progress) = (draft.dir(), Folder::default(), &options.progress);
    let mut texts = (!options.structure_only).then(|| TextsWriter::new(&draft.scratch())).transpose()?;
    let dump = gather::gather(dumps, &draft.scratch(), texts.as_mut(), options)?;
    let articles = Articles::new(Resolver::new(&dump.articles, &folder));
    if articles.len() == 0 {
        return Err(Error::content(&dumps[0], "the dump holds no articles"));
    }
    let (categories, links) = rayon::join(
        || categories::build(&dump, &articles, &folder, options),
        || links::resolve(&dump, &articles, &folder, progress),
    );
    let mut links = links?;
    if let (Some(wanted), None) = (&options.root_category, &categories.root) {
        let fault = Error::content(&dumps[0], format!("the dump has no category {wanted:?} to be the root"));
        return Err(fault.advising("check", Setting::RootCategory));
    }

    progress.stage("Writing tables", 0)?;
    let depth = |category: &u32| categories.records[*category as usize].depth;
    for (record, (_, own)) in links.records.iter_mut().zip(categories.of_articles.iter()) {
        record.depth = own.iter().map(depth).min().map_or(0, |depth| u16::try_from(depth + 1).unwrap_or(u16::MAX));
    }
    let is_article = |&(target, source): &(u32, u32)| target != source && (target as usize) < articles.len();
    let reversed = || links.links.pairs().map(|(source, link)| (link.target, source)).filter(is_article);
    let graph = GraphData {
        in_links: ListsBuilder::grouped(articles.len(), reversed),
        articles: links.records,
        links: links.links,
        senses: links.senses,
        article_categories: categories.of_articles,
        categories: categories.records,
        parents: categories.parents,
    };
    let (names, tables) = rayon::join(
        || names::write(&dir, &articles, links.anchors, &graph, &folder),
        || write_tables(&dir, &graph, &articles, &links.missing, &links.redirects, &categories.titles),
    );
    names.and(tables)?;

    let prose_at = |place| articles.at(place).filter(|&article| graph.articles[article as usize].disambiguation == 0);
    let texts = texts.map(|texts| texts.finish(prose_at));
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
        root_category: categories.root,
        max_depth: graph.categories.last().map_or(0, |deepest| deepest.depth),
        structure_only: options.structure_only,
        corpus: None,
        signal_scales: Default::default(),
    };
    Ok((Outcome { info, skipped: dump.skipped, rooted_categories: categories.rooted }, texts))
}

fn write_tables(
    dir: &Path,
    graph: &GraphData,
    articles: &Articles,
    missing: &[Box<str>],
    redirects: &ListsBuilder<u32>,
    categories: &[String],
) -> Result<()> {
    let counts = |count: fn(&Link) -> u16| {
        let row = move |links: &[Link]| {
            links.iter().map(|link| (link.target, count(link))).filter(|link| link.1 > 0).collect::<Vec<_>>()
        };
        graph.links.iter().map(move |(article, links)| (article, row(links)))
    };
    let titles = || {
        (0..articles.len() as u32).map(|article| articles.title(article)).chain(missing.iter().map(|title| &**title))
    };
    let category = |(id, parents)| (id, (&categories[id as usize], graph.categories[id as usize].depth, parents));
    let redirect_titles =
        |ids: &[u32]| distinct(ids.iter().map(|&id| articles.resolver.pages.titles.get(id)).collect());
    let jobs: [&(dyn Fn() -> Result<()> + Sync); 9] = [
        &|| tables::LINKS.write(dir, counts(|link| link.count)),
        &|| tables::ABSTRACT_LINKS.write(dir, counts(|link| link.abstract_count)),
        &|| tables::IN_LINKS.write(dir, graph.in_links.iter()),
        &|| tables::PAGES.write(dir, (0..).zip(titles())),
        &|| tables::ARTICLE_CATEGORIES.write(dir, graph.article_categories.iter()),
        &|| tables::CATEGORY_TREE.write(dir, graph.parents.iter().map(category)),
        &|| tables::REDIRECTS.write(dir, redirects.iter().map(|(target, ids)| (target, redirect_titles(ids)))),
        &|| tables::SENSES.write(dir, graph.senses.iter()),
        &|| graph.write(dir),
    ];
    jobs.par_iter().try_for_each(|job| job())
}
