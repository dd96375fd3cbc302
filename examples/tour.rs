//! A tour of the library, on the bundled sample: `cargo run --release --example tour`

use wikirel::{ClusterOptions, Index, KeywordOptions, Result, TextMethod, WordMethod, files};

fn main() -> Result<()> {
    wikirel::build(&["sample/zhwiki-sample.xml"], "target/tour-index", &Default::default())?;
    let index = Index::open("target/tour-index")?;

    let words = index.word_scorer(WordMethod::Blend)?;
    println!("{:#?}", words.explain("苹果", "微软")?);
    println!("{:?}", words.related("李白", 5)?);
    println!("{:?}", index.text_scorer(TextMethod::Blend).score("医生给病人看病", "护士照顾病人")?);

    let news = files::read_documents(&["sample/news.jsonl"], false, &Default::default())?;
    println!("{:?}", wikirel::keywords_of(&index, &news[0], &KeywordOptions::default())?);

    let mut options = ClusterOptions::default();
    options.k = Some(3);
    for cluster in wikirel::cluster(&index, &news, &options)?.clusters {
        println!("{} documents: {}", cluster.size, cluster.label);
    }
    Ok(())
}
