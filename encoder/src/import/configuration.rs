//! What the JSON files of a sentence-transformers folder say of the model.

use std::path::{Component, Path, PathBuf};
use std::{fs, io::ErrorKind};

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::Value;

use crate::settings::{Pooling, Settings};
use crate::weights::Fault;

/// Attention costs the square of a window, so a longer one is not used, even if the model has it.
const MAX_WINDOW: usize = 512;
/// The flag of each pooling in a module's configuration, in the order in which their results are joined.
const POOLING_FLAGS: [(&str, &str); 6] = [
    ("pooling_mode_cls_token", "cls"),
    ("pooling_mode_max_tokens", "max"),
    ("pooling_mode_mean_tokens", "mean"),
    ("pooling_mode_mean_sqrt_len_tokens", "mean_sqrt_len_tokens"),
    ("pooling_mode_weightedmean_tokens", "weightedmean"),
    ("pooling_mode_lasttoken", "lasttoken"),
];

pub struct Configuration {
    pub settings: Settings,
    /// The folder of the transformer's weights and tokenizer.
    pub transformer: PathBuf,
    /// The folder of each layer after the pooling.
    pub projections: Vec<PathBuf>,
}

#[derive(Deserialize)]
struct Module {
    path: PathBuf,
    #[serde(rename = "type")]
    class: String,
}

#[derive(Deserialize)]
struct Transformer {
    hidden_size: usize,
    num_hidden_layers: usize,
    num_attention_heads: usize,
    max_position_embeddings: usize,
    hidden_act: String,
    layer_norm_eps: Option<f32>,
    position_embedding_type: Option<String>,
    pad_token_id: Option<usize>,
}

#[derive(Deserialize)]
struct Dense {
    out_features: usize,
    activation_function: String,
}

/// The content of a JSON file, or `None` if there is no such file.
pub fn optional<T: DeserializeOwned>(folder: &Path, name: &str) -> Result<Option<T>, Fault> {
    let unreadable = |cause: &dyn std::fmt::Display| format!("cannot read its {name}: {cause}");
    match fs::read(folder.join(name)) {
        Ok(json) => serde_json::from_slice(&json).map_err(|cause| unreadable(&cause)),
        Err(cause) if cause.kind() == ErrorKind::NotFound => Ok(None),
        Err(cause) => Err(unreadable(&cause)),
    }
}

fn config<T: DeserializeOwned>(folder: &Path) -> Result<T, Fault> {
    optional(folder, "config.json")?.ok_or_else(|| format!("{} has no config.json", folder.display()))
}

impl Configuration {
    pub fn read(folder: &Path) -> Result<Self, Fault> {
        // A plain transformer has no list of modules, and sentence-transformers takes the mean of its tokens.
        let modules: Vec<Module> = optional(folder, "modules.json")?.unwrap_or_default();
        if modules.iter().flat_map(|module| module.path.components()).any(|part| !matches!(part, Component::Normal(_)))
        {
            return Err("its modules lie outside its folder".into());
        }
        let transformer = modules.first().map_or(folder.into(), |first| folder.join(&first.path));
        let mut configuration =
            Self { settings: transformer_settings(&transformer)?, transformer, projections: vec![] };
        for Module { path, class } in modules.iter().skip(1) {
            match last_name(class) {
                "Pooling" => configuration.set_pooling(&config(&folder.join(path))?)?,
                "Dense" => configuration.add_projection(folder.join(path))?,
                // Every vector gets length 1.
                "Normalize" => {}
                other => return Err(format!("it has a module of the kind {other}")),
            }
        }
        Ok(configuration)
    }

    fn set_pooling(&mut self, module: &Value) -> Result<(), Fault> {
        let names: Vec<&str> = match &module["pooling_mode"] {
            Value::String(name) => vec![name],
            Value::Array(names) => names.iter().filter_map(Value::as_str).collect(),
            _ => POOLING_FLAGS.iter().filter(|(flag, _)| module[flag] == true).map(|&(_, name)| name).collect(),
        };
        let pooling = |name: &str| {
            serde_json::from_value(name.into()).map_err(|_| format!("it pools by {name}, and not by cls, max or mean"))
        };
        self.settings.poolings = names.into_iter().map(pooling).collect::<Result<_, _>>()?;
        self.settings.dimensions = self.settings.width * self.settings.poolings.len();
        Ok(())
    }

    fn add_projection(&mut self, folder: PathBuf) -> Result<(), Fault> {
        let Dense { out_features, activation_function } = config(&folder)?;
        self.settings.projections.push(match last_name(&activation_function) {
            "Tanh" => true,
            "Identity" => false,
            other => return Err(format!("it has a dense layer that ends in {other}")),
        });
        self.settings.dimensions = out_features;
        self.projections.push(folder);
        Ok(())
    }
}

/// The name of a Python class without its modules.
fn last_name(class: &str) -> &str {
    class.rsplit('.').next().unwrap_or(class)
}

fn transformer_settings(folder: &Path) -> Result<Settings, Fault> {
    let kind = config::<Value>(folder)?["model_type"].as_str().unwrap_or("bert").to_owned();
    if kind != "bert" && kind != "xlm-roberta" {
        return Err(format!("its type is {kind}, and only bert and xlm-roberta are supported"));
    }
    let model: Transformer = config(folder)?;
    if model.hidden_act != "gelu" {
        return Err(format!("its activation is {}, and only gelu is supported", model.hidden_act));
    }
    if let Some(positions) = model.position_embedding_type.filter(|positions| positions != "absolute") {
        return Err(format!("its positions are {positions}, and only absolute ones are supported"));
    }
    // XLM-R counts its positions from after the id of its padding.
    let first_position = if kind == "bert" { 0 } else { model.pad_token_id.unwrap_or(1).saturating_add(1) };
    let sentence: Value = optional(folder, "sentence_bert_config.json")?.unwrap_or_default();
    let tokenizer: Value = optional(folder, "tokenizer_config.json")?.unwrap_or_default();
    let stated_window = sentence["max_seq_length"].as_u64().or(tokenizer["model_max_length"].as_u64());
    let positions = model.max_position_embeddings.saturating_sub(first_position);
    Ok(Settings {
        layers: model.num_hidden_layers,
        heads: model.num_attention_heads,
        width: model.hidden_size,
        epsilon: model.layer_norm_eps.unwrap_or(1e-12),
        first_position,
        window: stated_window.map_or(positions, |window| positions.min(window as usize)).min(MAX_WINDOW),
        lowercases: sentence["do_lower_case"] == true,
        poolings: vec![Pooling::Mean],
        projections: vec![],
        dimensions: model.hidden_size,
    })
}
