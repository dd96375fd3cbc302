//! An index and models of each released format, which every later version must open. Never rebuild them.

use crate::support::{Desk, assert_near, field};

const FORMAT_1: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/format-1");

#[test]
fn format_1_opens_whole() {
    let mut desk = Desk::new();
    desk.index = format!("{FORMAT_1}/index").into();
    desk.text("verify");
    let page = desk.json("page 田雞");
    assert_eq!((page["title"].as_str(), field(&page["categories"], "title")), (Some("青蛙"), vec!["动物"]));
    assert_near(desk.score("word 青蛙 昆虫 --method category"), 0.5);
    assert!(
        desk.score("word 昆虫 水稻 --method esa") > 0.0
            && !field(&desk.json("related 青蛙")["related"], "text").is_empty()
    );

    assert!(desk.score(&format!("word 青蛙 昆虫 --model {FORMAT_1}/word.model")) > 0.0);
    let text = |pair: &str| desk.score(&format!("text {pair} --model {FORMAT_1}/text.model"));
    assert!(text("买水稻 卖水稻") < text("买水稻 我想要来点水稻"));
    desk.write("one.txt", "喜欢，青蛙、水稻。");
    for model in ["keywords.model", "boosted.model"] {
        assert_eq!(desk.json(&format!("keywords one.txt --model {FORMAT_1}/{model}"))["keywords"][0]["text"], "喜欢");
    }
}
