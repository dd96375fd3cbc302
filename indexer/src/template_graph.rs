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
            if target.place == Place::Namespace(TEMPLATE) {
                self.uses.push((template_key(&site.folder, &target.name), key));
            }
            return;
        }
        let included = wikitext::scan_included(site, page.wikitext());
        self.uses.extend(included.templates.iter().map(|&used| (used, key)));
        if included.disambiguation {
            self.disambiguating.push(key);
        }
        if included.hidden {
            self.hiding.push(key);
        }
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

    /// The given templates, and all that use one of them directly or through others.
    fn with_users(&self, found: &[u64], well_known: &[String]) -> TemplateSet {
        let mut users = HashMap::<u64, Vec<u64>>::default();
        for &(used, user) in &self.uses {
            users.entry(used).or_default().push(user);
        }
        let mut pending: Vec<u64> =
            well_known.iter().map(|name| stable_hash(name)).chain(found.iter().copied()).collect();
        let mut set = HashSet::default();
        while let Some(template) = pending.pop() {
            set.insert(template);
            // Each list of users is taken once, so a cycle of templates ends.
            if let Some(own_users) = users.remove(&template) {
                pending.extend(own_users);
            }
        }
        TemplateSet(set)
    }
}
