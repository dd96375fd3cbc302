//! Every page of a dump as a line of JSON.

use std::{io::Write, path::PathBuf};

use base::{At, Progress, Result};
use serde::Serialize;

use crate::dump::{self, Label, Page, Skipped};
use crate::spill::{self, Spill};
use crate::template_graph::{TemplateGraph, TemplateSet};
use crate::wikitext::{Site, TEMPLATE};

#[derive(Serialize)]
struct Line<'a> {
    id: u64,
    ns: i32,
    title: &'a str,
    redirect: Option<String>,
    disambiguation: bool,
    categories: &'a [String],
    abstract_links: &'a [&'a str],
    links: &'a [&'a str],
    r#abstract: &'a str,
    text: &'a str,
}

#[derive(Default)]
struct Batch {
    json: Vec<u8>,
    /// Records of where a line starts that a template may yet make a disambiguation page, and its templates.
    undecided: Vec<u8>,
    templates: TemplateGraph,
}

/// Writes each page of `dumps` to `out`.
///
/// A template may be defined after the pages that it makes disambiguation pages. So from the first
/// page that uses an unknown template on, lines wait in a temporary file until the dump ends.
pub fn extract(dumps: &[PathBuf], mut out: impl Write, progress: &Progress) -> Result<Skipped> {
    let well_known = TemplateGraph::default().disambiguating();
    let (mut templates, mut waiting) = (TemplateGraph::default(), Spill::new(&std::env::temp_dir())?);
    let mut write = |bytes: &[u8]| out.write_all(bytes).and_then(|()| out.flush()).at("standard output");
    let take = |batch: Batch| {
        templates.append(batch.templates);
        if batch.undecided.is_empty() && waiting.len() == 0 {
            return write(&batch.json);
        }
        waiting.push(&batch.json).and_then(|()| waiting.push(&batch.undecided))
    };
    let add = |batch: &mut Batch, site: &Site, page: &Page| batch.add(site, page, &well_known);
    // Pages are printed one by one, so any choice of files gives right lines.
    let any_set = |_: &[Label]| Ok(());
    let (_, skipped) = dump::read(dumps, progress, any_set, add, take, &mut |_, _| {})?;

    let disambiguating = templates.disambiguating();
    for chunk in (0..waiting.len()).step_by(2) {
        let (json, mut written) = (waiting.read(chunk)?, 0);
        for (line, used) in spill::records::<(usize, Vec<u64>)>(&waiting.read(chunk + 1)?) {
            if disambiguating.has_any(&used) {
                // Quotes in strings are escaped, so this is the field itself.
                const FLAG: &[u8] = br#","disambiguation":false"#;
                let flag = line + memchr::memmem::find(&json[line..], FLAG).expect("each line has the flag");
                write(&[&json[written..flag], br#","disambiguation":true"#].concat())?;
                written = flag + FLAG.len();
            }
        }
        write(&json[written..])?;
    }
    Ok(skipped)
}

impl Batch {
    fn add(&mut self, site: &Site, page: &Page, well_known: &TemplateSet) {
        if page.namespace == TEMPLATE {
            self.templates.add(site, page);
        }
        let scanned = page.scan(site);
        let is_page = scanned.redirect.is_none();
        let disambiguation = is_page && (scanned.disambiguation || well_known.has_any(&scanned.templates));
        if is_page && !disambiguation && !scanned.templates.is_empty() {
            spill::append(&mut self.undecided, &(self.json.len(), &scanned.templates));
        }
        let links: Vec<&str> = scanned.links.iter().map(|link| link.target.as_str()).collect();
        let (lead, text) = scanned.text();
        let line = Line {
            id: page.id,
            ns: page.namespace,
            title: &page.title,
            redirect: scanned.redirect.as_ref().map(|target| site.full_name(target)),
            disambiguation,
            categories: &scanned.categories,
            abstract_links: &links[..scanned.abstract_links],
            links: &links,
            r#abstract: &lead,
            text: &text,
        };
        serde_json::to_writer(&mut self.json, &line).expect("a line encodes into memory");
        self.json.push(b'\n');
    }
}
