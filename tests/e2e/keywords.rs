//! Keywords that are whole, distinct and on topic.

use crate::support::{Desk, field};

const METHODS: [&str; 6] = ["blend", "tfidf", "textrank", "textrank-span", "kl", "boosted"];

fn keywords(desk: &Desk, text: &str, options: &str) -> Vec<String> {
    desk.write("one.txt", text);
    let found = desk.json(&format!("keywords one.txt {options}"));
    field(&found["keywords"], "text").into_iter().map(String::from).collect()
}

#[track_caller]
fn assert_has(found: &[String], keyword: &str) {
    assert!(found.iter().any(|each| each == keyword), "{keyword} is not in {found:?}");
}

#[track_caller]
fn assert_none_holds(found: &[String], pieces: &[&str]) {
    for piece in pieces {
        assert!(found.iter().all(|each| !each.to_lowercase().contains(piece)), "{piece} is in {found:?}");
    }
}

#[test]
fn a_noun_of_one_character_can_be_a_keyword() {
    let desk = Desk::with_sample();
    for (noun, text) in [
        ("锂", "锂是最轻的金属。电池需要锂，锂的价格今年大涨，各国都在盐湖里寻找锂。"),
        ("猫", "猫是常见的宠物。猫喜欢晒太阳，也会捉老鼠。很多家庭都养猫，因为猫很安静。"),
        ("熵", "熵是热力学的概念。孤立系统的熵不会减少，所以熵的变化指出了时间的方向。"),
    ] {
        assert_has(&keywords(&desk, text, "--top 3"), noun);
    }
    let found = keywords(&desk, "有人在医院排队，人很多，医生给每个人看病，人都满意。", "--top 20");
    assert!(!found.contains(&"人".into()), "{found:?}");
}

#[test]
fn a_character_of_the_users_dictionary_can_be_a_keyword() {
    let desk = Desk::with_sample();
    desk.write("words.txt", "钴 n\n");
    assert_has(&keywords(&desk, "这座矿山出产钴，产品供应电池工厂。", "--top 5 --user-dict words.txt"), "钴");
}

#[test]
fn names_stay_whole() {
    let desk = Desk::with_sample();
    for (name, piece, text) in [
        ("歼-20", "20", "歼-20战斗机亮相航展。空军表示，歼-20战斗机已经列装，国产歼-20的性能先进。"),
        ("运-20", "20", "两架运-20运输机抵达机场。运-20运输机装载了救灾物资。"),
        ("莉娜·沃伦", "沃伦", "作家莉娜·沃伦出版了小说。莉娜·沃伦说，小说写了十年。读者喜欢莉娜·沃伦的故事。"),
        ("德米特里·卡拉什尼科", "卡拉", "教练德米特里·卡拉什尼科辞职。球队感谢德米特里·卡拉什尼科的贡献。"),
        ("凯文-杜兰特", "杜兰", "前锋凯文-杜兰特得到三十分。教练称赞凯文-杜兰特的防守。"),
        ("β-内酰胺", "内酰胺", "β-内酰胺是抗生素的核心结构，细菌会分解β-内酰胺。"),
    ] {
        for method in METHODS {
            let found = keywords(&desk, text, &format!("--top 30 --method {method}"));
            let with_piece: Vec<&String> = found.iter().filter(|each| each.contains(piece)).collect();
            assert!(!with_piece.is_empty() && with_piece.iter().all(|each| each.contains(name)), "{method}: {found:?}");
        }
    }
    assert_none_holds(&keywords(&desk, "频道：体育·财经·娱乐。体育新闻和财经新闻每天更新。", "--top 30"), &["·"]);
}

#[test]
fn no_piece_of_an_amount_is_a_keyword() {
    let text = "项目投资45,600万元，其中贷款1,250.5万美元。银行确认45,600万元已经到账，项目盈利851万元。";
    assert_none_holds(&keywords(&Desk::with_sample(), text, "--top 30"), &["600", "250", "851", "万"]);
}

#[test]
fn addresses_blobs_and_contractions_are_no_keywords() {
    let desk = Desk::with_sample();
    let junk = format!(
        "https://support.acme.io/drivers/setup?lang=fr helpdesk@acme.org acme.net/faq C:\\spool\\queue {} 9f86d081884c7d659a2f",
        "qwertyuiop".repeat(6)
    );
    let pieces =
        ["http", "acme", "drivers", "setup", "lang", "helpdesk", "faq", "spool", "qwerty", "9f86", "'", "’", "doesn"];
    let english = format!("They've said the printer doesn't work. It’s the printer, and we'll see {junk} now.");
    let chinese =
        format!("打印机坏了，屏幕显示doesn't。请访问{junk}下载打印机的驱动程序。{}", "打印机需要维修。".repeat(6));
    for method in METHODS {
        for (text, topic) in [(&english, "printer"), (&chinese, "打印机")] {
            let found = keywords(&desk, text, &format!("--top 30 --method {method}"));
            assert_none_holds(&found, &pieces);
            assert!(found.iter().any(|each| each.contains(topic)), "{method}: {found:?}");
        }
    }
}

