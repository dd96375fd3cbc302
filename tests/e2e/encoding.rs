//! An index with a sentence encoder. `scripts/make_encoder_fixtures.py` wrote the tiny models and the expected vectors.

use std::{fs, path::Path, sync::LazyLock};

use serde_json::{Value, json};
use wikirel::{ExtendOptions, Index, Progress, TextMethod};

use crate::support::{Desk, FORMAT_1, SAMPLE, copy_folder, field};

pub const ENCODERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/encoders");

/// The sample with the default encoder, which is downloaded once.
static WITH_DEFAULT: LazyLock<Desk> = LazyLock::new(|| {
    let desk = Desk::with_index(&Path::new(env!("CARGO_TARGET_TMPDIR")).join("encoded-sample-index"));
    desk.json(&format!("index {SAMPLE} --encoder default"));
    desk
});

pub fn with_default() -> Desk {
    Desk::with_index(&WITH_DEFAULT.index)
}

/// The index of format 1, to be extended.
fn small() -> Desk {
    let desk = Desk::new();
    copy_folder(&Path::new(FORMAT_1).join("index"), &desk.index);
    desk
}

fn extended(desk: &Desk, model: &str) -> Index {
    let mut options = ExtendOptions::default();
    options.encoder = Some(model.into());
    wikirel::extend(&desk.index, &options).unwrap();
    Index::open(&desk.index).unwrap()
}

fn cosine(a: &[f32], b: &[f32]) -> f32 {
    assert_eq!(a.len(), b.len());
    a.iter().zip(b).map(|(a, b)| a * b).sum()
}

#[track_caller]
fn assert_agrees(index: &Index, name: &str) {
    let expected: Value = serde_json::from_slice(&fs::read(format!("{ENCODERS}/vectors.json")).unwrap()).unwrap();
    let texts: Vec<String> = serde_json::from_value(expected["texts"].clone()).unwrap();
    let vectors: Vec<Vec<f32>> = serde_json::from_value(expected["vectors"][name].clone()).unwrap();
    let found = index.embed_all(&texts, &Progress::default()).unwrap();
    let cosines: Vec<f32> = found.iter().zip(&vectors).map(|(a, b)| cosine(a, b)).collect();
    let mean = cosines.iter().sum::<f32>() / cosines.len() as f32;
    assert!(mean >= 0.995 && cosines.iter().all(|&cosine| cosine >= 0.96), "{name}: {cosines:?}");
}

#[test]
fn vectors_agree_with_sentence_transformers() {
    let desk = small();
    for name in ["tiny-bert", "tiny-xlm-r"] {
        assert_agrees(&extended(&desk, &format!("{ENCODERS}/{name}")), name);
    }
    assert_agrees(&Index::open(&WITH_DEFAULT.index).unwrap(), "default");
    assert_agrees(&extended(&desk, "all-MiniLM-L6-v2"), "all-MiniLM-L6-v2");

    let downloaded = fetch::model("all-MiniLM-L6-v2", &Progress::default(), |_| Ok(())).unwrap();
    copy_folder(&downloaded, &desk.path("cls"));
    desk.write("cls/1_Pooling/config.json", json!({"pooling_mode_cls_token": true}).to_string());
    assert_agrees(&extended(&desk, desk.path("cls").to_str().unwrap()), "all-MiniLM-L6-v2-cls");
}

#[test]
fn a_score_is_the_same_alone_and_in_any_batch_and_a_long_text_is_read_to_its_end() {
    let desk = small();
    let index = extended(&desk, &format!("{ENCODERS}/tiny-bert"));
    let scorer = index.text_scorer(TextMethod::Blend);
    let pairs: Vec<(String, String)> =
        (1..60).map(|length| ("青蛙吃".repeat(length), "水稻昆虫".repeat(length % 7))).collect();
    let together = scorer.score_all(&pairs).unwrap();
    for ((a, b), score) in pairs.iter().zip(together) {
        assert_eq!(scorer.value(b, a).unwrap(), score);
    }
    let ending_in = |end: &str| index.embed(&("青蛙".repeat(100) + &end.repeat(20))).unwrap();
    assert!(cosine(&ending_in("水稻"), &ending_in("退货")) < 0.9999);
}

