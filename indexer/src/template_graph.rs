//! Which templates make a page a disambiguation page, or hide a category.

use foldhash::{HashMap, HashSet};

use crate::dump::Page;
use crate::strings::stable_hash;
use crate::wikitext::{self, Place, RULES, Site, TEMPLATE, template_key};

/// The templates of a dump: what each passes on to the pages that use it.
#[derive(Default)]
pub struct TemplateGraph {
    /// A template, and one that uses it or redirects to it.
    uses: Vec<(u64, u64)>,
    disambiguating: Vec<u64>,
    hiding: Vec<u64>,
}

/// The templates that have some effect.
pub struct TemplateSet(HashSet<u64>);

impl TemplateSet {
    pub fn has_any(&self, templates: &[u64]) -> bool {
        templates.iter().any(|template| self.0.contains(template))
    }
}

impl TemplateGraph {
    /// Adds a page of the template namespace.
    pub fn add(&mut self, site: &Site, page: &Page) {
        let key = template_key(&site.folder, page.name());
        if let Some(target) = page.scan(site).redirect {
            let target = (target.place == Place::Namespace(TEMPLATE)).then(|| template_key(&site.folder, &target.name));
            return self.uses.extend(target.map(|target| (target, key)));
        }
        let included = wikitext::scan_included(site, page.wikitext());
        self.uses.extend(included.templates.iter().map(|&used| (used, key)));
        self.disambiguating.extend(included.disambiguation.then_some(key));
        self.hiding.extend(included.hidden.then_some(key));
    }

    pub fn append(&mut self, other: Self) {
        self.uses.extend(other.uses);
        self.disambiguating.extend(other.disambiguating);
        self.hiding.extend(other.hiding);
    }

    pub fn disambiguating(&self) -> TemplateSet {
        self.with_users(&self.disambiguating, &RULES.disambiguation)
    }

    pub fn hiding(&self) -> TemplateSet {
        self.with_users(&self.hiding, &RULES.hidden_category)
    }

    fn with_users(&self, found: &[u64], well_known: &[String]) -> TemplateSet {
        let mut users = HashMap::<u64, Vec<u64>>::default();
        self.uses.iter().for_each(|&(used, user)| users.entry(used).or_default().push(user));
        let mut pending: Vec<u64> =
            well_known.iter().map(|name| stable_hash(name)).chain(found.iter().copied()).collect();
        let mut set = HashSet::default();
        while let Some(template) = pending.pop() {
            set.insert(template);
            pending.extend(users.remove(&template).unwrap_or_default());
        }
        TemplateSet(set)
    }
}
