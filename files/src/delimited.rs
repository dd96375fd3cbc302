//! Lines to rows of cells.
//!
//! A CSV library would let a stray quote, which TSV files are full of, swallow the rows after it.

use super::lines::{Line, Lines, MAX_LINE_BYTES};
use super::table::{MAX_COLUMNS, Row, too_wide};
use base::Result;

/// A quote that is still open after so many lines is just text.
const MAX_QUOTED_LINES: usize = 1_000_000;

/// The next row that is not empty. A space as the `delimiter` stands for any run of spaces.
pub fn next_row(lines: &mut Lines, delimiter: char) -> Result<Option<Row>> {
    while let Some(Line { number, text }) = lines.next()? {
        let mut splitter = Splitter { lines, delimiter, text, at: 0 };
        let mut cells = vec![splitter.cell()?];
        while splitter.pass_delimiter() {
            match splitter.cell()? {
                cell if cells.len() < MAX_COLUMNS => cells.push(cell),
                cell if cell.is_empty() => {}
                _ => return Err(too_wide(&lines.path, number)),
            }
        }
        cells.truncate(cells.iter().rposition(|cell| !cell.is_empty()).map_or(0, |last| last + 1));
        if !cells.is_empty() {
            return Ok(Some(Row { line: number, cells }));
        }
    }
    Ok(None)
}

/// A place in a row: byte `at` of the line `text`.
struct Splitter<'a> {
    lines: &'a mut Lines,
    delimiter: char,
    text: String,
    at: usize,
}

impl Splitter<'_> {
    fn pass_delimiter(&mut self) -> bool {
        self.text[self.at..].chars().next().inspect(|delimiter| self.at += delimiter.len_utf8()).is_some()
    }

    fn cell(&mut self) -> Result<String> {
        let is_padding = |c: char| c.is_whitespace() && (c != self.delimiter || c == ' ');
        self.at = self.text.len() - self.text[self.at..].trim_start_matches(is_padding).len();
        if self.text[self.at..].starts_with('"')
            && let Some(cell) = self.quoted()?
        {
            return Ok(cell.trim().to_owned());
        }
        let rest = &self.text[self.at..];
        let end = if self.delimiter == ' ' { rest.find(char::is_whitespace) } else { rest.find(self.delimiter) };
        let cell = &rest[..end.unwrap_or(rest.len())];
        self.at += cell.len();
        Ok(cell.trim_end().to_owned())
    }

    /// The content of the quoted cell that starts here, on as many lines as it takes. `None` if the quote is just text.
    fn quoted(&mut self) -> Result<Option<String>> {
        let (mut cell, mut taken) = (String::new(), Vec::<Line>::new());
        'lines: while cell.len() <= MAX_LINE_BYTES && taken.len() < MAX_QUOTED_LINES {
            let mut rest = taken.last().map_or(&self.text[self.at + 1..], |line| &line.text);
            while let Some((before, after)) = rest.split_once('"') {
                cell.push_str(before);
                if let Some(after) = after.strip_prefix('"') {
                    cell.push('"');
                    rest = after;
                    continue;
                }
                let after = after.trim_start_matches(|c| c == ' ' && self.delimiter != ' ');
                let holds_rows = self.delimiter == '\t' && !taken.is_empty() && cell.contains('\t');
                if holds_rows || !(after.is_empty() || after.starts_with(self.delimiter)) {
                    break 'lines;
                }
                let left = after.len();
                if let Some(last) = taken.pop() {
                    self.text = last.text;
                }
                self.at = self.text.len() - left;
                return Ok(Some(cell));
            }
            cell.extend([rest, "\n"]);
            let Some(line) = self.lines.next()? else { break };
            taken.push(line);
        }
        self.lines.put_back(taken);
        Ok(None)
    }
}
