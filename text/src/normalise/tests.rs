use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;
use crate::Spellings;

static FOLDER: LazyLock<Folder> = LazyLock::new(Folder::default);

/// Checks cases of `text=normalised`, and of a text alone that must stay as it is.
fn check(form: Form, cases: &str) {
    let normalised = |case: &str| {
        let (text, expected) = case.split_once('=').unwrap_or((case, case));
        let (found, _) = FOLDER.normalise(text, form);
        (found != expected).then(|| format!("{text} became {found}"))
    };
    let wrong: Vec<String> = cases.split(['|', '\n']).map(str::trim).filter_map(normalised).collect();
    assert!(wrong.is_empty(), "{wrong:?}");
}

#[test]
fn plain_form_has_normal_characters_and_mainland_words() {
    check(Form::Plain, "cafe\u{301}=café|\u{f900}=岂|\u{2f08}=人|ﬁle=file|退\u{200b}货=退货|葛\u{e0100}=葛");
    check(Form::Plain, "接著說=接着说|著名|甚麼=什么|帳號=账号|軟體當機=软件死机|软体动物|当机立断|程序文件|一万五");
}

#[test]
fn a_value_has_one_spelling() {
    check(
        Form::Canonical,
        "1,299=1299|3.50%=3.5%|一万五=15000|一万零五=10005|2.5万=25000|2万5=25000|两万五千=25000|一百一十=110
        百分之三点五=3.5%|零下5度=−5度|负三=−3|是-5=是−5|壹佰元=100元|一亿两千万=120000000|二〇二四年=2024年
        twenty-five=25|two hundred and five=205|1.5 million=1500000|三分之一=1/3|三比一=3:1|价¥5=价5元|$5=5 dollars",
    );
}

#[test]
fn words_ids_and_ranges_stay() {
    check(Form::Canonical, "一个|十分|万一|千万|三国演义|四川|大陆人|三三两两|007|1.20.0|3-5天|no one|a1b2c3");
    check(Form::Canonical, "周一，三个人=周一,3个人|周一三个人=周一3个人|1234567890123456789012345678901234567890123");
}

#[test]
fn dates_times_and_symbols_become_words() {
    check(
        Form::Canonical,
        "于2024-01-05=于2024年1月5日|三月五号=3月5日|Jan 5th, 2024=january 5 2024|2024/1/5=january 5 2024
        早上08:00=早上8点|八点半=8点30分|在15:30=在下午3点30分|温度>30=温度大于30|C#=csharp|iPhone15=iphone 15
        500ml=500 ml|如何=怎么",
    );
    for address in ["https://t.example.cn/Rk7?a=1", "li.si@example.com"] {
        assert!(is_address(&FOLDER.normalise(address, Form::Canonical).0));
    }
}

#[test]
fn a_rewritten_word_leads_back_to_its_spelling() {
    let original = "Ａ\u{200b}軟體一萬五元";
    let (text, rewrites) = FOLDER.normalise(original, Form::Canonical);
    let spellings = Spellings::new(original, &text, &rewrites);
    let spelling = |word: &str| spellings.of(&text.find(word).map(|start| start..start + word.len()).unwrap());
    assert_eq!(["a", "软件", "15000", "元"].map(spelling), ["Ａ", "軟體", "一萬五", "元"]);
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 3000, rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn offsets_always_lead_back(
        original in "([0-9]{1,20}|[-.,:/ @<>$¥#+%]|[零一两五十百千万亿点半分之比负周月号]|軟體|www|may|two|hundred|[ckİＡ\u{301}\u{200b}ﬁ]|\\PC){0,16}"
    ) {
        let (text, rewrites) = FOLDER.normalise(&original, Form::Canonical);
        let spellings = Spellings::new(&original, &text, &rewrites);
        let mut last_start = original.as_ptr();
        for (at, c) in text.char_indices() {
            let spelling = spellings.of(&(at..at + c.len_utf8()));
            prop_assert!(spelling.as_ptr() >= last_start);
            prop_assert!(c == ' ' || !spelling.is_empty());
            last_start = spelling.as_ptr();
        }
        crate::numbers(&text);
    }
}
