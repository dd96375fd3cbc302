//! Boosted trees: fitted by forust, then kept in a flat form that is small on disk and quick to walk.

use forust_ml::{GradientBooster, Matrix, objective::ObjectiveType, tree::Tree};
use serde::{Deserialize, Serialize};

/// How many bins the values of a feature are sorted into, to find its splits.
const BINS: u16 = 64;
const L2_REGULARISATION: f32 = 20.0;
/// Leaves are rounded to four decimals, which keeps a model file small.
const LEAF_GRID: f32 = 1e4;
/// No real model has log-odds of this size, and sums of smaller ones stay finite.
const MAX_LOG_ODDS: f32 = 1e3;
/// How many rows step down a tree together.
const BATCH: usize = 16;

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

/// A split or a leaf. A leaf leads to itself, so that every walk can take the same number of steps.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(from = "StoredNode", into = "StoredNode")]
struct Node {
    feature: u8,
    /// The threshold of a split, or the log-odds that a leaf adds.
    value: f32,
    /// The next node for a row below the threshold, and for any other.
    children: [u16; 2],
}

/// A model file holds each node as an array, without the names of its fields.
type StoredNode = (u8, f32, [u16; 2]);

impl From<StoredNode> for Node {
    fn from((feature, value, children): StoredNode) -> Self {
        Self { feature, value, children }
    }
}

impl From<Node> for StoredNode {
    fn from(node: Node) -> Self {
        (node.feature, node.value, node.children)
    }
}

fn flatten(tree: &Tree) -> Vec<Node> {
    let mut nodes = Vec::with_capacity(tree.nodes.len());
    for (position, node) in tree.nodes.iter().enumerate() {
        if node.is_leaf {
            let value = (node.weight_value * LEAF_GRID).round() / LEAF_GRID;
            nodes.push(Node { feature: 0, value, children: [position as u16; 2] });
        } else {
            // JSON cannot hold an infinite threshold.
            let value = (node.split_value as f32).clamp(f32::MIN, f32::MAX);
            let children = [node.left_child as u16, node.right_child as u16];
            nodes.push(Node { feature: node.split_feature as u8, value, children });
        }
    }
    nodes
}

fn is_valid_tree(tree: &[Node], features: usize) -> bool {
    let is_valid_node = |(position, node): (usize, &Node)| {
        let is_leaf = usize::from(node.children[0]) == position;
        let has_children = node.children.iter().all(|&child| usize::from(child) < tree.len());
        usize::from(node.feature) < features && has_children && (!is_leaf || node.value.abs() < MAX_LOG_ODDS)
    };
    !tree.is_empty() && tree.iter().enumerate().all(is_valid_node)
}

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
            .set_max_depth(growth.depth)
            .set_learning_rate(growth.rate)
            .set_min_leaf_weight(growth.leaf_weight)
            .set_nbins(BINS)
            .set_l2(L2_REGULARISATION)
            .set_colsample_bytree(growth.features);
        let matrix = Matrix::new(&by_column, rows.len(), N);
        booster.fit_unweighted(&matrix, labels, None).map_err(|cause| cause.to_string())?;
        let trees = booster.trees.iter().map(flatten).collect();
        Ok(Self { base: booster.base_score as f32, depth: growth.depth as u8, trees })
    }

    /// Whether it can be walked with rows of so many `features`.
    pub fn is_valid(&self, features: usize) -> bool {
        self.base.abs() < MAX_LOG_ODDS && self.trees.iter().all(|tree| is_valid_tree(tree, features))
    }

    /// The same trees for rows in another order: what was feature `n` is now feature `places[n]`.
    /// They must be valid for so many features.
    pub fn with_features_at(mut self, places: &[u8]) -> Self {
        for node in self.trees.iter_mut().flatten() {
            node.feature = places[usize::from(node.feature)];
        }
        self
    }

    /// The log-odds before any tree.
    pub fn base(&self) -> f32 {
        self.base
    }

    /// Adds to each of `sums` what the trees in `range` say of its row.
    pub fn add<const N: usize>(&self, range: std::ops::Range<usize>, rows: &[[f32; N]], sums: &mut [f32]) {
        for tree in self.trees.iter().take(range.end).skip(range.start) {
            // Several rows step down together, without branches, so that their waits for memory overlap.
            for (rows, sums) in rows.chunks(BATCH).zip(sums.chunks_mut(BATCH)) {
                let mut positions = [0u16; BATCH];
                for _ in 0..self.depth {
                    for (position, row) in positions.iter_mut().zip(rows) {
                        let node = &tree[usize::from(*position)];
                        let goes_right = row[usize::from(node.feature)] >= node.value;
                        *position = node.children[usize::from(goes_right)];
                    }
                }
                for (sum, leaf) in sums.iter_mut().zip(positions) {
                    *sum += tree[usize::from(leaf)].value;
                }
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
