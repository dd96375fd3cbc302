//! The user's synonyms.

use std::sync::LazyLock;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use query::reading::{Detail, Lexicon};
use wikirel::{Index, Stage, TextMethod, VariantArray, WordMethod};

use crate::support::{Desk, SAMPLE_INDEX, field};

const SYNONYMS: &str = "# Our words\n呱呱兽，青蛙\n呱呱獸、Frog King\n格华止 => 二甲双胍\n苹果, 蛇果儿\ncat, 猫\n";

static INDEX: LazyLock<Index> = LazyLock::new(|| plain().with_synonyms(SYNONYMS).unwrap());

fn plain() -> Index {
    Index::open(&*SAMPLE_INDEX).unwrap()
}

fn desk() -> Desk {
    let desk = Desk::with_sample();
    desk.write("same.txt", SYNONYMS);
    desk
}

fn folded(index: &Index, text: &str) -> String {
    Lexicon::of(index).read(text.into(), Detail::Terms, &Stage::silent()).unwrap().folded
}

#[test]
fn members_are_one_word_by_every_method() {
    for &method in WordMethod::VARIANTS {
        let scorer = INDEX.word_scorer(method).unwrap();
        assert_eq!(scorer.value("格華止", "二甲双胍"), Some(1.0), "{method}");
        assert_eq!(scorer.value("FROG  king", "青蛙"), Some(1.0), "{method}");
        assert_eq!(
            scorer.value("呱呱兽", "昆虫"),
            plain().word_scorer(method).unwrap().value("青蛙", "昆虫"),
            "{method}"
        );
    }
    for &method in TextMethod::VARIANTS {
        assert_eq!(INDEX.text_scorer(method).value("格华止一天吃几片", "二甲双胍一天吃几片").unwrap(), 1.0, "{method}");
    }
}

#[test]
fn every_query_takes_them() {
    let desk = desk();
    let related = desk.json("related 呱呱兽 --top 4 --synonyms same.txt");
    assert_eq!(field(&related["related"], "text")[..2], ["青蛙", "Frog King"]);
    assert_eq!(desk.json("page 呱呱兽 --synonyms same.txt"), desk.json("page 青蛙"));

    desk.write("questions.txt", "呱呱兽吃什么\n");
    desk.write("faq.txt", "怪兽吃什么\n青蛙吃什么\n");
    let found = desk.json("match --queries questions.txt --candidates faq.txt --synonyms same.txt");
    assert_eq!(found["matches"][0]["text"], "青蛙吃什么");
    assert_eq!(found["matches"][0]["score"], 1.0);
}

#[test]
fn keywords_and_clusters_count_one_term_and_show_the_own_spelling() {
    let desk = desk();
    desk.write("one.txt", "呱呱獸在池塘。青蛙吃昆虫。青蛙会游泳。");
    let found = desk.json("keywords one.txt --method tfidf --synonyms same.txt");
    let keywords = field(&found["keywords"], "text");
    assert!(keywords[0] == "呱呱獸" && !keywords.contains(&"青蛙"), "{keywords:?}");
    desk.write("stop.txt", "呱呱兽");
    let stopped = desk.text("keywords one.txt --method tfidf --synonyms same.txt --stop-words stop.txt");
    assert!(!stopped.contains("呱呱"), "{stopped}");

    desk.write("many.txt", "呱呱兽吃昆虫\n呱呱兽在池塘\n足球比赛开始\n足球比赛结束\n");
    let clusters = desk.text("cluster many.txt --lines --k 2 --method tfidf --synonyms same.txt --json");
    assert!(clusters.contains("呱呱兽") && !clusters.contains("青蛙"), "{clusters}");
}

#[test]
fn a_member_inside_a_longer_word_stays() {
    let index = plain().with_synonyms("苹果, cat => 青蛙").unwrap();
    assert_eq!(folded(&index, "苹果和苹果酸, cat category"), "青蛙和苹果酸, 青蛙 category");

    let desk = Desk::with_wiki("en", &[("Automobile", "An automobile has wheels.")]);
    let english = Index::open(&desk.index).unwrap().with_synonyms("car, motor car, automobile").unwrap();
    assert_eq!(folded(&english, "Cars, a motor\ncar, a carpet"), "automobile, a automobile, a carpet");
}

#[test]
fn the_customisation_follows_the_content_alone() {
    let hash = |index: Index| Lexicon::of(&index).customisation();
    assert_eq!(hash(plain().with_user_dictionary("").with_synonyms("# none").unwrap()), 0);
    let both = hash(INDEX.clone().with_user_dictionary("池塘边"));
    assert_eq!(both, hash(plain().with_user_dictionary("池塘邊").with_synonyms(SYNONYMS).unwrap()));
    assert!(![0, hash(INDEX.clone()), hash(plain().with_user_dictionary("池塘边"))].contains(&both));
}

#[test]
fn a_bad_file_is_named_and_a_good_one_is_never_replaced() {
    let desk = desk();
    desk.write("bad.txt", "a, b\na => b => c\n");
    desk.fails("word a b --synonyms bad.txt", "bad.txt: line 2: there is more than one =>");
    desk.fails("word a b --synonyms missing.txt", "missing.txt");
    desk.write("many.txt", "青蛙\n足球\n");
    desk.fails("cluster many.txt --lines --synonyms same.txt --report same.txt", "is an input");
    desk.fails("train word many.txt --synonyms same.txt --out same.txt", "is an input");
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn tokens_lead_back_to_the_original(text in "(呱呱獸|青蛙|Frog King|ＣＡＴ|猫|格华止|三十|5|İ|软体| |\n|，|\\PC){0,12}") {
        for detail in [Detail::CanonicalTerms, Detail::TaggedTerms] {
            let reading = Lexicon::of(&INDEX).read(text.clone(), detail, &Stage::silent()).unwrap();
            let spellings = reading.spellings();
            for token in reading.tokens.iter().filter(|token| reading.word(token) == "青蛙") {
                prop_assert!(["呱呱獸", "青蛙", "Frog King"].contains(&spellings.of(&token.span())));
            }
        }
    }

    #[test]
    fn no_file_makes_it_panic(file in "(a|b c|蛙|\u{200b}|,|、|=>|\\\\|#| |\n|\\PC){0,20}") {
        if let Ok(index) = plain().with_synonyms(&file) {
            index.word_scorer(WordMethod::Blend).unwrap().related("a", 3).unwrap();
        }
    }
}