#[test]
fn a_stop_phrase_is_in_no_keyword() {
    let desk = Desk::with_sample();
    desk.write("stop.txt", "machine learning\n风险管理系统\n");
    let english =
        "Machine learning helps banks. Machine\nlearning models and machine-learning tools find fraud in banks.";
    let chinese = "银行风险管理系统升级完成。风险管理系统平台保护银行的客户。";
    for method in METHODS {
        let options = format!("--top 30 --stop-words stop.txt --method {method}");
        let found = [english, chinese].map(|text| keywords(&desk, text, &options)).concat();
        assert_none_holds(&found, &["machine", "learning", "风险", "系统"]);
        assert_has(&found, "fraud");
    }
}

#[test]
fn near_repeats_take_one_place() {
    let desk = Desk::with_sample();
    let text = "欧盟对中国皮鞋发起反倾销调查，并准备采取反倾销措施。商务部认为反倾销调查缺乏依据，反倾销措施损害消费者。\
                制鞋企业将联合应对反倾销，律师说反倾销的关税很高。";
    for copies in [1, 8] {
        let found = keywords(&desk, &text.repeat(copies), "--top 5");
        assert_eq!(found.iter().filter(|each| each.contains("反倾销")).count(), 1, "{found:?}");
        assert_eq!(found.len(), 5);
    }
}

#[test]
fn filler_is_no_keyword() {
    let text =
        "业内人士认为，任何事物都有周期。有关人士说，第一季度的股票市场也是如此，任何事物都不例外，人士称股票会反弹。";
    let found = keywords(&Desk::with_sample(), text, "--top 10");
    assert_none_holds(&found, &["人士", "事物", "任何"]);
    assert!(found.iter().any(|each| each.contains("股票")), "{found:?}");
}

#[test]
fn a_notice_gives_its_company_and_not_its_disclaimer() {
    let text = "江苏青禾生物科技股份有限公司关于召开股东大会的公告\n\
                本公司及董事会全体成员保证公告内容的真实、准确和完整，对公告的虚假记载、误导性陈述或者重大遗漏负连带责任。\n\
                公司定于下月召开股东大会，审议利润分配方案。股东可以委托代理人出席股东大会。特此公告。";
    let desk = Desk::with_sample();
    let found = keywords(&desk, text, "--top 10");
    assert_eq!(found[0], "江苏青禾生物科技股份有限公司");
    assert_none_holds(&found, &["虚假", "误导", "遗漏", "连带"]);
    // The same words are the topic of a report on a fraud.
    let report = "证监会查明，这份年报存在虚假记载。虚假记载涉及收入和利润，证监会将处罚虚假记载的责任人。";
    assert_has(&keywords(&desk, report, "--top 5"), "虚假记载");
}

#[test]
fn a_keyword_has_each_of_its_places_in_the_text() {
    let desk = Desk::with_sample();
    let document = serde_json::json!({"title": "𠮷的軟體和钢琴", "text": "😀軟體很好。这个软件是新的軟體。"});
    desk.write("titled.jsonl", document.to_string());
    let found = desk.json("keywords titled.jsonl --top 20");
    let of = |text: &str| found["keywords"].as_array().unwrap().iter().find(|one| one["text"] == text).unwrap().clone();
    let places = serde_json::json!([{"start": 1, "end": 3}, {"start": 8, "end": 10}, {"start": 13, "end": 15}]);
    assert_eq!((&of("軟體")["spans"], &of("軟體")["start"]), (&places, &places[0]["start"]));
    assert!(of("钢琴")["start"].is_null());
}

#[test]
fn wrapping_the_lines_changes_no_keyword() {
    let desk = Desk::with_wiki("en", &[("Chemical element", "A kind of atom."), ("Radium", "A [[chemical element]].")]);
    let text = "The chemical element radium was found by Curie. The chemical element radium glows in the dark.";
    let keywords = |text: &str| {
        desk.write("text.jsonl", serde_json::json!({"text": text}).to_string());
        crate::support::field(&desk.json("keywords text.jsonl")["keywords"], "text").join(", ")
    };
    assert_eq!(keywords(&text.replacen("chemical ", "chemical \r\n ", 1)), keywords(text));
}
