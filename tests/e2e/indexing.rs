//! What the tables hold.

mod vectors;

use serde_json::{Value, json};

use crate::support::{Desk, dump, field, gzip};

fn depths(page: &Value) -> Vec<(&str, u64)> {
    let categories = page["categories"].as_array().unwrap().iter();
    categories.map(|category| (category["title"].as_str().unwrap(), category["depth"].as_u64().unwrap())).collect()
}

#[test]
fn the_sample_has_its_pages() {
    let desk = Desk::with_sample();
    let info = desk.json("info");
    assert_eq!([&info["articles"], &info["redirects"], &info["disambiguations"]], [220, 27, 5]);
    assert_eq!(desk.json("page 周樹人")["title"], "鲁迅");
    assert!(desk.json("page 苹果")["senses"].as_array().unwrap().contains(&json!("苹果公司")));
    assert!(field(&desk.json("page 键盘")["categories"], "title").contains(&"计算机硬件"));
    desk.fails("page 没有这一页", "no page");
}

#[test]
fn a_word_finds_its_page_in_the_stated_order() {
    let desk = Desk::with_wiki(
        "zh",
        &[
            ("后", ""),
            ("後", ""),
            ("Red meat", ""),
            ("Red Meat", ""),
            ("軟體", ""),
            ("皇后", "[[Red Meat]]"),
            ("发", "#REDIRECT [[皇后]]"),
            ("發", ""),
            ("甲", "#REDIRECT [[乙]]"),
            ("乙", "#REDIRECT [[后]]"),
            ("丙", "#REDIRECT [[丁]]"),
            ("丁", "#REDIRECT [[丙]]"),
        ],
    );
    for (word, title) in [
        ("后", "后"),
        ("後", "後"),
        ("red_meat", "Red meat"),
        ("ＲＥＤ~MEAT", "Red Meat"),
        ("软件", "軟體"),
        ("发", "皇后"),
        ("髮", "發"),
        ("甲", "后"),
    ] {
        assert_eq!(desk.json(&format!("page {word}"))["title"], title, "{word}");
    }
    desk.fails("page 丙", "no page");
}

#[test]
fn links_are_counted_after_redirects_and_across_scripts() {
    let page = crate::formulas::tiny().json("page 昆虫");
    assert_eq!(page["links"], json!({"水稻": 1, "池塘": 2, "青蛙": 1}));
    assert_eq!(page["abstract_links"], json!({"水稻": 1, "池塘": 1}));
    assert_eq!((&page["in_links"], &page["anchors"]), (&json!(1), &json!({"昆虫": 1})));
}

#[test]
fn hidden_categories_go_and_unreached_ones_get_depths() {
    let pages = [
        (
            "文",
            "[[Category:藏]][[Category:藏二]][[Category:文學小作品]][[Category:旧名]][[Category:环下]][[Category:无页]][[Category:無頁]]",
        ),
        ("Category:藏", "__HIDDENCAT__"),
        ("Category:藏二", "{{追踪}}"),
        ("Template:追踪", "<includeonly>__HIDDENCAT__</includeonly>"),
        ("Category:旧名", "{{分類重定向|Category:新名}}"),
        ("Category:新名", "[[Category:页面分类]]"),
        ("Category:环下", "[[Category:环一]]"),
        ("Category:环一", "[[Category:环二]]"),
        ("Category:环二", "[[Category:环一]]"),
    ];
    let desk = Desk::with_wiki("zh", &pages);
    assert_eq!(depths(&desk.json("page 文")), [("新名", 1), ("无页", 1), ("环下", 2)]);
    desk.write("skip.txt", "无*\n");
    desk.json("index dump.xml --root-category 新名 --skip-categories skip.txt");
    assert_eq!(depths(&desk.json("page 文")), [("新名", 0), ("文學小作品", 1), ("环下", 2)]);
    desk.fails("index dump.xml --root-category 没有", "--root-category");
}

