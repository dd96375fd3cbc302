// Every text of the page, in English and Chinese. Methods and signals go by their names in the API.

const count = (number, one, many = `${one}s`) => `${number.toLocaleString("en")} ${number === 1 ? one : many}`;

const STRINGS = {
  words: ["Words", "词语"],
  texts: ["Texts", "文本"],
  keywords: ["Keywords", "关键词"],
  clusters: ["Clusters", "聚类"],
  method: ["Method", "方法"],
  compare: ["Compare", "比较"],
  examples: ["Try", "示例"],
  none: ["None found.", "没有找到。"],
  working: ["Working…", "正在计算…"],
  unreachable: ["The server cannot be reached.", "无法连接服务器。"],
  info: [
    (dump, articles, categories, links) =>
      `${dump}: ${count(articles, "article")}, ${count(categories, "category", "categories")}, ${count(links, "link")}`,
    (dump, articles, categories, links) => `${dump}：${articles} 个条目，${categories} 个分类，${links} 条链接`,
  ],

  apiKey: ["API key", "API 密钥"],
  useKey: ["Use key", "使用密钥"],
  needsKey: ["This server needs an API key. It is kept in this tab only.", "此服务器需要 API 密钥。密钥只保存在当前标签页。"],
  wrongKey: ["The server refused that key.", "服务器拒绝了这个密钥。"],

  firstWord: ["First word", "第一个词"],
  secondWord: ["Second word", "第二个词"],
  relatedness: ["Relatedness", "相关度"],
  sense: [
    (word, title) => (word === title ? word : `${word} (${title})`),
    (word, title) => (word === title ? word : `${word}（${title}）`),
  ],
  quoted: [(word) => `“${word}”`, (word) => `“${word}”`],
  and: [" or ", "和"],
  unknown: [
    (words) => `No score: this method knows nothing of ${words}.`,
    (words) => `无法评分：此方法不认识${words}。`,
  ],
  guessed: [
    (word) => `The index lacks “${word}”, so it was pieced together and its score is lowered.`,
    (word) => `索引中没有“${word}”，其含义是推测的，分数已相应降低。`,
  ],
  noScore: ["This method has no score for these words.", "此方法无法为这两个词评分。"],
  categoryPath: ["Path through the categories", "分类路径"],
  noArticle: ["There is a path only when both words name an article.", "两个词都对应条目时才有分类路径。"],
  sameArticle: [(title) => `Both words name the article “${title}”.`, (title) => `两个词都指向条目“${title}”。`],
  noPath: ["No category joins the two articles.", "没有分类连接这两个条目。"],
  sharedLinks: ["Shared links", "共同链接"],
  sharedConcepts: ["Shared concepts", "共同概念"],

  firstText: ["First text", "第一段文本"],
  secondText: ["Second text", "第二段文本"],
  similarity: ["Similarity", "相似度"],
  grade: [(grade, name) => `Grade ${grade} of 3: ${name}`, (grade, name) => `等级 ${grade}/3：${name}`],
  grade0: ["unrelated", "无关"],
  grade1: ["somewhat related", "有些相关"],
  grade2: ["similar", "相似"],
  grade3: ["the same", "相同"],
  clash: [(kind, a, b) => `${kind}: “${a}” against “${b}”`, (kind, a, b) => `${kind}：“${a}”与“${b}”`],
  wordMatrix: ["Word against word", "词语矩阵"],
  matched: ["matched", "已配对"],
  matrixKey: ["Rows are the first text. Framed cells are the matched pairs.", "每行是第一段文本的一个词，带框的格子是配对的词。"],
  firstWords: [(most) => `Only the first ${most} words of a text are shown.`, (most) => `每段文本只显示前 ${most} 个词。`],
  noMatrix: ["No pairs of words were scored.", "没有为任何词对评分。"],

  document: ["Document", "文档"],
  top: ["How many", "数量"],
  findKeywords: ["Find keywords", "提取关键词"],
  inDocument: ["In the document", "文中位置"],
  article: [(title) => `Article: ${title}`, (title) => `条目：${title}`],
  keywordCount: [(number) => count(number, "keyword"), (number) => `${number} 个关键词`],

  dropFile: ["Drop a file here, or choose one", "把文件拖到这里，或选择文件"],
  fileKinds: [
    "Plain text, or JSON Lines, CSV or a workbook with a “text” column",
    "纯文本，或带有“text”或“正文”列的 JSON Lines、CSV、Excel 文件",
  ],
  lines: ["One document a line", "每行一篇文档"],
  column: ["Columns: text, title (optional)", "列：正文，标题（可不填）"],
  encoding: ["Encoding (optional)", "编码（可不填）"],
  k: ["Clusters (optional)", "类数（可不填）"],
  findClusters: ["Find clusters", "开始聚类"],
  tooLarge: [
    (most) => `The file is larger than ${most} MiB. Use the command line for it.`,
    (most) => `文件超过 ${most} MiB，请改用命令行。`,
  ],
  unreadable: ["The file cannot be read. Choose it again.", "无法读取文件，请重新选择。"],
  clusterCount: [
    (documents, clusters) => `${count(documents, "document")} in ${count(clusters, "cluster")}`,
    (documents, clusters) => `${documents} 篇文档，${clusters} 个类`,
  ],
  documentCount: [(number) => count(number, "document"), (number) => `${number} 篇文档`],
  firstDocuments: [(most) => `Only the first ${most} are shown.`, (most) => `只显示前 ${most} 篇。`],
  map: ["Map of the documents", "文档分布图"],
  mapKey: ["Each dot is a document. Similar ones lie close together.", "每个点是一篇文档，相似的文档彼此靠近。"],
  someDots: [(stride) => `One document in ${stride} is drawn.`, (stride) => `每 ${stride} 篇只画出一篇。`],
  wordless: [
    (number) => `Left out for having no words: ${count(number, "document")}.`,
    (number) => `${number} 篇文档没有词语，未参与聚类。`,
  ],

  blend: ["Blend", "综合"],
  structure: ["Structure", "结构"],
  "structure-clustered": ["Structure, by theme", "结构（按主题加权）"],
  category: ["Category path", "分类距离"],
  "category-depth": ["Category depth", "分类深度"],
  "category-content": ["Category content", "分类信息量"],
  links: ["Links out", "链出"],
  wlm: ["Links in (WLM)", "链入（WLM）"],
  esa: ["Concepts (ESA)", "概念（ESA）"],
  vectors: ["Vectors", "词向量"],
  characters: ["Characters", "共同字符"],
  definitions: ["Definitions", "释义"],
  matching: ["Word matching", "词语配对"],
  form: ["Words in common", "共同词语"],
  order: ["Word order", "词序"],
  overlap: ["Overlap", "字面重合"],
  sequence: ["Sequence", "顺序"],
  negation: ["Negation", "否定"],
  "number-clash": ["Number clash", "数字冲突"],
  quick: ["Quick, without the encoder", "快速（不运行编码器）"],
  encoder: ["Encoder", "句向量"],
  coverage: ["Coverage", "覆盖"],
  pooled: ["Word vectors", "词向量之和"],
  detail: ["Detail", "细节量"],
  translation: ["Two languages", "跨语言"],
  denial: ["Denial", "否定同一词"],
  opposite: ["Opposite", "反义"],
  direction: ["Direction", "方向相反"],
  "other-names": ["Other names", "其他名称"],
  "other-numbers": ["Other numbers", "其他数字"],
};

let isChinese = false;

export const language = () => (isChinese ? "zh" : "en");

/** Takes a language tag. All but Chinese get English. */
export function setLanguage(tag) {
  isChinese = /^zh\b/i.test(tag);
}

/** The text for a key. A signal that has none yet shows under its own name. */
export function t(key, ...values) {
  const text = STRINGS[key]?.[Number(isChinese)] ?? key;
  return typeof text === "function" ? text(...values) : text;
}

setLanguage(navigator.language);
