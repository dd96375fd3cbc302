//! Boosted trees: fitted by forust, then kept in a flat form that is small on disk and quick to walk.

use forust_ml::{GradientBooster, Matrix, objective::ObjectiveType};
use serde::{Deserialize, Serialize};

/// How to grow the trees.
#[derive(Clone, Copy)]
pub struct Growth {
    /// How many trees.
    pub trees: usize,
    /// How deep each may be.
    pub depth: usize,
    /// The learning rate.
    pub rate: f32,
    /// The least sum of p(1 − p) that a leaf may rest on.
    pub leaf_weight: f32,
    /// The share of the features that each tree may use.
    pub features: f64,
}

/// A feature, a threshold, and the nodes for below and not below it. A leaf leads to itself, and has its value for a threshold.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Node(u8, f32, [u16; 2]);

/// A classifier whose trees add up to log-odds.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trees {
    base: f32,
    depth: u8,
    trees: Vec<Vec<Node>>,
}

impl Trees {
    /// Fits to rows of at most 256 finite features, and labels of 0 or 1. There must be some of each.
    pub fn fit<const N: usize>(rows: &[[f32; N]], labels: &[f64], growth: Growth) -> Result<Self, String> {
        let by_column: Vec<f64> =
            (0..N).flat_map(|column| rows.iter().map(move |row| f64::from(row[column]))).collect();
        let mut booster = GradientBooster::default()
            .set_objective_type(ObjectiveType::LogLoss)
            .set_iterations(growth.trees)
            .set_max_depth(growth.depth);
        booster = booster
            .set_learning_rate(growth.rate)
            .set_min_leaf_weight(growth.leaf_weight)
            .set_nbins(64)
            .set_l2(20.0)
            .set_colsample_bytree(growth.features);
        booster
            .fit_unweighted(&Matrix::new(&by_column, rows.len(), N), labels, None)
            .map_err(|cause| cause.to_string())?;
        let flatten = |(node, at): (&forust_ml::tree::Tree, usize)| match &node.nodes[at] {
            leaf if leaf.is_leaf => Node(0, (leaf.weight_value * 1e4).round() / 1e4, [at as u16; 2]),
            split => Node(
                split.split_feature as u8,
                (split.split_value as f32).clamp(f32::MIN, f32::MAX),
                [split.left_child as u16, split.right_child as u16],
            ),
        };
        let trees =
            booster.trees.iter().map(|tree| (0..tree.nodes.len()).map(|at| flatten((tree, at))).collect()).collect();
        Ok(Self { base: booster.base_score as f32, depth: growth.depth as u8, trees })
    }

    /// Whether it can be walked with rows of so many `features`.
    pub fn is_valid(&self, features: usize) -> bool {
        let fits = |tree: &Vec<Node>| {
            let sound = |(at, &Node(feature, value, next)): (usize, &Node)| {
                usize::from(feature) < features
                    && next.iter().all(|&next| usize::from(next) < tree.len())
                    && (usize::from(next[0]) != at || value.abs() < 1e3)
            };
            !tree.is_empty() && tree.iter().enumerate().all(sound)
        };
        self.base.abs() < 1e3 && self.trees.iter().all(fits)
    }

    /// The log-odds before any tree.
    pub fn base(&self) -> f32 {
        self.base
    }

    /// Adds to each of `sums` what the trees in `range` say of its row.
    pub fn add<const N: usize>(&self, range: std::ops::Range<usize>, rows: &[[f32; N]], sums: &mut [f32]) {
        for tree in self.trees.iter().take(range.end).skip(range.start) {
            // Several rows step down together, without branches, so that their waits for memory overlap.
            for (rows, sums) in rows.chunks(16).zip(sums.chunks_mut(16)) {
                let mut places = [0u16; 16];
                for _ in 0..self.depth {
                    for (place, row) in places.iter_mut().zip(rows) {
                        let Node(feature, threshold, next) = &tree[usize::from(*place)];
                        *place = next[usize::from(row[usize::from(*feature)] >= *threshold)];
                    }
                }
                sums.iter_mut().zip(places).for_each(|(sum, place)| *sum += tree[usize::from(place)].1);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn learns_a_rule_of_two_features() {
        let rows: Vec<[f32; 2]> = (0..400).map(|at| [(at % 20) as f32, (at / 20) as f32]).collect();
        let labels: Vec<f64> = rows.iter().map(|row| f64::from(row[0] > 5.0 && row[1] < 10.0)).collect();
        let trees =
            Trees::fit(&rows, &labels, Growth { trees: 20, depth: 3, rate: 0.5, leaf_weight: 1.0, features: 1.0 })
                .unwrap();
        let mut sums = vec![trees.base(); rows.len()];
        trees.add(0..usize::MAX, &rows, &mut sums);
        assert!(trees.is_valid(2) && !trees.is_valid(1));
        assert!(sums.iter().zip(labels).all(|(sum, label)| f64::from(*sum > 0.0) == label));
    }
}
