//! What `{{…}}` means. Templates are not expanded: `data/templates.json` lists the few that matter.

use std::{ops::Range, sync::LazyLock};

use foldhash::HashMap;
use serde::Deserialize;
use text::Folder;

use super::scanner::{Frame, Scanner};
use super::{ARTICLE, CATEGORY, GAP, Place};
use crate::strings::stable_hash;

/// All names are folded.
#[derive(Deserialize)]
pub(crate) struct Rules {
    /// Well-known names, for dumps that lack the templates themselves.
    pub disambiguation: Vec<String>,
    pub hidden_category: Vec<String>,
    category_redirect: Vec<String>,
    /// `xx` stands for any language code, and a colon ends the name of a parser function.
    shown: HashMap<String, Shown>,
}

#[derive(Clone, Copy, Deserialize)]
struct Shown {
    /// From 1; 0 is what follows a parser function's colon.
    argument: usize,
    #[serde(default)]
    link: bool,
}

pub(crate) static RULES: LazyLock<Rules> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../data/templates.json")).expect("the bundled file is valid")
});

/// The same number for every spelling of a template's name.
pub(crate) fn template_key(folder: &Folder, name: &str) -> u64 {
    stable_hash(&fold_name(folder, name))
}

fn fold_name(folder: &Folder, name: &str) -> String {
    let mut name = folder.fold(name.trim_matches(|c: char| c == GAP || c == '_' || c.is_whitespace()));
    if name.contains(['_', GAP]) {
        name = name.replace('_', " ").replace(GAP, "");
    }
    while let Some(prefix) = ["template:", "模板:", "t:", "safesubst:"].iter().find(|prefix| name.starts_with(*prefix))
    {
        name = name[prefix.len()..].trim_start().to_owned();
    }
    name
}

fn rule(name: &str) -> Option<Shown> {
    let is_code = |code: &str| (2..=3).contains(&code.split('-').next().unwrap_or(code).len());
    let found = match (name.find(':'), name.split_once('-')) {
        (Some(colon), _) => RULES.shown.get(&name[..=colon]),
        (_, Some((family, code))) if is_code(code) => RULES.shown.get(&format!("{family}-xx")),
        _ => RULES.shown.get(name),
    };
    found.copied()
}

impl Scanner<'_> {
    /// Records a closing template, and returns the part of it that is shown.
    pub(super) fn template(&mut self, frame: Frame) -> Option<Range<usize>> {
        let head = self.parts(frame).next().filter(|head| head.len() < 512)?;
        let name = fold_name(&self.site.folder, &self.page.markup[head.clone()]);
        self.page.templates.push(stable_hash(&name));
        if RULES.category_redirect.contains(&name) {
            let title = self.site.title(&self.page.markup[self.argument(frame, 1)?])?;
            self.page.category_redirect =
                matches!(title.place, Place::Namespace(ARTICLE | CATEGORY)).then_some(title.name);
            return None;
        }
        let Shown { argument, link } = rule(&name)?;
        let shown = match argument {
            0 => self.trimmed(head.start + self.page.markup[head.clone()].find(':')? + 1..head.end),
            _ => self.argument(frame, argument)?,
        };
        if let Some(title) = link.then(|| self.site.title(&self.page.markup[shown.clone()])).flatten() {
            self.add_link(title, None, frame.start);
        }
        Some(shown)
    }

    /// The argument in place `number`, or named so.
    fn argument(&self, frame: Frame, number: usize) -> Option<Range<usize>> {
        let mut place = 0;
        self.parts(frame).skip(1).find_map(|part| match self.page.markup[part.clone()].split_once('=') {
            Some((name, value)) if !name.contains(GAP) => {
                (name.trim().parse() == Ok(number)).then(|| self.trimmed(part.end - value.len()..part.end))
            }
            _ => {
                place += 1;
                (place == number).then(|| self.trimmed(part))
            }
        })
    }

    fn trimmed(&self, range: Range<usize>) -> Range<usize> {
        let text = self.page.markup[range.clone()].trim_start();
        let start = range.end - text.len();
        start..start + text.trim_end().len()
    }
}
