//! A clustering as one HTML file that needs no network and runs no script.

use std::{fmt::Write, path::Path};

use base::At;
use files::{Destination, OutputKind};
use html_escape::encode_quoted_attribute as escape;

use crate::{Clustering, Document, Result};

/// A larger collection is drawn by a sample, which keeps the page quick.
const MAX_DOTS: usize = 5000;

/// Writes a page with a map of `documents` and a card for each of their clusters, by the rule of [`Destination`].
pub fn write_report(clustering: &Clustering, documents: &[Document], path: impl AsRef<Path>) -> Result<()> {
    let colour = |cluster: usize| format!("hsl({:.0} 62% 48%)", (215.0 + 137.5 * cluster as f64) % 360.0);
    let (mut dots, mut cards) = (String::new(), String::new());
    let radius = if documents.len() > 500 { 3.5 } else { 8.0 };
    for (member, document) in
        clustering.documents.iter().zip(documents).step_by(documents.len().div_ceil(MAX_DOTS).max(1))
    {
        if let (Some(cluster), Some([x, y])) = (member.cluster, member.position) {
            let (x, y, fill) = (x * 1000.0, y * 1000.0, colour(cluster));
            let _ = write!(
                dots,
                r##"<a href="#c{cluster}"><circle cx="{x:.0}" cy="{y:.0}" r="{radius}" fill="{fill}"><title>{}</title></circle></a>"##,
                escape(&document.summary())
            );
        }
    }
    for cluster in &clustering.clusters {
        let (number, fill) = (cluster.cluster, colour(cluster.cluster));
        let places = || {
            clustering
                .documents
                .iter()
                .filter(|member| member.cluster == Some(number))
                .filter_map(|member| member.position)
        };
        let [x, y] = [0, 1].map(|axis| 1000.0 * places().map(|place| place[axis]).sum::<f32>() / cluster.size as f32);
        let _ = write!(
            dots,
            r#"<text x="{x:.0}" y="{y:.0}">{number} {}</text>"#,
            escape(cluster.keywords.first().map_or("", String::as_str))
        );
        let keywords: String =
            cluster.keywords.iter().map(|keyword| format!("<span>{}</span>", escape(keyword))).collect();
        let typical: String =
            cluster.typical.iter().map(|&at| format!("<li>{}</li>", escape(&documents[at].summary()))).collect();
        let heading =
            format!("<h2>{number} · {} <small>{} documents</small></h2>", escape(&cluster.label), cluster.size);
        let _ = write!(
            cards,
            r#"<section id="c{number}" style="border-color:{fill}">{heading}<p>{keywords}</p><ul>{typical}</ul></section>"#
        );
    }
    let clustered: usize = clustering.clusters.iter().map(|cluster| cluster.size).sum();
    let title = format!("{clustered} documents in {} clusters", clustering.clusters.len());
    let page = format!(
        include_str!("report.html"),
        title = title,
        style = include_str!("report.css"),
        dots = dots,
        cards = cards
    );
    Destination::check(&path, OutputKind::Report, &[])?.write(|out| out.write_all(page.as_bytes()).at(&path))
}
