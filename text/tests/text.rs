use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use wikirel_text::{Folder, Language, Pos, Segmenter, UserWord};

fn words(segmenter: &Segmenter, text: &str) -> Vec<String> {
    segmenter.cut(text).into_iter().map(|span| text[span].to_owned()).collect()
}

#[test]
fn folds_script_width_and_case() {
    let folder = Folder::default();
    assert_eq!(folder.fold("計算機　ＣＰＵ École"), "计算机 cpu école");
    assert_eq!(folder.simplify("計算機 CPU"), "计算机 CPU");
    assert_eq!(folder.regional("自由软体").as_deref(), Some("自由软件"));
    assert_eq!(folder.regional("香蕉"), None);
}

#[test]
fn phrases_override_their_characters() {
    assert_eq!(Folder::default().fold("乾隆很乾燥"), "乾隆很干燥");
}

#[test]
fn user_words_stay_whole_in_both_languages() {
    let entries = || ["云原生网关 n", "new york 10 ns"].iter().filter_map(|line| UserWord::parse(line)).collect();
    let chinese = Segmenter::new(Language::Chinese, entries());
    assert_eq!(words(&chinese, "云原生网关在new york"), ["云原生网关", "在", "new york"]);
    let english = Segmenter::new(Language::English, entries());
    assert_eq!(words(&english, "in new york, new ideas"), ["in", "new york", ",", "new", "ideas"]);
}

#[test]
fn a_dictionary_line_may_be_csv_and_have_any_lower_case_tag() {
    for (line, word, frequency, tag) in [
        ("云原生数据湖,100,n", "云原生数据湖", Some(100), Some("n")),
        ("\"云原生数据湖\";100;;", "云原生数据湖", Some(100), None),
        ("黑洞云盘 1000 loc", "黑洞云盘", Some(1000), None),
        ("黑洞云盘\tproduct", "黑洞云盘", None, None),
        ("new york", "new york", None, None),
        ("new york 10 city", "new york", Some(10), None),
    ] {
        let expected = UserWord { word: word.into(), frequency, tag: tag.map(String::from) };
        assert_eq!(UserWord::parse(line), Some(expected), "{line}");
    }
    let segmenter = Segmenter::new(Language::Chinese, UserWord::parse("黑洞云盘 1000 loc").into_iter().collect());
    assert_eq!(words(&segmenter, "打开黑洞云盘"), ["打开", "黑洞云盘"]);
}

#[test]
fn english_is_tagged_and_stemmed() {
    let tags: Vec<Pos> = Segmenter::new(Language::English, vec![]).tag("the dog eats.").iter().map(|t| t.pos).collect();
    assert_eq!(tags, [Pos::Pronoun, Pos::Noun, Pos::Verb, Pos::Punctuation]);
    assert_eq!(Language::English.term("running"), "run");
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn folding_keeps_the_number_of_characters(text in "\\PC{0,30}") {
        prop_assert_eq!(Folder::default().fold(&text).chars().count(), text.chars().count());
    }
}
