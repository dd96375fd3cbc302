use harper_brill::UPOS;

/// A part of speech, as far as Chinese and English share them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Pos {
    /// A common noun.
    Noun,
    /// The name of a person.
    Person,
    /// The name of a place.
    Place,
    /// Any other name.
    Name,
    /// A Chinese verb that serves as a noun, such as 研究.
    VerbalNoun,
    /// A word in Latin letters inside Chinese text.
    Foreign,
    /// A set phrase or an abbreviation.
    Idiom,
    /// An adjective.
    Adjective,
    /// A verb.
    Verb,
    /// An adverb.
    Adverb,
    /// A number, a measure word or a time.
    Number,
    /// A preposition or a word of position.
    Preposition,
    /// A conjunction.
    Conjunction,
    /// A pronoun or an article.
    Pronoun,
    /// A particle, an auxiliary or any other function word.
    Particle,
    /// Punctuation or a symbol.
    Punctuation,
}

impl Pos {
    /// How many parts of speech there are.
    pub const COUNT: usize = Self::Punctuation as usize + 1;

    /// Whether it is the name of something.
    pub fn is_name(self) -> bool {
        matches!(self, Self::Person | Self::Place | Self::Name)
    }

    /// Whether it is a noun of any kind.
    pub fn is_noun(self) -> bool {
        self.is_name() || matches!(self, Self::Noun | Self::VerbalNoun | Self::Foreign)
    }

    /// Whether it carries meaning of its own.
    pub fn is_content(self) -> bool {
        self.is_noun() || matches!(self, Self::Idiom | Self::Adjective | Self::Verb | Self::Adverb | Self::Number)
    }

    /// The part of speech of a word that jieba tagged.
    pub(crate) fn from_jieba(tag: &str) -> Self {
        match tag.as_bytes() {
            b"eng" => Self::Foreign,
            [b'n', b'r', ..] => Self::Person,
            b"ns" => Self::Place,
            b"nt" | b"nz" => Self::Name,
            // A word that jieba has no tag for is most often a noun.
            [b'n', ..] | b"x" | [] => Self::Noun,
            b"vn" | b"an" => Self::VerbalNoun,
            [b'i' | b'l' | b'j'] => Self::Idiom,
            [b'a' | b'b', ..] | b"z" => Self::Adjective,
            [b'v', ..] => Self::Verb,
            [b'd', ..] => Self::Adverb,
            [b'm' | b'q' | b't', ..] => Self::Number,
            [b'p' | b'f' | b's'] => Self::Preposition,
            b"c" => Self::Conjunction,
            [b'r', ..] => Self::Pronoun,
            _ => Self::Particle,
        }
    }

    /// The part of speech of an English word, whose ending decides when the tagger does not know it.
    pub(crate) fn from_universal(tag: Option<UPOS>, word: &str) -> Self {
        let ends = |endings: &[&str]| endings.iter().any(|ending| word.ends_with(ending));
        match tag {
            Some(UPOS::NOUN) => Self::Noun,
            Some(UPOS::PROPN) => Self::Name,
            Some(UPOS::ADJ) => Self::Adjective,
            Some(UPOS::VERB) => Self::Verb,
            Some(UPOS::ADV) => Self::Adverb,
            Some(UPOS::NUM) => Self::Number,
            Some(UPOS::ADP) => Self::Preposition,
            Some(UPOS::CCONJ | UPOS::SCONJ) => Self::Conjunction,
            Some(UPOS::PRON | UPOS::DET) => Self::Pronoun,
            Some(_) => Self::Particle,
            None if !word.contains(char::is_alphabetic) => Self::Number,
            None if ends(&["ly"]) => Self::Adverb,
            None if ends(&["ed", "al", "ic", "ous", "ive", "able", "ible"]) => Self::Adjective,
            None => Self::Noun,
        }
    }
}
