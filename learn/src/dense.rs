//! Dense vectors: as floats while they are made, and as bytes for storing and comparing.

use std::borrow::Cow;

use multiversion::multiversion;

/// A vector of at most this length has no direction.
const MIN_LENGTH: f32 = 1e-12;
/// The size of the largest value in a quantised vector.
const QUANTISED_MAX: f32 = i8::MAX as f32;
/// How many dimensions one word of a sketch covers.
const SKETCH_BITS: usize = u64::BITS as usize;

/// The inner product.
#[multiversion(targets("x86_64+avx2"))]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    // The compiler may not reorder a sum of floats, so it can only vectorise separate sums.
    const LANES: usize = 16;
    let (a_chunks, a_rest) = a.as_chunks::<LANES>();
    let (b_chunks, b_rest) = b.as_chunks::<LANES>();
    let mut sums = [0.0; LANES];
    for (a, b) in a_chunks.iter().zip(b_chunks) {
        for lane in 0..LANES {
            sums[lane] += a[lane] * b[lane];
        }
    }
    let rest: f32 = a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum();
    sums.iter().sum::<f32>() + rest
}

/// Adds `weight` times `vector` to `sum`.
#[multiversion(targets("x86_64+avx2"))]
pub fn add(sum: &mut [f32], weight: f32, vector: &[f32]) {
    for (sum, value) in sum.iter_mut().zip(vector) {
        *sum += weight * value;
    }
}

/// Scales `vector` to length 1, and tells whether it had any length.
pub fn normalise(vector: &mut [f32]) -> bool {
    let length = dot(vector, vector).sqrt();
    let has_length = length > MIN_LENGTH;
    if has_length {
        let factor = length.recip();
        for value in vector {
            *value *= factor;
        }
    }
    has_length
}

/// The mean of those `vectors` that are not zero.
///
/// It is shrunk as if there were one more at the origin, so that [`recentre`] does not turn a lone vector into zero.
pub fn centre(width: usize, vectors: impl Iterator<Item = impl AsRef<[f32]>>) -> Vec<f32> {
    let mut sum = vec![0.0; width];
    let mut count = 1.0f32;
    for vector in vectors {
        let vector = vector.as_ref();
        if vector.iter().any(|&value| value != 0.0) {
            add(&mut sum, 1.0, vector);
            count += 1.0;
        }
    }
    sum.iter().map(|value| value / count).collect()
}

/// Normalises `vector`, subtracts `centre`, and normalises it again. Zero stays zero.
pub fn recentre(vector: &mut [f32], centre: &[f32]) {
    if normalise(vector) {
        add(vector, -1.0, centre);
        normalise(vector);
    }
}

/// A unit vector in a byte for each dimension.
#[derive(Clone, Debug, Default)]
pub struct Quantised<'a> {
    /// The direction.
    pub values: Cow<'a, [i8]>,
    /// The factor that gives the values length 1, or 0 for the zero vector.
    pub scale: f32,
}

