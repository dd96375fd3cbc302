//! `eval words` and `eval texts`: the paired test, the user's vectors, and the files that they write.

use std::fs;

use crate::support::{Desk, assert_near, gzip};

const RATED: &str = include_str!("../../sample/rated.tsv");

fn desk() -> Desk {
    let desk = Desk::with_sample();
    desk.write("rated.tsv", RATED);
    desk
}

fn read(desk: &Desk, name: &str) -> String {
    fs::read_to_string(desk.path(name)).unwrap()
}

/// The last column of a table of scores, without its heading.
fn last_scores(table: &str) -> Vec<Option<f64>> {
    table.lines().skip(1).map(|line| line.rsplit(',').next().unwrap().parse().ok()).collect()
}

/// Vectors whose cosine with `base` falls as the `place` of the word `w0` to `w39` rises.
fn ranked_vectors(place: impl Fn(u32) -> u32) -> String {
    let words: String = (0..40).map(|word| format!("w{word} 10 {}\n", place(word))).collect();
    format!("base 1 0\n{words}")
}

#[test]
fn each_method_is_tested_against_the_best() {
    let desk = desk();
    desk.write("ranked.tsv", (0..40).map(|word| format!("base\tw{word}\t{}\n", 40 - word)).collect::<String>());
    desk.write("good.vec", ranked_vectors(|word| word + word * 7 % 11));
    desk.write("close.vec", ranked_vectors(|word| word + word * 5 % 13));
    desk.write("poor.vec", ranked_vectors(|word| word * 17 % 40));
    let command = "eval words ranked.tsv --method links --vectors poor.vec --vectors good.vec --vectors close.vec";
    let rows = desk.lines(command);
    let [constant, poor, good, close] = &rows[..] else { panic!("{rows:?}") };

    assert!(rows.iter().all(|row| row["best"] == "vectors:good.vec"), "{rows:?}");
    assert!(good["p_value"].is_null() && constant["p_value"].is_null());
    assert_eq!((poor["differs"].as_bool(), close["differs"].as_bool()), (Some(true), Some(false)));
    let number = |name: &str| poor[name].as_f64().unwrap();
    assert_near(number("difference"), number("spearman") - good["spearman"].as_f64().unwrap());
    assert!(number("difference_low") < number("difference") && number("difference") < number("difference_high"));
    assert_eq!(desk.lines(&format!("{command} --threads 1")), rows);

    let table = desk.text(command);
    let verdicts: Vec<&str> = table.lines().skip(2).filter_map(|line| line.rsplit("  ").next()).collect();
    assert_eq!(verdicts, ["not tested", "worse", "best", "unclear"]);
}

#[test]
fn a_handful_of_pairs_is_not_tested() {
    let desk = desk();
    desk.write("few.tsv", "周树人\t鲁迅\t10\n医生\t护士\t8\n青蛙\t股票\t1\n");
    assert!(desk.lines("eval words few.tsv").iter().all(|row| row["best"].is_string() && row["differs"].is_null()));
}

