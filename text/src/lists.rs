//! The format of the word lists in `data/`.

/// The lines of a list, without its comments.
pub fn lines(list: &str) -> impl Iterator<Item = &str> {
    list.lines().filter(|line| !line.starts_with('#') && !line.is_empty())
}

/// The items of all its lines.
pub fn items(list: &str) -> impl Iterator<Item = &str> {
    lines(list).flat_map(str::split_ascii_whitespace)
}
