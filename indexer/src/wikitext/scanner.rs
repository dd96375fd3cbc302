//! Matches brackets with a stack, while copying the source to flat markup.
//!
//! An opening bracket is copied like any text. When its partner comes, what was copied since is
//! replaced by what it shows. So whatever never closes stays text, and nothing is scanned twice.

use std::ops::Range;

use text::Language;

use super::{GAP, Scanned, Site, site::CONFIG};

/// Past this many open brackets, the outermost counts as text.
pub const MAX_NESTING: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// `[[`, and whether another link has opened inside it.
    Link { nested: bool },
    /// A run of this many `{`.
    Braces(usize),
    /// `-{`
    Variant,
}

/// An open bracket.
#[derive(Clone, Copy)]
pub(super) struct Frame {
    pub kind: Kind,
    /// Where it starts in the markup.
    pub start: usize,
    /// How many pipes and links there were before it.
    pipes: usize,
    links: usize,
    /// How many templates there were before it, and which switches.
    templates: usize,
    disambiguation: bool,
    hidden: bool,
}

pub(super) struct Scanner<'a> {
    pub site: &'a Site,
    /// Whether the page is being included in another.
    pub included: bool,
    pub page: Scanned,
    frames: Vec<Frame>,
    /// Where the pipes inside open brackets stand in the markup.
    pipes: Vec<usize>,
}

const SPECIAL: [bool; 256] = {
    let (mut table, mut rest) = ([false; 256], b"[]{}|<_".as_slice());
    while let [byte, more @ ..] = rest {
        (table[*byte as usize], rest) = (true, more);
    }
    table
};

pub(super) fn run(site: &Site, wikitext: &str, included: bool) -> Scanned {
    let page = Scanned { markup: String::with_capacity(wikitext.len()), ..Scanned::default() };
    let mut scanner = Scanner { site, included, page, frames: vec![], pipes: vec![] };
    scanner.scan(wikitext);
    scanner.page
}

