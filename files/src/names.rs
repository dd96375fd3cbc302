//! What people write above their columns.

/// The names that each field may have, the usual one first.
pub type Names<const N: usize> = [&'static [&'static str]; N];

#[rustfmt::skip]
pub const DOCUMENT: Names<5> = [
    &[
        "text", "content", "body", "abstract", "document", "正文", "内容", "內容", "文本", "摘要",
        "article", "description", "message", "描述", "留言",
    ],
    &["title", "headline", "标题", "標題"],
    &["id", "编号", "編號", "序号", "序號"],
    &["keywords", "keyword", "tags", "关键词", "關鍵詞", "关键字"],
    &["label", "category", "class", "类别", "類別", "分类", "分類", "标签"],
];

/// The one field of a list.
#[rustfmt::skip]
pub const LIST: Names<1> = [&[
    "text", "q", "question", "query", "sentence", "word", "candidate", "faq",
    "文本", "问题", "問題", "标准问", "句子", "词语", "詞語", "词", "用户问",
    "title", "subject", "标题", "標題", "content", "body", "description", "message", "内容", "內容", "正文", "描述", "留言",
]];

/// Whose text it is, in front of a heading: 新闻标题, customer_message.
#[rustfmt::skip]
const OWNERS: &[&str] = &[
    "news", "article", "customer", "user", "ticket", "review", "created",
    "新闻", "新聞", "文章", "客户", "客戶", "用户", "用戶", "工单", "工單", "问题", "問題", "标准", "標準", "评论", "创建", "发布",
];

#[rustfmt::skip]
const IDS: &[&str] = &["", "id", "no", "nr", "index", "idx", "row", "pairid", "number", "编号", "序号", "編號", "序號"];

/// Columns that are never read, but tell a header from text.
#[rustfmt::skip]
const OTHERS: &[&str] = &[
    "answer", "a", "url", "date", "time", "source", "author", "status",
    "答案", "回答", "日期", "时间", "時間", "来源", "來源", "作者", "状态", "工单号",
];

/// The two texts of a pair are often one of these with 1 and 2, or with a and b.
#[rustfmt::skip]
const STEMS: &[&str] = &[
    "word", "w", "term", "text", "sentence", "sent", "s", "question", "q", "query", "title", "phrase", "concept",
    "item", "col", "column", "entity", "name", "string", "str", "input", "keyword",
    "词", "词语", "词汇", "单词", "文本", "句子", "问题", "问句", "标题", "查询", "概念", "实体", "列",
    "詞", "詞語", "詞彙", "單詞", "問題", "問句", "標題", "查詢",
];
const ENDINGS: [[&str; 2]; 5] = [["1", "2"], ["a", "b"], ["一", "二"], ["甲", "乙"], ["left", "right"]];

#[rustfmt::skip]
const PAIRS: &[[&str; 2]] = &[
    ["a", "b"], ["query", "title"], ["query", "candidate"], ["query", "document"], ["question", "answer"],
    ["question", "faq"], ["premise", "hypothesis"], ["source", "target"],
    ["查询", "标题"], ["问题", "答案"], ["問題", "答案"], ["用户问", "标准问"],
];

/// Any of these in a heading makes it that of scores.
#[rustfmt::skip]
const SCORES: &[&str] = &[
    "score", "label", "mean", "sim", "related", "relevance", "rating", "grade", "gold", "human",
    "分", "相似", "相关", "相關", "标签", "標籤", "平均", "等级", "等級", "人工",
];

/// A heading in lower case, without spaces, marks or a remark in brackets.
pub fn plain(cell: &str) -> String {
    let name = cell.split(['(', '（']).next().unwrap_or(cell);
    name.chars().filter(|c| c.is_alphanumeric()).take(40).flat_map(char::to_lowercase).collect()
}

pub fn is_id(cell: &str) -> bool {
    IDS.contains(&plain(cell).as_str())
}

pub fn is_score(cell: &str) -> bool {
    cell.chars().count() < 30 && SCORES.iter().any(|name| cell.to_lowercase().contains(name))
}

/// How many cells are headings that tables often have. A row with a number in it has none.
pub fn count_known(cells: &[String]) -> usize {
    let is_known = |cell: &&String| {
        let has = |names: &&[&str]| find(names, std::slice::from_ref(cell)).is_some();
        !plain(cell).is_empty() && DOCUMENT.iter().chain(&LIST).chain([&IDS, &OTHERS]).any(has)
    };
    if cells.iter().any(|cell| cell.parse::<f64>().is_ok()) { 0 } else { cells.iter().filter(is_known).count() }
}

/// The place of the first of `names` that heads a column, alone or else after an owner.
pub fn find(names: &[&str], header: &[String]) -> Option<usize> {
    let header: Vec<String> = header.iter().map(|cell| plain(cell)).collect();
    let after = |owners: &[&str]| {
        let heads = |cell: &String, name| cell.strip_suffix(name).is_some_and(|owner| owners.contains(&owner));
        names.iter().find_map(|&name| header.iter().position(|cell| heads(cell, name)))
    };
    after(&[""]).or_else(|| after(OWNERS))
}

/// Whether a list's column is a title with a body beside it. A FAQ means the one, and a ticket the other.
pub fn has_rival(column: usize, header: &[String]) -> bool {
    let [title, body] = [&["title", "subject", "标题", "標題"], DOCUMENT[0]].map(|names| find(names, header));
    title == Some(column) && body.is_some()
}

/// Whether the cells are 0, 1, 2..., perhaps after an empty one: what pandas writes above columns without names.
pub fn are_places(cells: &[String]) -> bool {
    let cells = cells.strip_prefix(&[String::new()]).unwrap_or(cells);
    cells.iter().enumerate().all(|(place, cell)| *cell == place.to_string())
}

/// The places of the headings of two texts: word1 and word2, 句子A and 句子B, query and title.
pub fn find_pair(header: &[String]) -> Option<[usize; 2]> {
    let header: Vec<String> = header.iter().map(|cell| plain(cell)).collect();
    header.iter().enumerate().find_map(|(first, name)| {
        let numbered = ENDINGS.iter().filter_map(|[own, other]| {
            name.strip_suffix(own).filter(|stem| STEMS.contains(stem)).map(|stem| format!("{stem}{other}"))
        });
        let listed = PAIRS.iter().filter(|[own, _]| own == name).map(|[_, other]| other.to_string());
        let partners: Vec<String> = numbered.chain(listed).collect();
        Some([first, (first + 1..header.len()).find(|&second| partners.contains(&header[second]))?])
    })
}

/// Whether the user names a column by its number from 1, and not by its heading.
pub fn is_number(name: &str) -> bool {
    name.parse::<usize>().is_ok()
}

/// The place of the column that the user names.
pub fn chosen(name: &str, header: &[String]) -> Result<usize, String> {
    let by_number = name.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let by_name = || header.iter().position(|cell| cell.to_lowercase() == name.to_lowercase());
    by_number
        .or_else(by_name)
        .ok_or_else(|| format!("--columns names {name:?}, but the first row is {}", shown(header)))
}

/// A row as a message quotes it, cut short.
pub fn shown(cells: &[String]) -> String {
    let short =
        |cell: &String| cell.char_indices().nth(40).map_or(cell.clone(), |(end, _)| format!("{}…", &cell[..end]));
    let more = (cells.len() > 12).then(|| "…".to_owned());
    format!("{:?}", cells.iter().take(12).map(short).chain(more).collect::<Vec<_>>())
}
