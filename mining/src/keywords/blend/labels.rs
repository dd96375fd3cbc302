//! How a candidate stands to the keywords that people gave.

/// What a prior counts. Near misses are far commoner than keywords, so they tell more of a rare word.
#[derive(Clone, Copy)]
pub enum Target {
    /// The candidate is a keyword.
    Keyword,
    /// It is one or is part of one.
    Part,
    /// It starts as one does.
    Start,
    /// It ends as one does.
    End,
}

impl Target {
    pub const ALL: [Self; 4] = [Self::Keyword, Self::Part, Self::Start, Self::End];

    fn is_met(self, phrase: &str, keyword: &str) -> bool {
        match self {
            Self::Keyword => phrase == keyword,
            Self::Part => keyword.contains(phrase),
            Self::Start => keyword.starts_with(phrase) || phrase.starts_with(keyword),
            Self::End => keyword.ends_with(phrase) || phrase.ends_with(keyword),
        }
    }
}

/// Which targets a candidate meets.
#[derive(Clone, Copy)]
pub struct Label([bool; Target::ALL.len()]);

impl Label {
    /// The phrase and the keywords must be spelled so that they can be compared.
    pub fn new(phrase: &str, keywords: &[String]) -> Self {
        Self(Target::ALL.map(|target| keywords.iter().any(|keyword| target.is_met(phrase, keyword))))
    }

    /// 1 if it meets the target, and else 0.
    pub fn of(self, target: Target) -> f32 {
        f32::from(self.0[target as usize])
    }
}
