//! Results for people, as JSON Lines, or as CSV.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{io::Write, sync::mpsc, thread};

use base::At;
use rayon::prelude::*;
use serde::Serialize;
use wikirel::Result;

use super::{progress, spreadsheet};

/// One thread formats so many results at a time.
const RENDERED_TOGETHER: usize = 128;

/// A result that a command prints.
pub trait Record: Serialize {
    /// The CSV columns: fields of its JSON. `list.field` makes a row for each item of that list,
    /// and `field as name` gives a column another heading.
    const COLUMNS: &[&str];

    /// What people see above the first result.
    const HEADING: &str = "";

    /// Its lines for people.
    fn describe(&self) -> String;
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
    Csv,
}

#[derive(clap::Args)]
pub struct Output {
    /// Print JSON Lines; short for --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    /// How to print the results
    #[arg(long, value_enum, default_value = "text")]
    format: Format,
    #[arg(skip)]
    started: AtomicBool,
}

impl Output {
    fn format(&self) -> Format {
        if self.json { Format::Json } else { self.format }
    }

    pub fn is_for_people(&self) -> bool {
        self.format() == Format::Text
    }

    pub fn is_csv(&self) -> bool {
        self.format() == Format::Csv
    }

    /// Prints results in order. They are formatted in parallel.
    pub fn print<R: Record + Sync>(&self, records: &[R]) -> Result<()> {
        let render = |records: &[R]| {
            let mut bytes = vec![];
            for record in records {
                self.render(record, &mut bytes);
            }
            bytes
        };
        // A few results start no threads.
        let parts: Vec<Vec<u8>> = match records.len() {
            ..=RENDERED_TOGETHER => vec![render(records)],
            _ => records.par_chunks(RENDERED_TOGETHER).map(render).collect(),
        };
        self.start::<R>()?;
        write(&parts.concat())
    }

    /// Prints the `answers` to a file a batch at a time, so that memory stays flat and a pipe is answered as it goes.
    pub fn stream<T: Send + 'static, R: Record + Sync>(
        &self,
        batches: impl Iterator<Item = Result<Vec<T>>> + Send + 'static,
        answers: impl Fn(&[T]) -> Result<Vec<R>>,
    ) -> Result<()> {
        // Reading goes on beside the work. After an error it is left behind, as it may be waiting for a pipe.
        let (sender, receiver) = mpsc::sync_channel(0);
        let reader = thread::spawn(move || {
            for batch in batches {
                if sender.send(batch).is_err() {
                    break;
                }
            }
        });
        let progress = progress::beside_output();
        let stage = progress.stage("Answering", 0)?;
        for batch in receiver {
            let batch = batch?;
            self.print_answers(&batch, &answers)?;
            stage.advance(batch.len())?;
        }
        reader.join().expect("reading does not panic");
        self.start::<R>()
    }

    /// A batch that fails is halved, so that all before the faulty input is printed and the error is that input's own.
    fn print_answers<T, R: Record + Sync>(&self, batch: &[T], answers: &impl Fn(&[T]) -> Result<Vec<R>>) -> Result<()> {
        match answers(batch) {
            Ok(records) => self.print(&records),
            Err(error) if batch.len() <= 1 => Err(error),
            Err(_) => {
                let (first_half, second_half) = batch.split_at(batch.len() / 2);
                self.print_answers(first_half, answers)?;
                self.print_answers(second_half, answers)
            }
        }
    }

    /// Prints the heading, once.
    fn start<R: Record>(&self) -> Result<()> {
        if self.started.swap(true, Relaxed) {
            return Ok(());
        }
        let names: Vec<&str> = R::COLUMNS.iter().filter_map(|column| column.rsplit(['.', ' ']).next()).collect();
        match self.format() {
            // The mark tells a spreadsheet that this is UTF-8.
            Format::Csv => write(format!("\u{feff}{}\r\n", names.join(",")).as_bytes()),
            Format::Text if !R::HEADING.is_empty() => write(format!("{}\n", R::HEADING).as_bytes()),
            _ => Ok(()),
        }
    }

    fn render<R: Record>(&self, record: &R, out: &mut Vec<u8>) {
        match self.format() {
            Format::Text => out.extend(record.describe().as_bytes()),
            Format::Json => serde_json::to_writer(&mut *out, record).expect("a result is plain data"),
            Format::Csv => {
                return spreadsheet::write_rows(
                    &serde_json::to_value(record).expect("a result is plain data"),
                    R::COLUMNS,
                    out,
                );
            }
        }
        out.push(b'\n');
    }
}

pub fn write(bytes: &[u8]) -> Result<()> {
    let mut out = std::io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).at("standard output")
}

/// Users' text on one line, with nothing in it that a terminal would obey.
pub fn plain(text: &str) -> String {
    text.replace(char::is_control, " ")
}

/// A figure with three decimals, or a dash for none.
pub fn figure(value: Option<f64>) -> String {
    value.map_or_else(|| "-".into(), |value| format!("{value:.3}"))
}

/// Items separated by commas.
pub fn listed(items: impl IntoIterator<Item = impl AsRef<str>>) -> String {
    items.into_iter().map(|item| plain(item.as_ref())).collect::<Vec<_>>().join(", ")
}

/// Indented lines of a label and its value, without those that have none.
pub fn details(lines: impl IntoIterator<Item = (&'static str, String)>) -> String {
    lines
        .into_iter()
        .filter(|(_, value)| !value.is_empty())
        .map(|(label, value)| format!("\n  {:<17}{value}", format!("{label}:")))
        .collect()
}
