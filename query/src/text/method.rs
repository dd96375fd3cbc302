base::choices! {
    /// A way to score two texts. `docs/methods.md` has the formulas.
    pub enum TextMethod {
        /// The share of words in common.
        Form,
        /// How far the common words keep their order.
        Order,
        /// How related the nouns are, paired off.
        Matching,
        /// `Form`, `Order` and `Matching` together.
        Structure,
        /// `Structure`, with more weight on nouns that belong to a text's main theme.
        StructureClustered,
        /// `Blend` from the index's tables alone, without running its encoder.
        Quick,
        /// A fitted mix of shared characters, related words, clashes such as a denial, and the index's encoder.
        #[default]
        Blend,
    }
}

impl TextMethod {
    /// Whether it is a mix of signals, and not one of the paper's methods.
    pub fn is_mix(self) -> bool {
        matches!(self, Self::Quick | Self::Blend)
    }
}
