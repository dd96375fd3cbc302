//! Relatedness of words and short texts, keywords and clusters, from a local index of Wikipedia.
//!
//! # Build an index, and open it
//!
//! [`build`] turns a dump into a folder, once. [`Index::open`] then takes milliseconds. The repository
//! has a tiny sample dump, and [`fetch`] downloads a real one.
//!
//! ```
//! use wikirel::{BuildOptions, Index};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("index");
//! wikirel::build(&["sample/zhwiki-sample.xml"], &path, &BuildOptions::default())?;
//! let index = Index::open(&path)?;
//! assert_eq!(index.page("周树人")?.title, "鲁迅");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Score words and texts
//!
//! A scorer holds a method. It borrows nothing and is cheap to clone, so any thread can keep one.
//!
//! ```
//! use wikirel::{TextMethod, WordMethod};
//!
//! # let folder = tempfile::tempdir()?;
//! # wikirel::build(&["sample/zhwiki-sample.xml"], folder.path(), &Default::default())?;
//! # let index = wikirel::Index::open(folder.path())?;
//! let words = index.word_scorer(WordMethod::default())?;
//! assert_eq!(words.score("周树人", "鲁迅").score, Some(1.0));
//! assert!(words.score("苹果", "香蕉").score > words.score("苹果", "足球").score);
//! println!("{:#?}", words.explain("苹果", "微软")?);
//!
//! let texts = index.text_scorer(TextMethod::Structure);
//! let score = std::thread::spawn(move || texts.score("青蛙吃昆虫", "昆虫吃青蛙")).join().unwrap()?;
//! assert_eq!((score.score, score.grade), (0.85, 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Match queries with a list
//!
//! A [`Matcher`] reads the candidates once, and then answers any number of queries.
//!
//! ```
//! use wikirel::{Progress, TextMethod};
//!
//! # let folder = tempfile::tempdir()?;
//! # wikirel::build(&["sample/zhwiki-sample.xml"], folder.path(), &Default::default())?;
//! # let index = wikirel::Index::open(folder.path())?;
//! let candidates = ["青蛙吃昆虫", "医生给病人看病"];
//! let matcher = index.text_scorer(TextMethod::default()).matcher(&candidates, &Progress::default())?;
//! assert_eq!(matcher.best("护士照顾病人", 1)?.matches[0].text, "医生给病人看病");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Find keywords and clusters
//!
//! [`files`] reads documents as the command line does. Options start from their defaults.
//!
//! ```
//! use wikirel::{ClusterOptions, KeywordOptions, files};
//!
//! # let folder = tempfile::tempdir()?;
//! # wikirel::build(&["sample/zhwiki-sample.xml"], folder.path(), &Default::default())?;
//! # let index = wikirel::Index::open(folder.path())?;
//! let news = files::read_documents(&["sample/news.jsonl"], false, &Default::default())?;
//!
//! let mut options = KeywordOptions::default();
//! options.top = 3;
//! assert_eq!(wikirel::keywords_of(&index, &news[0], &options)?.keywords.len(), 3);
//!
//! let clustering = wikirel::cluster(&index, &news, &ClusterOptions::default())?;
//! println!("{}", clustering.clusters[0].label);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Where to go next
//!
//! - [`service`] has every query as a request that can be read from JSON.
//! - [`train`] fits a model to your own labels, and [`eval`] compares a method with people's judgements.
//! - An [`Error`] says in fields what is wrong. A [`Progress`] hears how far long work has come, and can stop it.
//!
//! Batch calls and builds use rayon's current thread pool. The default features `cli` and `server` only
//! add to the program, so a library user can turn them off.

#![warn(missing_docs)]

mod build;
pub mod eval;
mod export;
mod extend;
mod report;
pub mod service;
pub mod train;

pub use base::{
    Choice, Error, ErrorKind, Fault, Progress, Remedy, Result, Setting, Stage, Step, data_dir, process_pool,
};
pub use build::{Built, build, verify};
pub use export::{Export, export};
pub use extend::{DEFAULT_ENCODER, ExtendOptions, extend};
pub use fetch::{FetchOptions, Fetched, fetch};
#[doc(inline)]
pub use files;
pub use indexer::{MAX_PAGE_BYTES, Options as BuildOptions, Skipped, extract};
pub use mining::{ClassOptions, Classified, DEFAULT_DUPLICATE_SCORE, Grouped, Label, MAX_LABELS, classify, dedup};
pub use mining::{
    Cluster, ClusterMethod, ClusterOptions, Clustering, Edges, Graph, Keyword, KeywordMethod, KeywordModel,
    KeywordOptions, KeywordTraining, Keywords, Learner, MAX_CLUSTERS, Member, Span, StopWords, WordVectors, cluster,
    keywords, keywords_of,
};
pub use query::{Ancestor, Category, CategoryOptions, DEFAULT_LINK_SCORE, Entities, Entity, OtherNames};
pub use query::{
    Change, Clash, Collection, DEFAULT_TOP, Index, MAX_MATRIX_CELLS, MAX_TEXT_CHARS, Match, MatchOptions, MatchedWords,
    Matcher, Matches, Model, ModelMethod, Page, PageCategory, Related, Scored, SharedLink, TextEvidence, TextMethod,
    TextModel, TextScore, TextScorer, WordEvidence, WordMethod, WordModel, WordScore, WordScorer, grade,
};
pub use report::write_report;
pub use store::{Corpus, EncoderInfo, Info};
pub use strum::VariantArray;
pub use text::{Document, Entry, Fields, Language, MAX_DOCUMENT_CHARS};
