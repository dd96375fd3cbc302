use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::Value;
use std::collections::BTreeSet;
use text::Language;
use wikirel_indexer::wikitext::{Link, MAX_NESTING, Site, scan, scan_included};

fn site() -> Site {
    Site::new(Language::Chinese, &[])
}

fn strings(list: &Value) -> BTreeSet<&str> {
    list.as_array().into_iter().flatten().map(|item| item.as_str().unwrap()).collect()
}

fn targets(links: &[Link]) -> BTreeSet<&str> {
    links.iter().map(|link| link.target.as_str()).collect()
}

/// The cases hold what MediaWiki 1.39 finds in each text.
#[test]
fn every_case_holds() {
    let site = site();
    for line in include_str!("cases.jsonl").lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let (name, page) = (&case["name"], scan(&site, case["wikitext"].as_str().unwrap()));
        assert_eq!(targets(&page.links), strings(&case["links"]), "{name}");
        assert_eq!(
            page.categories.iter().map(String::as_str).collect::<BTreeSet<_>>(),
            strings(&case["categories"]),
            "{name}"
        );
        assert_eq!(
            page.redirect.as_ref().map(|title| site.full_name(title)).as_deref(),
            case["redirect"].as_str(),
            "{name}"
        );
        if case["abstract_links"].is_array() {
            assert_eq!(targets(&page.links[..page.abstract_links]), strings(&case["abstract_links"]), "{name}");
        }
        let (_, text) = page.text();
        strings(&case["text_has"])
            .iter()
            .for_each(|part| assert!(text.contains(part), "{name}: {text:?} lacks {part}"));
        strings(&case["text_lacks"])
            .iter()
            .for_each(|part| assert!(!text.contains(part), "{name}: {text:?} has {part}"));
    }
}

#[test]
fn further_markup_gives_these_links_and_this_text() {
    let cases: [(&str, &[&str], &str); 12] = [
        ("甲<REF>[[乙]]</Ref >丙", &["乙"], "甲丙"),
        ("<references><ref name=a>[[甲]]</ref></references>", &["甲"], ""),
        ("<onlyinclude>[[甲]]</onlyinclude>[[乙]]<includeonly>[[丙]]", &["乙", "甲"], "甲乙"),
        ("<nowiki>[[甲]]", &["甲"], "甲"),
        ("-{A|zh-tw:程式;zh-cn:程序}--{-|zh-cn:无}--{zh-hk:甲&amp;乙;zh-mo:丙}-", &[], "程序甲&乙"),
        ("{{lang|en|2=a=b}}{{lang-en|links=no|c}}{{{1|d}}}", &[], "a=bcd"),
        ("地球（{{IPA|x}}；{{audio|y}}）是行星（{{IPA|x}}，旧称地）", &[], "地球是行星（旧称地）"),
        ("[[::甲]][[Category:]][[a~~~]]", &[], "[[::甲]][[Category:]][[a~~~]]"),
        ("{{框|甲=[[乙}}丙[[丁]]", &["丁"], "丙丁"),
        ("<imagemap>\nFile:a.png|图\nrect 0 0 1 1 [[甲|乙]]\n</imagemap>", &["甲"], ""),
        ("* 甲\n#: 乙<br>丙\n----\n1 < 2", &[], "甲\n乙\n丙\n1 < 2"),
        ("{|\n! a !! b\n|-\n| x=\"1\" | [[甲|乙]] || 丙\n|}", &["甲"], "a b\n乙 丙"),
    ];
    for (wikitext, links, text) in cases {
        let page = scan(&site(), wikitext);
        assert_eq!(
            (targets(&page.links), page.text().1.as_str()),
            (links.iter().copied().collect(), text),
            "{wikitext}"
        );
    }
}

#[test]
fn a_dropped_template_parts_words_but_not_chinese_characters() {
    for (wikitext, text) in [
        ("1850{{x}}9 June", "1850 9 June"),
        ("'''one'''{{x}}{{y}}[[two]]", "one two"),
        ("end.{{cn}}Next{{cn}}, and{{cn}} so", "end. Next, and so"),
        ("图书{{注|x}}馆有3{{x}}层", "图书馆有3层"),
        ("H<sub>2</sub>O, [[cat]]s, hy{{shy}}phen", "H2O, cats, hyphen"),
        ("[[a#{{x}}|b]]", "b"),
    ] {
        assert_eq!(scan(&site(), wikitext).text().1, text, "{wikitext}");
    }
}

