//! Wikitext to links, categories and plain text, in time linear in its length.
//!
//! One pass resolves all that nests (`scanner`, with `links`, `templates`, `variants` and `tags`)
//! and leaves flat markup. A second pass, `prose`, makes plain text of that when it is wanted.

mod links;
mod prose;
mod rules;
mod scanner;
mod site;
mod tags;
mod templates;
mod variants;

pub use prose::prose;
pub(crate) use rules::RULES;
pub use scanner::MAX_NESTING;
pub(crate) use site::local_aliases;
pub use site::{ARTICLE, CATEGORY, FILE, Place, Site, TEMPLATE, Title};
pub(crate) use templates::template_key;

/// Stands in the flat markup where something was removed. No title may hold it, and a line that
/// starts or ends with it is no heading: just as with the markers in MediaWiki's own parser.
const GAP: char = '\x7f';
/// Stands where a template showed something unknown. It becomes a space if two words would otherwise join there.
const SEAM: char = '\x1f';

/// A link to an article.
#[derive(Clone, Debug)]
pub struct Link {
    /// The normalised title.
    pub target: String,
    /// Its text as flat markup, if that is not the target.
    pub label: Option<String>,
    /// Whether it starts an item of a list.
    pub leads_item: bool,
    /// Where it stands in the flat markup.
    at: usize,
}

/// What a page holds.
#[derive(Clone, Debug, Default)]
pub struct Scanned {
    /// Where the page redirects to.
    pub redirect: Option<Title>,
    /// In order, with repeats.
    pub links: Vec<Link>,
    /// How many of the links stand before the first heading.
    pub abstract_links: usize,
    /// Without the prefix, in order, without repeats.
    pub categories: Vec<String>,
    /// The keys of the templates that it uses outside any condition, sorted.
    pub templates: Vec<u64>,
    /// Whether it holds `__DISAMBIG__` outside any condition.
    pub disambiguation: bool,
    /// Whether it holds `__HIDDENCAT__` outside any condition.
    pub hidden: bool,
    /// The target of a category redirect template.
    pub category_redirect: Option<String>,
    markup: String,
    abstract_end: usize,
}

impl Scanned {
    /// The plain text before the first heading, and that of the whole page.
    pub fn text(&self) -> (String, String) {
        let (lead, rest) = self.markup.split_at(self.abstract_end);
        let (lead, rest) = (prose(lead), prose(rest));
        let whole = if lead.is_empty() || rest.is_empty() { lead.clone() + &rest } else { format!("{lead}\n{rest}") };
        (lead, whole)
    }
}

/// Scans a page as its readers see it.
pub fn scan(site: &Site, wikitext: &str) -> Scanned {
    let (redirect, rest) = redirect(site, wikitext).map_or((None, wikitext), |(title, rest)| (Some(title), rest));
    finish(Scanned { redirect, ..scanner::run(site, rest, false) })
}

/// Scans a template as the pages that use it get it.
pub fn scan_included(site: &Site, wikitext: &str) -> Scanned {
    let parts = wikitext.split("<onlyinclude>").skip(1).map(|part| part.split("</onlyinclude>").next().unwrap_or(part));
    let only = wikitext.contains("<onlyinclude>").then(|| parts.collect::<String>());
    finish(scanner::run(site, only.as_deref().unwrap_or(wikitext), true))
}

/// The target of a redirect, and the text from its link on.
fn redirect<'a>(site: &Site, wikitext: &'a str) -> Option<(Title, &'a str)> {
    let rest = site::CONFIG.redirect_magic_words.strip(wikitext.trim_ascii_start())?.trim_ascii_start();
    let rest = rest.strip_prefix(':').unwrap_or(rest).trim_ascii_start();
    let (link, _) = rest.strip_prefix("[[")?.split_once("]]")?;
    Some((site.title(link.split('|').next()?).filter(|title| !title.name.is_empty())?, rest))
}

fn finish(mut page: Scanned) -> Scanned {
    let markup = &page.markup;
    let line_starts = memchr::memmem::find_iter(markup.as_bytes(), b"\n=").map(|at| at + 1);
    let is_heading = |&at: &usize| markup[at..].split('\n').next().and_then(prose::heading).is_some();
    page.abstract_end = [0].into_iter().chain(line_starts).find(is_heading).unwrap_or(markup.len());
    page.abstract_links = page.links.iter().take_while(|link| link.at < page.abstract_end).count();
    page.templates.sort_unstable();
    page.templates.dedup();
    if page.categories.len() > 1 {
        let mut seen = foldhash::HashSet::default();
        page.categories.retain(|category| seen.insert(crate::strings::stable_hash(category)));
    }
    page
}
