// Why there is no answer, in the page's own words. The server's messages are English, and name the fields of its API.

import { html } from "./dom.js";
import { worded } from "./language.js";

/** What the server sends in place of an answer. The page makes some of its own. */
export class Refusal extends Error {
  constructor({ code, details, message }) {
    super(message ?? code);
    this.code = code;
    this.details = details ?? {};
  }
}

const number = (value) => value.toLocaleString("en");
const CHINESE_UNITS = { characters: "个字符", rows: "行", columns: "列", scores: "个分数" };

/** By code, in English and Chinese. A code after the name of a tab is for that tab only. */
const CAUSES = {
  unreachable: ["The server cannot be reached.", "无法连接服务器。"],
  too_many_requests: ["The server is busy. Try again in a moment.", "服务器正忙，请稍后再试。"],
  request_timeout: ["The upload stalled. Try again.", "上传中断，请重试。"],
  gateway_timeout: [
    "The work took longer than the server allows. Use the command line for it.",
    "计算时间超过了服务器的限制，请改用命令行。",
  ],
  internal_server_error: ["The server failed. Its log has the cause.", "服务器出错，原因记录在它的日志里。"],
  forbidden: [
    "The server does not answer at this address. Open it as localhost, or start it with an API key.",
    "服务器不接受这个地址。请通过 localhost 访问，或在启动时设置 API 密钥。",
  ],
  body_too_large: [
    ({ limit }) => `This is more than the ${limit} MiB that the server takes. Use the command line for it.`,
    ({ limit }) => `内容超过了服务器 ${limit} MiB 的上限，请改用命令行。`,
  ],
  too_many_items: [
    ({ limit }) => `The server takes at most ${number(limit)} rows at a time. Split the file, or use the command line.`,
    ({ limit }) => `服务器一次最多处理 ${limit} 行。请拆分文件，或改用命令行。`,
  ],
  too_large: [
    ({ limit, unit }) => `The input is above the limit of ${number(limit)} ${unit}.`,
    ({ limit, unit }) => `输入超过了 ${limit} ${CHINESE_UNITS[unit] ?? unit}的上限。`,
  ],
  needs_words: [
    "This needs word statistics, and the index was built with the structure only.",
    "此功能需要词语统计，而当前索引只包含结构。",
  ],
  no_page: [({ name }) => `The index has no page “${name}”.`, ({ name }) => `索引中没有页面“${name}”。`],
  no_category: [({ name }) => `The index has no category “${name}”.`, ({ name }) => `索引中没有分类“${name}”。`],
  no_collection: ["The server has no such collection.", "服务器上没有这个问答库。"],

  too_few_documents: [
    ({ clusters, documents }) => (documents > 1
      ? `The file has only ${documents} different documents with words, too few for ${clusters} clusters. Ask for fewer.`
      : "Clustering needs at least two different documents with words. Check the column of the texts."),
    ({ clusters, documents }) => (documents > 1
      ? `文件中只有 ${documents} 篇不同的有效文档，无法分成 ${clusters} 类。请减少类数。`
      : "聚类至少需要两篇不同的有效文档。请检查正文所在的列。"),
  ],
  "clusters out_of_range": [
    ({ least, most }) => `The number of clusters must be from ${least} to ${number(most)}.`,
    ({ least, most }) => `类数须在 ${least} 到 ${most} 之间。`,
  ],
  "classes out_of_range": [
    ({ least, most }) => `Give from ${least} to ${number(most)} labels.`,
    ({ least, most }) => `请输入 ${least} 到 ${most} 个标签。`,
  ],
  "classes malformed": ["Each label needs a name of its own.", "每个标签都要有名称，且不能重复。"],
  unknown_label: [
    ({ name }) => `The index knows nothing of the label “${name}”. Describe it in a few words after a colon.`,
    ({ name }) => `索引不认识标签“${name}”。请在冒号后用几个词描述它。`,
  ],

  upload_too_large: [
    ({ limit }) => `The file is larger than ${limit} MiB. Use the command line for it.`,
    ({ limit }) => `文件超过 ${limit} MiB，请改用命令行。`,
  ],
  unreadable: ["The file cannot be read. Choose it again.", "无法读取文件，请重新选择。"],
  empty_file: ["The file is empty.", "文件是空的。"],
  not_text: [
    "This is neither text nor an .xlsx workbook. Save it as CSV, .xlsx or plain text.",
    "这不是文本文件，也不是 .xlsx 工作簿。请另存为 CSV、.xlsx 或纯文本。",
  ],
  wrong_encoding: ["The text cannot be decoded for certain. Choose its encoding.", "无法正确解码文本，请选择文件的编码。"],
  mixed_encodings: ["The file mixes encodings. Save it in one.", "文件混用了多种编码，请统一编码后再保存。"],
  unclear_column: ["The column of the texts was not found. Choose it.", "找不到正文所在的列，请选择。"],
  uneven_row: [
    "The row has more cells than the table has columns. Put a text that holds the separator in quotes.",
    "这一行的单元格比表格的列多。含有分隔符的文本请加上引号。",
  ],
  not_json_lines: [
    "This is not JSON Lines. Each line must be one object, with its text as a string.",
    "这不是 JSON Lines 格式。每行须是一个对象，且正文是字符串。",
  ],
  unclear_sheet: ["Several sheets hold data. Choose one.", "多个工作表都有数据，请选择一个。"],
  file_too_large: [
    "The file has a row that is too long, or unpacks to too much. Save only the columns that you need, as CSV.",
    "文件中有过长的行，或解压后过大。请只保留需要的列，另存为 CSV。",
  ],
};

const UNKNOWN = [(message) => `The request failed: ${message}`, (message) => `请求失败：${message}`];
const AT_LINE = [(line, cause) => `Line ${line}: ${cause}`, (line, cause) => `第 ${line} 行：${cause}`];

export function causeOf({ code, details, message }, tab) {
  const texts = CAUSES[`${tab} ${code}`] ?? CAUSES[code];
  if (!texts) return worded(UNKNOWN, message);
  const cause = worded(texts, details);
  return details.line ? worded(AT_LINE, details.line, cause) : cause;
}

export const alertOf = (error, tab) => html("p", { class: "error", role: "alert" }, causeOf(error, tab));
