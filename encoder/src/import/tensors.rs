//! Quantises the weights of a model.

use std::{fs::File, path::Path};

use half::{bf16, f16};
use memmap2::Mmap;
use rayon::prelude::*;
use safetensors::tensor::TensorView;
use safetensors::{Dtype, SafeTensors};

use super::configuration::Configuration;
use crate::weights::{Fault, PRODUCT_RANGE, TABLE_RANGE, Tensor};

const FILE: &str = "model.safetensors";

pub fn quantise(configuration: &Configuration) -> Result<Vec<Tensor>, Fault> {
    let mut tensors = quantise_file(&configuration.transformer, transformer_name)?;
    for (number, folder) in configuration.projections.iter().enumerate() {
        tensors.extend(quantise_file(folder, |name| {
            Some(format!("projection.{number}.{}", name.strip_prefix("linear.")?))
        })?);
    }
    Ok(tensors)
}

/// The usual name of a weight of the transformer itself, which a model with a head for some task has under a prefix.
fn transformer_name(name: &str) -> Option<String> {
    let name = name.trim_start_matches("bert.").trim_start_matches("roberta.");
    let name = name.replace("LayerNorm.gamma", "LayerNorm.weight").replace("LayerNorm.beta", "LayerNorm.bias");
    let is_in_transformer = name.starts_with("embeddings.") || name.starts_with("encoder.layer.");
    (is_in_transformer && (name.ends_with(".weight") || name.ends_with(".bias"))).then_some(name)
}

/// The tensors in a folder's file that get a name from `rename`.
fn quantise_file(folder: &Path, rename: impl Fn(&str) -> Option<String> + Sync) -> Result<Vec<Tensor>, Fault> {
    let unreadable = |cause: &dyn std::fmt::Display| format!("cannot read its {FILE}: {cause}");
    let file = File::open(folder.join(FILE)).map_err(|cause| unreadable(&cause))?;
    // SAFETY: nothing is meant to change a model's file while it is imported.
    let bytes = unsafe { Mmap::map(&file) }.map_err(|cause| unreadable(&cause))?;
    let file = SafeTensors::deserialize(&bytes).map_err(|cause| unreadable(&cause))?;
    let named = file.tensors().into_par_iter().filter_map(|(name, tensor)| Some((rename(&name)?, tensor)));
    let quantised: Vec<Vec<Tensor>> =
        named.map(|(name, tensor)| quantise_one(name, &tensor)).collect::<Result<_, _>>()?;
    Ok(quantised.into_iter().flatten().collect())
}

fn quantise_one(name: String, tensor: &TensorView) -> Result<Vec<Tensor>, Fault> {
    let floats: fn(&[u8]) -> Vec<f32> = match tensor.dtype() {
        Dtype::F32 => bytemuck::pod_collect_to_vec,
        Dtype::F16 => |bytes| bytes.as_chunks().0.iter().map(|&half| f16::from_le_bytes(half).into()).collect(),
        Dtype::BF16 => |bytes| bytes.as_chunks().0.iter().map(|&half| bf16::from_le_bytes(half).into()).collect(),
        other => return Err(format!("its weights {name} are {other}, and not floats")),
    };
    let &[rows @ 1..=usize::MAX, 1..=usize::MAX] = tensor.shape() else {
        return Ok(vec![Tensor::vector(name, &floats(tensor.data()))]);
    };
    let range = if name.starts_with("embeddings.") { TABLE_RANGE } else { PRODUCT_RANGE };
    let row_bytes = tensor.data().len() / rows;
    Ok(Tensor::matrix(name, tensor.data().chunks_exact(row_bytes).map(floats), range).into())
}
