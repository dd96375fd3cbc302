//! The model for keywords in one language.

use std::path::{Path, PathBuf};

use wikirel::files::{self, Pair};
use wikirel::{Document, Index, KeywordModel, KeywordOptions, KeywordTraining, Learner, Result, eval, train};

const FOLDS: usize = 5;

pub fn refit(eval: &Path, index: &Index, names: &[&str], pairs: &[Pair]) -> Result<()> {
    let paths: Vec<PathBuf> = names.iter().map(|name| eval.join(format!("keywords/tune-{name}.jsonl"))).collect();
    let documents = files::read_documents(&paths, false, &Default::default())?;
    let pairs: Vec<_> = pairs.iter().map(|pair| (&*pair.a, &*pair.b, pair.label > 0.0)).collect();
    let fit = |documents: &[Document], learner| {
        let mut training = KeywordTraining::default();
        training.documents = documents;
        training.pairs = &pairs;
        training.learner = learner;
        training.blend = true;
        KeywordModel::fit(index, training)
    };

    // Each fold of the first file is judged by a model of all the rest.
    let judged = files::read_documents(&paths[..1], false, &Default::default())?.len();
    let mut f1_at_5 = 0.0;
    let mut f1_at_10 = 0.0;
    for fold in 0..FOLDS {
        let mut held_out = vec![];
        let mut others = vec![];
        for (place, document) in documents.iter().enumerate() {
            let part = if place < judged && place % FOLDS == fold { &mut held_out } else { &mut others };
            part.push(document.clone());
        }
        let mut options = KeywordOptions::default();
        options.model = Some(fit(&others, None)?);
        let found = eval::keywords(index, &held_out, &options)?;
        f1_at_5 += found.f1_at_5 / FOLDS as f64;
        f1_at_10 += found.f1_at_10 / FOLDS as f64;
    }
    println!("{}, cross-validated: F1@5 {f1_at_5:.3}, F1@10 {f1_at_10:.3}", names[0]);
    let model = fit(&documents, Some(Learner::Boosted))?;
    train::save(&model, format!("mining/data/keywords-{}.json", index.language().code()))
}