#[test]
fn templates_pass_on_disambiguation_wherever_they_stand() {
    let desk = Desk::with_wiki(
        "zh",
        &[
            ("甲", "{{多义}}"),
            ("乙", "{{消歧义说明}}"),
            ("丙", "__DISAMBIG__"),
            ("Template:多義", "#REDIRECT [[Template:外层]]"),
            ("Template:外层", "{{内层}}"),
            ("Template:内层", "__DISAMBIG__"),
            ("Template:消歧义说明", "<noinclude>{{内层}}</noinclude>"),
        ],
    );
    assert_eq!(
        ["甲", "乙", "丙"].map(|title| desk.json(&format!("page {title}"))["disambiguation"].clone()),
        [true, false, true]
    );
    let flags: Vec<Value> =
        desk.lines("extract dump.xml").iter().take(3).map(|page| page["disambiguation"].clone()).collect();
    assert_eq!(flags, [true, false, true]);
}

#[test]
fn a_switch_under_a_condition_is_no_switch() {
    let desk = Desk::with_wiki(
        "zh",
        &[
            ("文", "{{或多义}}[[Category:甲]][[Category:乙]][[Category:丙]]"),
            ("Category:甲", "{{或藏}}"),
            ("Category:乙", "{{或用藏}}"),
            ("Category:丙", "{{藏}}"),
            ("Template:或藏", "{{#ifeq:{{{hidden|}}}|yes|__HIDDENCAT__}}"),
            ("Template:或用藏", "{{#if:{{{1|}}}|{{藏}}}}"),
            ("Template:藏", "{{#if:{{{1|}}}|说明}}__HIDDENCAT__"),
            ("Template:或多义", "{{#switch:{{{1}}}|a={{disambig}}|b=__DISAMBIG__}}"),
        ],
    );
    let page = desk.json("page 文");
    assert_eq!(field(&page["categories"], "title"), ["乙", "甲"]);
    assert_eq!(page["disambiguation"], false);
}

#[test]
fn the_cantonese_wiki_has_its_own_names_for_namespaces() {
    let desk = Desk::new();
    let pages = [("甲", "乙[[圖:a.jpg|thumb|丙]][[類:丁]]")];
    desk.write("yue.xml", dump("yue", &pages));
    desk.write("zh.xml", dump("zh", &pages));
    let page = desk.json("extract yue.xml");
    assert_eq!([&page["categories"], &page["links"], &page["text"]], [&json!(["丁"]), &json!([]), &json!("乙")]);
    assert_eq!(desk.json("extract zh.xml")["links"], json!(["圖:a.jpg", "類:丁"]));
}

#[test]
fn a_build_says_when_the_root_is_missing_or_reaches_little() {
    let desk = Desk::new();
    let pages = [("文", "[[Category:甲]][[Category:乙]]"), ("Category:甲", "[[Category:根]]")];
    desk.write("dump.xml", dump("zh", &pages));
    assert!(desk.run("index dump.xml").err.contains("the root category was not found"));
    assert!(desk.run("index dump.xml --root-category 乙").err.contains("reaches only 1 of 3 categories"));
    assert!(!desk.run("index dump.xml --root-category 根").err.contains("warning"));
    assert_eq!(desk.json("index dump.xml --root-category 根")["rooted_categories"], 2);
}

#[test]
fn extract_prints_each_page_and_counts_the_rest() {
    let desk = Desk::new();
    let pages = dump("zh", &[("甲", "'''甲'''见[[乙|那个]]。\n== 节 ==\n[[乙]][[Category:类]]")]);
    desk.write(
        "dump.xml",
        pages.replace("</mediawiki>", "<page><title>空</title><ns>0</ns><id>9</id></page></mediawiki>"),
    );
    let expected = json!({
        "id": 1, "ns": 0, "title": "甲", "redirect": null, "disambiguation": false, "categories": ["类"],
        "abstract_links": ["乙"], "links": ["乙", "乙"], "abstract": "甲见那个。", "text": "甲见那个。\n节\n乙",
    });
    assert_eq!(desk.lines("extract dump.xml"), [expected]);
    assert!(desk.run("extract dump.xml").err.contains("1 page(s) without a revision"));
}

