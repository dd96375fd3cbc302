//! Nothing is lost, whatever happens to a build or an index. All with real processes.

use std::io::{BufRead, BufReader, Write};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::process::{Child, Command};
use std::{fs, path::PathBuf};

use crate::formulas::tiny;
use crate::support::{Desk, SAMPLE};

fn entries(folder: PathBuf) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// A build that has started and waits for its dump.
fn waiting_build(desk: &Desk) -> Child {
    let mut child = desk.command("index -").spawn().unwrap();
    // More than a pipe holds, so this returns only once the build is reading.
    child.stdin.as_mut().unwrap().write_all(&fs::read(SAMPLE).unwrap()[..100_000]).unwrap();
    child
}

#[test]
fn out_deletes_nothing_that_is_no_index() {
    let desk = tiny();
    for (file, out) in [
        ("thesis/chapter.txt", "thesis"),
        ("site/manifest.json", "site"),
        ("notes.txt", "notes.txt"),
        ("index/mine.txt", "index"),
    ] {
        desk.write(file, "{}");
        desk.fails(&format!("index dump.xml --out {out}"), "nothing was changed");
        assert_eq!(fs::read(desk.path(file)).unwrap(), b"{}");
    }
}

#[test]
fn a_killed_build_leaves_the_old_index_and_its_litter_goes_with_the_next() {
    let desk = tiny();
    let (before, mut build) = (entries(desk.path("")), waiting_build(&desk));
    build.kill().unwrap();
    build.wait().unwrap();
    desk.text("verify");
    assert_ne!(entries(desk.path("")), before);
    desk.json("index dump.xml");
    assert_eq!(entries(desk.path("")), before);
}

#[test]
fn a_build_that_cannot_write_leaves_the_old_index() {
    let desk = tiny();
    let before = entries(desk.path(""));
    // A cap on file size fails writes as a full disk does, and needs no privileges.
    let script = "trap '' XFSZ; ulimit -f $1; exec \"$2\" index \"$3\" --out \"$4\"";
    for blocks in ["1", "80"] {
        let build = Command::new("bash")
            .args(["-c", script, "-", blocks, env!("CARGO_BIN_EXE_wikirel"), SAMPLE])
            .arg(&desk.index)
            .output()
            .unwrap();
        assert!(
            build.status.code() == Some(1) && String::from_utf8_lossy(&build.stderr).contains("File too large"),
            "{build:?}"
        );
        assert_eq!((desk.json("info")["articles"].as_u64(), entries(desk.path(""))), (Some(9), before.clone()));
    }
}

#[test]
fn a_second_build_into_one_folder_is_refused() {
    let desk = tiny();
    let mut first = waiting_build(&desk);
    desk.fails("index dump.xml", "another build");
    first.stdin.take().unwrap().write_all(&fs::read(SAMPLE).unwrap()[100_000..]).unwrap();
    assert!(first.wait().unwrap().success());
    assert_eq!(desk.json("info")["articles"], 220);
    desk.text("verify");
}

#[test]
fn a_reader_answers_a_pipe_as_it_goes_and_outlives_its_index() {
    let desk = tiny();
    let mut reader = desk.command("word --pairs - --explain --json").spawn().unwrap();
    let (mut input, mut answers) =
        (reader.stdin.take().unwrap(), BufReader::new(reader.stdout.take().unwrap()).lines());
    let mut ask = |pair: &str| {
        input.write_all(pair.as_bytes()).unwrap();
        answers.next().unwrap().unwrap()
    };
    ask("x\ty\n");
    let expected = desk.text("word 青蛙 蜘蛛 --explain --json");
    desk.json(&format!("index {SAMPLE}"));
    assert_eq!(ask("青蛙\t蜘蛛\n"), expected.trim_end());
    drop(input);
    assert!(reader.wait().unwrap().success());
}

#[test]
fn verify_finds_any_damaged_or_missing_file() {
    let desk = tiny();
    for path in
        [entries(desk.index.clone()), entries(desk.index.join("tables"))].concat().iter().filter(|path| path.is_file())
    {
        let (name, whole) = (path.file_name().unwrap().to_str().unwrap(), fs::read(path).unwrap());
        let mut changed = whole.clone();
        match changed.get_mut(whole.len() / 2) {
            Some(byte) => *byte ^= 1,
            None => changed.push(0),
        }
        fs::write(path, changed).unwrap();
        desk.fails("verify", name);
        desk.fails("word 青蛙 昆虫", "damaged");
        fs::remove_file(path).unwrap();
        desk.fails("verify", name);
        fs::write(path, whole).unwrap();
    }
    desk.text("verify");
}

#[test]
fn an_unknown_format_is_refused_by_name_and_can_be_replaced() {
    let desk = tiny();
    let manifest = fs::read_to_string(desk.path("index/manifest.json")).unwrap();
    desk.write("index/manifest.json", manifest.replace("\"format\": 1", "\"format\": 99"));
    desk.fails("info", "format version 99");
    desk.json("index dump.xml");
}

