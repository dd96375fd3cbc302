//! Keeps users' text from running as a formula in a spreadsheet.

/// A spreadsheet would run a cell that starts so as a formula.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

/// The text of a cell, after an apostrophe if a spreadsheet would otherwise take it for a formula.
pub fn escape_formula(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(FORMULA_STARTS) || text.starts_with(['\t', '\r']);
    if is_formula { format!("'{text}") } else { text.into() }
}
