//! Whether some files make one whole dump. Tables are joined by page id, so a wrong set would build without a fault.

use base::{Error, Result, Setting};

use super::Label;

/// A page keeps its id, so the tables of the month before or after still fit the articles.
const MAX_DAYS_APART: i32 = 35;
/// A name may give the ids that its part really holds, and then deleted pages leave a hole between two parts.
/// Such a hole has at most this many ids, and is small beside the parts around it.
const MAX_HOLE: u64 = 1000;
const MIN_PART_TO_HOLE_RATIO: u64 = 10;

/// Refuses files of different wikis or far dates and, unless the set is meant to be `partial`, missing parts.
pub fn check(labels: &[Label], partial: bool) -> Result<()> {
    for (place, label) in labels.iter().enumerate() {
        for earlier in &labels[..place] {
            check_wiki(label, earlier)?;
            check_date(label, earlier)?;
        }
    }
    let parts: Vec<&Label> = labels.iter().filter(|label| label.is_xml).collect();
    if partial || parts.iter().any(|part| part.is_whole) {
        return Ok(());
    }
    check_numbers(&parts)?;
    check_ranges(&parts)
}

/// Adds the advice for a dump that lacks some of its pages.
pub fn incomplete(error: Error) -> Error {
    error.advising("add what is missing, or index only these files with", Setting::Partial)
}

fn check_wiki(label: &Label, other: &Label) -> Result<()> {
    let (Some(wiki), Some(other_wiki)) = (label.wiki(), other.wiki()) else { return Ok(()) };
    // Names that agree settle it, unless both files have a header to say otherwise.
    let both_stated = label.stated_wiki.is_some() && other.stated_wiki.is_some();
    let named_alike = label.named_wiki.is_some() && label.named_wiki == other.named_wiki;
    if wiki == other_wiki || (named_alike && !both_stated) {
        return Ok(());
    }
    let other = other.path.display();
    let cause = format!("this dump is of {wiki}, but {other} is of {other_wiki}: give the files of one wiki");
    Err(Error::content(label.path, cause))
}

fn check_date(label: &Label, other: &Label) -> Result<()> {
    let (Some(date), Some(other_date)) = (label.date, other.date) else { return Ok(()) };
    if (date - other_date).get_days().abs() <= MAX_DAYS_APART {
        return Ok(());
    }
    let other = other.path.display();
    let cause = format!("this dump is of {date}, but {other} is of {other_date}: give the files of one date");
    Err(Error::content(label.path, cause))
}

fn check_numbers(parts: &[&Label]) -> Result<()> {
    // A file without a number may be any part.
    let numbered = parts.iter().map(|part| Some((part.part_number?, part.path)));
    let Some(mut numbered) = numbered.collect::<Option<Vec<_>>>() else { return Ok(()) };
    numbered.sort_unstable();
    let mut previous = 0;
    for &(number, path) in &numbered {
        let expected = previous + 1;
        if number > expected {
            let cause = format!("this is part {number} of the dump, and part {expected} is missing");
            return Err(incomplete(Error::content(path, cause)));
        }
        previous = number;
    }
    if let [(_, path)] = numbered[..] {
        return Err(incomplete(Error::content(path, "this is the first part of a dump, and the others are missing")));
    }
    Ok(())
}

fn check_ranges(parts: &[&Label]) -> Result<()> {
    if parts.iter().all(|part| part.page_range.is_none()) {
        return Ok(());
    }
    let mut in_order: Vec<(u64, &Label)> = parts.iter().filter_map(|&part| Some((first_id(part)?, part))).collect();
    in_order.sort_by_key(|&(first, _)| first);

    // The last id of the parts so far. It is unknown after a renamed file or a pipe.
    let mut covered = Some(0);
    let mut previous_width = u64::MAX;
    for (first, part) in in_order {
        let range = part.page_range.as_ref();
        let width = range.map_or(u64::MAX, |range| range.end().saturating_sub(first));
        let largest_hole = MAX_HOLE.min(width.min(previous_width) / MIN_PART_TO_HOLE_RATIO);
        if let Some(last) = covered
            && first.saturating_sub(last) > largest_hole + 1
        {
            let cause = format!("the part before this one is missing, with the pages {} to {}", last + 1, first - 1);
            return Err(incomplete(Error::content(part.path, cause)));
        }
        covered = range.map(|range| covered.unwrap_or(0).max(*range.end()));
        previous_width = width;
    }
    Ok(())
}

fn first_id(part: &Label) -> Option<u64> {
    part.page_range.as_ref().map(|range| *range.start()).or(part.first_page)
}
