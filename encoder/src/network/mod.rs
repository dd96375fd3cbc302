//! BERT's network. The tokens of all windows of a pack are the rows of one matrix, and only attention tells the windows apart.
//!
//! No step looks from one window to another, and activations are quantised row by row. So a window's result does not depend on its pack.

mod attention;
mod embeddings;
mod layer;
mod linear;
mod norm;
mod pooling;

use crate::settings::Settings;
use crate::weights::{Fault, Weights};
use embeddings::Embeddings;
use layer::{Layer, Scratch};
use pooling::Head;

pub struct Network {
    embeddings: Embeddings,
    layers: Vec<Layer>,
    head: Head,
    width: usize,
}

impl Network {
    /// `file` is the bytes that `weights` were read from.
    pub fn new(weights: &Weights, file: &[u8]) -> Result<Self, Fault> {
        let Settings { layers, width, .. } = weights.settings;
        Ok(Self {
            embeddings: Embeddings::new(weights, file)?,
            layers: (0..layers).map(|layer| Layer::new(weights, layer)).collect::<Result<_, _>>()?,
            head: Head::new(weights)?,
            width,
        })
    }

    pub fn vocabulary_size(&self) -> usize {
        self.embeddings.vocabulary_size()
    }

    /// The vector of each window.
    pub fn run(&self, file: &[u8], windows: &[&[u32]]) -> Vec<Vec<f32>> {
        let lengths: Vec<usize> = windows.iter().map(|window| window.len()).collect();
        let mut hidden = self.embeddings.look_up(file, windows);
        let mut scratch = Scratch::default();
        for layer in &self.layers {
            layer.apply(&mut hidden, &lengths, &mut scratch);
        }
        let mut rest = &hidden[..];
        let mut vectors = Vec::with_capacity(windows.len());
        for length in lengths {
            let (tokens, later) = rest.split_at(length * self.width);
            vectors.push(self.head.apply(tokens));
            rest = later;
        }
        vectors
    }
}
