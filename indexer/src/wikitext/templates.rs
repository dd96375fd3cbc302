//! What `{{…}}` means. Templates are not expanded: `rules` knows the few that matter.

use text::Folder;

use super::rules::{self, Inline, RULES, When};
use super::scanner::{Frame, Scanner};
use super::{ARTICLE, CATEGORY, GAP, Place, SEAM};
use crate::strings::stable_hash;

/// No title is this long, though a parser function with its first argument may be.
const MAX_NAME_BYTES: usize = 512;
const NAME_PREFIXES: [&str; 6] = ["template:", "模板:", "模:", "t:", "safesubst:", "subst:"];

/// The same number for every spelling of a template's name.
pub(crate) fn template_key(folder: &Folder, name: &str) -> u64 {
    stable_hash(&fold_name(folder, name))
}

fn fold_name(folder: &Folder, name: &str) -> String {
    let mut name = folder.fold(name.trim_matches(|c: char| matches!(c, GAP | SEAM | '_') || c.is_whitespace()));
    if name.contains(['_', GAP]) {
        name = name.replace('_', " ").replace([GAP, SEAM], "");
    }
    while let Some(prefix) = NAME_PREFIXES.iter().find(|prefix| name.starts_with(*prefix)) {
        name = name[prefix.len()..].trim_start().to_owned();
    }
    name
}

impl Scanner<'_> {
    /// Records a closing template, and replaces it by what it shows.
    pub(super) fn template(&mut self, frame: Frame) {
        let name = self.name(frame);
        if rules::is_condition(&name) {
            self.forget_switches(frame);
        }
        self.page.templates.push(stable_hash(&name));
        if RULES.category_redirect.contains(&name) {
            let target = self.argument(frame, "1").and_then(|target| self.site.title(target));
            let category = target.filter(|title| matches!(title.place, Place::Namespace(ARTICLE | CATEGORY)));
            self.page.category_redirect = category.map(|title| title.name);
        }

        let applies = |rule: &&&Inline| rule.when.as_ref().is_none_or(|when| self.holds(frame, when));
        let Some(rule) = rules::inline(&name).iter().find(applies) else {
            return self.replace_by_text(frame, SEAM.encode_utf8(&mut [0]));
        };
        let shown = self.fill(frame, &rule.text);
        if let Some(target) = rule.link.as_ref().and_then(|key| self.argument(frame, key))
            && let Some(title) = self.site.title(target)
        {
            let label = (shown != target).then(|| shown.clone());
            self.add_link(title, label, frame.start);
        }
        self.replace_by_text(frame, &shown);
    }

    /// What stands before the first pipe.
    fn head(&self, frame: Frame) -> &str {
        self.parts(frame).next().map_or("", |head| &self.page.markup[head])
    }

    fn name(&self, frame: Frame) -> String {
        let head = self.head(frame);
        let end = (0..=MAX_NAME_BYTES.min(head.len())).rfind(|&end| head.is_char_boundary(end));
        fold_name(&self.site.folder, &head[..end.unwrap_or(0)])
    }

    fn holds(&self, frame: Frame, when: &When) -> bool {
        let value = self.first_argument(frame, &when.argument);
        value.is_some_and(|value| when.is.is_empty() || when.is.iter().any(|wanted| wanted == value))
    }

    /// Puts the arguments into the slots of a rule's text.
    fn fill(&self, frame: Frame, mut pattern: &str) -> String {
        let mut text = String::new();
        while let Some((literal, rest)) = pattern.split_once('{') {
            let (slot, rest) = rest.split_once('}').expect("the bundled slots are closed");
            text.push_str(literal);
            if let Some(separator) = slot.strip_prefix('*') {
                let values: Vec<&str> = self.unnamed(frame).filter(|value| !value.is_empty()).collect();
                text.push_str(&values.join(separator));
            } else if let Some(value) = self.first_argument(frame, slot) {
                text.push_str(value);
            } else {
                text.push(SEAM);
            }
            pattern = rest;
        }
        text + pattern
    }

    /// The first argument that is not empty, of those whose keys stand between the pipes of `keys`.
    fn first_argument(&self, frame: Frame, keys: &str) -> Option<&str> {
        keys.split_terminator('|').find_map(|key| self.argument(frame, key))
    }

    /// The argument with this name or number, unless it is empty.
    fn argument(&self, frame: Frame, key: &str) -> Option<&str> {
        let named = || self.arguments(frame).find(|(name, _)| *name == Some(key)).map(|(_, value)| value);
        let value = match key.parse::<usize>() {
            Ok(0) => self.head(frame).split_once(':').map(|(_, value)| value.trim()),
            Ok(number) => named().or_else(|| self.unnamed(frame).nth(number - 1)),
            Err(_) => named(),
        };
        value.filter(|value| !value.is_empty())
    }

    fn unnamed(&self, frame: Frame) -> impl Iterator<Item = &str> {
        self.arguments(frame).filter(|(name, _)| name.is_none()).map(|(_, value)| value)
    }

    /// The name, if it has one, and the value of each argument.
    fn arguments(&self, frame: Frame) -> impl Iterator<Item = (Option<&str>, &str)> {
        self.parts(frame).skip(1).map(|part| {
            let part = &self.page.markup[part];
            match part.split_once('=') {
                Some((name, value)) if !name.contains(GAP) => (Some(name.trim()), value.trim()),
                _ => (None, part.trim()),
            }
        })
    }
}
