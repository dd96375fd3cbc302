//! Results for people, as JSON Lines, or as CSV.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{io::Write, sync::mpsc, thread};

use base::At;
use rayon::prelude::*;
use serde::Serialize;
use serde_json::Value;
use wikirel::Result;

use super::progress;

/// A result that a command prints.
pub trait Record: Serialize {
    /// The CSV columns: fields of its JSON. `list.field` makes a row for each item of that list.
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

    pub fn print<R: Record + Sync>(&self, records: &[R]) -> Result<()> {
        self.print_with(records, Ok)
    }

    /// Prints the result for each input, in order. They are computed and formatted in parallel.
    pub fn print_with<'a, T: Sync, R: Record>(
        &self,
        inputs: &'a [T],
        result: impl Fn(&'a T) -> Result<R> + Sync,
    ) -> Result<()> {
        let render = |inputs: &'a [T]| {
            let mut bytes = vec![];
            let outcome =
                inputs.iter().try_for_each(|input| result(input).map(|record| self.render(&record, &mut bytes)));
            (bytes, outcome)
        };
        // One input starts no threads.
        let parts = if inputs.len() == 1 {
            vec![render(inputs)]
        } else {
            inputs.par_chunks(1 + inputs.len() / 64).map(render).collect()
        };
        self.start::<R>()?;
        parts.into_iter().try_for_each(|(bytes, outcome)| write(&bytes).and(outcome))
    }

    /// The same for a file, so that memory stays flat and a pipe is answered as it goes.
    pub fn stream<T: Send + Sync + 'static, R: Record>(
        &self,
        mut batches: impl Iterator<Item = Result<Vec<T>>> + Send + 'static,
        result: impl Fn(&T) -> Result<R> + Sync,
    ) -> Result<()> {
        // Reading goes on beside the work. After an error it is left behind, as it may be waiting for a pipe.
        let (sender, receiver) = mpsc::sync_channel(0);
        let reader = thread::spawn(move || _ = batches.try_for_each(|batch| sender.send(batch)));
        let progress = progress::beside_output();
        let stage = progress.stage("Answering", 0)?;
        for batch in receiver {
            let batch = batch?;
            self.print_with(&batch, &result)?;
            stage.advance(batch.len())?;
        }
        reader.join().expect("reading does not panic");
        self.start::<R>()
    }

    /// Prints the heading, once.
    fn start<R: Record>(&self) -> Result<()> {
        if self.started.swap(true, Relaxed) {
            return Ok(());
        }
        let names: Vec<&str> = R::COLUMNS.iter().filter_map(|column| column.rsplit('.').next()).collect();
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
                return csv_rows(&serde_json::to_value(record).expect("a result is plain data"), R::COLUMNS, out);
            }
        }
        out.push(b'\n');
    }
}

impl<R: Record> Record for &R {
    const COLUMNS: &'static [&'static str] = R::COLUMNS;
    const HEADING: &'static str = R::HEADING;

    fn describe(&self) -> String {
        R::describe(self)
    }
}

pub fn write(bytes: &[u8]) -> Result<()> {
    let mut out = std::io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).at("standard output")
}

fn csv_rows(record: &Value, columns: &[&str], out: &mut Vec<u8>) {
    let list = columns.iter().find_map(|column| record[column.split_once('.')?.0].as_array());
    let mut writer = csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).buffer_capacity(512).from_writer(out);
    // An empty list still gets a row, so that every input keeps its place.
    for item in 0..list.map_or(1, |list| list.len().max(1)) {
        let value =
            |column: &str| column.split_once('.').map_or(&record[column], |(list, field)| &record[list][item][field]);
        writer.write_record(columns.iter().map(|column| cell(value(column)))).expect("rows have the same length");
    }
}

fn cell(value: &Value) -> String {
    let text = match value {
        Value::Null => return String::new(),
        Value::Number(_) | Value::Bool(_) => return value.to_string(),
        Value::String(text) => text.clone(),
        Value::Array(items) => items
            .iter()
            .map(|item| item.as_str().map_or_else(|| item.to_string(), String::from))
            .collect::<Vec<_>>()
            .join("; "),
        Value::Object(_) => value.to_string(),
    };
    // A spreadsheet would run these as formulas.
    if text.trim_start().starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠']) || text.starts_with(['\t', '\r'])
    {
        format!("'{text}")
    } else {
        text
    }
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
