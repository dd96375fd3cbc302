//! Files that do not make one whole dump are refused.

use crate::support::{Desk, bzip2, gzip};

/// A dump of one article.
fn part(wiki: &str, id: u64) -> String {
    let page = format!("<page><title>页{id}</title><ns>0</ns><id>{id}</id><revision><text/></revision></page>");
    format!("<mediawiki xml:lang=\"zh\"><siteinfo><dbname>{wiki}</dbname></siteinfo>{page}</mediawiki>")
}

fn table(wiki: &str, name: &str, column: &str) -> String {
    format!("-- Host: db1    Database: {wiki}\nCREATE TABLE `{name}` (\n  `{column}` int\n);\n")
}

/// A dump that fails as truncated if it is read to its end, so that any other error came before that.
fn unreadable(wiki: &str) -> String {
    part(wiki, 1).replace("</mediawiki>", "")
}

#[test]
fn another_wiki_is_refused_before_the_long_read() {
    let desk = Desk::new();
    desk.write("a.xml", bzip2(unreadable("zhwiki").as_bytes()));
    let english = table("enwiki", "page_props", "pp_page");
    desk.write("zhwiki-renamed.sql.gz", gzip(english.as_bytes()));
    desk.write("enwiki-latest-page_props.sql", table("mine", "page_props", "pp_page"));
    desk.write("b.xml", part("zh_yuewiki", 2));
    desk.fails("index a.xml zhwiki-renamed.sql.gz", "is of enwiki, but a.xml is of zhwiki");
    desk.fails("index a.xml enwiki-latest-page_props.sql --partial", "is of enwiki");
    desk.fails("index a.xml b.xml", "is of zh_yuewiki");
    assert!(desk.run_with("index a.xml -", english.as_bytes()).err.contains("is of enwiki"));
    assert!(desk.run_with("index - b.xml", unreadable("zhwiki").as_bytes()).err.contains("is of zh_yuewiki"));
}

#[test]
fn a_far_date_is_refused_and_a_near_one_is_not() {
    let desk = Desk::new();
    let articles = "zhwiki-2026-01-01-p1p9.xml";
    desk.write(articles, part("zhwiki", 1));
    for date in ["20251220", "20250101"] {
        desk.write(&format!("zhwiki-{date}-page_props.sql"), table("zhwiki", "page_props", "pp_page"));
    }
    assert_eq!(desk.json(&format!("index {articles} zhwiki-20251220-page_props.sql"))["articles"], 1);
    desk.fails(&format!("index {articles} zhwiki-20250101-page_props.sql"), "is of 2025-01-01");
}

#[test]
fn a_missing_linktarget_is_noticed_before_the_long_read() {
    let desk = Desk::new();
    desk.write("a.xml", unreadable("zhwiki"));
    desk.write("zhwiki-categorylinks.sql", table("zhwiki", "categorylinks", "cl_target_id"));
    desk.fails("index a.xml zhwiki-categorylinks.sql", "add the linktarget dump");
}

/// Writes parts by their names and first pages, and returns the command that indexes them.
/// A name starts with `@` for a classic part and with `+` for one of the newer exports.
fn index_parts(desk: &Desk, parts: &[(&str, u64)]) -> String {
    let mut command = "index --structure-only".to_owned();
    for (name, first_page) in parts {
        let name = name.replace('@', "zhwiki-20261101-pages-articles").replace('+', "zhwiki-2026-11-01-");
        desk.write(&name, part("zhwiki", *first_page));
        command += &format!(" {name}");
    }
    command
}

#[test]
fn a_missing_part_is_refused_unless_that_is_meant() {
    let cases: [(&[(&str, u64)], &str); 8] = [
        (&[("@1.xml-p1p100.bz2", 1), ("@3.xml-p201p300.bz2", 201)], "part 2 is missing"),
        (&[("@-multistream2.xml-p101p200.bz2", 101)], "part 1 is missing"),
        (&[("@1.xml-p1p100.bz2", 1)], "the others are missing"),
        (&[("@3.xml.bz2", 201), ("@1.xml.bz2", 1)], "part 2 is missing"),
        (&[("@1.xml-p1p100.bz2", 1), ("@2.xml-p201p300.bz2", 201)], "pages 101 to 200"),
        (&[("+p1p100.xml.bz2", 1), ("+p201p300.xml.bz2", 201)], "pages 101 to 200"),
        (&[("+p101p200.xml.bz2", 101)], "pages 1 to 100"),
        (&[("+p1p100.xml.bz2", 1), ("renamed", 201)], "pages 101 to 200"),
    ];
    for (parts, cause) in cases {
        let desk = Desk::new();
        let command = index_parts(&desk, parts);
        desk.fails(&command, cause);
        desk.fails(&command, "--partial");
        assert_eq!(desk.json(&format!("{command} --partial"))["articles"], parts.len());
    }
}

#[test]
fn whole_sets_of_parts_are_accepted() {
    let cases: [&[(&str, u64)]; 4] = [
        &[("@2.xml-p201p300.bz2", 201), ("@1.xml-p1p100.bz2", 1), ("@2.xml-p101p200.bz2", 101)],
        &[("+p10p50000.xml.bz2", 10), ("+p50004p90000.xml.bz2", 50_004)],
        &[("@1.xml-p1p100.bz2", 1), ("renamed", 103), ("@3.xml-p201p300.bz2", 201)],
        &[("@.xml.bz2", 1), ("@3.xml-p201p300.bz2", 201)],
    ];
    for parts in cases {
        let desk = Desk::new();
        assert_eq!(desk.json(&index_parts(&desk, parts))["articles"], parts.len());
    }
}

#[test]
fn the_tables_show_a_gap_that_names_do_not() {
    let desk = Desk::new();
    desk.write("a.xml", part("zhwiki", 1));
    let rows: Vec<String> = (100..150).map(|page| format!("({page},'根','subcat')")).collect();
    let create = "CREATE TABLE `categorylinks` (\n`cl_from`,\n`cl_to`,\n`cl_type`\n);";
    desk.write("links.sql", format!("{create}\nINSERT INTO `categorylinks` VALUES {};\n", rows.join(",")));
    desk.fails("index a.xml links.sql", "lacks 50 of the 50 category pages");
    assert_eq!(desk.json("index a.xml links.sql --partial")["articles"], 1);
}
