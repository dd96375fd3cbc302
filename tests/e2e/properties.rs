use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wikirel::{Index, TextMethod, VariantArray, WordMethod};

use crate::support::SAMPLE_INDEX;

static INDEX: LazyLock<Index> = LazyLock::new(|| Index::open(&*SAMPLE_INDEX).unwrap());

fn word() -> impl Strategy<Value = String> {
    let known = [
        "苹果",
        "病毒",
        "香蕉",
        "周树人",
        "鲁迅",
        "計算機",
        "电脑",
        "青蛙",
        "昆虫",
        "玛丽·居里",
        "点球",
        "吃",
        "不",
        "的",
        "3",
        "，",
        " ",
        "iPhone",
    ];
    prop_oneof![4 => prop::sample::select(known.to_vec()).prop_map(String::from), 1 => "\\PC{0,4}"]
}

fn text() -> impl Strategy<Value = String> {
    prop::collection::vec(word(), 0..8).prop_map(|words| words.concat())
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn word_scores_are_symmetric_in_range_and_the_same_in_a_batch(a in word(), b in word()) {
        for &method in WordMethod::VARIANTS {
            let scorer = INDEX.word_scorer(method).unwrap();
            let score = scorer.score(&a, &b).score;
            prop_assert!(score.is_none_or(|score| (0.0..=1.0).contains(&score)));
            prop_assert_eq!(score, scorer.score_all(&[("甲", "乙"), (&b, &a)])[1], "{}", method);
            prop_assert_eq!(score, scorer.explain(&a, &b).unwrap().score);
            prop_assert!(a.replace('_', "").trim().is_empty() || scorer.score(&a, &a).score == Some(1.0));
        }
    }

    #[test]
    fn text_scores_are_symmetric_in_range_and_the_same_in_a_batch(a in text(), b in text()) {
        for &method in TextMethod::VARIANTS {
            let scorer = INDEX.text_scorer(method);
            let score = scorer.score(&a, &b).unwrap().score;
            prop_assert!((0.0..=1.0).contains(&score));
            prop_assert_eq!(score, scorer.score_all(&[("甲", "乙"), (&b, &a)]).unwrap()[1], "{}", method);
            prop_assert_eq!(score, scorer.explain(&a, &b).unwrap().score);
            prop_assert!(a.replace('_', "").trim().is_empty() || scorer.score(&a, &a).unwrap().score == 1.0);
        }
    }
}
