//! Relatedness of words and short texts, keywords and clusters, from a local index of Wikipedia.
//!
//! Build an index once, open it once, and share it between threads:
//!
//! ```
//! use wikirel::{BuildOptions, Index, TextMethod, WordMethod};
//!
//! # let folder = tempfile::tempdir()?;
//! # let path = folder.path().join("index");
//! wikirel::build(&["sample/zhwiki-sample.xml"], &path, &BuildOptions::default())?;
//! let index = Index::open(&path)?;
//!
//! let words = index.word_scorer(WordMethod::default())?;
//! assert_eq!(words.score("周树人", "鲁迅").score, Some(1.0));
//! assert!(words.score("苹果", "香蕉").score > words.score("苹果", "足球").score);
//!
//! let texts = index.text_scorer(TextMethod::Structure);
//! let score = std::thread::scope(|threads| threads.spawn(|| texts.score("青蛙吃昆虫", "昆虫吃青蛙")).join().unwrap())?;
//! assert_eq!((score.score, score.grade), (0.85, 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Batch calls and builds use rayon's current thread pool.

#![warn(missing_docs)]

mod build;
pub mod eval;
mod export;
mod report;
pub mod service;
pub mod train;

pub use base::{Error, Progress, Remedy, Result, Setting, Step, choice, data_dir};
pub use build::{Built, build, verify};
pub use export::{Export, export};
pub use fetch::{FetchOptions, Fetched, fetch};
#[doc(inline)]
pub use files;
pub use indexer::{MAX_PAGE_BYTES, Options as BuildOptions, Skipped, extract};
pub use mining::*;
pub use query::*;
pub use report::write_report;
pub use store::Info;
pub use strum::VariantArray;
pub use text::{Document, Language, MAX_DOCUMENT_CHARS};
