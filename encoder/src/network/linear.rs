//! A linear layer as a product of bytes.
//!
//! A row of the input is `lowest + step × byte`, and a row of the weights is `scale × byte`. So an
//! output is `scale × (step × product of the bytes + lowest × sum of the weight's bytes) + bias`.

use multiversion::multiversion;
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
use rten_simd::SimdOp;
use rten_tensor::NdTensorView;
use rten_vecmath::MinMax;

use crate::weights::{Fault, Weights};

/// Adding 2^23 to a float from 0 to 255 leaves its rounded value in the lowest bits, which vectorises where a cast does not.
const ROUNDER: f32 = 8_388_608.0;

thread_local! {
    /// It has the best kernel for the processor, and cannot be shared between threads.
    static GEMM: GemmExecutor<u8, i8, i32> = GemmExecutor::new();
}

pub struct Linear {
    inputs: usize,
    packed: PackedBMatrix<i8>,
    /// By output.
    scales: Vec<f32>,
    /// The sum of each output's weights.
    sums: Vec<f32>,
    biases: Vec<f32>,
}

/// The memory of one product, which serves again.
#[derive(Default)]
pub struct Buffers {
    bytes: Vec<u8>,
    ranges: Vec<RowRange>,
    products: Vec<i32>,
}

#[derive(Clone, Copy)]
struct RowRange {
    lowest: f32,
    step: f32,
}

impl Linear {
    /// The layers with these `names` side by side, which all take so many `inputs`.
    pub fn new(weights: &Weights, names: &[String], inputs: usize) -> Result<Self, Fault> {
        let mut values = vec![];
        let mut scales = vec![];
        let mut biases = vec![];
        for name in names {
            let matrix = weights.matrix(&format!("{name}.weight"), inputs)?;
            values.extend_from_slice(matrix.values);
            scales.extend((0..matrix.rows).map(|row| matrix.scale(row)));
            biases.extend(weights.vector(&format!("{name}.bias"), matrix.rows)?);
        }
        let sum = |(row, scale): (&[i8], &f32)| row.iter().map(|&value| i32::from(value)).sum::<i32>() as f32 * scale;
        let sums = values.chunks_exact(inputs).zip(&scales).map(sum).collect();
        let by_output = NdTensorView::from_data([scales.len(), inputs], &values[..]);
        Ok(Self { inputs, packed: GEMM.with(|gemm| gemm.prepack_b(by_output.permuted([1, 0]))), scales, sums, biases })
    }

    pub fn outputs(&self) -> usize {
        self.scales.len()
    }

    /// Makes `output` a row for each row of `input`.
    pub fn apply(&self, input: &[f32], output: &mut Vec<f32>, buffers: &mut Buffers) {
        let rows = input.len() / self.inputs;
        let bytes = at_least(&mut buffers.bytes, input.len());
        buffers.ranges.clear();
        for (row, bytes) in input.chunks_exact(self.inputs).zip(bytes.chunks_exact_mut(self.inputs)) {
            let (lowest, highest) = MinMax::new(row).dispatch();
            let range = RowRange { lowest, step: ((highest - lowest) / f32::from(u8::MAX)).max(f32::MIN_POSITIVE) };
            quantise(row, range, bytes);
            buffers.ranges.push(range);
        }

        let products = at_least(&mut buffers.products, rows * self.outputs());
        let left = GemmInputA::Unpacked(NdTensorView::from_data([rows, self.inputs], &*bytes));
        let right = GemmInputB::Packed(&self.packed);
        GEMM.with(|gemm| gemm.gemm(products, left, right, GemmOptions::default())).expect("the shapes agree");

        output.resize(products.len(), 0.0);
        let row_pairs = products.chunks_exact(self.outputs()).zip(output.chunks_exact_mut(self.outputs()));
        for ((products, output), &range) in row_pairs.zip(&buffers.ranges) {
            dequantise(self, products, range, output);
        }
    }
}

/// The start of a buffer, which grows if it must.
fn at_least<T: Copy + Default>(buffer: &mut Vec<T>, length: usize) -> &mut [T] {
    if buffer.len() < length {
        buffer.resize(length, T::default());
    }
    &mut buffer[..length]
}

#[multiversion(targets("x86_64+avx512f+avx512bw", "x86_64+avx2"))]
fn quantise(row: &[f32], RowRange { lowest, step }: RowRange, bytes: &mut [u8]) {
    let per_step = step.recip();
    for (byte, value) in bytes.iter_mut().zip(row) {
        *byte = ((value - lowest) * per_step + ROUNDER).to_bits() as u8;
    }
}

#[multiversion(targets("x86_64+avx512f", "x86_64+avx2"))]
fn dequantise(layer: &Linear, products: &[i32], RowRange { lowest, step }: RowRange, output: &mut [f32]) {
    let constants = layer.scales.iter().zip(&layer.sums).zip(&layer.biases);
    for ((output, &product), ((scale, sum), bias)) in output.iter_mut().zip(products).zip(constants) {
        *output = scale * step * product as f32 + lowest * sum + bias;
    }
}
