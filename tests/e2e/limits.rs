//! Input past a limit is refused before it costs much, and streams are answered as they come.

use std::io::{BufRead, BufReader, Write};
use std::process::Command;

use zip::write::SimpleFileOptions;

use crate::support::Desk;

/// Asserts the refusal of what the shell command `source` writes, under caps of 2 GiB and a minute of processor time.
#[track_caller]
fn refuses(desk: &Desk, source: &str, arguments: &str, cause: &str) {
    let script = format!("ulimit -d 2097152 -t 60; ({source}) | \"$0\" {arguments} --threads 2");
    let mut shell = Command::new("bash");
    shell.args(["-c", &script, env!("CARGO_BIN_EXE_wikirel")]).current_dir(desk.path(""));
    let output = shell.env("WIKIREL_INDEX", &desk.index).output().unwrap();
    let message = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.code() == Some(1) && message.contains(cause), "{arguments}: {} {message}", output.status);
}

#[test]
fn endless_input_is_refused() {
    let (desk, one_line) = (Desk::with_sample(), "yes word | tr -d '\\n'");
    desk.write("faq.txt", "医生\n");
    for arguments in [
        "word --pairs -",
        "text --pairs -",
        "related --words -",
        "match --queries - --candidates faq.txt",
        "match --queries faq.txt --candidates -",
        "keywords -",
        "cluster - --lines",
        "eval words -",
        "train text - --out model",
    ] {
        refuses(&desk, one_line, arguments, "line 1: it is longer than the limit of 16 MiB");
    }
    refuses(&desk, "yes 医生看病", "keywords -", "limit of 5000000 characters");
    refuses(&desk, &format!("echo '<mediawiki>'; {one_line}"), "index - --out new", "it is not a dump");
}

#[test]
fn a_row_of_too_many_columns_is_refused() {
    refuses(
        &Desk::with_sample(),
        "seq 1000000 | paste -sd,",
        "word --pairs -",
        "line 1: it has more than the limit of 1024 columns",
    );
}

#[test]
fn a_small_workbook_that_unpacks_to_gigabytes_is_refused() {
    let desk = Desk::with_sample();
    let mut book = zip::ZipWriter::new(std::fs::File::create(desk.path("pairs.xlsx")).unwrap());
    book.start_file("xl/sharedStrings.xml", SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    let spaces = vec![b' '; 1 << 20];
    (0..1025).for_each(|_| book.write_all(&spaces).unwrap());
    book.finish().unwrap();
    refuses(&desk, "true", "word --pairs pairs.xlsx", "unpacks to more than the limit of 1024 MiB");
}

#[test]
fn an_upload_may_unpack_to_much_less_than_a_file() {
    let mut book = zip::ZipWriter::new(std::io::Cursor::new(vec![]));
    book.start_file("xl/sharedStrings.xml", SimpleFileOptions::default().compression_level(Some(1))).unwrap();
    book.write_all(&vec![b' '; 65 << 20]).unwrap();
    let source = wikirel::files::Source::upload("large.xlsx", book.finish().unwrap().into_inner());
    let fault = wikirel::files::read_upload(source, false, &Default::default()).unwrap_err();
    assert!(fault.to_string().contains("unpacks to more than the limit of 64 MiB"), "{fault}");
}

#[test]
fn every_stream_is_answered_before_it_ends() {
    let desk = Desk::with_sample();
    desk.write("faq.txt", "医生看病\n足球比赛\n");
    for (arguments, line) in [
        ("text --pairs -", "医生\t护士\n"),
        ("related --words -", "医生\n"),
        ("match --queries - --candidates faq.txt", "医生\n"),
        ("keywords - --lines", "医生看病\n"),
        ("keywords -", "{\"text\": \"医生看病\"}\n"),
    ] {
        let mut child = desk.command(&format!("{arguments} --json")).spawn().unwrap();
        let (mut input, mut answers) =
            (child.stdin.take().unwrap(), BufReader::new(child.stdout.take().unwrap()).lines());
        for _ in 0..3 {
            input.write_all(line.as_bytes()).unwrap();
            assert!(answers.next().unwrap().unwrap().contains("医生"), "{arguments}");
        }
        drop(input);
        assert!(child.wait().unwrap().success() && answers.next().is_none());
    }
}
