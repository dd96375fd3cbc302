//! Lets the documents of a collection correct one another.
//!
//! A label's name is a rough guide: it sorts most of its documents, but not all. Those documents share words that the
//! name knows nothing of, and the rest of the class shares them too.

use base::{Result, Stage};
use learn::dense;

use crate::space::{Shares, Space, softmax};

const ROUNDS: usize = 8;
const SHARPNESS: f32 = 3.0;
/// What the labels themselves count in each round, beside the groups that formed under them.
const LABEL_WEIGHT: f32 = 0.3;
/// How far a label with many documents attracts more.
const SIZE_WEIGHT: f32 = 0.1;
/// How sharply a whole group goes to the label that is nearest to it, and the lead of the label that it formed under.
const GROUP_SHARPNESS: f32 = 10.0;
const OWN_LABEL_LEAD: f32 = 0.3;
const TINY: f32 = 1e-6;

/// The shares of each document in the classes, from its `cosines` with their labels.
pub fn adapt(space: &Space, cosines: Shares, stage: &Stage) -> Result<Shares> {
    let by_labels = cosines.standardised();
    let mut shares = by_labels.clone().softened(SHARPNESS);
    for _ in 0..ROUNDS {
        stage.advance(0)?;
        let mut fits = space.affinities(&shares);
        fits.add(LABEL_WEIGHT, &by_labels);
        let log_sizes: Vec<f32> = sizes(&shares).iter().map(|size| size.ln()).collect();
        for row in fits.rows_mut() {
            dense::add(row, SIZE_WEIGHT, &log_sizes);
        }
        shares = relabelled(&fits.softened(SHARPNESS), &by_labels);
    }
    Ok(shares)
}

fn sizes(shares: &Shares) -> Vec<f32> {
    let mut sizes = vec![TINY; shares.groups];
    for row in shares.rows() {
        dense::add(&mut sizes, 1.0, row);
    }
    sizes
}

/// Gives each group to the label that it is nearest to as a whole.
/// Otherwise a label that no document belongs to would take a part of another class.
fn relabelled(shares: &Shares, by_labels: &Shares) -> Shares {
    let sizes = sizes(shares);
    let mut labels_of_groups = vec![vec![0.0; shares.groups]; shares.groups];
    for (own, nearness) in shares.rows().zip(by_labels.rows()) {
        for (group, &share) in own.iter().enumerate().filter(|&(_, &share)| share > TINY) {
            dense::add(&mut labels_of_groups[group], share / sizes[group], nearness);
        }
    }
    for (group, labels) in labels_of_groups.iter_mut().enumerate() {
        labels[group] += OWN_LABEL_LEAD;
        softmax(labels, GROUP_SHARPNESS);
    }

    let mut relabelled = Shares { groups: shares.groups, values: vec![0.0; shares.values.len()] };
    for (row, own) in relabelled.rows_mut().zip(shares.rows()) {
        for (labels, &share) in labels_of_groups.iter().zip(own).filter(|&(_, &share)| share > TINY) {
            dense::add(row, share, labels);
        }
    }
    relabelled
}
