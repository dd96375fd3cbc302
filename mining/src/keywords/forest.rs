//! Trees as a model's file has them: with the names of the features that they split on.

use learn::Trees;
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Forest {
    features: Vec<String>,
    trees: Trees,
}

impl Forest {
    pub fn new(names: &[&str], trees: Trees) -> Self {
        Self { features: names.iter().map(|&name| name.into()).collect(), trees }
    }

    /// The trees for rows whose features have these `names`, of which they need not know all.
    pub fn into_trees(self, names: &[&str]) -> Result<Trees, String> {
        if !self.trees.is_valid(self.features.len()) {
            return Err("its trees do not fit together".into());
        }
        let place = |feature: &String| match names.iter().position(|name| name == feature) {
            Some(place) => Ok(place as u8),
            None => Err(format!("it weighs {feature:?}, which only a later wikirel knows")),
        };
        let places = self.features.iter().map(place).collect::<Result<Vec<u8>, String>>()?;
        Ok(self.trees.with_features_at(&places))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stump() -> Forest {
        let trees = r#"{"base": 0, "depth": 1, "trees": [[[1, 0.5, [1, 2]], [0, -1, [1, 1]], [0, 1, [2, 2]]]]}"#;
        Forest::new(&["a", "b"], serde_json::from_str(trees).unwrap())
    }

    #[test]
    fn trees_follow_their_features_to_other_places() {
        let mut sums = [0.0; 2];
        stump().into_trees(&["b", "new", "a"]).unwrap().add(0..1, &[[1.0, 0.0, 0.0], [0.0, 1.0, 1.0]], &mut sums);
        assert_eq!(sums, [1.0, -1.0]);
        assert!(stump().into_trees(&["a"]).unwrap_err().contains("\"b\""));
    }
}
