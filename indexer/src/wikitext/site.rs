//! What a wiki's configuration makes of a title.

use std::{borrow::Cow, sync::LazyLock};

use foldhash::HashMap;
use serde::Deserialize;
use store::normalise_title;
use text::{Folder, Language};
use unicode_normalization::UnicodeNormalization;

use super::{GAP, SEAM};

/// The last control character. It comes with a gap, which no title may hold but the name of a section may.
const SEAM_BYTE: u8 = SEAM as u8;

/// The namespace of articles.
pub const ARTICLE: i32 = 0;
/// The namespace of images and other files.
pub const FILE: i32 = 6;
/// The namespace of templates.
pub const TEMPLATE: i32 = 10;
/// The namespace of categories.
pub const CATEGORY: i32 = 14;

/// What `<siteinfo>` leaves out. Every Wikipedia shares all but the Chinese aliases.
#[derive(Deserialize)]
pub(super) struct Config {
    namespaces: Vec<Namespace>,
    interwiki_prefixes: Vec<Interwiki>,
    pub redirect_magic_words: MagicWord,
    pub behaviour_switches: Vec<MagicWord>,
    pub extension_tags: Vec<String>,
    pub url_protocols: Vec<String>,
}

#[derive(Deserialize)]
struct Namespace {
    id: i32,
    name: String,
    canonical: String,
    aliases: Vec<String>,
}

#[derive(Deserialize)]
struct Interwiki {
    prefix: String,
    language: bool,
    #[serde(default)]
    this_wiki: bool,
}

#[derive(Deserialize)]
pub(super) struct MagicWord {
    pub names: Vec<String>,
    case_sensitive: bool,
}

impl MagicWord {
    /// What follows the word, if `text` starts with it.
    pub fn strip<'a>(&self, text: &'a str) -> Option<&'a str> {
        self.names.iter().find_map(|name| {
            let (start, rest) = text.split_at_checked(name.len())?;
            (start == name || !self.case_sensitive && start.eq_ignore_ascii_case(name)).then_some(rest)
        })
    }
}

pub(super) static CONFIG: LazyLock<Config> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../data/zhwiki-site.json")).expect("the bundled file is valid")
});

/// By language code and namespace, the aliases that only that wiki has.
static LOCAL_ALIASES: LazyLock<HashMap<String, HashMap<i32, Vec<String>>>> = LazyLock::new(|| {
    serde_json::from_str(include_str!("../../data/namespace-aliases.json")).expect("the bundled file is valid")
});

/// The further names of namespaces in the wiki of a language code, such as `yue` or `zh_yue`.
pub(crate) fn local_aliases(code: &str) -> Vec<(i32, String)> {
    let namespaces = code.split(['-', '_']).filter_map(|subtag| LOCAL_ALIASES.get(subtag)).flatten();
    namespaces.flat_map(|(&id, names)| names.iter().map(move |name| (id, name.clone()))).collect()
}

/// Where a title leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    /// To a namespace of this wiki.
    Namespace(i32),
    /// To the same subject in another language.
    Language,
    /// To another site.
    Elsewhere,
}

/// A valid link target.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title {
    /// Its namespace, or the other wiki.
    pub place: Place,
    /// Normalised. It keeps the prefix of another wiki, but not that of a namespace. Empty for `[[#section]]`.
    pub name: String,
    /// Whether a leading colon makes an ordinary link of it.
    pub colon: bool,
    /// Whether it names a section.
    pub section: bool,
}

/// A wiki's language, namespaces and interwiki prefixes.
pub struct Site {
    /// The language of its articles.
    pub language: Language,
    /// The folding that the index will keep.
    pub folder: Folder,
    /// By lower-case prefix. This wiki's own language code maps to the article namespace.
    prefixes: HashMap<String, Place>,
    namespace_names: HashMap<i32, String>,
}

