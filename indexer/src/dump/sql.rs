//! MariaDB dumps of `categorylinks`, `linktarget` and `page_props`. Their columns have changed
//! over the years, so they are read by name. A row never spans lines, as line breaks are escaped.

use std::{borrow::Cow, path::Path};

use base::{Error, Result};

use super::input::Chunks;

/// MariaDB's own limit on a statement in a dump is 16 MiB.
const MAX_LINE: usize = 64 << 20;

/// What a SQL dump says.
pub enum Fact<'a> {
    /// The dump of this table starts.
    Table(&'a str),
    /// A page is in the category of this name.
    InCategory { page: u64, category: &'a str },
    /// A page is in the category that a `CategoryTarget` names.
    InTarget { page: u64, target: u64 },
    /// A page is a category.
    IsCategory { page: u64 },
    /// A link target is this category.
    CategoryTarget { target: u64, category: &'a str },
    /// A category is hidden.
    Hidden { page: u64 },
    /// A page is a disambiguation page.
    Disambiguation { page: u64 },
}

/// The columns that matter in each table.
const TABLES: [(&str, [&str; 4]); 3] = [
    ("categorylinks", ["cl_from", "cl_to", "cl_target_id", "cl_type"]),
    ("linktarget", ["lt_id", "lt_title", "lt_namespace", ""]),
    ("page_props", ["pp_page", "pp_propname", "", ""]),
];

#[derive(Default)]
struct Parser {
    /// An index into `TABLES`.
    table: Option<usize>,
    /// For each column of the file, its place among those that matter.
    columns: Vec<Option<usize>>,
    in_create: bool,
    in_insert: bool,
    /// The dump's opening comment was seen, and its closing one not yet.
    unfinished: bool,
}

pub fn read(path: &Path, start: Vec<u8>, chunks: Chunks, each: &mut dyn FnMut(Fact)) -> Result<()> {
    let (mut parser, mut pending, mut number) = (Parser::default(), vec![], 0);
    for chunk in [Ok(start)].into_iter().chain(chunks).chain([Ok(b"\n".to_vec())]) {
        let chunk = chunk?;
        let complete = memchr::memrchr(b'\n', &chunk).map_or(0, |at| pending.len() + at + 1);
        pending.extend(chunk);
        let mut start = 0;
        for end in memchr::memchr_iter(b'\n', &pending[..complete]) {
            number += 1;
            let line = pending[std::mem::replace(&mut start, end + 1)..end].trim_ascii();
            parser.line(line, each).map_err(|cause| Error::content(path, format!("line {number}: {cause}")))?;
        }
        pending.drain(..complete);
        if pending.len() > MAX_LINE {
            return Err(Error::content(path, format!("line {} is longer than {} MiB", number + 1, MAX_LINE >> 20)));
        }
    }
    match parser {
        Parser { table: None, .. } => Err(Error::content(path, "this SQL file has no CREATE TABLE")),
        _ if parser.in_create || parser.in_insert || parser.unfinished => {
            Err(Error::content(path, "the SQL dump is truncated"))
        }
        _ => Ok(()),
    }
}

/// The error for a `categorylinks` dump that was given without the `linktarget` dump that it needs.
pub fn lacks_link_targets(path: &Path) -> Error {
    Error::content(path, "this categorylinks dump points into linktarget: add the linktarget dump of the same date")
}

/// The names in backquotes.
fn names(line: &[u8]) -> impl Iterator<Item = &[u8]> {
    line.split(|&byte| byte == b'`').skip(1).step_by(2)
}

impl Parser {
    fn line(&mut self, line: &[u8], each: &mut dyn FnMut(Fact)) -> Result<(), String> {
        if self.in_insert {
            return self.rows(line, each);
        } else if self.in_create {
            self.in_create = !line.starts_with(b")");
            self.add_columns(names(line).take(usize::from(line.starts_with(b"`"))));
        } else if line.starts_with(b"CREATE TABLE") {
            let name = String::from_utf8_lossy(names(line).next().unwrap_or_default());
            let table = TABLES.iter().position(|(known, _)| *known == name);
            self.table =
                Some(table.ok_or(format!("the table is {name:?}, not categorylinks, linktarget or page_props"))?);
            (self.columns, self.in_create) = (vec![], true);
            each(Fact::Table(&name));
        } else if line.starts_with(b"INSERT ") || line.starts_with(b"REPLACE ") {
            let values = memchr::memmem::find(line, b"VALUES").ok_or("INSERT without VALUES")?;
            if names(&line[..values]).count() > 1 {
                self.columns.clear();
                self.add_columns(names(&line[..values]).skip(1));
            }
            self.in_insert = true;
            return self.rows(&line[values + "VALUES".len()..], each);
        } else if line.starts_with(b"-- MariaDB dump") || line.starts_with(b"-- MySQL dump") {
            self.unfinished = true;
        } else if line.starts_with(b"-- Dump completed") {
            self.unfinished = false;
        }
        Ok(())
    }

    fn add_columns<'a>(&mut self, names: impl Iterator<Item = &'a [u8]>) {
        let wanted = self.table.map_or([""; 4], |table| TABLES[table].1);
        self.columns.extend(names.map(|name| wanted.iter().position(|wanted| wanted.as_bytes() == name)));
    }

    fn rows(&mut self, mut rest: &[u8], each: &mut dyn FnMut(Fact)) -> Result<(), String> {
        loop {
            rest = match rest {
                [] => return Ok(()),
                [b' ' | b',', rest @ ..] => rest,
                [b';', ..] => {
                    self.in_insert = false;
                    return Ok(());
                }
                [b'(', rest @ ..] => {
                    self.row(rest, each).ok_or("a row is truncated, or does not match CREATE TABLE")?
                }
                _ => return Err("expected a row".into()),
            }
        }
    }

    fn row<'a>(&self, mut rest: &'a [u8], each: &mut dyn FnMut(Fact)) -> Option<&'a [u8]> {
        let mut fields: [&[u8]; 4] = Default::default();
        for (place, column) in self.columns.iter().enumerate() {
            let (field, after) = rest.split_at(field_length(rest)?);
            rest = after.strip_prefix(if place + 1 == self.columns.len() { b")" } else { b"," })?;
            if let Some(column) = *column {
                fields[column] = field.trim_ascii();
            }
        }
        let number = |field: &[u8]| str::from_utf8(field).ok()?.parse::<u64>().ok();
        let (id, name) = (number(fields[0])?, || string(fields[1]).replace('_', " "));
        match TABLES[self.table?].0 {
            "categorylinks" if fields[3] == b"'file'" => {}
            "categorylinks" => {
                if fields[3] == b"'subcat'" {
                    each(Fact::IsCategory { page: id });
                }
                let category = if fields[1].is_empty() { String::new() } else { name() };
                if category.is_empty() {
                    each(Fact::InTarget { page: id, target: number(fields[2])? });
                } else {
                    each(Fact::InCategory { page: id, category: &category });
                }
            }
            "linktarget" if fields[2] == b"14" => each(Fact::CategoryTarget { target: id, category: &name() }),
            "page_props" if string(fields[1]) == "hiddencat" => each(Fact::Hidden { page: id }),
            "page_props" if string(fields[1]) == "disambiguation" => each(Fact::Disambiguation { page: id }),
            _ => {}
        }
        Some(rest)
    }
}

