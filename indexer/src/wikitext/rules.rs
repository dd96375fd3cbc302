//! The templates that matter, as `data/templates.json` lists them. All names there are folded.

use std::sync::LazyLock;

use foldhash::HashMap;
use serde::Deserialize;

#[derive(Deserialize)]
pub(crate) struct Rules {
    /// Well-known names, for dumps that lack the templates themselves.
    pub disambiguation: Vec<String>,
    pub hidden_category: Vec<String>,
    pub(super) category_redirect: Vec<String>,
    /// Templates that choose among their arguments, as `#if` does.
    conditions: Vec<String>,
    inline: Vec<Inline>,
}

/// A template that shows text.
#[derive(Deserialize)]
pub(super) struct Inline {
    /// `xx` stands for any language code, and a colon ends the name of a parser function.
    names: Vec<String>,
    /// The text, with slots in braces:
    ///
    /// - `{3|d|1}` is the first of these arguments that is not empty, and `0` is what follows a function's colon.
    /// - `{*, }` is all unnamed arguments, with what follows the star between them.
    /// - `{}` parts the words on either side.
    ///
    /// No argument may be shown twice, or nested templates would grow exponentially.
    pub text: String,
    /// The argument that names an article.
    pub link: Option<String>,
    /// Of the rules for one name, the first whose condition holds is used.
    pub when: Option<When>,
}

#[derive(Deserialize)]
pub(super) struct When {
    pub argument: String,
    /// The values that it may have. Without any, it only must not be empty.
    #[serde(default)]
    pub is: Vec<String>,
}

pub(crate) static RULES: LazyLock<Rules> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../data/templates.json")).expect("the bundled file is valid")
});

static INLINE_BY_NAME: LazyLock<HashMap<&str, Vec<&Inline>>> = LazyLock::new(|| {
    let mut by_name = HashMap::<&str, Vec<&Inline>>::default();
    for rule in &RULES.inline {
        for name in &rule.names {
            by_name.entry(name).or_default().push(rule);
        }
    }
    by_name
});

/// The rules for a template, in the order in which they are tried.
pub(super) fn inline(name: &str) -> &'static [&'static Inline] {
    let found = match name.find(':') {
        Some(colon) => INLINE_BY_NAME.get(&name[..=colon]),
        None => INLINE_BY_NAME.get(name).or_else(|| INLINE_BY_NAME.get(family(name)?.as_str())),
    };
    found.map_or(&[], Vec::as_slice)
}

/// `lang-xx` for `lang-de` or `lang-zh-hant`.
fn family(name: &str) -> Option<String> {
    let (family, code) = name.split_once('-')?;
    let language = code.split('-').next()?;
    matches!(language.len(), 2 | 3).then(|| format!("{family}-xx"))
}

/// Whether a template or parser function may leave out what its arguments hold.
pub(super) fn is_condition(name: &str) -> bool {
    // The conditional functions have names in every language, so the exceptions are easier to list.
    match name.strip_prefix('#') {
        Some(function) => !function.starts_with("tag:") && !function.starts_with("invoke:"),
        None => RULES.conditions.iter().any(|condition| condition == name),
    }
}
