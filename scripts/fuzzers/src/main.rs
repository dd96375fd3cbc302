//! Feeds any bytes to the reader that `FUZZ_TARGET` names. An error is fine; a panic or a hang is a finding.

#![no_main]

mod users;

use std::{env, fs, path::PathBuf, sync::LazyLock};

use indexer::wikitext::{self, Site};
use wikirel::*;

const FIXTURE: &str = "tests/fixtures/format-1/index";
const TEXT: &str = "喜欢青蛙，田鸡不吃3个昆虫和水稻";

static TARGET: LazyLock<String> = LazyLock::new(|| env::var("FUZZ_TARGET").expect("scripts/fuzz sets it"));
static WORK: LazyLock<PathBuf> = LazyLock::new(|| PathBuf::from("target/fuzz").join(&*TARGET));

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let _ = match TARGET.as_str() {
        "wikitext" => scan(bytes),
        "sql" | "bzip2" => dump(bytes),
        "text" => users::text(bytes),
        "file" => users::file(bytes),
        "encoder" => encoder(bytes),
        "index" => index(bytes),
        _ => model(bytes),
    };
});

fn scan(bytes: &[u8]) -> Result<()> {
    static SITE: LazyLock<Site> = LazyLock::new(|| Site::new(Language::Chinese, &[]));
    let source = String::from_utf8_lossy(bytes);
    wikitext::scan(&SITE, &source).text();
    wikitext::scan_included(&SITE, &source);
    Ok(())
}

/// Content tells a dump's format, so this reaches the XML and bzip2 readers too.
fn dump(bytes: &[u8]) -> Result<()> {
    fs::write(WORK.join("dump"), bytes).expect("the folder is writable");
    extract(&[WORK.join("dump")], std::io::sink(), &Progress::default()).map(drop)
}

/// Each eight bytes overwrite four in one of the mapped files. Under `cfg(fuzzing)` opening does not
/// check those, just as it does not check large ones.
fn index(bytes: &[u8]) -> Result<()> {
    static FILES: LazyLock<Vec<(PathBuf, Vec<u8>)>> = LazyLock::new(|| {
        let mut paths: Vec<_> =
            fs::read_dir(FIXTURE).expect("the fixture is there").flatten().map(|entry| entry.path()).collect();
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "array" || extension == "lists"));
        paths.sort();
        paths
            .iter()
            .filter_map(|path| {
                Some((
                    WORK.join("index").join(path.file_name()?),
                    fs::read(path).ok().filter(|content| content.len() >= 4)?,
                ))
            })
            .collect()
    });
    let mut damaged = std::collections::BTreeMap::new();
    for [file, a, b, c, value @ ..] in bytes.as_chunks::<8>().0 {
        let (path, whole) = &FILES[usize::from(*file) % FILES.len()];
        let at = u32::from_le_bytes([*a, *b, *c, 0]) as usize % (whole.len() / 4) * 4;
        damaged.entry(path).or_insert_with(|| (whole.clone(), whole)).0[at..at + 4].copy_from_slice(value);
    }
    damaged.iter().for_each(|(path, (content, _))| fs::write(path, content).expect("the copy is writable"));
    let asked = Index::open(WORK.join("index")).and_then(|index| ask(&index));
    damaged.iter().for_each(|(path, (_, whole))| fs::write(path, whole).expect("the copy is writable"));
    asked
}

fn ask(index: &Index) -> Result<()> {
    for &method in WordMethod::VARIANTS {
        let scorer = index.word_scorer(method)?;
        let _ = (scorer.explain("青蛙", "爬虫"), scorer.explain("水稻", "昆虫青蛙"), scorer.related("青蛙", 3));
    }
    let _ = (index.page("青蛙"), index.categories_of("青蛙"), index.complete("青", 3), index.embed("青蛙"));
    let _ = (index.link(TEXT), index.synonyms("青蛙"), index.category("动物", CategoryOptions::default()));
    Ok(())
}

/// The first byte chooses a file of a model's folder. Each three bytes after it overwrite one near that file's start,
/// where the weights have their header.
fn encoder(bytes: &[u8]) -> Result<()> {
    const FILES: [&str; 7] = [
        "config.json",
        "modules.json",
        "sentence_bert_config.json",
        "1_Pooling/config.json",
        "2_Dense/config.json",
        "model.safetensors",
        "tokenizer.json",
    ];
    let Some((&choice, edits)) = bytes.split_first() else { return Ok(()) };
    let name = FILES[usize::from(choice) % FILES.len()];
    let whole = fs::read(PathBuf::from("tests/fixtures/encoders/tiny-xlm-r").join(name)).expect("the fixture is there");
    let mut damaged = whole.clone();
    for &[low, high, value] in edits.as_chunks().0 {
        damaged[usize::from(u16::from_le_bytes([low, high])) % whole.len()] = value;
    }
    let folder = WORK.join("tiny-xlm-r");
    fs::write(folder.join(name), damaged).expect("the copy is writable");
    let imported = encoder::import(&folder, "tiny");
    fs::write(folder.join(name), whole).expect("the copy is writable");
    let imported = imported?;
    encoder::Encoder::load(imported.weights, &imported.tokenizer, &folder)?
        .encode(&[TEXT], &Progress::default())
        .map(drop)
}

fn model(bytes: &[u8]) -> Result<()> {
    static INDEX: LazyLock<Index> = LazyLock::new(|| Index::open(FIXTURE).expect("the fixture opens"));
    if let Ok(model) = WordModel::from_json(bytes) {
        let score = INDEX.word_scorer(WordMethod::Blend)?.with_model(&model)?.value("青蛙", "昆虫");
        assert!(score.is_some_and(|score| (0.0..=1.0).contains(&score)));
    } else if let Ok(model) = TextModel::from_json(bytes) {
        assert!((0.0..=1.0).contains(&INDEX.text_scorer(TextMethod::Blend).with_model(&model)?.value(TEXT, "买青蛙")?));
    } else if let Ok(model) = KeywordModel::from_json(bytes) {
        let mut options = KeywordOptions::default();
        options.method = KeywordMethod::of_model(&model);
        options.model = Some(model);
        let found = keywords(&INDEX, &Document::numbered([TEXT]), &options)?;
        assert!(found[0].keywords.iter().all(|keyword| (0.0..=1.0).contains(&keyword.score)));
    }
    Ok(())
}
