//! The word lists in `data/`.

use foldhash::HashSet;

/// The lines of a file, without its comments.
pub fn lines(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// The items of all lines of a file that start with `name`.
pub fn named<'a>(file: &'a str, name: &str) -> HashSet<&'a str> {
    let rows = lines(file).filter_map(|line| line.split_once(' '));
    let own_rows = rows.filter(|&(row_name, _)| row_name == name);
    own_rows.flat_map(|(_, items)| items.split(' ')).collect()
}
