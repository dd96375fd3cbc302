// What each tab offers to try, by the language of the index.

const wordPairs = (...pairs) => pairs.map(([a, b]) => ({ name: `${a} · ${b}`, a, b }));

const CHINESE_DOCUMENTS = [
  {
    name: "科学",
    text: "玛丽·居里是研究放射性的先驱。她发现了化学元素镭，并两次获得诺贝尔奖，一次在物理学，一次在化学。"
      + "镭的放射性后来被医院用于治疗癌症，她对原子的研究也改变了物理学。",
  },
  {
    name: "交通",
    text: "连接北京和上海的高速铁路今天增开多趟列车。不少旅客表示，高速铁路比飞机更准时，"
      + "下了火车就能换乘地铁，省去了往返机场的时间。",
  },
];

const ENGLISH_DOCUMENTS = [
  {
    name: "Science",
    text: "Marie Curie was a pioneer of research on radioactivity. She discovered the chemical element radium, and won "
      + "the Nobel Prize twice, once in physics and once in chemistry. Hospitals later used radium to treat cancer.",
  },
  {
    name: "Travel",
    text: "More high-speed trains run between London and Paris from today. Passengers say that the train is more "
      + "punctual than the plane, and that it saves them the journey to the airport.",
  },
];

export const EXAMPLES = {
  zh: {
    words: wordPairs(["居里夫人", "镭"], ["李白", "杜甫"], ["电脑", "計算機"], ["苹果", "微软"], ["银行", "老虎"]),
    texts: [
      { name: "诗人", a: "李白是唐朝的诗人", b: "杜甫在唐朝写了很多诗" },
      { name: "电脑", a: "我的电脑感染了病毒", b: "我的計算機中了病毒" },
      { name: "否定", a: "医生治好了感冒", b: "医生没有治好感冒" },
    ],
    keywords: CHINESE_DOCUMENTS,
    entities: [{ name: "苹果", text: "我买了苹果和香蕉。苹果在同微软竞争。" }, ...CHINESE_DOCUMENTS],
    classes: [{ name: "新闻", labels: "体育\n医学：医生 医院 疾病\n软件：计算机 程序" }],
  },
  en: {
    words: wordPairs(["Marie Curie", "radium"], ["tiger", "lion"], ["computer", "Internet"], ["bank", "tiger"]),
    texts: [
      { name: "Poets", a: "Shakespeare was an English poet", b: "Milton wrote English poetry" },
      { name: "Computer", a: "My computer has a virus", b: "A virus infected my laptop" },
      { name: "Denial", a: "The doctor cured the cold", b: "The doctor did not cure the cold" },
    ],
    keywords: ENGLISH_DOCUMENTS,
    entities: ENGLISH_DOCUMENTS,
    classes: [{ name: "News", labels: "sport\nmedicine: doctor hospital disease\nsoftware: computer program" }],
  },
};