#[test]
fn an_unsupported_model_is_refused_by_name_and_the_index_stays() {
    let desk = small();
    let manifest = fs::read(desk.path("index/manifest.json")).unwrap();
    for (file, from, to, cause) in [
        ("config.json", "\"bert\"", "\"mpnet\"", "cannot use the encoder model: its type is mpnet"),
        ("config.json", "\"gelu\"", "\"relu\"", "relu"),
        ("config.json", "\"num_hidden_layers\": 2", "\"num_hidden_layers\": 3", "lacks the weights encoder.layer.2"),
        ("config.json", "\"hidden_size\": 24", "\"hidden_size\": 0", "shape"),
        ("1_Pooling/config.json", "\"pooling_mode_lasttoken\": false", "\"pooling_mode_lasttoken\": true", "lasttoken"),
        ("modules.json", "1_Pooling", "../1_Pooling", "outside its folder"),
        ("vocab.txt", "[CLS]", "[START]", "lacks [CLS]"),
    ] {
        copy_folder(&Path::new(ENCODERS).join("tiny-bert"), &desk.path("model"));
        let name = format!("model/{file}");
        desk.write(&name, fs::read_to_string(desk.path(&name)).unwrap().replace(from, to));
        desk.fails("extend --encoder model", cause);
    }
    desk.fails("extend --encoder ./missing", "./missing: No such file");
    assert_eq!(fs::read(desk.path("index/manifest.json")).unwrap(), manifest);
    desk.text("verify");

    desk.json(&format!("index {SAMPLE} --structure-only"));
    desk.fails(&format!("extend --encoder {ENCODERS}/tiny-bert"), "an encoder needs word statistics");
}

#[test]
fn extending_does_not_put_a_new_checksum_on_damage() {
    let desk = small();
    let mut links = fs::read(desk.path("index/links.lists")).unwrap();
    links[4] ^= 1;
    desk.write("index/links.lists", links);
    desk.fails(&format!("extend --encoder {ENCODERS}/tiny-bert"), "links.lists");
}

#[test]
fn known_words_and_quick_texts_never_load_the_model() {
    let desk = Desk::new();
    copy_folder(&WITH_DEFAULT.index, &desk.index);
    // The file is too large to be checked at opening, so only loading the model can find this out.
    let weights = fs::File::options().write(true).open(desk.path("index/encoder-weights.safetensors")).unwrap();
    std::os::unix::fs::FileExt::write_all_at(&weights, &[0xff; 8], 0).unwrap();
    desk.write("news.jsonl", include_str!("../../sample/news.jsonl"));
    for command in [
        "word 医生 护士",
        "related 李白",
        "text 青蛙吃花呗 昆虫 --method quick",
        "keywords news.jsonl",
        "cluster news.jsonl",
    ] {
        desk.text(command);
    }
    assert!(desk.json("word 医生 护士 --explain")["explanation"]["signals"]["encoder"].as_f64().unwrap() > 0.2);
    for command in ["word 医生 花呗", "text 青蛙 昆虫"] {
        desk.fails(command, "damaged");
    }
}

#[test]
fn the_encoder_sees_paraphrases_and_translations_and_the_rest_sees_clashes() {
    let desk = with_default();
    assert_eq!(desk.json("info")["encoder"]["dimensions"], 384);
    crate::understanding::assert_share_right(&desk, 0.88);
    assert!(desk.score("text 如何重置密码 How~do~I~reset~my~password") > 0.6);
    assert!(desk.score("word 医生 doctor") > desk.score("word 医生 banana") + 0.2);
    desk.write("list.txt", "怎么退货\n忘记密码了\n发票抬头写错了\n");
    desk.write("query.txt", "I forgot my password");
    assert_eq!(
        field(&desk.json("match --queries query.txt --candidates list.txt")["matches"], "text")[0],
        "忘记密码了"
    );
}

#[test]
fn a_model_that_was_trained_with_an_encoder_needs_one() {
    let desk = with_default();
    desk.json(concat!("train text ", env!("CARGO_MANIFEST_DIR"), "/tests/golden/texts.tsv --out text.model"));
    assert!(desk.json("text 青蛙 昆虫 --model text.model")["parts"]["encoder"].is_number());
    Desk::with_sample()
        .fails(&format!("text 青蛙 昆虫 --model {}", desk.path("text.model").display()), "trained with an encoder");
}

#[test]
fn a_pieced_together_word_is_marked_and_scores_lower() {
    for desk in [Desk::with_sample(), with_default()] {
        let guess = desk.json("word 桌椅虎板 老虎");
        assert_eq!(guess["guessed"], json!(["桌椅虎板"]));
        assert!(guess["score"].as_f64().unwrap() < desk.score("word 狮子 老虎"), "{guess}");
        assert_eq!(desk.json("word 狮子 老虎")["guessed"], json!([]));
        assert_eq!(desk.json("related 桌椅虎板")["guessed"], json!(["桌椅虎板"]));
        assert!(desk.text("word 桌椅虎板 老虎").contains("guessed: 桌椅虎板"));
    }
}

#[test]
fn shared_characters_fill_half_of_a_list_at_most() {
    let desk = Desk::with_sample();
    for word in ["中国", "学生", "大学", "动物"] {
        let related = desk.json(&format!("related {word}"));
        let texts = field(&related["related"], "text");
        assert!(texts.iter().filter(|text| text.contains(|c| word.contains(c))).count() <= 5, "{texts:?}");
    }
}
