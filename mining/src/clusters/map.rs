//! A map of a collection. The clusters stand on a circle, each beside the one most like it, and pull on the documents.

use std::f32::consts::TAU;

use learn::dense;
use rand::RngExt;

use super::groups::Groups;

const MIDDLE: f32 = 0.5;
const RADIUS: f32 = 0.36;
/// A cluster pulls on a document by this power of their cosine, so that its own pulls by far the most.
const SHARPNESS: i32 = 3;
/// Documents are scattered up to this far, so that they do not hide each other.
const SCATTER: f32 = 0.13;
/// A wholly typical document is scattered so much less.
const TYPICAL_CLOSENESS: f32 = 0.06;
const EPSILON: f32 = 1e-6;

/// A place from 0 to 1 each way for each row.
pub fn positions(groups: &Groups) -> Vec<[f32; 2]> {
    let angles = angles(groups);
    let mut random = learn::random(0);
    let mut positions = Vec::with_capacity(groups.cosines.len());
    for cosines in &groups.cosines {
        let highest = cosines.iter().copied().fold(EPSILON, f32::max);
        let pulls: Vec<f32> = cosines.iter().map(|cosine| (cosine / highest).max(0.0).powi(SHARPNESS)).collect();
        let total_pull = pulls.iter().sum::<f32>().max(EPSILON);
        let direction = random.random::<f32>() * TAU;
        let distance = random.random::<f32>().sqrt() * (SCATTER - TYPICAL_CLOSENESS * highest.min(1.0));
        positions.push([f32::cos, f32::sin].map(|axis| {
            let pulled: f32 = pulls.iter().zip(&angles).map(|(pull, &angle)| pull * axis(angle)).sum();
            MIDDLE + RADIUS * pulled / total_pull + distance * axis(direction)
        }));
    }
    positions
}

/// The angle of each cluster on the circle.
fn angles(&Groups { k, ref of_rows, ref cosines }: &Groups) -> Vec<f32> {
    let mut likeness = vec![vec![0.0; k]; k];
    for (cosines, &group) in cosines.iter().zip(of_rows) {
        dense::add(&mut likeness[group], 1.0, cosines);
    }
    let mut angles = vec![0.0; k];
    let mut unplaced: Vec<usize> = (1..k).collect();
    let mut last = 0;
    for step in 1..k {
        let to_last = |place: usize| likeness[last][unplaced[place]];
        let most_alike = (0..unplaced.len()).max_by(|&a, &b| to_last(a).total_cmp(&to_last(b))).unwrap_or(0);
        last = unplaced.swap_remove(most_alike);
        angles[last] = TAU * step as f32 / k as f32;
    }
    angles
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cluster_stands_beside_the_one_most_like_it() {
        let cosines = vec![vec![1.0, 0.1, 0.6], vec![0.1, 1.0, 0.2], vec![0.6, 0.2, 1.0]];
        let groups = Groups { k: 3, of_rows: vec![0, 1, 2], cosines };
        assert_eq!(angles(&groups), [0.0, TAU * 2.0 / 3.0, TAU / 3.0]);
        assert!(positions(&groups).as_flattened().iter().all(|axis| (0.0..=1.0).contains(axis)));
    }
}