impl Site {
    /// The site for a dump whose `<siteinfo>` lists `namespaces`.
    pub fn new(language: Language, namespaces: &[(i32, String)]) -> Self {
        let chinese = language == Language::Chinese;
        let (mut prefixes, mut namespace_names) = (HashMap::default(), HashMap::default());
        for Interwiki { prefix, language, this_wiki } in &CONFIG.interwiki_prefixes {
            let own = if chinese { *this_wiki } else { prefix == "en" || prefix == "w" };
            let other = if *language { Place::Language } else { Place::Elsewhere };
            prefixes.insert(prefix.clone(), if own { Place::Namespace(ARTICLE) } else { other });
        }
        let bundled = CONFIG.namespaces.iter().flat_map(|namespace| {
            let aliases =
                namespace.aliases.iter().filter(|alias| chinese || ["Image", "WP", "WT"].contains(&alias.as_str()));
            aliases.chain([&namespace.canonical, &namespace.name]).map(|name| (namespace.id, name))
        });
        for (id, name) in
            bundled.chain(namespaces.iter().map(|(id, name)| (*id, name))).filter(|(id, _)| *id != ARTICLE)
        {
            prefixes.insert(name.to_lowercase(), Place::Namespace(id));
            namespace_names.insert(id, name.clone());
        }
        Self { language, folder: Folder::default(), prefixes, namespace_names }
    }

    /// The namespace of a page, for dumps too old to state it.
    pub fn namespace_of(&self, title: &str) -> i32 {
        if let Some((Place::Namespace(id), _)) = self.split_prefix(title) { id } else { ARTICLE }
    }

    /// The title with its namespace's prefix.
    pub fn full_name(&self, title: &Title) -> String {
        match title.place {
            Place::Namespace(id) if id != ARTICLE => format!("{}:{}", self.namespace_names[&id], title.name),
            _ => title.name.clone(),
        }
    }

    fn split_prefix<'a>(&self, title: &'a str) -> Option<(Place, &'a str)> {
        let (prefix, rest) = title.split_once(':')?;
        Some((*self.prefixes.get(&prefix.trim_end().to_lowercase())?, rest))
    }

    /// Parses the target of a link as MediaWiki does; `None` if it makes no link.
    pub fn title(&self, raw: &str) -> Option<Title> {
        let illegal = |text: &str| {
            text.bytes().any(|byte| matches!(byte, 0..SEAM_BYTE | b'<' | b'>' | b'[' | b']' | b'{' | b'}' | b'|'))
        };
        if raw.len() > 2048 || illegal(raw) || starts_with_url(raw.trim_start()) {
            return None;
        }
        let decoded = decode(raw);
        let (page, section) = decoded.split_once('#').map_or((&*decoded, false), |(page, _)| (page, true));
        let mut title = Title { place: Place::Namespace(ARTICLE), name: normalise_title(page), colon: false, section };
        if let Some(rest) = title.name.strip_prefix(':') {
            (title.name, title.colon) = (normalise_title(rest), true);
        }
        while let Some((place, rest)) =
            self.split_prefix(&title.name).filter(|_| title.place == Place::Namespace(ARTICLE))
        {
            title.place = place;
            title.colon |= place == Place::Namespace(ARTICLE);
            if !matches!(place, Place::Namespace(_)) {
                return Some(title);
            }
            title.name = normalise_title(rest);
        }
        let name = &title.name;
        let valid = name.len() <= 255
            && (!name.is_empty() || section && title.place == Place::Namespace(ARTICLE))
            && !(illegal(name) || name.starts_with(':'))
            && !(name.bytes().any(|byte| matches!(byte, b'.' | b'~' | b'%' | b'&' | 0x7f | 0xef)) && is_reserved(name));
        valid.then_some(title)
    }
}

/// Relative paths, signatures, and escapes that decoding has left.
fn is_reserved(name: &str) -> bool {
    let is_entity = |rest: &str| {
        rest.split_once(';').is_some_and(|(name, _)| !name.is_empty() && name.chars().all(char::is_alphanumeric))
    };
    name.split('/').any(|part| part == "." || part == "..")
        || name.contains([GAP, char::REPLACEMENT_CHARACTER])
        || name.contains("~~~")
        || name.as_bytes().windows(3).any(|w| w[0] == b'%' && w[1].is_ascii_hexdigit() && w[2].is_ascii_hexdigit())
        || name.split('&').skip(1).any(is_entity)
}

fn decode(raw: &str) -> Cow<'_, str> {
    if memchr::memchr2(b'%', b'&', raw.as_bytes()).is_none() {
        return raw.into();
    }
    html_escape::decode_html_entities(&percent_encoding::percent_decode_str(raw).decode_utf8_lossy()).nfc().collect()
}

pub(super) fn starts_with_url(text: &str) -> bool {
    let starts_with =
        |protocol: &String| text.get(..protocol.len()).is_some_and(|start| start.eq_ignore_ascii_case(protocol));
    text.starts_with(|c: char| c.is_ascii_alphabetic() || c == '/') && CONFIG.url_protocols.iter().any(starts_with)
}
