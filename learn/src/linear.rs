//! Linear models over sparse features, fitted by argmin's L-BFGS.

use std::sync::Mutex;

use argmin::core::{CostFunction, Error, Executor, Gradient};
use argmin::solver::{linesearch::MoreThuenteLineSearch, quasinewton::LBFGS};
use rayon::prelude::*;

use crate::Sparse;

/// What a model is fitted to minimise.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Loss {
    /// Ridge regression.
    Squared,
    /// Logistic regression over this many classes, which the labels number from 0.
    Logistic(usize),
    /// A support vector machine with the squared hinge, for labels 0 and 1.
    Hinge,
}

impl Loss {
    /// How many outputs its model has.
    pub fn outputs(self) -> usize {
        if let Self::Logistic(classes) = self { classes } else { 1 }
    }

    /// The loss of one row. Leaves its derivatives in place of the `outputs`.
    fn derive(self, outputs: &mut [f64], label: f64) -> f64 {
        match self {
            Self::Squared | Self::Hinge => {
                let target = if self == Self::Hinge { 2.0 * label - 1.0 } else { label };
                outputs[0] = if self == Self::Hinge && outputs[0] * target >= 1.0 { 0.0 } else { outputs[0] - target };
                outputs[0] * outputs[0] / 2.0
            }
            Self::Logistic(_) => {
                softmax(outputs);
                outputs[label as usize] -= 1.0;
                -(outputs[label as usize] + 1.0).max(1e-300).ln()
            }
        }
    }
}

/// Turns the outputs of a logistic model into the chances of its classes.
pub fn softmax(outputs: &mut [f64]) {
    let highest = outputs.iter().copied().fold(f64::MIN, f64::max);
    outputs.iter_mut().for_each(|output| *output = (*output - highest).exp());
    let sum: f64 = outputs.iter().sum();
    outputs.iter_mut().for_each(|output| *output /= sum);
}

/// The outputs of the model with these `weights` for one row.
pub fn predict(weights: &[f64], row: &[(u32, f32)], outputs: &mut [f64]) {
    outputs.fill(0.0);
    for &(column, value) in row {
        let own = &weights[column as usize * outputs.len()..];
        outputs.iter_mut().zip(own).for_each(|(output, weight)| *output += weight * f64::from(value));
    }
}

struct Problem<'a> {
    rows: &'a Sparse,
    columns: Sparse,
    labels: &'a [f64],
    loss: Loss,
    /// The last weights with their cost and gradient, which the solver asks for separately.
    last: Mutex<(Vec<f64>, f64, Vec<f64>)>,
    /// The best weights so far, in case a line search gives up.
    best: Mutex<(f64, Vec<f64>)>,
}

impl Problem<'_> {
    fn evaluate(&self, weights: &[f64]) -> (f64, Vec<f64>) {
        let mut last = self.last.lock().expect("no holder panics");
        if last.0 != weights {
            let width = self.loss.outputs();
            let (mut slopes, mut gradient) = (vec![0.0; self.labels.len() * width], vec![0.0; weights.len()]);
            let one = |((slopes, row), &label): ((&mut [f64], _), &f64)| {
                predict(weights, row, slopes);
                self.loss.derive(slopes, label)
            };
            let losses: Vec<f64> =
                slopes.par_chunks_mut(width).zip(self.rows.rows()).zip(self.labels).map(one).collect();
            gradient
                .par_chunks_mut(width)
                .zip(self.columns.rows())
                .for_each(|(gradient, column)| predict(&slopes, column, gradient));
            let count = self.labels.len() as f64;
            gradient.iter_mut().zip(weights).for_each(|(gradient, weight)| *gradient = (*gradient + weight) / count);
            let cost =
                (losses.iter().sum::<f64>() + weights.iter().map(|weight| weight * weight / 2.0).sum::<f64>()) / count;
            *last = (weights.to_vec(), cost, gradient);
            if let Some(mut best) = self.best.lock().ok().filter(|best| cost < best.0) {
                *best = (cost, weights.to_vec());
            }
        }
        (last.1, last.2.clone())
    }
}

impl CostFunction for &Problem<'_> {
    type Param = Vec<f64>;
    type Output = f64;

    fn cost(&self, weights: &Vec<f64>) -> Result<f64, Error> {
        Ok(self.evaluate(weights).0)
    }
}

impl Gradient for &Problem<'_> {
    type Param = Vec<f64>;
    type Gradient = Vec<f64>;

    fn gradient(&self, weights: &Vec<f64>) -> Result<Vec<f64>, Error> {
        Ok(self.evaluate(weights).1)
    }
}

/// The weights of each column for each output. All have the same penalty on their squares, so a
/// feature with smaller values is held back more.
pub fn fit(rows: &Sparse, labels: &[f64], loss: Loss) -> Vec<f64> {
    let start = vec![0.0; rows.width() * loss.outputs()];
    let best = Mutex::new((f64::MAX, start.clone()));
    let problem = Problem { rows, columns: rows.transposed(), labels, loss, last: Mutex::default(), best };
    let solver =
        LBFGS::new(MoreThuenteLineSearch::new(), 10).with_tolerance_cost(1e-7).expect("the tolerance is positive");
    // It ends with an error when a step cannot improve, which is as good as converging.
    let _ = Executor::new(&problem, solver).configure(|state| state.param(start).max_iters(300)).run();
    problem.best.into_inner().expect("no holder panics").1
}

/// The few non-negative numbers near `start` with the least `loss`, by coordinate search. The loss needs no derivative.
pub fn search<const N: usize>(start: [f64; N], loss: impl Fn(&[f64; N]) -> f64) -> [f64; N] {
    let (mut best, mut least) = (start, loss(&start));
    for step in [0.32, 0.16, 0.08, 0.04, 0.02, 0.01, 0.005] {
        for _ in 0..20 {
            let before = least;
            for (at, change) in (0..N).flat_map(|at| [(at, step), (at, -step)]) {
                let mut tried = best;
                tried[at] = ((tried[at] + change).max(0.0) * 1000.0).round() / 1000.0;
                let found = loss(&tried);
                if found < least - 1e-7 {
                    (best, least) = (tried, found);
                }
            }
            if least == before {
                break;
            }
        }
    }
    best
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ridge_has_its_closed_form() {
        // Σxy / (Σx² + 1)
        let weights = fit(&Sparse::new(1, [[(0, 1.0)], [(0, 2.0)]]), &[2.0, 4.0], Loss::Squared);
        assert!((weights[0] - 10.0 / 6.0).abs() < 1e-4);
    }

    #[test]
    fn classifiers_tell_two_classes_apart() {
        let rows = Sparse::new(2, [[(0, 1.0)], [(1, 1.0)]]);
        assert!(matches!(fit(&rows, &[0.0, 1.0], Loss::Hinge)[..], [a, b] if a < 0.0 && b > 0.0));
        assert!(matches!(fit(&rows, &[0.0, 1.0], Loss::Logistic(2))[..], [a, b, c, d] if a > b && c < d));
    }

    #[test]
    fn a_search_stops_at_zero() {
        assert_eq!(search([1.0, 1.0], |[a, b]| (a - 0.4).powi(2) + (b + 1.0).powi(2)), [0.4, 0.0]);
    }
}
