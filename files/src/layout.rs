//! Which columns of a table of pairs hold the two texts and the score.

use super::{names, table::Row};

const ADVICE: &str = "name them with --columns, as in --columns 1,2,3";

/// Where the data of a pairs file is.
#[derive(Default)]
pub struct Layout {
    pub texts: [usize; 2],
    pub score: Option<usize>,
    /// How many cells a row may have.
    pub width: usize,
    /// Rows up to this line are titles and the header.
    pub header_line: usize,
}

/// A number with a decimal point or comma, in digits of either width.
pub fn number(cell: &str) -> Option<f64> {
    let narrow = |c: char| match c {
        ',' | '，' | '．' => '.',
        '−' | '－' => '-',
        '０'..='９' => (c as u32 - '０' as u32 + '0' as u32) as u8 as char,
        _ => c,
    };
    let number = cell.parse().or_else(|_| cell.chars().map(narrow).collect::<String>().parse());
    number.ok().filter(|number: &f64| number.is_finite())
}

/// Finds the layout from the first rows. `sure` says that the cells are cut rightly, as by tabs.
pub fn infer(rows: &[Row], chosen: &[String], needs_score: bool, sure: bool) -> Result<Layout, String> {
    if rows.is_empty() {
        return Ok(Layout::default());
    }
    let sample = Sample::new(rows, chosen, sure)?;
    let (texts, score) = match chosen {
        [] => {
            let texts = sample.texts(sure)?;
            (texts, needs_score.then(|| sample.score(texts)).transpose()?)
        }
        _ => sample.chosen(chosen, needs_score)?,
    };
    Ok(Layout { texts, score, width: sample.width, header_line: sample.header_line })
}

/// The first rows, with the header told from the data.
struct Sample<'a> {
    /// The header, or else the first row of data.
    first: &'a Row,
    /// Empty if there is none.
    header: &'a [String],
    header_line: usize,
    data: &'a [Row],
    width: usize,
}

/// Each cell of a column that is not empty, as a number if it is one.
fn numbers(rows: &[Row], column: usize) -> Vec<Option<f64>> {
    rows.iter()
        .filter_map(|row| row.cells.get(column))
        .filter(|cell| !cell.is_empty())
        .map(|cell| number(cell))
        .collect()
}

fn is_numeric(rows: &[Row], column: usize) -> bool {
    let cells = numbers(rows, column);
    !cells.is_empty() && 2 * cells.iter().flatten().count() >= cells.len()
}

/// The commonest number of cells in the rows that have several.
fn usual_width(rows: &[Row]) -> Option<usize> {
    let widths: Vec<usize> = rows.iter().filter(|row| row.filled() > 1).map(|row| row.cells.len()).collect();
    widths.iter().copied().max_by_key(|&width| (widths.iter().filter(|&&other| other == width).count(), width))
}

impl<'a> Sample<'a> {
    fn new(rows: &'a [Row], chosen: &[String], sure: bool) -> Result<Self, String> {
        let usual = usual_width(rows).ok_or_else(|| {
            format!("line {}: expected two texts, separated by a tab, a comma, a semicolon or spaces", rows[0].line)
        })?;
        let is_named = |row: &Row| {
            names::find_pair(&row.cells).is_some() && row.cells.get(2).is_none_or(|cell| number(cell).is_none())
                || chosen.iter().any(|name| !names::is_number(name) && names::chosen(name, &row.cells).is_ok())
        };
        // A hashtag is no comment.
        let is_comment = |row: &Row| row.cells[0] == "#" && !is_named(row) || row.cells[0].starts_with("# ");
        // A title may have as many commas or spaces as a row, but stands right above the header.
        let is_title = |row: &Row| !sure && usual > 2 && row.cells.iter().skip(2).all(|cell| number(cell).is_none());
        let first_full = rows.iter().position(|row| row.filled() > 1 && row.cells.len() >= usual && !is_comment(row));
        let follows_titles =
            |&header: &usize| rows[first_full.unwrap_or(header).min(header)..header].iter().all(is_title);
        let start = rows.iter().take(10).position(is_named).filter(follows_titles).or(first_full);

        let (titles, rows) = rows.split_at(start.unwrap_or(0));
        let (first, others) = (&rows[0], &rows[1..]);
        let width = usual.max(first.cells.len());
        let heads_numbers = |(column, cell): (usize, &String)| {
            let is_heading = names::is_score(cell) || !cell.is_empty() && names::is_id(cell);
            is_heading && number(cell).is_none() && is_numeric(others, column)
        };
        let numbers_words = names::are_places(&first.cells)
            && (0..width).any(|column| !is_numeric(others, column))
            && !others.is_empty();
        if is_named(first) || numbers_words || width > 2 && first.cells.iter().enumerate().any(heads_numbers) {
            return Ok(Self { first, header: &first.cells, header_line: first.line, data: others, width });
        }
        let is_stray = |row: &&Row| !is_comment(row) && row.filled() < 2 && !row.cells[0].starts_with("sep=");
        if let Some(Row { line, .. }) = titles.iter().find(is_stray) {
            let advice = "if this is a title, add a header such as a, b, score below it";
            return Err(format!("line {line}: expected two texts; {advice}"));
        }
        let remarks = titles.iter().take_while(|row| is_comment(row) || row.filled() < 2);
        Ok(Self { first, header: &[], header_line: remarks.last().map_or(0, |row| row.line), data: rows, width })
    }

