//! Which column has which role. The caller's choice counts first, then the headings, then the content.
//! Where two readings remain, the error names both.

use std::{collections::HashSet, path::Path};

use base::{Error, Fault, Result, Setting};

use crate::header::{self, NO_COLUMN, cells, is_figure, number};
use crate::headings::{self, Role, Shape};
use crate::rows::Row;

/// A column with this many times as much text casts doubt on one with a vague heading.
const MUCH_LONGER: usize = 2;

/// How a file marks its cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Format {
    Sheet,
    Json,
    Delimited(char),
}

/// Where a table's data is.
#[derive(Default)]
pub struct Layout {
    /// Empty if there is none.
    pub header: Vec<String>,
    /// The rows up to this line are titles and the header.
    pub header_line: usize,
    pub roles: Vec<(Role, usize)>,
    /// How many columns hold data.
    pub width: usize,
    /// The same with the empty columns at the end, where a spreadsheet puts remarks beside the table.
    pub padded_width: usize,
    /// The first row, if it is read as data and has no number to prove that it is.
    pub possible_header: Option<String>,
}

impl Layout {
    /// Finds the layout from the first `rows`. For JSON, the first of them holds the names of the fields.
    pub fn find(path: &Path, rows: &[Row], format: Format, shape: Shape, chosen: &[String]) -> Result<Self> {
        let Some(typical) = typical_row(rows) else {
            let empty = Error::content(path, "the file is empty").because(Fault::EmptyFile);
            return if shape.is_pairs() { Ok(Self::default()) } else { Err(empty) };
        };
        let place = if format == Format::Json { Some(0) } else { header::find(rows, shape, chosen) };
        let header = place.map(|place| &rows[place]);
        // A header may leave out the scores of pairs. Above other tables, a wider row has a comma without quotes.
        let model = header.filter(|header| !shape.is_pairs() || header.width() >= typical.width()).unwrap_or(typical);
        let data = &rows[place.map_or(0, |place| place + 1)..];
        let sample = Sample { path, header, model, data, format, shape };
        let could_be_header = header.is_none() && !rows[0].cells.iter().any(|cell| number(cell).is_some());
        Ok(Self {
            header: header.map(|header| header.cells.clone()).unwrap_or_default(),
            header_line: header.map_or(0, |header| header.line),
            roles: sample.roles(chosen)?,
            width: model.width(),
            padded_width: model.cells.len(),
            possible_header: could_be_header.then(|| rows[0].shown()),
        })
    }

    /// Gives its role to a field such as `title` that first comes in a late line of JSON.
    pub fn adopt_fields(&mut self, shape: Shape) {
        for column in self.width..self.header.len() {
            let is_its_role = |role: &&Role| self.column(**role).is_none() && role.to_string() == self.header[column];
            if let Some(&role) = shape.roles().iter().find(is_its_role) {
                self.roles.push((role, column));
            }
        }
        self.width = self.header.len();
    }

    pub fn column(&self, role: Role) -> Option<usize> {
        self.roles.iter().find(|(own, _)| *own == role).map(|&(_, column)| column)
    }
}

/// A column's quoted heading, or else its number from 1.
pub fn column_name(header: &[String], column: usize) -> String {
    let Some(heading) = header.get(column).filter(|heading| !heading.is_empty()) else {
        return format!("column {}", column + 1);
    };
    let is_repeated = header.iter().filter(|other| *other == heading).count() > 1;
    if is_repeated { format!("{heading:?} (column {})", column + 1) } else { format!("{heading:?}") }
}

/// The first row of the commonest width, among those that have several cells if any has.
fn typical_row(rows: &[Row]) -> Option<&Row> {
    let widths: Vec<usize> = rows.iter().map(Row::width).collect();
    let count = |width: usize| widths.iter().filter(|&&other| other == width).count();
    rows.iter().rev().max_by_key(|row| (row.width() > 1, count(row.width()), row.width()))
}

/// The first rows, with the header told from the data.
struct Sample<'a> {
    path: &'a Path,
    header: Option<&'a Row>,
    /// A row that is as wide as the table.
    model: &'a Row,
    data: &'a [Row],
    format: Format,
    shape: Shape,
}

