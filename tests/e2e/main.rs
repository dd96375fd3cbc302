//! End-to-end tests, through the command and the public library.

mod blending;
mod classes;
mod collections;
mod comparing;
mod duplicates;
mod encoding;
mod fetching;
mod formulas;
mod golden;
mod indexing;
mod keywords;
mod knowledge;
mod layouts;
mod learning;
mod limits;
mod linking;
mod mining;
mod properties;
mod reading;
mod safety;
mod stored;
mod support;
mod synonyms;
mod understanding;
