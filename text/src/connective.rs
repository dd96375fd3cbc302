//! The small words that say which way a sentence runs.

/// How a word places the words before it and after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Connective {
    /// It leads from what is before it to what is after it, as 到 and "than" do.
    To,
    /// It leads the other way, as 从 does.
    From,
    /// What is before it acts, as with 把.
    Active,
    /// What is after it acts, as with 被.
    Passive,
    /// The two sides may change places, as with 和.
    Symmetric,
    /// A pronoun, which stands on a side although it is a stop word.
    Party,
}

impl Connective {
    /// What a folded word does, if it is a connective.
    pub fn of(word: &str) -> Option<Self> {
        Some(match word {
            "到" | "至" | "去" | "往" | "向" | "飞" | "回" | "飞往" | "飞到" | "开往" | "前往" | "发往" | "寄往"
            | "寄到" | "发到" | "直达" | "直飞" | "转" | "转到" | "转入" | "转给" | "转成" | "转为" | "转换"
            | "转账" | "转化" | "换" | "换成" | "兑" | "兑换" | "换算" | "成" | "变" | "变成" | "改成" | "改为"
            | "译" | "译成" | "翻译" | "翻译成" | "导入" | "传到" | "提现" | "比" | "给" | "发给" | "借给" | "还给"
            | "送给" | "卖给" | "传给" | "to" | "into" | "than" => Self::To,
            "从" | "来自" | "源于" | "from" => Self::From,
            "把" => Self::Active,
            "被" | "遭" | "遭到" | "by" => Self::Passive,
            "和" | "与" | "跟" | "同" | "及" | "以及" | "或" | "或者" | "还是" | "是" | "等于" | "离" | "距离"
            | "又" | "and" | "or" | "vs" | "versus" | "with" => Self::Symmetric,
            "我" | "你" | "他" | "她" | "我们" | "你们" | "他们" => Self::Party,
            _ => return None,
        })
    }
}
