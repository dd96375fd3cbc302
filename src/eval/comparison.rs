//! Several methods on the same pairs, each tested against the best of them.

use std::path::PathBuf;

use learn::bootstrap::{Difference, spearman_differences};
use serde::Serialize;

use super::own_vectors::{self, Keys};
use super::pairs::{Agreement, agreement, both, graded_agreement, labels, or_zero};
use crate::files::Pair;
use crate::service::Service;
use crate::{Index, Progress, Result, TextMethod, VariantArray, WordMethod};

/// A method differs from the best if the p-value is below this.
pub(super) const SIGNIFICANCE: f64 = 0.05;

/// Pairs with people's scores.
#[derive(Clone, Debug)]
pub struct PairSet {
    /// What the outputs call them, such as the name of their file.
    pub name: String,
    /// The pairs.
    pub pairs: Vec<Pair>,
}

/// How several methods did on one set of pairs.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Comparison {
    /// The pairs.
    pub set: PairSet,
    /// The dump that the index was built from.
    pub dump: String,
    /// The methods in the order given, and then the files of vectors.
    pub methods: Vec<Compared>,
}

/// One method's part of a [`Comparison`].
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Compared {
    /// Its name. That of a file of vectors is `vectors:` and the path.
    pub method: String,
    /// How well it agrees with people.
    #[serde(flatten)]
    pub agreement: Agreement,
    /// How it stands against the best method.
    #[serde(flatten)]
    pub test: PairedTest,
    /// Its score for each pair.
    #[serde(skip)]
    pub scores: Vec<Option<f64>>,
}

/// A method against the best one, on the same pairs.
///
/// The figures are `None` for the best itself, for a method whose scores are all the same, and for under 10 pairs.
#[derive(Clone, Debug, Default, Serialize)]
#[non_exhaustive]
pub struct PairedTest {
    /// The method with the highest Spearman correlation.
    pub best: Option<String>,
    /// This method's Spearman correlation less that of the best.
    pub difference: Option<f64>,
    /// The lower end of the difference's 95% interval, by a paired bootstrap.
    pub difference_low: Option<f64>,
    /// The upper end.
    pub difference_high: Option<f64>,
    /// The two-sided p-value of the difference, which is not corrected for the number of methods.
    pub p_value: Option<f64>,
    /// Whether the p-value is below 0.05.
    pub differs: Option<bool>,
}

impl Compared {
    /// Whether no other method has a higher Spearman correlation. Of methods that tie, only the last is the best.
    pub fn is_best(&self) -> bool {
        self.test.best.as_ref() == Some(&self.method)
    }

    /// The outcome of the test in a word or two.
    pub fn verdict(&self) -> &'static str {
        match self.test.differs {
            Some(true) => "worse",
            Some(false) => "unclear",
            None if self.is_best() => "best",
            None => "not tested",
        }
    }

    /// A method that is yet to be tested.
    fn new(method: String, scores: Vec<Option<f64>>, agreement: Agreement) -> Self {
        Self { method, agreement, test: PairedTest::default(), scores }
    }

    fn graded(method: String, scores: Vec<Option<f64>>, pairs: &[Pair], grade: impl Fn(f64) -> u8) -> Self {
        let agreement = graded_agreement(&scores, &labels(pairs), grade);
        Self::new(method, scores, agreement)
    }
}

impl PairedTest {
    fn record(&mut self, Difference { estimate, interval: [low, high], p_value }: Difference) {
        self.difference = Some(estimate);
        self.difference_low = Some(low);
        self.difference_high = Some(high);
        self.p_value = Some(p_value);
        self.differs = Some(p_value < SIGNIFICANCE);
    }
}

