use std::{collections::BTreeSet, time::Instant};

use learn::metrics::{cluster_f, mean, normalised_mutual_information};
use rayon::prelude::*;
use serde::Serialize;

use crate::{ClusterOptions, Document, Error, Index, KeywordOptions, Keywords, Progress, Result};

/// How well found keywords agree with people's. Case and spacing do not count.
#[derive(Clone, Debug, Serialize)]
pub struct KeywordAgreement {
    /// How many documents there are.
    pub documents: usize,
    /// The share of them that got any keyword.
    pub coverage: f64,
    /// The mean F1 of the first 5 phrases.
    pub f1_at_5: f64,
    /// And of the first 10.
    pub f1_at_10: f64,
    /// The N of `precision_at_n`.
    pub n: usize,
    /// The right ones among the first N, over N or the number of people's keywords if that is less.
    pub precision_at_n: f64,
    /// The share of right phrases, when a document gets as many as people gave it.
    pub r_precision: f64,
    /// The same, where a phrase that contains a right one counts.
    pub r_precision_include: f64,
    /// The same, where a phrase counts by its words in common with a right one.
    pub r_precision_overlap: f64,
}

/// Fails unless every document has keywords. Returns how many a method must find for the metrics.
pub(crate) fn keywords_needed(documents: &[Document], n: usize) -> Result<usize> {
    match documents.iter().find(|document| document.keywords.is_empty()) {
        Some(Document { id, .. }) => {
            Err(Error::Invalid(format!("the document {id} lacks the field keywords, or has none in it")))
        }
        None if documents.is_empty() => Err(Error::Invalid("there are no documents".into())),
        None => Ok(documents.iter().map(|document| document.keywords.len()).chain([10, n]).max().unwrap_or(n)),
    }
}

/// Finds the keywords of documents that have people's. `options.top` is the N of the precision at N.
pub fn keywords(index: &Index, documents: &[Document], options: &KeywordOptions) -> Result<KeywordAgreement> {
    let found = crate::keywords(
        index,
        documents,
        &KeywordOptions { top: keywords_needed(documents, options.top)?, ..options.clone() },
    )?;
    Ok(keyword_agreement(index, documents, &found, options.top))
}

pub(crate) fn keyword_agreement(
    index: &Index,
    documents: &[Document],
    found: &[Keywords],
    n: usize,
) -> KeywordAgreement {
    let figures = |(document, found): (&Document, &Keywords)| {
        let gold: BTreeSet<String> = document.keywords.iter().map(|keyword| mining::plain(keyword)).collect();
        let first = |count: usize| {
            found.keywords.iter().take(count).map(|keyword| mining::plain(&keyword.text)).collect::<BTreeSet<_>>()
        };
        let right = |count| first(count).intersection(&gold).count() as f64;
        let f1 = |count| 2.0 * right(count) / (first(count).len() + gold.len()) as f64;
        let words = |phrases: &BTreeSet<String>| phrases.iter().map(|phrase| words(index, phrase)).collect::<Vec<_>>();
        let (size, gold_words) = (document.keywords.len(), words(&gold));
        let credit = |credit: fn(&[String], &[String]) -> f64| {
            words(&first(size))
                .iter()
                .map(|own| gold_words.iter().map(|gold| credit(own, gold)).fold(0.0, f64::max))
                .sum::<f64>()
                / size as f64
        };
        let include =
            credit(|own, gold| f64::from(!gold.is_empty() && own.windows(gold.len()).any(|part| part == gold)));
        let overlap = credit(|own, gold| {
            own.iter().filter(|word| gold.contains(word)).count() as f64 / own.len().max(gold.len()).max(1) as f64
        });
        [
            f64::from(!found.keywords.is_empty()),
            f1(5),
            f1(10),
            right(n) / n.min(gold.len()) as f64,
            right(size) / size as f64,
            include,
            overlap,
        ]
    };
    let all: Vec<[f64; 7]> = documents.par_iter().zip(found).map(figures).collect();
    let [coverage, f1_at_5, f1_at_10, precision_at_n, r_precision, r_precision_include, r_precision_overlap] =
        std::array::from_fn(|at| mean(all.iter().map(|row| row[at])));
    KeywordAgreement {
        documents: documents.len(),
        coverage,
        f1_at_5,
        f1_at_10,
        n,
        precision_at_n,
        r_precision,
        r_precision_include,
        r_precision_overlap,
    }
}

fn words(index: &Index, phrase: &str) -> Vec<String> {
    index
        .segmenter
        .cut(phrase)
        .into_iter()
        .map(|span| phrase[span].to_owned())
        .filter(|word| text::is_word(word))
        .collect()
}

/// How well clusters agree with people's classes, as the mean over several seeds.
#[derive(Clone, Debug, Serialize)]
pub struct ClusterAgreement {
    /// How many documents there are.
    pub documents: usize,
    /// The share of them that got a cluster.
    pub coverage: f64,
    /// How many seeds were run.
    pub seeds: u64,
    /// Each class's best F-measure over the clusters, weighted by the class's size.
    pub f_measure: f64,
    /// Normalised mutual information.
    pub nmi: f64,
    /// The time of one run, from text to clusters.
    pub seconds: f64,
}

/// Clusters labelled documents with so many `seeds` from `options.seed` on. Without `options.k`, k is the number of classes.
pub fn clusters(
    index: &Index,
    documents: &[Document],
    options: &ClusterOptions,
    seeds: u64,
) -> Result<ClusterAgreement> {
    let unlabelled =
        |document: &Document| Error::Invalid(format!("the document {} lacks the field label", document.id));
    let labels = documents
        .iter()
        .map(|document| document.label.as_ref().map(Document::id_text).ok_or_else(|| unlabelled(document)))
        .collect::<Result<Vec<_>>>()?;
    let k = options.k.or(Some(BTreeSet::from_iter(&labels).len()));
    let name = format!("Clustering by {}", options.method);
    let stage = options.progress.stage(&name, seeds as usize)?;
    let run = |offset: u64| {
        let (started, seed) = (Instant::now(), options.seed.wrapping_add(offset));
        let found = crate::cluster(
            index,
            documents,
            &ClusterOptions { k, seed, progress: Progress::default(), ..options.clone() },
        )?;
        let (seconds, groups) =
            (started.elapsed().as_secs_f64(), found.documents.iter().map(|member| member.cluster).collect::<Vec<_>>());
        stage.advance(1)?;
        Ok([
            mean(groups.iter().map(|group| f64::from(group.is_some()))),
            cluster_f(&labels, &groups),
            normalised_mutual_information(&labels, &groups),
            seconds,
        ])
    };
    // A run of LDA uses one thread, so its seeds can share the cores without slowing each other.
    let runs: Result<Vec<[f64; 4]>> = if options.method == crate::ClusterMethod::Lda {
        (0..seeds).into_par_iter().map(run).collect()
    } else {
        (0..seeds).map(run).collect()
    };
    let runs = runs?;
    let [coverage, f_measure, nmi, seconds] = std::array::from_fn(|at| mean(runs.iter().map(|run| run[at])));
    Ok(ClusterAgreement { documents: documents.len(), coverage, seeds, f_measure, nmi, seconds })
}
