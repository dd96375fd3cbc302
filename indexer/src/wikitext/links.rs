//! What `[[…]]` means.

use super::scanner::{Frame, Scanner};
use super::{ARTICLE, CATEGORY, FILE, GAP, Link, Place, Title};

impl Scanner<'_> {
    /// Records a closing link and replaces it by what it shows; `None` if it is no valid link.
    pub(super) fn link(&mut self, frame: Frame, nested: bool) -> Option<()> {
        let markup = &self.page.markup;
        let target = self.parts(frame).next()?;
        let title = self.site.title(&markup[target.clone()])?;
        let label = (target.end < markup.len()).then_some(target.end + 1..markup.len());
        let shown = match title.place {
            Place::Namespace(FILE) if !title.colon => {
                let options = self.parts(frame).skip(1).map(|option| markup[option].trim_start());
                let linked = options
                    .filter_map(|option| ["link=", "链接=", "連結="].iter().find_map(|key| option.strip_prefix(key)));
                let linked = linked.last().and_then(|target| self.site.title(target.trim_end()));
                linked.into_iter().for_each(|title| self.add_link(title, Some(String::new()), frame.start));
                0..0
            }
            _ if nested || label.as_ref().is_some_and(|label| label.is_empty()) => return None,
            Place::Namespace(CATEGORY) if !title.colon => {
                self.page.categories.push(title.name);
                0..0
            }
            Place::Language if !title.colon => 0..0,
            _ => {
                let unlabelled = target.end - markup[target.clone()].trim_start_matches([' ', ':']).len()..target.end;
                self.add_link(title, label.clone().map(|label| markup[label].to_owned()), frame.start);
                label.unwrap_or(unlabelled)
            }
        };
        self.replace(frame, shown);
        Some(())
    }

    /// Records a link that starts at byte `at` of the markup, if it leads to an article.
    pub(super) fn add_link(&mut self, title: Title, label: Option<String>, at: usize) {
        if title.place == Place::Namespace(ARTICLE) && !title.name.is_empty() {
            let leads_item = leads_item(&self.page.markup[..at]);
            self.page.links.push(Link { target: title.name, label, leads_item, at });
        }
    }
}

/// Whether only a list's bullet, marks and templates stand on the last line of `before`.
fn leads_item(before: &str) -> bool {
    const LOOK: usize = 32;
    let mut first = GAP;
    for c in before.chars().rev().take(LOOK) {
        if c == '\n' {
            break;
        } else if text::is_letter_or_digit(c) {
            return false;
        }
        first = c;
    }
    matches!(first, '*' | '#')
}
