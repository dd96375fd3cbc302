//! Derives the script table from OpenCC, which is too slow for article text and which the
//! finished program then does not need. `Folder::from_table` describes the format.

use std::{collections::BTreeSet, env, fs, path::Path, process::Command};

use opencc_rust::{DefaultConfig, OpenCC};

const INSTALL: &str = "OpenCC is needed to build: run scripts/setup, or install libopencc-dev and opencc";

fn main() {
    let out = env::var("OUT_DIR").expect("cargo sets OUT_DIR");
    let simplify = OpenCC::new(DefaultConfig::T2S).expect(INSTALL);
    let localise = OpenCC::new(DefaultConfig::TW2SP).expect(INSTALL);
    // A few characters simplify in two steps.
    let by_character =
        |text: &str| -> String { text.chars().map(|c| simplify.convert(simplify.convert(c.to_string()))).collect() };
    let mut lines = BTreeSet::new();

    for from in ('\u{3400}'..='\u{9fff}').chain('\u{f900}'..='\u{faff}').chain('\u{20000}'..='\u{323af}') {
        let to = by_character(&from.to_string());
        if to != from.to_string() {
            lines.insert(format!("character\t{from}\t{to}\n"));
        }
    }
    for from in phrases("TSPhrases", Path::new(&out)) {
        let to = simplify.convert(&from);
        // The Simplified spelling must also fold to itself: 乾红 as well as 乾紅.
        for spelling in [&from, &to].into_iter().filter(|spelling| by_character(spelling) != to) {
            lines.insert(format!("phrase\t{spelling}\t{to}\n"));
        }
    }
    for from in phrases("TWPhrasesRev", Path::new(&out)) {
        let (from, to) = (simplify.convert(&from), localise.convert(&from));
        if from != to {
            lines.insert(format!("regional\t{}\t{}\n", from.to_lowercase(), to.to_lowercase()));
        }
    }
    fs::write(Path::new(&out).join("scripts.tsv"), String::from_iter(lines)).expect("OUT_DIR is writable");
    println!("cargo::rerun-if-changed=build.rs");
}

/// The phrases in one of OpenCC's dictionaries, which its library cannot list.
fn phrases(dictionary: &str, out: &Path) -> Vec<String> {
    let prefix = Command::new("pkg-config").args(["--variable=prefix", "opencc"]).output().expect(INSTALL).stdout;
    let source = format!("{}/share/opencc/{dictionary}.ocd2", String::from_utf8_lossy(&prefix).trim());
    let listing = out.join(dictionary);
    let mut list = Command::new("opencc_dict");
    list.args(["--from", "ocd2", "--to", "text", "--input", &source, "--output"]).arg(&listing);
    assert!(list.status().expect(INSTALL).success(), "opencc_dict cannot read {source}");
    let listing = fs::read_to_string(listing).expect(INSTALL);
    listing.lines().filter_map(|line| Some(line.split_once('\t')?.0.to_owned())).collect()
}
