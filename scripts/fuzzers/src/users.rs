//! The targets for what users type and save: texts, lists of words, and tables.

use std::{fs, sync::LazyLock};

use wikirel::files::{self, ReadOptions, Source};
use wikirel::*;

use crate::{FIXTURE, TEXT, WORK};

static INDEX: LazyLock<Index> = LazyLock::new(|| Index::open(FIXTURE).expect("the fixture opens"));

/// The bytes as a text for every query, and as a dictionary and a file of synonyms.
pub fn text(bytes: &[u8]) -> Result<()> {
    let text = String::from_utf8_lossy(bytes);
    let characters: Vec<char> = text.chars().collect();
    for entity in INDEX.link(&text)? {
        assert_eq!(characters[entity.start..entity.end].iter().collect::<String>(), entity.text);
    }
    keywords(&INDEX, &Document::numbered([&*text]), &KeywordOptions::default())?;
    let (a, b) = text.split_once('\n').unwrap_or((&text, TEXT));
    let _ = INDEX.category(a, CategoryOptions::default());
    INDEX.synonyms(a)?;
    let _ = text::parse_synonyms(&text);
    let _ = text::UserWord::parse(a);
    assert!((0.0..=1.0).contains(&INDEX.text_scorer(TextMethod::Blend).explain(a, b)?.score));
    Ok(())
}

/// The first byte chooses the ending of the file's name, and the rest are its content.
pub fn file(bytes: &[u8]) -> Result<()> {
    const NAMES: [&str; 6] = ["a.csv", "a.tsv", "a.txt", "a.jsonl", "a.html", "a.xlsx"];
    let Some((&choice, content)) = bytes.split_first() else { return Ok(()) };
    let name = NAMES[usize::from(choice) % NAMES.len()];
    let source = || Source::upload(name, content.to_vec());
    let options = ReadOptions::default();
    let _ = files::Pairs::labelled(source(), &options);
    let _ = files::read_entries(source(), &options);
    let _ = files::read_upload(source(), false, &options);
    let _ = files::Preview::of_upload(name, content, files::Shape::Documents, &options);
    fs::write(WORK.join(name), content).expect("the folder is writable");
    files::read_labels(&WORK.join(name)).map(drop)
}