#[test]
fn a_missing_index_fails_and_wrong_usage_exits_with_2() {
    let desk = Desk::new();
    desk.fails("word 甲 乙", "no index at");
    let unknown = desk.run("word 甲 乙 --method magic");
    assert!(unknown.code == Some(2) && unknown.err.contains("category-depth"));
    assert_eq!(desk.run("word 甲").code, Some(2));
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let mut extract = Desk::new().command(&format!("extract {SAMPLE}")).current_dir("/").spawn().unwrap();
    drop(extract.stdout.take());
    let output = extract.wait_with_output().unwrap();
    assert!(output.status.success() && !String::from_utf8_lossy(&output.stderr).contains("error"));
}

const DOCUMENTS: &str = "{\"text\": \"医生看病\"}\n{\"text\": \"足球比赛\"}\n";

#[test]
fn an_output_replaces_no_input_and_no_file_of_another_kind() {
    let desk = Desk::with_sample();
    for name in ["g/a.jsonl", "g/b.jsonl", "words.txt"] {
        desk.write(name, DOCUMENTS);
    }
    fs::hard_link(desk.path("g/a.jsonl"), desk.path("hard")).unwrap();
    symlink("g/a.jsonl", desk.path("soft")).unwrap();
    desk.text("export redirects --out redirects.tsv");
    for (arguments, cause) in [
        ("cluster --report g/a.jsonl g/b.jsonl", "is not a cluster report"),
        ("cluster g --report g/a.jsonl", "is an input"),
        ("cluster g/a.jsonl --report hard", "is an input"),
        ("cluster g/a.jsonl --report soft", "is an input"),
        ("cluster g --stop-words words.txt --report words.txt", "is an input"),
        ("train keywords g --user-dict words.txt --out words.txt", "is an input"),
        ("train text g/b.jsonl --out words.txt", "is not a text model"),
        ("export vectors --out words.txt", "is not a list of word vectors"),
        ("export links --out redirects.tsv", "is not a table of source"),
        ("export links --out g", "is a folder"),
    ] {
        desk.fails(arguments, cause);
    }
    let labels = fs::File::open(desk.path("words.txt")).unwrap();
    let redirected = desk.command("train text - --out words.txt").stdin(labels).output().unwrap();
    assert!(String::from_utf8_lossy(&redirected.stderr).contains("is an input"));
    for name in ["g/a.jsonl", "words.txt"] {
        assert_eq!(fs::read_to_string(desk.path(name)).unwrap(), DOCUMENTS);
    }
}

#[test]
fn nothing_is_written_inside_an_index() {
    let desk = tiny();
    symlink("index/new.tsv", desk.path("dangling")).unwrap();
    for out in ["index/links.lists", "index/new.tsv", "index/tables/new.tsv", "dangling"] {
        desk.fails(&format!("export links --out {out}"), "inside the index");
    }
    desk.text("verify");
}

#[test]
fn an_output_replaces_its_own_kind_and_keeps_the_permissions() {
    let desk = Desk::with_sample();
    for what in ["vectors", "categories", "links", "redirects"] {
        desk.write(what, "");
        fs::set_permissions(desk.path(what), fs::Permissions::from_mode(0o640)).unwrap();
        for out in [what, what, "/dev/null"] {
            desk.text(&format!("export {what} --out {out}"));
        }
        assert_eq!(fs::read_to_string(desk.path(what)).unwrap(), desk.text(&format!("export {what} --out -")));
        assert_eq!(desk.path(what).metadata().unwrap().permissions().mode() & 0o777, 0o640);
    }
    let released = include_str!("../fixtures/format-1/text.model");
    desk.write("text.model", released);
    let rows = (0..20).map(|n| format!("买{n}个苹果\t请买{n}个苹果\t3\n买{n}个苹果\t卖{n}个苹果\t0\n"));
    desk.write("pairs.tsv", rows.collect::<String>());
    desk.fails("train word pairs.tsv --out text.model", "is not a word model");
    desk.text("train text pairs.tsv --out text.model");
    assert_ne!(fs::read_to_string(desk.path("text.model")).unwrap(), released);
}

#[test]
fn a_report_among_the_documents_is_not_one_of_them() {
    let desk = Desk::with_sample();
    desk.write("docs/a.jsonl", DOCUMENTS);
    for documents in ["docs", "docs", "docs/a.jsonl docs/map.html"] {
        assert_eq!(desk.lines(&format!("cluster {documents} --k 2 --report docs/map.html")).len(), 2);
    }
}

#[test]
fn a_report_of_one_document_is_known_by_its_old_title_and_by_its_new() {
    let desk = Desk::with_sample();
    desk.write("one.txt", "医生给病人看病");
    desk.write("map.html", "<!doctype html>\n<title>1 documents in 1 clusters</title>\n");
    for _ in 0..2 {
        desk.text("cluster one.txt --k 1 --report map.html");
    }
    let report = fs::read_to_string(desk.path("map.html")).unwrap();
    assert!(report.contains("<h1>1 document in 1 cluster</h1>") && report.contains("<small>1 document</small>"));
}
