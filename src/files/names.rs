//! What people write above their columns.

/// The fields of a document, each with its usual name first.
pub const DOCUMENT: [&[&str]; 5] = [
    &["text", "content", "body", "abstract", "document", "正文", "内容", "內容", "文本", "摘要"],
    &["title", "headline", "标题", "標題"],
    &["id", "编号", "編號", "序号", "序號"],
    &["keywords", "keyword", "tags", "关键词", "關鍵詞", "关键字"],
    &["label", "category", "class", "类别", "類別", "分类", "分類", "标签"],
];

/// The one field of a list.
#[rustfmt::skip]
pub const LIST: [&[&str]; 1] = [&[
    "text", "q", "question", "query", "sentence", "word", "title", "candidate", "faq",
    "文本", "问题", "問題", "标准问", "句子", "词语", "詞語", "词", "标题", "標題",
]];

#[rustfmt::skip]
const IDS: &[&str] = &["", "id", "no", "nr", "index", "idx", "row", "pairid", "number", "编号", "序号", "編號", "序號"];

/// Columns that are never read, but tell a header from text.
const OTHERS: &[&str] = &["answer", "a", "url", "date", "source", "答案", "回答", "日期", "来源", "來源"];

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
    ["premise", "hypothesis"], ["查询", "标题"],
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

/// Whether a cell is the heading of a column that tables often have.
pub fn is_known(cell: &str) -> bool {
    let name = plain(cell);
    DOCUMENT.iter().chain(&LIST).chain([&IDS, &OTHERS]).any(|names| names.contains(&name.as_str()))
}

/// The place of the first of `names` that heads a column.
pub fn find(names: &[&str], header: &[String]) -> Option<usize> {
    let header: Vec<String> = header.iter().map(|cell| plain(cell)).collect();
    names.iter().find_map(|name| header.iter().position(|cell| cell == name))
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
