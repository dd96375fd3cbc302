//! Linear models over sparse features, fitted by argmin's L-BFGS.

use std::sync::{Mutex, MutexGuard};

use argmin::core::{CostFunction, Error, Executor, Gradient};
use argmin::solver::{linesearch::MoreThuenteLineSearch, quasinewton::LBFGS};
use rayon::prelude::*;

use crate::Sparse;

/// How many earlier steps L-BFGS remembers.
const HISTORY: usize = 10;
const MAX_ITERATIONS: u64 = 300;
/// A smaller fall in the loss is no improvement.
const TOLERANCE: f64 = 1e-7;
/// Keeps the logarithm of a probability finite.
const MIN_PROBABILITY: f64 = 1e-300;
/// The step sizes of [`coordinate_search`], in the order in which it tries them.
const SEARCH_STEPS: [f64; 7] = [0.32, 0.16, 0.08, 0.04, 0.02, 0.01, 0.005];
const MAX_SWEEPS_PER_STEP: usize = 20;
/// The search rounds to thousandths, so that its results are short in a model file.
const SEARCH_GRID: f64 = 1000.0;
const MAX_WEIGHT: f64 = 1e6;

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
    fn differentiate(self, outputs: &mut [f64], label: f64) -> f64 {
        let residual = match self {
            Self::Squared => outputs[0] - label,
            Self::Hinge => {
                let sign = 2.0 * label - 1.0;
                let is_past_margin = outputs[0] * sign >= 1.0;
                if is_past_margin { 0.0 } else { outputs[0] - sign }
            }
            Self::Logistic(_) => return differentiate_cross_entropy(outputs, label as usize),
        };
        outputs[0] = residual;
        residual * residual / 2.0
    }
}

fn differentiate_cross_entropy(outputs: &mut [f64], class: usize) -> f64 {
    softmax(outputs);
    outputs[class] -= 1.0;
    let probability = outputs[class] + 1.0;
    -probability.max(MIN_PROBABILITY).ln()
}

/// Turns the outputs of a logistic model into the probabilities of its classes.
pub fn softmax(outputs: &mut [f64]) {
    let highest = outputs.iter().copied().fold(f64::MIN, f64::max);
    for output in outputs.iter_mut() {
        *output = (*output - highest).exp();
    }
    let sum: f64 = outputs.iter().sum();
    for output in outputs {
        *output /= sum;
    }
}

/// The outputs of the model with these `weights` for one row.
pub fn predict(weights: &[f64], row: &[(u32, f32)], outputs: &mut [f64]) {
    outputs.fill(0.0);
    for &(column, value) in row {
        let own = &weights[column as usize * outputs.len()..];
        for (output, weight) in outputs.iter_mut().zip(own) {
            *output += weight * f64::from(value);
        }
    }
}

struct Problem<'a> {
    rows: &'a Sparse,
    columns: Sparse,
    labels: &'a [f64],
    loss: Loss,
    /// The solver asks for the cost and the gradient separately, and they are computed together.
    last: Mutex<Evaluation>,
    /// The best so far, in case a line search gives up.
    best: Mutex<Evaluation>,
}

#[derive(Clone, Default)]
struct Evaluation {
    weights: Vec<f64>,
    cost: f64,
    gradient: Vec<f64>,
}