/// How far it is to the comma or bracket that ends the first field.
fn field_length(row: &[u8]) -> Option<usize> {
    let mut at = 0;
    loop {
        match row.get(at)? {
            b',' | b')' => return Some(at),
            b'\'' => at += 1 + string_length(&row[at + 1..])?,
            _ => {}
        }
        at += 1;
    }
}

/// How far it is to the quote that ends a string. Most bytes of a dump are in strings, so this searches fast.
fn string_length(rest: &[u8]) -> Option<usize> {
    let mut at = 0;
    loop {
        at += memchr::memchr2(b'\'', b'\\', rest.get(at..)?)?;
        if rest[at] == b'\'' {
            return Some(at);
        }
        at += br"\'".len();
    }
}

/// The text of a string field; empty for `NULL`. Titles hold no control characters, so an escape is the character after it.
fn string(field: &[u8]) -> Cow<'_, str> {
    if let Some(digits) = field.strip_prefix(b"0x") {
        let byte = |pair| u8::from_str_radix(str::from_utf8(pair).ok()?, 16).ok();
        return String::from_utf8_lossy(&digits.chunks(2).filter_map(byte).collect::<Vec<_>>()).into_owned().into();
    }
    let inner =
        memchr::memchr(b'\'', field).and_then(|quote| field.get(quote + 1..field.len() - 1)).unwrap_or_default();
    if memchr::memchr2(b'\\', b'\'', inner).is_none() {
        return String::from_utf8_lossy(inner);
    }
    let mut bytes = inner.iter().copied();
    let unescaped = std::iter::from_fn(|| {
        bytes.next().and_then(|byte| if matches!(byte, b'\\' | b'\'') { bytes.next() } else { Some(byte) })
    });
    String::from_utf8_lossy(&unescaped.collect::<Vec<_>>()).into_owned().into()
}
