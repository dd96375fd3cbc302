/// Whether a folded word denies something.
pub fn is_negation(word: &str) -> bool {
    // These hold a negative character, but deny nothing.
    const NO_DENIAL: [&str; 16] = [
        "不错",
        "不过",
        "不仅",
        "不但",
        "不管",
        "不断",
        "不少",
        "差不多",
        "对不起",
        "未来",
        "非常",
        "非洲",
        "无论",
        "无线",
        "无数",
        "南非",
    ];
    let asks = |(before, after): (&str, &str)| !before.is_empty() && after.starts_with(before);
    match word.find(['不', '没', '无', '未', '非']) {
        Some(at) => !NO_DENIAL.contains(&word) && !asks((&word[..at], &word[at + '不'.len_utf8()..])),
        None => {
            matches!(word, "别" | "not" | "no" | "never" | "none" | "nobody" | "nothing" | "without" | "cannot")
                || word.ends_with("n't")
        }
    }
}