impl Problem<'_> {
    /// The evaluation at `weights`, which is computed unless it was the last one.
    fn at(&self, weights: &[f64]) -> MutexGuard<'_, Evaluation> {
        let mut last = self.last.lock().expect("no holder panics");
        if last.weights != weights {
            *last = self.evaluate(weights);
            let mut best = self.best.lock().expect("no holder panics");
            if last.cost < best.cost {
                *best = last.clone();
            }
        }
        last
    }

    /// The mean loss with L2 regularisation, and its gradient.
    fn evaluate(&self, weights: &[f64]) -> Evaluation {
        let width = self.loss.outputs();
        let count = self.labels.len() as f64;

        let mut derivatives = vec![0.0; self.labels.len() * width];
        let examples = self.rows.rows().zip(self.labels);
        let row_loss = |(outputs, (row, &label)): (&mut [f64], (_, &f64))| {
            predict(weights, row, outputs);
            self.loss.differentiate(outputs, label)
        };
        // The losses are collected and then summed in order, so that the sum does not depend on the threads.
        let losses: Vec<f64> = derivatives.par_chunks_mut(width).zip(examples).map(row_loss).collect();
        let regularisation: f64 = weights.iter().map(|weight| weight * weight / 2.0).sum();
        let cost = (losses.iter().sum::<f64>() + regularisation) / count;

        // The gradient is the transposed matrix times the derivatives, which is the same product as a prediction.
        let mut gradient = vec![0.0; weights.len()];
        let by_column = gradient.par_chunks_mut(width).zip(self.columns.rows());
        by_column.for_each(|(slopes, column)| predict(&derivatives, column, slopes));
        for (slope, weight) in gradient.iter_mut().zip(weights) {
            *slope = (*slope + weight) / count;
        }
        Evaluation { weights: weights.to_vec(), cost, gradient }
    }
}

impl CostFunction for &Problem<'_> {
    type Param = Vec<f64>;
    type Output = f64;

    fn cost(&self, weights: &Vec<f64>) -> Result<f64, Error> {
        Ok(self.at(weights).cost)
    }
}

impl Gradient for &Problem<'_> {
    type Param = Vec<f64>;
    type Gradient = Vec<f64>;

    fn gradient(&self, weights: &Vec<f64>) -> Result<Vec<f64>, Error> {
        Ok(self.at(weights).gradient.clone())
    }
}

/// The weights of each column for each output. All have the same L2 regularisation, so a
/// feature with smaller values is held back more.
pub fn fit(rows: &Sparse, labels: &[f64], loss: Loss) -> Vec<f64> {
    let start = vec![0.0; rows.width() * loss.outputs()];
    let best = Mutex::new(Evaluation { weights: start.clone(), cost: f64::MAX, gradient: vec![] });
    let problem = Problem { rows, columns: rows.transposed(), labels, loss, last: Mutex::default(), best };
    let solver = LBFGS::new(MoreThuenteLineSearch::new(), HISTORY)
        .with_tolerance_cost(TOLERANCE)
        .expect("the tolerance is positive");
    // It ends with an error when a step cannot improve, which is as good as converging.
    let _ = Executor::new(&problem, solver).configure(|state| state.param(start).max_iters(MAX_ITERATIONS)).run();
    problem.best.into_inner().expect("no holder panics").weights
}

/// The few non-negative numbers near `start` with the least `loss`, by coordinate search. The loss needs no derivative.
pub fn coordinate_search(start: Vec<f64>, loss: impl Fn(&[f64]) -> f64) -> Vec<f64> {
    let mut least = loss(&start);
    let mut best = start;
    for step in SEARCH_STEPS {
        for _ in 0..MAX_SWEEPS_PER_STEP {
            let before = least;
            for (at, change) in (0..best.len()).flat_map(|at| [(at, step), (at, -step)]) {
                let mut tried = best.clone();
                let moved = (best[at] + change).max(0.0);
                tried[at] = (moved * SEARCH_GRID).round() / SEARCH_GRID;
                let found = loss(&tried);
                if found < least - TOLERANCE {
                    best = tried;
                    least = found;
                }
            }
            if least == before {
                break;
            }
        }
    }
    best
}

/// Whether all `weights` are of a size whose sums stay finite.
pub fn are_moderate<'a>(weights: impl IntoIterator<Item = &'a f64>) -> bool {
    weights.into_iter().all(|weight| weight.abs() < MAX_WEIGHT)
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
        assert_eq!(coordinate_search(vec![1.0, 1.0], |at| (at[0] - 0.4).powi(2) + (at[1] + 1.0).powi(2)), [0.4, 0.0]);
    }
}
