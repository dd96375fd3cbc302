//! The file of quantised weights, in the safetensors format.
//!
//! A matrix `NAME` is bytes, with a scale for each row in `NAME.scales`. Vectors are floats. The settings
//! are JSON in the file's metadata. Names are those of the Transformers library.

use std::collections::HashMap;

use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};

use crate::settings::Settings;

const SETTINGS_KEY: &str = "settings";
/// The largest byte of a table, of which rows are only looked up.
pub const TABLE_RANGE: f32 = 127.0;
/// That of a matrix that is multiplied. Without VNNI, x86 adds two products in 16 bits, which larger ones would overflow.
pub const PRODUCT_RANGE: f32 = 63.0;

/// What is wrong with a model or its copy.
pub type Fault = String;

/// A matrix in which each row has a scale of its own.
#[derive(Clone, Copy)]
pub struct Matrix<'a> {
    pub rows: usize,
    pub columns: usize,
    pub values: &'a [i8],
    scales: &'a [[u8; 4]],
}

impl Matrix<'_> {
    pub fn row(&self, row: usize) -> &[i8] {
        &self.values[row * self.columns..][..self.columns]
    }

    pub fn scale(&self, row: usize) -> f32 {
        f32::from_le_bytes(self.scales[row])
    }
}

pub struct Weights<'a> {
    tensors: SafeTensors<'a>,
    pub settings: Settings,
}

impl<'a> Weights<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self, Fault> {
        let (_, header) = SafeTensors::read_metadata(bytes).map_err(|cause| cause.to_string())?;
        let settings = header.metadata().as_ref().and_then(|metadata| metadata.get(SETTINGS_KEY));
        let settings =
            serde_json::from_str(settings.ok_or("it has no settings")?).map_err(|cause| cause.to_string())?;
        Ok(Self { tensors: SafeTensors::deserialize(bytes).map_err(|cause| cause.to_string())?, settings })
    }

    fn tensor(&self, name: &str, dtype: Dtype) -> Result<TensorView<'a>, Fault> {
        let tensor = self.tensors.tensor(name).ok().filter(|tensor| tensor.dtype() == dtype);
        tensor.ok_or_else(|| format!("it lacks the weights {name}"))
    }

    /// A vector, which must have this `length`.
    pub fn vector(&self, name: &str, length: usize) -> Result<Vec<f32>, Fault> {
        let values: Vec<f32> = bytemuck::pod_collect_to_vec(self.tensor(name, Dtype::F32)?.data());
        if values.len() == length { Ok(values) } else { Err(misshapen(name)) }
    }

    /// A matrix, which must have so many `columns`.
    pub fn matrix(&self, name: &str, columns: usize) -> Result<Matrix<'a>, Fault> {
        let values = self.tensor(name, Dtype::I8)?;
        let (scales, _) = self.tensor(&format!("{name}.scales"), Dtype::F32)?.data().as_chunks();
        if values.shape() != [scales.len(), columns] || scales.is_empty() {
            return Err(misshapen(name));
        }
        Ok(Matrix { rows: scales.len(), columns, values: bytemuck::cast_slice(values.data()), scales })
    }
}

pub fn misshapen(name: &str) -> Fault {
    format!("the weights {name} do not have the shape that its configuration gives")
}

/// A tensor before it is written.
pub struct Tensor {
    name: String,
    dtype: Dtype,
    shape: Vec<usize>,
    bytes: Vec<u8>,
}

impl Tensor {
    pub fn vector(name: String, values: &[f32]) -> Self {
        Self { name, dtype: Dtype::F32, shape: vec![values.len()], bytes: bytemuck::cast_slice(values).into() }
    }

    /// The bytes and the scales of a matrix, in which the largest value of each row becomes `range`.
    pub fn matrix(name: String, rows: impl Iterator<Item = Vec<f32>>, range: f32) -> [Self; 2] {
        let mut bytes = vec![];
        let mut scales = vec![];
        for row in rows {
            let largest = row.iter().map(|value| value.abs()).fold(f32::MIN_POSITIVE, f32::max);
            let scale = largest / range;
            bytes.extend(row.iter().map(|value| (value / scale).round() as i8 as u8));
            scales.push(scale);
        }
        let shape = vec![scales.len(), bytes.len() / scales.len().max(1)];
        [Self::vector(format!("{name}.scales"), &scales), Self { name, dtype: Dtype::I8, shape, bytes }]
    }
}

/// The content of the file.
pub fn write(tensors: &[Tensor], settings: &Settings) -> Vec<u8> {
    let views = tensors.iter().map(|Tensor { name, dtype, shape, bytes }| {
        (name, TensorView::new(*dtype, shape.clone(), bytes).expect("a tensor's bytes fill its shape"))
    });
    let settings = serde_json::to_string(settings).expect("settings are plain data");
    safetensors::serialize(views, Some(HashMap::from([(SETTINGS_KEY.into(), settings)])))
        .expect("the tensors are sound")
}
