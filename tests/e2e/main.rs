//! End-to-end tests, through the command and the public library.

mod blending;
mod collections;
mod duplicates;
mod encoding;
mod fetching;
mod formulas;
mod golden;
mod indexing;
mod keywords;
mod layouts;
mod learning;
mod limits;
mod mining;
mod properties;
mod reading;
mod safety;
mod stored;
mod support;
mod synonyms;
mod understanding;