impl Quantised<'_> {
    /// The direction of `vector`.
    pub fn new(vector: &[f32]) -> Self {
        let mut values = vec![0; vector.len()];
        quantise(vector, &mut values);
        let squared_length = byte_dot(&values, &values);
        let scale = if squared_length > 0 { (squared_length as f32).sqrt().recip() } else { 0.0 };
        Self { values: values.into(), scale }
    }

    /// The same vector, borrowing nothing.
    pub fn into_owned(self) -> Quantised<'static> {
        Quantised { values: self.values.into_owned().into(), scale: self.scale }
    }

    /// The cosine with `other`.
    #[inline]
    pub fn cosine(&self, other: &Self) -> f32 {
        byte_dot(&self.values, &other.values) as f32 * (self.scale * other.scale)
    }

    /// Adds `weight` times the unit vector to `sum`.
    pub fn add_to(&self, sum: &mut [f32], weight: f32) {
        add_bytes(sum, weight * self.scale, &self.values);
    }

    /// The unit vector.
    pub fn to_floats(&self) -> Vec<f32> {
        self.values.iter().map(|&value| f32::from(value) * self.scale).collect()
    }

    /// The signs of the dimensions. The fewer of these bits differ, the nearer two vectors tend to be.
    pub fn sketch(&self) -> impl Iterator<Item = u64> {
        self.bits(|value| value > 0)
    }

    /// For each of `sketches`, which lie one after another, how many of its bits differ from this one's.
    /// The `skipped` smallest dimensions do not count, since their signs say least.
    pub fn distances(&self, sketches: &[u64], skipped: usize) -> Vec<u16> {
        let mut magnitudes: Vec<u8> = self.values.iter().map(|value| value.unsigned_abs()).collect();
        magnitudes.sort_unstable();
        let least_magnitude = magnitudes.get(skipped).copied().unwrap_or(0);
        let masks = self.bits(|value| value.unsigned_abs() >= least_magnitude);
        let query: Vec<MaskedBits> = self.sketch().zip(masks).map(|(signs, mask)| MaskedBits { signs, mask }).collect();
        hamming_distances(&query, sketches)
    }

    /// One bit for each dimension. In each word, the first dimension is the highest bit.
    fn bits(&self, is_set: impl Fn(i8) -> bool) -> impl Iterator<Item = u64> {
        let pack = move |values: &[i8]| values.iter().fold(0, |bits, &value| bits << 1 | u64::from(is_set(value)));
        self.values.chunks(SKETCH_BITS).map(pack)
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn quantise(vector: &[f32], values: &mut [i8]) {
    /// Keeps the factor finite for the zero vector.
    const MIN_MAGNITUDE: f32 = 1e-30;
    /// Adding 1.5 × 2²³ to a small float leaves it rounded in the low bits. This vectorises better than `round`.
    const ROUNDING_BIAS: f32 = 12_582_912.0;

    // The bits of non-negative floats order as the floats do, and a maximum of integers vectorises.
    let largest_bits = vector.iter().map(|value| value.abs().to_bits()).max().unwrap_or(0);
    let factor = QUANTISED_MAX / f32::from_bits(largest_bits).max(MIN_MAGNITUDE);
    for (byte, value) in values.iter_mut().zip(vector) {
        *byte = (value * factor + ROUNDING_BIAS).to_bits() as i8;
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn byte_dot(a: &[i8], b: &[i8]) -> i32 {
    a.iter().zip(b).fold(0, |sum: i32, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
}

#[multiversion(targets("x86_64+avx2"))]
fn add_bytes(sum: &mut [f32], weight: f32, values: &[i8]) {
    for (sum, &value) in sum.iter_mut().zip(values) {
        *sum += weight * f32::from(value);
    }
}

/// One word of a sketch, and which of its bits count.
struct MaskedBits {
    signs: u64,
    mask: u64,
}

#[multiversion(targets("x86_64+avx2+popcnt"))]
fn hamming_distances(query: &[MaskedBits], sketches: &[u64]) -> Vec<u16> {
    /// The words in a sketch of 256 dimensions. With the size known, the compiler unrolls the comparison.
    const USUAL_WORDS: usize = 4;

    #[inline(always)]
    fn distance(query: &[MaskedBits], sketch: &[u64]) -> u16 {
        query.iter().zip(sketch).map(|(own, signs)| ((own.signs ^ signs) & own.mask).count_ones() as u16).sum()
    }

    let words = query.len().max(1);
    let mut distances = vec![0; sketches.len() / words];
    if let Ok(query) = <&[MaskedBits; USUAL_WORDS]>::try_from(query) {
        let (sketches, _) = sketches.as_chunks::<USUAL_WORDS>();
        for (slot, sketch) in distances.iter_mut().zip(sketches) {
            *slot = distance(query, sketch);
        }
    } else {
        for (slot, sketch) in distances.iter_mut().zip(sketches.chunks_exact(words)) {
            *slot = distance(query, sketch);
        }
    }
    distances
}

/// Keeps the `count` items with the highest `score`, in no order. Of equal ones, the lower ids stay.
pub fn keep_best<T>(items: &mut Vec<T>, count: usize, score: impl Fn(&T) -> (f32, u32)) {
    if items.len() > count {
        items.select_nth_unstable_by(count, |a, b| best_first(score(a), score(b)));
        items.truncate(count);
    }
}

/// The order of scores with their ids: highest first, and of equal ones the lower id.
pub fn best_first((a_score, a_id): (f32, u32), (b_score, b_id): (f32, u32)) -> std::cmp::Ordering {
    b_score.total_cmp(&a_score).then(a_id.cmp(&b_id))
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    fn random_unit(dimensions: usize, seed: u64) -> Vec<f32> {
        let mut random = crate::random(seed);
        let mut vector: Vec<f32> = (0..dimensions).map(|_| random.random_range(-1.0..1.0)).collect();
        normalise(&mut vector);
        vector
    }

    #[test]
    fn quantising_fills_the_range_and_rounds_to_the_nearest() {
        assert_eq!(*Quantised::new(&[-2.0, 2.0, 0.5, -0.5, 0.001]).values, [-127, 127, 32, -32, 0]);
    }

    #[test]
    fn quantising_keeps_cosines_at_any_length() {
        for dimensions in [7, 32, 100, 256] {
            let a = random_unit(dimensions, 1);
            let b = random_unit(dimensions, 2);
            let quantised = Quantised::new(&a);
            assert!((quantised.cosine(&Quantised::new(&b)) - dot(&a, &b)).abs() < 0.01);
            assert!((quantised.cosine(&quantised) - 1.0).abs() < 1e-5);
            assert!(dot(&quantised.to_floats(), &a) > 0.9999);
        }
    }

    #[test]
    fn the_zero_vector_stays_zero() {
        let zero = Quantised::new(&[0.0; 4]);
        assert_eq!(zero.to_floats(), [0.0; 4]);
        assert_eq!(zero.cosine(&Quantised::new(&[1.0; 4])), 0.0);
    }

    #[test]
    fn a_distance_counts_the_differing_signs_of_the_larger_dimensions() {
        // 256 dimensions take the unrolled path.
        for dimensions in [70, 256] {
            let mut vector = vec![1.0; dimensions];
            vector[0] = 0.1;
            let opposite: Vec<f32> = vector.iter().map(|value| -value).collect();
            let query = Quantised::new(&vector);
            let sketches: Vec<u64> = query.sketch().chain(Quantised::new(&opposite).sketch()).collect();
            assert_eq!(query.distances(&sketches, 0), [0, dimensions as u16]);
            assert_eq!(query.distances(&sketches, 1), [0, dimensions as u16 - 1]);
        }
    }

    #[test]
    fn of_equal_scores_the_lower_id_is_kept() {
        let mut items = vec![(0.5, 9), (0.1, 1), (0.9, 7), (0.5, 3)];
        keep_best(&mut items, 2, |&item| item);
        items.sort_by(|&a, &b| best_first(a, b));
        assert_eq!(items, [(0.9, 7), (0.5, 3)]);
    }
}