#[test]
fn inline_templates_show_their_words() {
    let cases: [(&str, &[&str], &str); 18] = [
        ("1850{{snd}}9 June", &[], "1850 – 9 June"),
        ("is {{convert|5|km|mi|abbr=on}} long", &[], "is 5 km long"),
        ("{{cvt|5|to|10|km|mi}}, {{convert|6|ft|2|in|m}}", &[], "5 to 10 km, 6 ft 2 in"),
        ("1{{frac|1|2}}", &[], "1 1/2"),
        ("{{Nowrap|New [[York]]}}{{'s}}", &["York"], "New York's"),
        ("said{{quote|text=To be|author=Hamlet}}then", &[], "said\nTo be\nHamlet\nthen"),
        ("{{cquote|学而时习之}}", &[], "学而时习之"),
        ("{{ill|Foo|de|Fu}}", &["Foo"], "Foo"),
        ("{{ill|Foo|de|Fu|lt=label}}", &["Foo"], "label"),
        ("{{ill|en|甲|Foo}}", &["甲"], "甲"),
        ("{{tsl|en|Foo||标签}}", &[], "标签"),
        ("{{tsl|en|Foo|甲|标签}}", &["甲"], "标签"),
        ("{{tsl|en|Foo}}", &[], "Foo"),
        ("{{le|甲|Foo|标签}}", &["甲"], "标签"),
        ("{{link-ja|甲|Foo|}}", &["甲"], "甲"),
        ("鲁迅（{{bd|1881年|9月25日|1936年|10月19日|catIdx=L}}）", &[], "鲁迅（1881年9月25日－1936年10月19日）"),
        ("{{hlist|a|b|class=c}}", &[], "a, b"),
        ("{{chem|H|2|O}}", &[], "H2O"),
    ];
    for (wikitext, links, text) in cases {
        let page = scan(&site(), wikitext);
        assert_eq!(page.text().1, text, "{wikitext}");
        assert_eq!(targets(&page.links), links.iter().copied().collect(), "{wikitext}");
    }
    assert_eq!(scan(&site(), "{{le|甲|Foo|标签}}").links[0].label.as_deref(), Some("标签"));
}

#[test]
fn only_conditions_take_back_the_switches_inside_them() {
    let long_condition = format!("{{{{#if:{}|__HIDDENCAT__}}}}", "长".repeat(1000));
    for (wikitext, is_hidden) in [
        ("{{#if:a|{{box|__HIDDENCAT__}}}}", false),
        ("{{{{{|safesubst:}}}#ifexpr:1|__HIDDENCAT__}}", false),
        ("{{yesno|{{{1}}}|yes=__HIDDENCAT__}}", false),
        (&long_condition, false),
        ("__HIDDENCAT__{{#if:a|__HIDDENCAT__}}", true),
        ("{{box|__HIDDENCAT__}}", true),
    ] {
        assert_eq!(scan_included(&site(), wikitext).hidden, is_hidden, "{wikitext}");
    }
}

#[test]
fn only_a_link_that_starts_a_list_item_leads_it() {
    let page = scan(&site(), "[[甲]]\n* 《[[乙]]》，[[丙]]的书\n* 一种[[丁]]\n## '''[[戊]]'''");
    let leading: Vec<&str> =
        page.links.iter().filter(|link| link.leads_item).map(|link| link.target.as_str()).collect();
    assert_eq!(leading, ["乙", "戊"]);
}

#[test]
fn a_template_passes_on_only_what_is_included() {
    assert!(scan_included(&site(), "<includeonly>__DISAMBIG__</includeonly>").disambiguation);
    assert!(!scan_included(&site(), "<noinclude>__DISAMBIG__</noinclude>").disambiguation);
    assert!(!scan_included(&site(), "<onlyinclude>x</onlyinclude>__DISAMBIG__").disambiguation);
}

#[test]
fn long_runs_of_unclosed_markup_keep_the_links_after_them() {
    for opening in ["{{a|", "[[a|", "-{", "<ref>", "<ref ", "[http://a ", "{{lang|en|", "{", "（{{a}}"] {
        let page = scan(&site(), &(opening.repeat(MAX_NESTING * 1000) + "\n[[甲]]"));
        assert_eq!(targets(&page.links), ["甲"].into(), "{opening}");
        assert!(page.text().1.ends_with('甲'), "{opening}");
    }
}

proptest! {
    #![proptest_config(Config { cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn the_scanner_never_panics(parts in prop::collection::vec(prop::sample::select(&[
        "[[", "]]", "[", "]", "{{", "}}", "{", "}", "-{", "}-", "|", "\n", "=", "==", ":", ";", "#", "*", " ", "'''", "甲", "é", "_",
        "<ref>", "</ref>", "<!--", "-->", "<nowiki>", "</nowiki>", "<gallery>", "</gallery>", "<poem>", "</poem>", "<br>", "File:",
        "Category:", "lang|", "le|", "formatnum:", "#if:", "convert|", "quote|", "zh-cn:", "&#", "%E4", "http://", "（", "）", "link=", "2=", "{|", "|}",
    ]), 0..40)) {
        static SITE: std::sync::LazyLock<Site> = std::sync::LazyLock::new(site);
        let page = scan(&SITE, &parts.concat());
        let (lead, text) = page.text();
        prop_assert!(text.starts_with(&lead) && page.abstract_links <= page.links.len());
    }
}