    fn chosen(&self, chosen: &[String], needs_score: bool) -> Result<([usize; 2], Option<usize>), String> {
        let columns =
            chosen.iter().map(|name| names::chosen(name, &self.first.cells)).collect::<Result<Vec<_>, _>>()?;
        match columns[..] {
            _ if columns.iter().any(|&column| column >= self.width) => {
                Err(format!("--columns goes past the {} columns of the file", self.width))
            }
            [a, b] if !needs_score => Ok(([a, b], None)),
            [a, b, score] => Ok(([a, b], Some(score))),
            _ if needs_score => Err("--columns takes the two texts and the score, as in 1,2,3".into()),
            _ => Err("--columns takes the two texts and perhaps the score, as in 1,2,3".into()),
        }
    }

    fn texts(&self, sure: bool) -> Result<[usize; 2], String> {
        let useful = self.useful();
        let words: Vec<usize> = useful.iter().copied().filter(|&column| !self.holds_numbers(column)).collect();
        match (names::find_pair(self.header), &words[..], &useful[..]) {
            (Some(pair), ..) => Ok(pair),
            (_, &[a, b], _) => Ok([a, b]),
            // Years and other numbers are words too.
            (_, [] | [_], &[a, b] | &[a, b, _]) if sure => Ok([a, b]),
            _ => {
                Err(format!("cannot tell the two text columns among the {} in {}: {ADVICE}", self.width, self.place()))
            }
        }
    }

    fn score(&self, texts: [usize; 2]) -> Result<usize, String> {
        let others = self.useful().into_iter().filter(|column| !texts.contains(column));
        let (headed, rest): (Vec<usize>, Vec<usize>) = others.partition(|&column| self.is_headed_as_score(column));
        let numeric = || rest.into_iter().filter(|&column| self.holds_numbers(column)).collect();
        match &(if headed.is_empty() { numeric() } else { headed })[..] {
            &[score] => Ok(score),
            [] => Err(format!("no column holds scores in {}: add people's judgements, or {ADVICE}", self.place())),
            several => {
                let numbers: Vec<usize> = several.iter().map(|column| column + 1).collect();
                Err(format!("columns {numbers:?} could each be the score: {ADVICE}"))
            }
        }
    }

    /// The columns that are neither empty nor ids.
    fn useful(&self) -> Vec<usize> {
        let is_empty = |column| !self.data.is_empty() && numbers(self.data, column).is_empty();
        (0..self.width).filter(|&column| self.width == 2 || !is_empty(column) && !self.is_id(column)).collect()
    }

    fn is_id(&self, column: usize) -> bool {
        let counts_up = || {
            let cells = numbers(self.data, column);
            let is_whole = |cell: &Option<f64>| cell.is_some_and(|number| number.fract() == 0.0);
            cells.len() > 1 && cells.iter().all(is_whole) && cells.is_sorted_by(|a, b| a < b)
        };
        match self.header.get(column) {
            Some(name) => names::is_id(name) && (!name.is_empty() || is_numeric(self.data, column)),
            None => column == 0 && counts_up(),
        }
    }

    fn is_headed_as_score(&self, column: usize) -> bool {
        self.header.get(column).is_some_and(|name| names::is_score(name))
    }

    fn holds_numbers(&self, column: usize) -> bool {
        is_numeric(self.data, column) || self.data.is_empty() && self.is_headed_as_score(column)
    }

    fn place(&self) -> String {
        format!("line {} ({})", self.first.line, names::shown(&self.first.cells))
    }
}
