//! Dense vectors: as floats while they are made, and as bytes for storing and comparing.

use std::borrow::Cow;

use multiversion::multiversion;

/// The inner product.
#[multiversion(targets("x86_64+avx2"))]
pub fn dot(a: &[f32], b: &[f32]) -> f32 {
    // Separate sums, since the compiler may not reorder one.
    let ((a_lanes, a_rest), (b_lanes, b_rest)) = (a.as_chunks::<16>(), b.as_chunks::<16>());
    let mut sums = [0.0; 16];
    a_lanes.iter().zip(b_lanes).for_each(|(a, b)| (0..16).for_each(|lane| sums[lane] += a[lane] * b[lane]));
    sums.iter().sum::<f32>() + a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum::<f32>()
}

/// Adds `weight` times `vector` to `sum`.
#[multiversion(targets("x86_64+avx2"))]
pub fn add(sum: &mut [f32], weight: f32, vector: &[f32]) {
    sum.iter_mut().zip(vector).for_each(|(sum, value)| *sum += weight * value);
}

/// Scales `vector` to length 1, and tells whether it had any length.
pub fn normalise(vector: &mut [f32]) -> bool {
    let length = dot(vector, vector).sqrt();
    if length > 1e-12 {
        vector.iter_mut().for_each(|value| *value *= length.recip());
    }
    length > 1e-12
}

/// The mean of those `vectors` that are not zero, shrunk a little so that a few do not cancel each other.
pub fn centre(width: usize, vectors: impl Iterator<Item = impl AsRef<[f32]>>) -> Vec<f32> {
    let (mut sum, mut count) = (vec![0.0; width], 1.0f32);
    for vector in vectors.filter(|vector| vector.as_ref().iter().any(|&value| value != 0.0)) {
        add(&mut sum, 1.0, vector.as_ref());
        count += 1.0;
    }
    sum.iter().map(|value| value / count).collect()
}

/// Moves a unit vector away from `centre`, which all share, and makes it a unit again. Zero stays zero.
pub fn recentre(vector: &mut [f32], centre: &[f32]) {
    if normalise(vector) {
        add(vector, -1.0, centre);
        normalise(vector);
    }
}

/// A unit vector in a byte for each dimension.
#[derive(Clone, Debug, Default)]
pub struct Packed<'a> {
    /// The direction.
    pub values: Cow<'a, [i8]>,
    /// What makes a unit of them; 0 for the zero vector.
    pub scale: f32,
}

impl Packed<'_> {
    /// The direction of `vector`.
    pub fn new(vector: &[f32]) -> Self {
        let mut values = vec![0; vector.len()];
        quantise(vector, &mut values);
        let square = byte_dot(&values, &values);
        Self { scale: if square > 0 { (square as f32).sqrt().recip() } else { 0.0 }, values: values.into() }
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
    pub fn unpacked(&self) -> Vec<f32> {
        self.values.iter().map(|&value| f32::from(value) * self.scale).collect()
    }

    /// The signs of the dimensions. The fewer of these bits differ, the nearer two vectors tend to be.
    pub fn sketch(&self) -> impl Iterator<Item = u64> {
        self.bits(|value| value > 0)
    }

    /// For each of `sketches`, which lie one after another, how many of its bits differ from this one's.
    /// The `skipped` smallest dimensions do not count, since their signs say least.
    pub fn distances(&self, sketches: &[u64], skipped: usize) -> Vec<u16> {
        let mut sizes: Vec<u8> = self.values.iter().map(|value| value.unsigned_abs()).collect();
        sizes.sort_unstable();
        let least = sizes.get(skipped).copied().unwrap_or(0);
        let masked: Vec<[u64; 2]> =
            self.sketch().zip(self.bits(|value| value.unsigned_abs() >= least)).map(Into::into).collect();
        masked_distances(&masked, sketches)
    }

    fn bits(&self, is_set: impl Fn(i8) -> bool) -> impl Iterator<Item = u64> {
        self.values.chunks(64).map(move |part| part.iter().fold(0, |bits, &value| bits << 1 | u64::from(is_set(value))))
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn quantise(vector: &[f32], values: &mut [i8]) {
    // The bits of non-negative floats order as the floats do, and integers vectorise.
    let factor = 127.0 / f32::from_bits(vector.iter().map(|value| value.abs().to_bits()).max().unwrap_or(0)).max(1e-30);
    // Adding 1.5 × 2^23 leaves the rounded value in the low bits.
    values.iter_mut().zip(vector).for_each(|(byte, value)| *byte = (value * factor + 12_582_912.0).to_bits() as i8);
}

#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn byte_dot(a: &[i8], b: &[i8]) -> i32 {
    let dot = |a: &[i8], b: &[i8]| {
        a.iter().zip(b).fold(0, |sum: i32, (&a, &b)| sum.wrapping_add(i32::from(a) * i32::from(b)))
    };
    // Parts of a fixed size fill whole registers.
    let ((a_parts, a_rest), (b_parts, b_rest)) = (a.as_chunks::<32>(), b.as_chunks::<32>());
    a_parts.iter().zip(b_parts).fold(dot(a_rest, b_rest), |sum, (a, b)| sum.wrapping_add(dot(a, b)))
}

#[multiversion(targets("x86_64+avx2"))]
fn add_bytes(sum: &mut [f32], weight: f32, values: &[i8]) {
    sum.iter_mut().zip(values).for_each(|(sum, &value)| *sum += weight * f32::from(value));
}

#[multiversion(targets("x86_64+avx2+popcnt"))]
fn masked_distances(sketch: &[[u64; 2]], sketches: &[u64]) -> Vec<u16> {
    #[inline(always)]
    fn distance(a: &[[u64; 2]], b: &[u64]) -> u16 {
        a.iter().zip(b).map(|([a, mask], b)| ((a ^ b) & mask).count_ones() as u16).sum()
    }
    let mut distances = vec![0; sketches.len() / sketch.len().max(1)];
    match <&[[u64; 2]; 4]>::try_from(sketch) {
        // The usual size, unrolled.
        Ok(sketch) => distances
            .iter_mut()
            .zip(sketches.as_chunks::<4>().0)
            .for_each(|(out, other)| *out = distance(sketch, other)),
        Err(_) => distances
            .iter_mut()
            .zip(sketches.chunks_exact(sketch.len().max(1)))
            .for_each(|(out, other)| *out = distance(sketch, other)),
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
pub fn best_first(a: (f32, u32), b: (f32, u32)) -> std::cmp::Ordering {
    b.0.total_cmp(&a.0).then(a.1.cmp(&b.1))
}
