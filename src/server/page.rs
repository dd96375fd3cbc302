//! The files of the web page, which are compiled in.

pub struct File {
    pub path: &'static str,
    pub content_type: &'static str,
    pub content: &'static str,
}

const STYLES: &str = "text/css; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";

macro_rules! asset {
    ($name:literal, $content_type:expr) => {
        File { path: concat!("/", $name), content_type: $content_type, content: include_str!(concat!("page/", $name)) }
    };
}

pub const FILES: &[File] = &[
    File { path: "/", content_type: "text/html; charset=utf-8", content: include_str!("page/index.html") },
    asset!("style.css", STYLES),
    asset!("results.css", STYLES),
    asset!("address.js", SCRIPT),
    asset!("api.js", SCRIPT),
    asset!("app.js", SCRIPT),
    asset!("browse.js", SCRIPT),
    asset!("classes.js", SCRIPT),
    asset!("clusters.js", SCRIPT),
    asset!("combobox.js", SCRIPT),
    asset!("dom.js", SCRIPT),
    asset!("downloads.js", SCRIPT),
    asset!("entities.js", SCRIPT),
    asset!("examples.js", SCRIPT),
    asset!("file.js", SCRIPT),
    asset!("groups.js", SCRIPT),
    asset!("key.js", SCRIPT),
    asset!("keywords.js", SCRIPT),
    asset!("language.js", SCRIPT),
    asset!("map.js", SCRIPT),
    asset!("marks.js", SCRIPT),
    asset!("match.js", SCRIPT),
    asset!("progress.js", SCRIPT),
    asset!("reading.js", SCRIPT),
    asset!("refusals.js", SCRIPT),
    asset!("storage.js", SCRIPT),
    asset!("strings.js", SCRIPT),
    asset!("tab.js", SCRIPT),
    asset!("texts.js", SCRIPT),
    asset!("upload.js", SCRIPT),
    asset!("words.js", SCRIPT),
];