#[test]
fn an_oversized_page_is_named_and_the_build_goes_on() {
    let desk = Desk::new();
    let (large, huge) = ("x".repeat(wikirel::MAX_PAGE_BYTES + 1), "x".repeat(5 * wikirel::MAX_PAGE_BYTES));
    desk.write("dump.xml", dump("zh", &[("甲", ""), ("大", &large), ("巨", &huge), ("乙", "")]));
    let built = desk.json("index dump.xml");
    assert_eq!((&built["articles"], &built["skipped"]["oversized"]), (&json!(2), &json!(["大", "巨"])));
}

fn table(name: &str, columns: &[&str], rows: &[u8]) -> Vec<u8> {
    let columns: String = columns.iter().map(|column| format!("  `{column}` varbinary(255) NOT NULL,\n")).collect();
    let head = format!(
        "-- MariaDB dump 10.19\nCREATE TABLE `{name}` (\n{columns}  PRIMARY KEY (`a`,`b`)\n) ENGINE=InnoDB;\nINSERT INTO `{name}` VALUES"
    );
    [head.as_bytes(), rows, b";\n-- Dump completed on 2026-11-01\n"].concat()
}

#[test]
fn sql_dumps_add_categories_and_are_the_authority_on_properties() {
    let desk = Desk::with_wiki(
        "zh",
        &[("甲", "{{disambig}}[[Category:明]]"), ("乙", "[[Category:暗]]"), ("Category:暗", ""), ("Category:明", "")],
    );
    let old = [&b" (1,'O\\'Neil_(x),y','\xff\\\\','page'),"[..], "(4,'頁面分類','','subcat')".as_bytes()].concat();
    desk.write("old.sql", table("categorylinks", &["cl_from", "cl_to", "cl_sortkey", "cl_type"], &old));
    desk.write(
        "new.sql.gz",
        gzip(&table("categorylinks", &["cl_from", "cl_type", "cl_target_id"], b"\n(1,'page',70),\n(4,'subcat',71)")),
    );
    desk.write(
        "targets.sql",
        table(
            "linktarget",
            &["lt_id", "lt_namespace", "lt_title"],
            " (70,14,'O''Neil_(x),y'),(71,14,'頁面分類'),(72,0,'甲')".as_bytes(),
        ),
    );
    desk.write(
        "props.sql",
        table(
            "page_props",
            &["pp_page", "pp_propname", "pp_sortkey"],
            b" (2,'disambiguation',NULL),(3,'hiddencat',NULL)",
        ),
    );
    for files in ["dump.xml old.sql props.sql", "props.sql new.sql.gz dump.xml targets.sql"] {
        desk.json(&format!("index {files}"));
        let (first, second) = (desk.json("page 甲"), desk.json("page 乙"));
        assert_eq!((depths(&first), depths(&second)), (vec![("O'Neil (x),y", 1), ("明", 1)], vec![]));
        assert_eq!([&first["disambiguation"], &second["disambiguation"]], [false, true]);
    }
    desk.fails("index dump.xml new.sql.gz", "linktarget");
    desk.fails("index props.sql", "XML dump");
    let whole = std::fs::read(desk.path("old.sql")).unwrap();
    for cut in [30, 45] {
        desk.write("cut.sql", &whole[..whole.len() - cut]);
        desk.fails("index dump.xml cut.sql", "truncated");
    }
}

#[test]
fn export_writes_the_tables() {
    let desk = crate::formulas::tiny();
    assert_eq!(desk.text("export redirects --out -"), "redirect\ttarget\n田鸡\t青蛙\n");
    assert!(desk.text("export links --out -").contains("\n昆虫\t池塘\t2\t1\n"));
    desk.text("export categories --out categories.tsv");
    let categories = std::fs::read_to_string(desk.path("categories.tsv")).unwrap();
    assert!(
        categories.contains("\narticle\t青蛙\t两栖动物\t3\n") && categories.contains("\ncategory\t两栖动物\t动物\t2\n")
    );
}
