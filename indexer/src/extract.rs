//! Every page of a dump as a line of JSON.

use std::{io::Write, path::PathBuf};

use base::{At, Progress, Result};
use serde::Serialize;

use crate::dump::{self, Label, Page, Skipped};
use crate::spill::{self, Spill};
use crate::template_graph::{TemplateGraph, TemplateSet};
use crate::wikitext::{Site, TEMPLATE};

/// Quotes inside strings are escaped, so this text can only be the field itself.
const FLAG_UNSET: &[u8] = br#","disambiguation":false"#;
const FLAG_SET: &[u8] = br#","disambiguation":true"#;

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
    /// A record for each page that may yet prove to be a disambiguation page: where its line starts, and its templates.
    undecided: Vec<u8>,
    templates: TemplateGraph,
}

/// Writes each page of `dumps` to `out`.
///
/// A template may be defined after the pages that it makes disambiguation pages. So from the first
/// page that uses an unknown template on, lines wait in a temporary file until the dump ends.
pub fn extract(dumps: &[PathBuf], mut out: impl Write, progress: &Progress) -> Result<Skipped> {
    let well_known = TemplateGraph::default().disambiguating();
    let mut templates = TemplateGraph::default();
    // Each batch takes two chunks: its lines, and then its undecided pages.
    let mut waiting = Spill::new(&std::env::temp_dir())?;
    let mut write = |bytes: &[u8]| out.write_all(bytes).and_then(|()| out.flush()).at("standard output");
    let take = |batch: Batch| {
        templates.append(batch.templates);
        if batch.undecided.is_empty() && waiting.len() == 0 {
            return write(&batch.json);
        }
        waiting.push(&batch.json)?;
        waiting.push(&batch.undecided)
    };
    let add = |batch: &mut Batch, site: &Site, page: &Page| batch.add(site, page, &well_known);
    // Pages are printed one by one, so any choice of files gives right lines.
    let any_set = |_: &[Label]| Ok(());
    let (_, skipped) = dump::read(dumps, progress, any_set, add, take, &mut |_, _| {})?;

    let disambiguating = templates.disambiguating();
    for chunk in (0..waiting.len()).step_by(2) {
        let json = waiting.read(chunk)?;
        let undecided = waiting.read(chunk + 1)?;
        let mut written = 0;
        for (line_start, used) in spill::records::<(usize, Vec<u64>)>(&undecided) {
            if disambiguating.has_any(&used) {
                let in_line = memchr::memmem::find(&json[line_start..], FLAG_UNSET).expect("each line has the flag");
                let flag_start = line_start + in_line;
                write(&[&json[written..flag_start], FLAG_SET].concat())?;
                written = flag_start + FLAG_UNSET.len();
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
