//! The files of the web page, which are compiled in.

pub struct File {
    pub path: &'static str,
    pub content_type: &'static str,
    pub content: &'static str,
}

macro_rules! script {
    ($name:literal) => {
        File {
            path: concat!("/", $name),
            content_type: "text/javascript; charset=utf-8",
            content: include_str!(concat!("page/", $name)),
        }
    };
}

pub const FILES: &[File] = &[
    File { path: "/", content_type: "text/html; charset=utf-8", content: include_str!("page/index.html") },
    File { path: "/style.css", content_type: "text/css; charset=utf-8", content: include_str!("page/style.css") },
    script!("app.js"),
    script!("api.js"),
    script!("strings.js"),
    script!("dom.js"),
    script!("words.js"),
    script!("texts.js"),
    script!("keywords.js"),
    script!("clusters.js"),
];
