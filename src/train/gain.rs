//! Whether training was worth it.

use serde::Serialize;

use super::folds::FOLDS;

/// How a trained model and the default do on examples that the former was not fitted to.
#[derive(Clone, Debug, Serialize)]
pub struct Gain {
    /// How many examples there were.
    pub examples: usize,
    /// Into how many parts they were split.
    pub folds: usize,
    /// The name of the metric.
    pub metric: &'static str,
    /// The metric for the default.
    pub default: f64,
    /// The metric for the trained model.
    pub trained: f64,
    /// Their difference.
    pub gain: f64,
    /// The share of right grades for the default and the trained model, where the labels are grades.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub accuracy: Option<[f64; 2]>,
    /// The metric for what was fitted, if that did worse than the default. The trained model is then the default.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rejected: Option<f64>,
}

impl Gain {
    pub(super) fn new(examples: usize, metric: &'static str, default: f64, trained: f64) -> Self {
        Self {
            examples,
            folds: FOLDS,
            metric,
            default,
            trained,
            gain: trained - default,
            accuracy: None,
            rejected: None,
        }
    }

    pub(super) fn is_loss(&self) -> bool {
        self.gain < 0.0 || self.accuracy.is_some_and(|[default, trained]| trained < default)
    }

    /// The figures when the default takes the place of what was fitted.
    pub(super) fn rejecting(self) -> Self {
        let accuracy = self.accuracy.map(|[default, _]| [default; 2]);
        Self { trained: self.default, gain: 0.0, accuracy, rejected: Some(self.trained), ..self }
    }
}
