//! A better estimate of which vectors are near than their signs alone give.
//!
//! Vectors from an SVD have their widest dimensions first, and those may hold most of a cosine. So the estimate reads
//! the values of a few leading dimensions, and only the signs of the rest.

use multiversion::multiversion;

use crate::Quantised;

const DIMENSIONS: usize = 8;
/// A value of 1 is stored as this.
const ONE: f32 = i8::MAX as f32;
/// The mean size of a value in the other dimensions, where a unit vector of equal values would have 1.
const USUAL_SIZE: f32 = 0.7;
/// The most steps that the leading dimensions add to a distance.
const MAX_STEPS: f32 = 1000.0;
/// Their weights have so many bits after the point.
const FRACTION_BITS: u32 = 8;

/// The first values of a unit vector.
pub type Leading = [i8; DIMENSIONS];

impl Quantised<'_> {
    /// Its first values.
    pub fn leading(&self) -> Leading {
        std::array::from_fn(|at| self.values.get(at).map_or(0, |&value| (f32::from(value) * self.scale * ONE) as i8))
    }

    /// How far it seems to be from each of some vectors, which are given by their `sketches` and their `leading` values.
    /// Also returns the most that a distance can be.
    pub fn estimated_distances(&self, sketches: &[u64], leading: &[Leading]) -> (Vec<u16>, u16) {
        let dimensions = self.values.len();
        let mut rest = self.clone();
        rest.values.to_mut()[..DIMENSIONS.min(dimensions)].fill(0);
        let mut distances = rest.distances(sketches, dimensions / 2);

        // A step is what one differing sign takes from the cosine.
        let mut sizes: Vec<u8> = rest.values.iter().map(|value| value.unsigned_abs()).collect();
        sizes.sort_unstable();
        let counted = crate::metrics::mean(sizes[dimensions / 2..].iter().map(|&size| size.into())) as f32 * self.scale;
        let step = (2.0 * counted * USUAL_SIZE / (dimensions as f32).sqrt()).max(2.0 / MAX_STEPS);
        let in_steps = |cosine: f32| cosine / step * (1 << FRACTION_BITS) as f32;
        let own = self.leading().map(|value| f32::from(value) / ONE);
        let highest = in_steps(crate::dense::dot(&own, &own).sqrt()) as i32;
        add_shortfalls(&mut distances, leading, own.map(|value| in_steps(value / ONE) as i16), highest);
        (distances, dimensions as u16 + MAX_STEPS as u16)
    }
}

/// Adds to each distance how far the product of its `leading` values with the `weights` falls below the `highest`.
#[multiversion(targets("x86_64+avx2"))]
fn add_shortfalls(distances: &mut [u16], leading: &[Leading], weights: [i16; DIMENSIONS], highest: i32) {
    for (distance, values) in distances.iter_mut().zip(leading) {
        let product: i32 = (0..DIMENSIONS).map(|at| i32::from(values[at]) * i32::from(weights[at])).sum();
        *distance += ((highest - product).max(0) >> FRACTION_BITS).min(MAX_STEPS as i32) as u16;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_leading_dimension_outweighs_the_signs_of_narrow_ones() {
        let vector = |first: f32, flipped: usize| {
            let rest = (1..64).map(|at| if at > 63 - flipped { -0.05 } else { 0.05 });
            Quantised::new(&[first].into_iter().chain(rest).collect::<Vec<f32>>())
        };
        let others = [vector(1.0, 10), vector(0.01, 0)];
        let sketches: Vec<u64> = others.iter().flat_map(Quantised::sketch).collect();
        let (distances, _) = vector(1.0, 0).estimated_distances(&sketches, &others.each_ref().map(Quantised::leading));
        assert!(distances[0] < distances[1], "{distances:?}");
    }
}