/// Compares `methods`, and each word2vec or GloVe file in `vectors`, on each set of pairs of words.
///
/// Without `methods`, it takes all that the index supports.
///
/// ```
/// use wikirel::eval::{self, Outputs, PairSet};
/// use wikirel::files::{Pairs, Source};
///
/// # let folder = tempfile::tempdir()?;
/// # wikirel::build(&["sample/zhwiki-sample.xml"], folder.path().join("index"), &Default::default())?;
/// # let index = wikirel::Index::open(folder.path().join("index"))?;
/// # let report = folder.path().join("report.html");
/// let file = std::path::Path::new("sample/rated.tsv");
/// let outputs = Outputs::check(None, Some(&report), &[file])?;
/// let pairs = Pairs::labelled(Source::open(file)?, &Default::default())?;
/// let sets = vec![PairSet { name: "Rated pairs".into(), pairs }];
/// let comparisons = eval::compare_words(&index.into(), sets, &[], &[], &Default::default())?;
/// for row in &comparisons[0].methods {
///     println!("{}: {}", row.method, row.verdict());
/// }
/// outputs.write(&comparisons)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn compare_words(
    service: &Service,
    sets: Vec<PairSet>,
    methods: &[WordMethod],
    vectors: &[PathBuf],
    progress: &Progress,
) -> Result<Vec<Comparison>> {
    let is_supported = |method: &WordMethod| service.word_scorer(*method).is_ok();
    let supported: Vec<WordMethod> = WordMethod::VARIANTS.iter().copied().filter(is_supported).collect();
    let methods = if methods.is_empty() { &supported } else { methods };
    let measure = |method: WordMethod, pairs: &[Pair]| {
        let scores = service.word_scorer(method)?.values(&both(pairs), progress)?;
        Ok(Compared::graded(method.to_string(), scores, pairs, query::grade))
    };
    let own = by_own_vectors(&service.index, &sets, vectors, own_vectors::whole, progress)?;
    compare(&service.index, sets, methods, measure, own)
}

/// As [`compare_words`], for pairs of texts. By a file of vectors, a text is the mean of its words.
pub fn compare_texts(
    service: &Service,
    sets: Vec<PairSet>,
    methods: &[TextMethod],
    vectors: &[PathBuf],
    progress: &Progress,
) -> Result<Vec<Comparison>> {
    let methods = if methods.is_empty() { TextMethod::VARIANTS } else { methods };
    let measure = |method: TextMethod, pairs: &[Pair]| {
        let scorer = service.text_scorer(method)?;
        let scores = scorer.values(&both(pairs), progress)?.into_iter().map(Some).collect();
        Ok(Compared::graded(method.to_string(), scores, pairs, |score| scorer.grade(score)))
    };
    let own = by_own_vectors(&service.index, &sets, vectors, own_vectors::words_of, progress)?;
    compare(&service.index, sets, methods, measure, own)
}

/// For each set, a row for each file of vectors. A file may be large or a pipe, so it is read once for all sets.
fn by_own_vectors(
    index: &Index,
    sets: &[PairSet],
    files: &[PathBuf],
    keys: Keys,
    progress: &Progress,
) -> Result<Vec<Vec<Compared>>> {
    let all_pairs: Vec<&Pair> = sets.iter().flat_map(|set| &set.pairs).collect();
    let mut rows_of_sets = vec![vec![]; sets.len()];
    for file in files {
        let mut cosines = own_vectors::cosines(index, file, &all_pairs, keys, progress)?.into_iter();
        for (set, rows) in sets.iter().zip(&mut rows_of_sets) {
            let scores: Vec<Option<f64>> = cosines.by_ref().take(set.pairs.len()).collect();
            let agreement = agreement(&scores, &labels(&set.pairs));
            rows.push(Compared::new(format!("vectors:{}", file.display()), scores, agreement));
        }
    }
    Ok(rows_of_sets)
}

fn compare<Method: Copy>(
    index: &Index,
    sets: Vec<PairSet>,
    methods: &[Method],
    measure: impl Fn(Method, &[Pair]) -> Result<Compared>,
    own_rows: Vec<Vec<Compared>>,
) -> Result<Vec<Comparison>> {
    let mut comparisons = vec![];
    for (set, own) in sets.into_iter().zip(own_rows) {
        let mut rows = methods.iter().map(|&method| measure(method, &set.pairs)).collect::<Result<Vec<_>>>()?;
        rows.extend(own);
        test_against_best(&mut rows, &labels(&set.pairs));
        comparisons.push(Comparison { set, dump: index.info().dump.clone(), methods: rows });
    }
    Ok(comparisons)
}

fn test_against_best(rows: &mut [Compared], labels: &[f64]) {
    let correlations = rows.iter().enumerate().filter_map(|(place, row)| Some((place, row.agreement.spearman?)));
    let Some((best, _)) = correlations.max_by(|(_, a), (_, b)| a.total_cmp(b)) else { return };
    let best_name = rows[best].method.clone();
    for row in rows.iter_mut() {
        row.test.best = Some(best_name.clone());
    }
    if rows.len() == 1 {
        return;
    }
    let scores: Vec<Vec<f64>> = rows.iter().map(|row| or_zero(&row.scores)).collect();
    let columns: Vec<&[f64]> = scores.iter().map(Vec::as_slice).collect();
    for (place, difference) in spearman_differences(&columns, best, labels).into_iter().enumerate() {
        if let Some(difference) = difference.filter(|_| place != best) {
            rows[place].test.record(difference);
        }
    }
}
