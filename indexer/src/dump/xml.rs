//! The XML of a MediaWiki export, of any schema version.

use std::borrow::Cow;

use quick_xml::events::{BytesStart, Event};
use quick_xml::{Reader, escape::unescape};
use text::Language;

use crate::wikitext::{Site, local_aliases};

type Result<T> = std::result::Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// A page with its latest revision.
#[derive(Default)]
pub struct Page<'a> {
    pub id: u64,
    pub namespace: i32,
    /// With the namespace's prefix.
    pub title: Cow<'a, str>,
    /// The target that the dump states.
    pub redirect: Option<String>,
    pub revision: Option<Revision<'a>>,
}

#[derive(Default)]
pub struct Revision<'a> {
    pub id: u64,
    timestamp: Cow<'a, str>,
    /// Empty for a page of code or data.
    pub wikitext: Cow<'a, str>,
}

/// Reads the language and the namespaces from what stands before the first page.
pub fn site(header: &str) -> Result<Site> {
    let mut reader = Reader::from_str(header);
    let mut code = None;
    let mut database_code = None;
    let mut namespaces = vec![];
    loop {
        match reader.read_event()? {
            Event::Start(tag) => match tag.name().as_ref() {
                "mediawiki" => code = attribute(&tag, "xml:lang")?,
                "dbname" => database_code = text(&mut reader, &tag)?.split("wik").next().map(String::from),
                "namespace" => {
                    let key = attribute(&tag, "key")?.unwrap_or_default().parse()?;
                    namespaces.push((key, text(&mut reader, &tag)?.into_owned()));
                }
                _ => {}
            },
            Event::Eof => break,
            _ => {}
        }
    }
    let code = code.or(database_code.clone()).unwrap_or_else(|| "zh".into());
    let language =
        Language::from_code(&code).ok_or(format!("its language is {code:?}; wikirel reads Chinese and English"))?;
    // The names that the dump states come last, and so are the ones that are printed.
    let aliases = [code].into_iter().chain(database_code).flat_map(|code| local_aliases(&code));
    let namespaces: Vec<(i32, String)> = aliases.chain(namespaces).collect();
    Ok(Site::new(language, &namespaces))
}

/// Calls `each` with every page in `xml`, which holds whole pages.
pub fn pages<'a>(xml: &'a str, site: &Site, mut each: impl FnMut(Page<'a>)) -> Result<()> {
    let mut reader = Reader::from_str(xml);
    // Concatenated parts have ends of documents between their pages.
    reader.config_mut().allow_unmatched_ends = true;
    loop {
        match reader.read_event()? {
            Event::Start(tag) if tag.name().as_ref() == "page" => {
                let mut page = Page::default();
                read_page(&mut reader, site, &mut page)
                    .map_err(|cause| format!("in the page {:?}: {cause}", page.title))?;
                each(page);
            }
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn read_page<'a>(reader: &mut Reader<&'a [u8]>, site: &Site, page: &mut Page<'a>) -> Result<()> {
    let mut namespace = None;
    while let Some((tag, has_content)) = child(reader)? {
        match (tag.name().as_ref(), has_content) {
            ("title", true) => page.title = text(reader, &tag)?,
            ("ns", true) => namespace = Some(text(reader, &tag)?.trim().parse()?),
            ("id", true) => page.id = text(reader, &tag)?.trim().parse()?,
            ("revision", true) => {
                let new = read_revision(reader)?;
                let older = |old: &Revision| (&old.timestamp, old.id) <= (&new.timestamp, new.id);
                if page.revision.as_ref().is_none_or(older) {
                    page.revision = Some(new);
                }
            }
            (name, _) => {
                if name == "redirect" {
                    page.redirect = attribute(&tag, "title")?.filter(|target| !target.is_empty());
                }
                skip(reader, &tag, has_content)?;
            }
        }
    }
    page.namespace = namespace.unwrap_or_else(|| site.namespace_of(&page.title));
    if page.title.is_empty() { Err("it has no title".into()) } else { Ok(()) }
}

fn read_revision<'a>(reader: &mut Reader<&'a [u8]>) -> Result<Revision<'a>> {
    let (mut revision, mut is_wikitext) = (Revision::default(), true);
    while let Some((tag, has_content)) = child(reader)? {
        match (tag.name().as_ref(), has_content) {
            ("id", true) => revision.id = text(reader, &tag)?.trim().parse()?,
            ("timestamp", true) => revision.timestamp = text(reader, &tag)?,
            ("model", true) => is_wikitext = text(reader, &tag)? == "wikitext",
            ("text", true) if is_wikitext => revision.wikitext = text(reader, &tag)?,
            _ => skip(reader, &tag, has_content)?,
        }
    }
    Ok(revision)
}

/// The next child of the open element and whether it has content, or `None` at the element's end.
fn child<'a>(reader: &mut Reader<&'a [u8]>) -> Result<Option<(BytesStart<'a>, bool)>> {
    loop {
        match reader.read_event()? {
            Event::Start(tag) => return Ok(Some((tag, true))),
            Event::Empty(tag) => return Ok(Some((tag, false))),
            Event::End(_) => return Ok(None),
            Event::Eof => return Err("it does not end".into()),
            _ => {}
        }
    }
}

fn skip(reader: &mut Reader<&[u8]>, tag: &BytesStart, has_content: bool) -> Result<()> {
    if has_content {
        reader.read_to_end(tag.name())?;
    }
    Ok(())
}

fn text<'a>(reader: &mut Reader<&'a [u8]>, tag: &BytesStart) -> Result<Cow<'a, str>> {
    let mut text = Cow::Borrowed("");
    loop {
        match reader.read_event()? {
            Event::Text(part) if text.is_empty() => text = part.xml10_content(),
            Event::Text(part) => text.to_mut().push_str(&part.xml10_content()),
            Event::CData(part) => text.to_mut().push_str(&part.xml10_content()),
            Event::GeneralRef(entity) => match quick_xml::escape::resolve_xml_entity(&entity) {
                Some(character) => text.to_mut().push_str(character),
                None => text.to_mut().push(entity.resolve_char_ref()?.ok_or(format!("unknown entity &{};", &*entity))?),
            },
            Event::End(_) => return Ok(text),
            Event::Comment(_) => {}
            _ => return Err(format!("<{}> holds a tag, or does not end", tag.name().as_ref() as &str).into()),
        }
    }
}

fn attribute(tag: &BytesStart, name: &str) -> Result<Option<String>> {
    tag.try_get_attribute(name)?.map(|found| Ok(unescape(&found.value)?.into_owned())).transpose()
}
