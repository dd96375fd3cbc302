//! What script conversion markup, `-{…}-`, shows to a reader of Simplified Chinese.

/// In the order of preference.
const VARIANTS: [&str; 9] = ["zh-cn", "zh-hans", "zh-sg", "zh-my", "zh", "zh-hant", "zh-tw", "zh-hk", "zh-mo"];

/// The part of the markup's content that is shown.
pub fn shown(content: &str) -> &str {
    let is_flag = |flag| matches!(flag, "" | "A" | "D" | "H" | "N" | "R" | "T" | "-") || VARIANTS.contains(&flag);
    let flagged = content.split_once('|').filter(|(flags, _)| flags.split(';').map(str::trim).all(is_flag));
    let (flags, body) = flagged.unwrap_or(("", content));
    let has = |wanted: &[&str]| flags.split(';').any(|flag| wanted.contains(&flag.trim()));
    if has(&["H", "T", "-", "D", "N"]) && !has(&["A"]) {
        return &body[..0];
    }
    if has(&["R"]) || branch(body).is_none() {
        return body;
    }
    // A semicolon ends a branch only before another, since entities have semicolons too.
    let semicolons = body.match_indices(';').map(|(at, _)| at);
    let ends = semicolons.filter(|&at| branch(&body[at + 1..]).is_some() || body[at + 1..].trim_start().is_empty());
    let mut start = 0;
    let branches =
        ends.chain([body.len()]).filter_map(|end| branch(&body[std::mem::replace(&mut start, end + 1)..end]));
    branches.min_by_key(|&(rank, _)| rank).map_or(body, |(_, text)| text.trim())
}

/// The rank of the variant that `text` starts with, and what follows its colon.
fn branch(text: &str) -> Option<(usize, &str)> {
    let colon = text.find([':', ';']).filter(|&at| text.as_bytes()[at] == b':')?;
    let code = text[..colon].rsplit("=>").next()?.trim();
    Some((VARIANTS.iter().position(|variant| variant.eq_ignore_ascii_case(code))?, &text[colon + 1..]))
}
