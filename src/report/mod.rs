//! A clustering as one HTML file that needs no network and runs no script.

mod names;

use std::path::Path;

use base::At;
use files::{Destination, OutputKind};
use html_escape::encode_quoted_attribute as escape;

use crate::{Cluster, Clustering, Document, Member, Result};
use names::{Name, Names};

/// A larger collection is drawn by a sample, which keeps the page quick.
const MAX_DOTS: usize = 5000;
/// More documents than this get small dots.
const FEW_DOTS: usize = 500;
/// The width and the height of the map.
const MAP_SIZE: f32 = 1000.0;
const FIRST_HUE: f64 = 215.0;
/// Each hue lies this far from the last, which keeps any number of them apart.
const GOLDEN_ANGLE: f64 = 137.5;

/// Writes a page with a map of `documents` and a card for each of their clusters, by the rule of [`Destination`].
pub fn write_report(clustering: &Clustering, documents: &[Document], path: impl AsRef<Path>) -> Result<()> {
    let page = page(clustering, documents);
    Destination::check(&path, OutputKind::Report, &[])?.write(|out| out.write_all(page.as_bytes()).at(&path))
}

/// The HTML of that page.
pub(crate) fn page(clustering: &Clustering, documents: &[Document]) -> String {
    let Clustering { clusters, documents: members } = clustering;
    let radius = if documents.len() > FEW_DOTS { 3.5 } else { 8.0 };
    let drawn = members.iter().zip(documents).step_by(documents.len().div_ceil(MAX_DOTS).max(1));
    let dots = drawn.filter_map(|(member, document)| dot(member, document, radius));
    let names = names_on_map(clustering).into_iter().map(name);
    let clustered: usize = clusters.iter().map(|cluster| cluster.size).sum();
    format!(
        include_str!("page.html"),
        title = format!("{} in {}", counted(clustered, "document"), counted(clusters.len(), "cluster")),
        style = include_str!("page.css"),
        dots = dots.chain(names).collect::<String>(),
        cards = clusters.iter().map(|cluster| card(cluster, documents)).collect::<String>()
    )
}

fn counted(count: usize, noun: &str) -> String {
    if count == 1 { format!("1 {noun}") } else { format!("{count} {noun}s") }
}

fn colour(cluster: usize) -> String {
    format!("hsl({:.0} 62% 48%)", (FIRST_HUE + GOLDEN_ANGLE * cluster as f64) % 360.0)
}

fn dot(member: &Member, document: &Document, radius: f32) -> Option<String> {
    let cluster = member.cluster?;
    let [x, y] = member.position?.map(|axis| axis * MAP_SIZE);
    let title = format!("<title>{}</title>", escape(&document.summary()));
    let circle = format!(r#"<circle cx="{x:.0}" cy="{y:.0}" r="{radius}" fill="{}">{title}</circle>"#, colour(cluster));
    Some(format!(r##"<a href="#c{cluster}">{circle}</a>"##))
}

/// Each cluster's number and first keyword, or in a crowd its number alone. The largest clusters choose first.
fn names_on_map(Clustering { clusters, documents: members }: &Clustering) -> Vec<Name> {
    let mut names = Names::default();
    for cluster in clusters {
        let number = cluster.cluster.to_string();
        let keyword = cluster.keywords.first().map_or("", String::as_str);
        names.place(&[format!("{number} {keyword}"), number], middle(cluster, members));
    }
    names.0
}

fn middle(cluster: &Cluster, members: &[Member]) -> [f32; 2] {
    let own = members.iter().filter(|member| member.cluster == Some(cluster.cluster));
    let positions: Vec<[f32; 2]> = own.filter_map(|member| member.position).collect();
    [0, 1].map(|axis| MAP_SIZE * positions.iter().map(|position| position[axis]).sum::<f32>() / cluster.size as f32)
}

fn name(Name { text, x, y, width }: Name) -> String {
    format!(r#"<text x="{x}" y="{y}" textLength="{width:.0}" lengthAdjust="spacingAndGlyphs">{}</text>"#, escape(&text))
}

fn card(Cluster { cluster, label, size, keywords, typical }: &Cluster, documents: &[Document]) -> String {
    let heading = format!("<h2>{cluster} · {} <small>{}</small></h2>", escape(label), counted(*size, "document"));
    let keywords: String = keywords.iter().map(|keyword| format!("<span>{}</span>", escape(keyword))).collect();
    let typical: String =
        typical.iter().map(|&place| format!("<li>{}</li>", escape(&documents[place].summary()))).collect();
    let colour = colour(*cluster);
    format!(
        r#"<section id="c{cluster}" style="border-color:{colour}">{heading}<p>{keywords}</p><ul>{typical}</ul></section>"#
    )
}
