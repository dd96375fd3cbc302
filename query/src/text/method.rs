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
        /// A fitted mix of shared characters, related words, their order, and clashes of number or negation.
        #[default]
        Blend,
    }
}
