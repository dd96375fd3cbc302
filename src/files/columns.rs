//! Which columns of a table hold the two texts and the score.

use super::table::Row;

const ID_NAMES: [&str; 14] =
    ["", "#", "id", "no", "nr", "index", "idx", "row", "pairid", "number", "编号", "序号", "編號", "序號"];
const TEXT_NAMES: [&str; 30] = [
    "word", "w", "term", "text", "sentence", "sent", "s", "question", "q", "query", "title", "phrase", "concept",
    "item", "词", "词语", "词汇", "单词", "文本", "句子", "问题", "标题", "查询", "詞", "詞語", "詞彙", "單詞", "問題",
    "標題", "",
];
const NAME_PAIRS: [[&str; 2]; 5] =
    [["query", "title"], ["query", "candidate"], ["query", "document"], ["question", "answer"], ["查询", "标题"]];
const SCORE_NAMES: [&str; 20] = [
    "score",
    "label",
    "mean",
    "sim",
    "related",
    "rating",
    "grade",
    "gold",
    "human",
    "分",
    "相似",
    "相关",
    "相關",
    "标签",
    "標籤",
    "平均",
    "等级",
    "等級",
    "人工",
    "relevance",
];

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
    cell.parse()
        .or_else(|_| cell.chars().map(narrow).collect::<String>().parse())
        .ok()
        .filter(|number: &f64| number.is_finite())
}