impl Scanner<'_> {
    /// Scans text whose brackets pair with none outside it.
    pub fn scan(&mut self, source: &str) {
        let (outer_frames, outer_pipes) = (std::mem::take(&mut self.frames), self.pipes.len());
        let bytes = source.as_bytes();
        let mut unclosed_tags = vec![];
        let (mut copied, mut at) = (0, 0);
        while let Some(skipped) = bytes[at..].iter().position(|&byte| SPECIAL[byte as usize]) {
            at += skipped;
            if bytes[at] == b'|' {
                // By far the commonest, and it needs no copy yet.
                self.pipes.extend(self.frames.last().map(|_| self.page.markup.len() + at - copied));
                at += 1;
                continue;
            }
            self.page.markup.push_str(&source[copied..at]);
            let rest = &source[at..];
            let used = match rest.as_bytes() {
                [b'[', b'[', ..] => Some(self.open_link()),
                [b']', b']', ..] => self.close_link(rest),
                [b'{', b'{', ..] => Some(self.open_braces(rest)),
                [b'{', ..] if at > copied && bytes[at - 1] == b'-' => self.open_variant(),
                [b'}', b'-', ..] => self.close_variant(),
                [b'}', b'}', ..] => self.close_braces(rest),
                [b'<', ..] => self.tag(rest, &mut unclosed_tags),
                [b'_', b'_', ..] => self.switch(rest),
                _ => None,
            };
            (copied, at) = used.map_or((at, at + 1), |used| (at + used, at + used));
        }
        self.page.markup.push_str(&source[copied..]);
        self.frames = outer_frames;
        self.pipes.truncate(outer_pipes);
    }

    /// Scans text whose links count but which is not shown.
    pub fn scan_hidden(&mut self, source: &str) {
        let frame = self.frame(Kind::Variant, self.page.markup.len());
        self.scan(source);
        self.replace(frame, 0..0);
    }

    fn frame(&self, kind: Kind, start: usize) -> Frame {
        Frame {
            kind,
            start,
            pipes: self.pipes.len(),
            links: self.page.links.len(),
            templates: self.page.templates.len(),
            disambiguation: self.page.disambiguation,
            hidden: self.page.hidden,
        }
    }

    /// Takes back the switches inside a closing frame, and the templates there, which might carry one.
    pub fn forget_switches(&mut self, frame: Frame) {
        self.page.templates.truncate(frame.templates);
        self.page.disambiguation = frame.disambiguation;
        self.page.hidden = frame.hidden;
    }

    fn open(&mut self, kind: Kind, start: usize) {
        if self.frames.len() == MAX_NESTING {
            self.frames.remove(0);
        }
        self.frames.push(self.frame(kind, start));
    }

    fn open_link(&mut self) -> usize {
        if let Some(Frame { kind: Kind::Link { nested }, .. }) = self.frames.last_mut() {
            *nested = true;
        }
        self.open(Kind::Link { nested: false }, self.page.markup.len());
        self.page.markup.push_str("[[");
        2
    }

    fn close_link(&mut self, rest: &str) -> Option<usize> {
        let place = self.frames.iter().rposition(|frame| frame.kind != Kind::Variant)?;
        let frame @ Frame { kind: Kind::Link { nested }, .. } = self.frames[place] else { return None };
        self.frames.truncate(place);
        // In `[[File:…|[url text]]]` the first bracket belongs to the label.
        let extra = rest.starts_with("]]]") && self.page.markup[frame.start + 2..].contains('[');
        self.page.markup.extend(extra.then_some(']'));
        if self.link(frame, nested).is_none() {
            self.page.markup.push_str("]]");
            self.pipes.truncate(frame.pipes);
        }
        Some(2 + usize::from(extra))
    }

    fn open_braces(&mut self, rest: &str) -> usize {
        let count = rest.bytes().take_while(|&byte| byte == b'{').count();
        self.open(Kind::Braces(count), self.page.markup.len());
        self.page.markup.push_str(&rest[..count]);
        count
    }

    fn close_braces(&mut self, rest: &str) -> Option<usize> {
        // A link that was left open in an argument does not keep its template from closing.
        let place = self.frames.iter().rposition(|frame| matches!(frame.kind, Kind::Braces(_)))?;
        let outer @ Frame { kind: Kind::Braces(opened), .. } = self.frames[place] else { return None };
        self.frames.truncate(place);
        let used = if opened >= 3 && rest.starts_with("}}}") { 3 } else { 2 };
        let frame = Frame { kind: Kind::Braces(used), start: outer.start + opened - used, ..outer };
        if used == 2 {
            self.template(frame);
        } else {
            // Three braces are a parameter, which shows its default.
            let default = self.parts(frame).nth(1);
            self.replace(frame, default.unwrap_or(0..0));
        }
        self.frames.extend((opened - used >= 2).then_some(Frame { kind: Kind::Braces(opened - used), ..outer }));
        Some(used)
    }

    fn open_variant(&mut self) -> Option<usize> {
        (self.site.language == Language::Chinese).then(|| {
            self.open(Kind::Variant, self.page.markup.len() - 1);
            self.page.markup.push('{');
            1
        })
    }

    fn close_variant(&mut self) -> Option<usize> {
        let frame = self.frames.pop_if(|frame| frame.kind == Kind::Variant)?;
        let content = &self.page.markup[frame.start + 2..];
        let shown = super::variants::shown(content);
        let start = frame.start + 2 + (shown.as_ptr() as usize - content.as_ptr() as usize);
        self.replace(frame, start..start + shown.len());
        Some(2)
    }

    fn switch(&mut self, rest: &str) -> Option<usize> {
        let (switch, after) =
            CONFIG.behaviour_switches.iter().find_map(|switch| Some((switch, switch.strip(rest)?)))?;
        self.page.disambiguation |= switch.names.iter().any(|name| name == "__DISAMBIG__");
        self.page.hidden |= switch.names.iter().any(|name| name == "__HIDDENCAT__");
        Some(rest.len() - after.len())
    }

    /// The parts of a closing frame between its pipes. There is always a first.
    pub fn parts(&self, frame: Frame) -> impl Iterator<Item = Range<usize>> {
        let mut start = frame.start + if let Kind::Braces(count) = frame.kind { count } else { 2 };
        let ends = self.pipes[frame.pipes..].iter().copied().chain([self.page.markup.len()]);
        ends.map(move |end| std::mem::replace(&mut start, end + 1)..end)
    }

    /// Replaces a closing frame by `text`, and a gap.
    pub fn replace_by_text(&mut self, frame: Frame, text: &str) {
        self.page.markup.truncate(frame.start);
        self.page.markup.push_str(text);
        self.end_replacement(frame);
    }

    /// Replaces a closing frame by the part of it that is shown, and a gap.
    pub fn replace(&mut self, frame: Frame, shown: Range<usize>) {
        let markup = &mut self.page.markup;
        if shown.is_empty() {
            markup.truncate(frame.start);
        } else {
            markup.truncate(shown.end);
            markup.drain(frame.start..shown.start);
        }
        self.end_replacement(frame);
    }

    fn end_replacement(&mut self, frame: Frame) {
        self.page.markup.push(GAP);
        self.pipes.truncate(frame.pipes);
        for link in &mut self.page.links[frame.links..] {
            link.at = frame.start;
        }
    }
}