impl Sample<'_> {
    fn roles(&self, chosen: &[String]) -> Result<Vec<(Role, usize)>> {
        if self.shape.is_pairs() && self.model.width() < 2 && self.format != Format::Json {
            let cause = "expected two texts, separated by a tab, a comma, a semicolon or spaces";
            return Err(Error::at_line(self.path, self.model.line, cause));
        }
        let mut roles = vec![];
        let mut taken = vec![];
        for (place, &role) in self.shape.roles().iter().enumerate() {
            let column = match chosen.get(place) {
                Some(name) if name == NO_COLUMN && role.is_optional() => None,
                Some(name) => Some(self.chosen(name)?),
                None => self.infer(role, &taken)?,
            };
            roles.extend(column.map(|column| (role, column)));
            taken.extend(column);
        }
        Ok(roles)
    }

    fn chosen(&self, name: &str) -> Result<usize> {
        let by_number = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        let column = by_number.or_else(|| header::column_named(name, self.header?));
        let missing = || self.ask(format!("there is no column {name:?} in {}", self.shown()), "name another with");
        column.filter(|&column| column < self.model.cells.len()).ok_or_else(missing)
    }

    /// The column for a role, among those that are not `taken`.
    fn infer(&self, role: Role, taken: &[usize]) -> Result<Option<usize>> {
        let free: Vec<usize> = (0..self.model.width()).filter(|column| !taken.contains(column)).collect();
        Ok(match role {
            Role::Text => Some(self.text(&free)?),
            Role::A => Some(self.pair()?[0]),
            Role::B => self.pair()?.into_iter().find(|column| free.contains(column)),
            Role::Score if self.shape == (Shape::Pairs { scored: true }) => Some(self.score(&free)?),
            Role::Score => self.score(&free).ok(),
            Role::Id => {
                let is_plain =
                    |column: &usize| headings::rank("id", self.heading(*column)).is_some_and(|rank| !rank.has_owner);
                self.best_headed("id", &free).filter(is_plain).or_else(|| self.likely_id(&free))
            }
            Role::Title | Role::Keywords | Role::Label => self.best_headed(&role.to_string(), &free),
        })
    }

    fn best_headed(&self, list: &str, columns: &[usize]) -> Option<usize> {
        let ranked = columns.iter().filter_map(|&column| Some((headings::rank(list, self.heading(column))?, column)));
        ranked.min().map(|(_, column)| column)
    }

    /// A column such as `doc_id`, or a first one with codes, in which no value comes twice.
    fn likely_id(&self, columns: &[usize]) -> Option<usize> {
        let has_order = self.header.is_some() && self.format != Format::Json;
        let has_codes = !self.is_empty(0) && cells(self.data, 0).all(|cell| is_figure(cell) && cell.is_ascii());
        let starts_with_codes = has_order && has_codes && !headings::is_known(self.heading(0));
        columns.iter().copied().find(|&column| {
            let is_unique = cells(self.data, column).collect::<HashSet<_>>().len() == cells(self.data, column).count();
            is_unique && (headings::is_id(self.heading(column)) || (column == 0 && starts_with_codes))
        })
    }

    fn text(&self, columns: &[usize]) -> Result<usize> {
        let list = self.shape.text_headings();
        let rank = |column: usize| headings::rank(list, self.heading(column));
        let filled: Vec<usize> = columns.iter().copied().filter(|&column| !self.is_empty(column)).collect();
        let Some(best) = self.best_headed(list, &filled).or_else(|| self.best_headed(list, columns)) else {
            // A list needs no heading if it has one column, perhaps beside pandas' index.
            let is_indexed = self.header.is_some_and(|header| header.cells == ["", "0"]);
            if self.shape == Shape::List && self.format != Format::Json && (columns.len() == 1 || is_indexed) {
                return Ok(columns.len() - 1);
            }
            return Err(match self.format {
                Format::Json => {
                    self.ask(format!("the field text is missing from {}", self.shown()), "name another with")
                }
                _ => self.ask(
                    format!("no column is headed \"text\" in {}", self.shown()),
                    "add a header, or name the column with",
                ),
            });
        };
        let length = |column| {
            cells(self.data, column)
                .filter(|cell| !is_figure(cell) && !cell.starts_with("http"))
                .map(str::len)
                .sum::<usize>()
        };
        let is_vague = self.is_empty(best) || rank(best).is_some_and(|rank| rank.tier > 0);
        let is_rival = |column: usize| {
            let is_equal = rank(column)
                .zip(rank(best))
                .is_some_and(|(own, best)| own == best || (own.tier > 0 && own.tier == best.tier));
            let could_hold_texts = rank(column).is_some() || !headings::is_known(self.heading(column));
            is_equal || (is_vague && could_hold_texts && length(column) > MUCH_LONGER * length(best))
        };
        match filled.into_iter().find(|&column| column != best && is_rival(column)) {
            Some(rival) => {
                Err(self.ask(format!("{} could each hold the texts", self.names(&[best, rival])), "name one with"))
            }
            None => Ok(best),
        }
    }

    fn pair(&self) -> Result<[usize; 2]> {
        if let Some(pair) = self.header.and_then(|header| headings::find_pair(&header.cells)) {
            return Ok(pair);
        }
        let useful: Vec<usize> = (0..self.model.width()).filter(|&column| self.is_useful(column)).collect();
        let words: Vec<usize> = useful.iter().copied().filter(|&column| !self.is_numeric(column)).collect();
        // Years are words too, but a number after a comma or a space may be a piece of a text.
        let is_cut_surely = matches!(self.format, Format::Sheet | Format::Delimited('\t'));
        match (&words[..], &useful[..]) {
            _ if self.format == Format::Json => {
                Err(self.ask("the object needs the fields a and b".into(), "name others with"))
            }
            (&[a, b], _) => Ok([a, b]),
            ([] | [_], &[a, b] | &[a, b, _]) if is_cut_surely => Ok([a, b]),
            _ => Err(self.ask(format!("cannot tell the two text columns in {}", self.shown()), "name them with")),
        }
    }

    fn score(&self, columns: &[usize]) -> Result<usize> {
        let useful = || columns.iter().copied().filter(|&column| self.is_useful(column));
        let mut found: Vec<usize> = useful().filter(|&column| headings::is_score(self.heading(column))).collect();
        if self.format == Format::Json && found.len() > 1 {
            found.retain(|&column| self.heading(column) == "score");
        } else if found.is_empty() {
            found = useful().filter(|&column| self.is_numeric(column)).collect();
        }
        match found[..] {
            [score] => Ok(score),
            [] => Err(self.ask(
                format!("no column holds scores in {}", self.shown()),
                "add people's judgements, or name the columns with",
            )),
            _ => Err(self.ask(
                format!("{} could each be the score", self.names(&found)),
                "choose two texts and a score, and name them with",
            )),
        }
    }

    /// Whether a column of pairs is neither empty nor one of ids.
    fn is_useful(&self, column: usize) -> bool {
        let numbers = || cells(self.data, column).map(number);
        let counts_up = numbers().all(|cell| cell.is_some_and(|number| number.fract() == 0.0))
            && numbers().count() > 1
            && numbers().is_sorted_by(|a, b| a < b);
        let is_id = match self.heading(column) {
            "" => column == 0 && (counts_up || (self.header.is_some() && self.is_numeric(column))),
            heading => headings::is_id(heading),
        };
        self.model.width() == 2 || !(is_id || self.is_empty(column))
    }

    fn is_numeric(&self, column: usize) -> bool {
        let numbers = cells(self.data, column).filter_map(number).count();
        numbers > 0 && 2 * numbers >= cells(self.data, column).count()
    }

    fn is_empty(&self, column: usize) -> bool {
        !self.data.is_empty() && cells(self.data, column).next().is_none()
    }

    fn heading(&self, column: usize) -> &str {
        self.header.map_or("", |header| header.cell(column))
    }

    fn names(&self, columns: &[usize]) -> String {
        let header = self.header.map_or(&[][..], |header| &header.cells);
        columns.iter().map(|&column| column_name(header, column)).collect::<Vec<_>>().join(" and ")
    }

    fn shown(&self) -> String {
        self.header.unwrap_or(self.model).shown()
    }

    fn ask(&self, cause: String, action: &'static str) -> Error {
        let error = Error::at_line(self.path, self.header.unwrap_or(self.model).line, cause);
        error.because(Fault::UnclearColumn).advising(action, Setting::Columns)
    }
}