/// A header cell in lower case, without spaces, marks or a remark in brackets.
pub fn plain_name(cell: &str) -> String {
    cell.split(['(', '（'])
        .next()
        .unwrap_or(cell)
        .chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

/// The place of the column that the user names, by its header or by its number from 1.
pub fn named(name: &str, header: &[String]) -> Result<usize, String> {
    let by_number = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let by_name = || header.iter().position(|cell| cell.to_lowercase() == name.to_lowercase());
    by_number.or_else(by_name).ok_or_else(|| format!("--columns names {name:?}, but the first row is {header:?}"))
}

/// Whether two cells name the two texts: word1 and word2, 句子A and 句子B, query and title.
fn name_a_pair(a: &str, b: &str) -> bool {
    let (a, b) = (plain_name(a), plain_name(b));
    let numbered = [("1", "2"), ("a", "b"), ("一", "二"), ("甲", "乙")].iter().any(|(first, second)| {
        a.strip_suffix(first).is_some_and(|stem| {
            Some(stem) == b.strip_suffix(second) && TEXT_NAMES.contains(&stem) && (*first == "a" || !stem.is_empty())
        })
    });
    numbered || NAME_PAIRS.contains(&[&a, &b])
}

fn names_a_score(cell: &str) -> bool {
    cell.chars().count() < 30 && SCORE_NAMES.iter().any(|name| cell.to_lowercase().contains(name))
}

/// Finds the layout from the first rows. `sure` says that the cells are cut rightly, as by tabs.
pub fn infer(rows: &[Row], wanted: &[String], needs_score: bool, sure: bool) -> Result<Layout, String> {
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let widths = || rows.iter().filter(|row| filled(row) > 1).map(|row| row.cells.len());
    let Some(usual) = widths().max_by_key(|&width| (widths().filter(|&other| other == width).count(), width)) else {
        let fault = |row: &Row| {
            format!("line {}: expected two texts, separated by a tab, a comma, a semicolon or spaces", row.line)
        };
        return rows.first().map_or(Ok(Layout::default()), |row| Err(fault(row)));
    };
    let find_pair = |cells: &[String]| {
        (0..cells.len())
            .flat_map(|a| (a + 1..cells.len()).map(move |b| [a, b]))
            .find(|&[a, b]| name_a_pair(&cells[a], &cells[b]))
    };
    let is_named = |row: &Row| {
        let names_texts = find_pair(&row.cells).is_some() && row.cells.get(2).is_none_or(|cell| number(cell).is_none());
        names_texts || wanted.iter().any(|name| name.parse::<usize>().is_err() && named(name, &row.cells).is_ok())
    };
    // A hashtag is no comment.
    let is_comment = |row: &Row| row.cells[0] == "#" && !is_named(row) || row.cells[0].starts_with("# ");
    // A title may have as many commas or spaces as a row, but stands right above the header.
    let first_full = rows.iter().position(|row| filled(row) > 1 && row.cells.len() >= usual && !is_comment(row));
    let is_title = |row: &Row| !sure && usual > 2 && row.cells.iter().skip(2).all(|cell| number(cell).is_none());
    let header = rows.iter().take(10).position(is_named);
    let start = header
        .filter(|&header| rows[first_full.unwrap_or(header).min(header)..header].iter().all(is_title))
        .or(first_full);
    let (titles, rows) = rows.split_at(start.unwrap_or(0));
    let (first, others) = (&rows[0], &rows[1..]);
    let width = usual.max(first.cells.len());

    let cells = |rows: &'_ [Row], column: usize| -> Vec<Option<f64>> {
        rows.iter()
            .filter_map(|row| row.cells.get(column))
            .filter(|cell| !cell.is_empty())
            .map(|cell| number(cell))
            .collect()
    };
    let is_numeric = |rows: &[Row], column| {
        Some(cells(rows, column))
            .is_some_and(|cells| !cells.is_empty() && 2 * cells.iter().flatten().count() >= cells.len())
    };
    let heads_numbers = |(column, cell): (usize, &String)| {
        is_numeric(others, column)
            && number(cell).is_none()
            && (names_a_score(cell) || !cell.is_empty() && ID_NAMES.contains(&plain_name(cell).as_str()))
    };
    let has_header = is_named(first) || width > 2 && first.cells.iter().enumerate().any(heads_numbers);
    if let Some(stray) = titles
        .iter()
        .find(|row| !has_header && !is_comment(row) && filled(row) < 2 && !row.cells[0].starts_with("sep="))
    {
        return Err(format!(
            "line {}: expected two texts; if this is a title, add a header such as a, b, score below it",
            stray.line
        ));
    }
    let header_line = if has_header {
        first.line
    } else {
        titles.iter().take_while(|row| is_comment(row) || filled(row) < 2).last().map_or(0, |row| row.line)
    };
    let (header, data) = if has_header { (&first.cells[..], others) } else { (&[][..], rows) };

    if !wanted.is_empty() {
        let columns = wanted.iter().map(|name| named(name, &first.cells)).collect::<Result<Vec<_>, _>>()?;
        return match columns[..] {
            _ if columns.iter().any(|&column| column >= width) => {
                Err(format!("--columns goes past the {width} columns of the file"))
            }
            [a, b] if !needs_score => Ok(Layout { texts: [a, b], score: None, width, header_line }),
            [a, b, score] => Ok(Layout { texts: [a, b], score: Some(score), width, header_line }),
            _ => Err(format!(
                "--columns takes the two texts{}, as in 1,2,3",
                if needs_score { " and the score" } else { " and perhaps the score" }
            )),
        };
    }

    let counts_up = |column| {
        Some(cells(data, column)).is_some_and(|cells| {
            cells.len() > 1
                && cells.iter().all(|cell| cell.is_some_and(|n| n.fract() == 0.0))
                && cells.is_sorted_by(|a, b| a < b)
        })
    };
    let is_empty = |column| !data.is_empty() && cells(data, column).is_empty();
    let is_id = |column: usize| {
        header.get(column).map_or(column == 0 && counts_up(0), |name| {
            ID_NAMES.contains(&plain_name(name).as_str()) && (!name.is_empty() || is_numeric(data, column))
        })
    };
    let useful: Vec<usize> = (0..width).filter(|&column| width == 2 || !is_empty(column) && !is_id(column)).collect();
    let is_score = |column: usize| {
        is_numeric(data, column) || data.is_empty() && header.get(column).is_some_and(|name| names_a_score(name))
    };
    let words: Vec<usize> = useful.iter().copied().filter(|&column| !is_score(column)).collect();
    let advice = "name them with --columns, as in --columns 1,2,3";
    let texts = match (find_pair(header), &words[..], &useful[..]) {
        (Some(pair), ..) => pair,
        (_, &[a, b], _) => [a, b],
        // Years and other numbers are words too.
        (_, [] | [_], &[a, b] | &[a, b, _]) if sure => [a, b],
        _ => {
            return Err(format!(
                "cannot tell the two text columns among the {width} in line {} ({:?}): {advice}",
                first.line, first.cells
            ));
        }
    };
    let mut scores: Vec<usize> = useful
        .into_iter()
        .filter(|column| {
            !texts.contains(column)
                && (is_score(*column) || header.get(*column).is_some_and(|name| names_a_score(name)))
        })
        .collect();
    if scores.len() > 1 {
        let named: Vec<usize> = scores
            .iter()
            .copied()
            .filter(|&column| header.get(column).is_some_and(|name| names_a_score(name)))
            .collect();
        scores = if named.is_empty() { scores } else { named };
    }
    let score = match scores[..] {
        _ if !needs_score => None,
        [score] => Some(score),
        [] => {
            return Err(format!(
                "no column holds scores in line {} ({:?}): add people's judgements, or {advice}",
                first.line, first.cells
            ));
        }
        _ => {
            return Err(format!(
                "columns {:?} could each be the score: {advice}",
                scores.iter().map(|column| column + 1).collect::<Vec<_>>()
            ));
        }
    };
    Ok(Layout { texts, score, width, header_line })
}

/// A header of one column shows that the `delimiter` found below it is only part of the texts.
pub fn check_header(width: usize, delimiter: Option<char>) -> Result<(), String> {
    if width == 1 && delimiter == Some(';') { Err("the header has one column".into()) } else { Ok(()) }
}
