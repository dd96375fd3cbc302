//! Every method's answers on the sample, as they were recorded, and a floor under the quality of each default.

use std::{fs, sync::LazyLock};

use rayon::prelude::*;
use serde_json::{Value, json};

use crate::support::{Desk, SAMPLE_INDEX};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/golden");
/// Processors may round the sums of a build differently.
const TOLERANCE: f64 = 1e-5;

fn answer(command: &str) -> Vec<Value> {
    let output = Desk::with_sample().command(&format!("{command} --json")).current_dir(FOLDER).output().unwrap();
    assert!(output.status.success(), "{command}: {}", String::from_utf8_lossy(&output.stderr));
    serde_json::Deserializer::from_slice(&output.stdout).into_iter().map(Result::unwrap).collect()
}

/// The first place at which `found` differs from what was recorded. It may have further fields.
fn difference(found: &Value, recorded: &Value) -> Option<String> {
    match (found, recorded) {
        (Value::Number(a), Value::Number(b)) if (a.as_f64().unwrap() - b.as_f64().unwrap()).abs() < TOLERANCE => None,
        (Value::Array(a), Value::Array(b)) if a.len() == b.len() => {
            (0..a.len()).find_map(|at| Some(format!("[{at}]{}", difference(&a[at], &b[at])?)))
        }
        (Value::Object(_), Value::Object(fields)) => {
            fields.iter().find_map(|(name, value)| Some(format!(".{name}{}", difference(&found[name], value)?)))
        }
        _ => (found != recorded).then(|| format!(" is {found}, not {recorded}")),
    }
}

#[test]
fn every_method_gives_its_recorded_answers() {
    // The build uses the pool, so it must not start inside it.
    LazyLock::force(&SAMPLE_INDEX);
    let commands = fs::read_to_string(format!("{FOLDER}/commands.txt")).unwrap();
    let found: Vec<Value> = commands.par_lines().map(|line| json!({"command": line, "prints": answer(line)})).collect();
    let path = format!("{FOLDER}/answers.jsonl");
    if std::env::var_os("WIKIREL_RECORD").is_some() {
        fs::write(&path, found.iter().map(|line| format!("{line}\n")).collect::<String>()).unwrap();
    }
    let recorded = fs::read_to_string(path).unwrap();
    assert_eq!(found.len(), recorded.lines().count());
    let compare = |(found, line): (&Value, &str)| {
        Some(format!("{}: {}", found["command"], difference(found, &serde_json::from_str(line).unwrap())?))
    };
    let differences: Vec<String> = found.iter().zip(recorded.lines()).filter_map(compare).collect();
    assert!(differences.is_empty(), "{}", differences.join("\n"));
}

#[test]
fn each_default_keeps_its_quality() {
    for (command, figure, floor) in [
        ("eval words words.tsv", "spearman", 0.88),
        ("eval texts texts.tsv", "spearman", 0.83),
        ("eval keywords keywords.jsonl", "f1_at_5", 0.36),
        ("eval clusters ../../sample/news.jsonl --seeds 3", "f_measure", 0.95),
    ] {
        let found = answer(&format!("{command} --method blend"))[0][figure].as_f64().unwrap();
        assert!(found > floor, "{command}: {figure} is {found}");
    }
}