#[test]
fn the_fields_of_the_test_come_last() {
    let desk = desk();
    let earlier = "file,method,dump,pairs,coverage,spearman,spearman_interval,spearman_known,pearson,accuracy";
    let table = desk.text("eval words rated.tsv --format csv");
    assert!(table.starts_with(&format!("\u{feff}{earlier},best,difference,")), "{table}");
    let json = desk.text("eval words rated.tsv --method blend --json");
    assert!(json.starts_with(r#"{"file":"rated.tsv","method":"blend","dump":"#), "{json}");
}

#[test]
fn the_pairs_of_several_files_are_written_with_every_score() {
    let desk = desk();
    desk.write("odd.csv", "a,b,score\n=1+1,\"x, y\",-2\n医生,护士,3\n");
    desk.text("eval words rated.tsv odd.csv --method links,blend --per-pair scores.csv");
    let table = read(&desk, "scores.csv");
    let lines: Vec<&str> = table.lines().collect();
    assert_eq!(lines[..2], ["\u{feff}file,line,a,b,human,links,blend", "rated.tsv,1,周树人,鲁迅,10,1,1"]);
    assert_eq!(lines.len(), 1 + RATED.lines().count() + 2);
    assert!(lines[lines.len() - 2].starts_with("odd.csv,2,'=1+1,\"x, y\",-2,,"), "{table}");
    assert_near(last_scores(&table).pop().flatten().unwrap(), desk.score("word 医生 护士"));

    desk.text("eval texts odd.csv --method form --per-pair scores.tsv");
    assert!(
        read(&desk, "scores.tsv").starts_with("\u{feff}file\tline\ta\tb\thuman\tform\r\nodd.csv\t2\t'=1+1\tx, y\t")
    );
}

#[test]
fn an_output_replaces_only_its_own_kind_and_is_checked_first() {
    let desk = desk();
    desk.write("own.vec", "医生 1 0\n");
    desk.write("notes.txt", "keep this");
    for option in ["--per-pair", "--report"] {
        desk.fails(&format!("eval words rated.tsv {option} ./rated.tsv"), "is an input");
        desk.fails(&format!("eval words rated.tsv --vectors own.vec {option} own.vec"), "is an input");
        desk.fails(&format!("eval words missing.tsv {option} notes.txt"), "exists and is not");
    }
    desk.fails("eval words rated.tsv --per-pair both --report ./both", "a file each");
    assert_eq!((read(&desk, "rated.tsv"), read(&desk, "notes.txt")), (RATED.into(), "keep this".into()));

    for method in ["links", "wlm"] {
        desk.text(&format!("eval words rated.tsv --method {method} --per-pair out.tsv --report out.html"));
        assert!(read(&desk, "out.tsv").contains(method) && read(&desk, "out.html").contains(method));
    }
    desk.fails("eval words rated.tsv --report out.tsv", "is not an evaluation report");
    desk.fails("eval words out.tsv --columns a,b,human --per-pair out.tsv", "is an input");
}

#[test]
fn the_report_shows_the_worst_miss_first_and_escapes_users_text() {
    let desk = desk();
    desk.write("<i>.tsv", "x\tnear\t4\nx\tmiddle\t3\nx\tfar\t2\nx\t<script>\t1\n");
    desk.write("<b>.vec", "x 1 0\nnear 1 1\nmiddle 1 2\nfar 1 3\n<script> 1 0\n");
    desk.text("eval words <i>.tsv --method links --vectors <b>.vec --report report.html");
    let page = read(&desk, "report.html");
    for markup in ["<script", "<i>", "<b>", "http", "NaN"] {
        assert!(!page.contains(markup), "{markup}");
    }
    assert_eq!((page.matches("<svg").count(), page.matches("<circle").count()), (2, 8));
    let (_, misses) = page.rsplit_once("<tbody>\n").unwrap();
    assert!(misses.starts_with("<tr><td>x</td><td>&lt;script&gt;</td><td>1.000 <small>#4<"), "{misses}");
}

#[test]
fn own_vectors_are_folded_as_the_index_is() {
    let desk = desk();
    desk.write("words.tsv", "电脑\tNew York\t3\n电脑\tPARIS\t2\n电脑\t零\t1\n电脑\t没有\t0\n");
    let vectors = "6 2\n電腦 2 0\n电脑 0 1\nENTITY/New_York 3 4\nENTITY/Paris 0 1\nparis -1 0\n零 0 0\n";
    desk.write("own.vec.gz", gzip(vectors.as_bytes()));
    let table = desk.text("eval words words.tsv --method links --vectors own.vec.gz --per-pair -");
    assert_eq!(last_scores(&table), [Some(0.6), Some(-1.0), None, None]);
}

#[test]
fn a_text_is_the_mean_of_its_words_and_a_pipe_serves_several_files() {
    let desk = desk();
    desk.write("first.tsv", "青蛙吃昆虫。\t青蛙\t3\n");
    desk.write("second.tsv", "昆虫\t青蛙和昆虫\t2\n股票\t青蛙\t0\n");
    let command = "eval texts first.tsv second.tsv --method form --vectors - --per-pair -";
    let outcome = desk.run_with(command, "青蛙 3 0\n昆虫 0 4\n。 9 9\n".as_bytes());
    assert_eq!(last_scores(&outcome.out), [Some(0.6), Some(0.8), None], "{}", outcome.err);
}

#[test]
fn faulty_vectors_are_named_and_nothing_is_written() {
    let desk = desk();
    desk.write("short.vec", "3 2\n医生 1 2\n护士 3 4\n");
    desk.write("other.vec", "cat 1 2\n");
    desk.fails("eval words rated.tsv --vectors short.vec --report out.html", "announces 3");
    desk.fails("eval words rated.tsv --vectors other.vec", "other.vec: it has a vector for no word");
    desk.fails("eval words rated.tsv --vectors missing.vec", "missing.vec");
    assert!(!desk.path("out.html").exists());
}
