//! Wikitext, made by filling in patterns. `Writer::slot` says what each `%x` stands for.

use crate::wiki::Wiki;
use crate::words::{self, Rng, zipf};
use rand::RngExt;
use rand_distr::{LogNormal, Pareto};

const FUNCTION_WORDS: &[&str] =
    &["的", "的", "的", "，", "，", "，", "、", "是", "在", "和", "了", "为", "与", "于", "也", "其中", "以及"];

const INFOBOX: &str = "{{Infobox %E\n| name = %w\n| image = %e %n.jpg\n| caption = %w%w\n%*i}}\n";
const FIELDS: &[&str] = &["| %E_%E = %l\n", "| %E = %w\n", "| %E_%E = \n", "| %E = {{nowrap|{{convert|%n|km}}}}\n"];
const REFERENCES: &[&str] = &[
    "<ref>{{cite web |url=https://www.%e.example/%e/%n%n.html |title=%w%w%w |publisher=%w |access-date=%d |url-status=live }}</ref>",
    "<ref name=\"%e\">{{cite news |title=%e %e %e %e |url=https://%e.example/%h |date=%d |language=en |archive-date=%d }}</ref>",
    "<ref>{{cite book |author=%w |title=%w%w |publisher=%l |year=%y |pages=%n |isbn=978-7-%n-%n }}</ref>",
    "<ref name=\"%e\" />",
];
const INLINE: &[&str] = &["-{zh-cn:%w;zh-tw:%w}-", "{{link-en|%t|%e %e}}", "（{{lang|en|%e %e}}）", "%y年", "《%w》"];
const BLOCKS: &[&str] = &[
    "%p\n\n",
    "%p\n\n",
    "\n== %w ==\n%p\n\n",
    "\n=== %w ===\n%*b",
    "{| class=\"wikitable sortable\"\n! %w !! %w !! %w !! %w\n%*o|}\n",
    "[[File:%e %e %n.jpg|thumb|right|%w%l%w]]\n",
    "{{%T|%E={{%T|%w|%n}}|date=%d}}\n<!-- %w%w %e -->\n",
];
const TALK: &str = ":{{支持}}：%s--[[User:%E|%w]]（[[User talk:%E|留言]]） %d (UTC)\n* %l {{%T|%n}}\n";

/// Every hundredth category has a redirect, which is its name with this ending.
pub const OLD_NAME: &str = "（旧称）";

pub struct Writer<'a> {
    pub wiki: &'a Wiki,
    pub rng: Rng,
    pub text: String,
    pub topic: usize,
    /// Links written so far to each article.
    pub in_links: Vec<u32>,
}

impl Writer<'_> {
    pub fn article(&mut self, title: &str) {
        let size = self.size(2900.0, 1.15);
        if self.rng.random_bool(0.6) {
            self.fill(INFOBOX);
        }
        self.text.extend(["'''", title, "'''"]);
        self.fill("是%l的%w。%s\n\n");
        while self.text.len() < size {
            self.one_of(BLOCKS);
        }
        self.fill("\n== 参考文献 ==\n{{reflist}}\n{{%T}}\n\n%c");
        let usual = [(0.7, "%c"), (0.5, "%c"), (0.3, "%c%c"), (if size < 1500 { 0.6 } else { 0.0 }, "%S")];
        let huge = [(0.15, "[[Category:在世人物]]\n"), (0.25, "[[Category:%y年出生]]\n"), (0.3, "%H")];
        for (odds, pattern) in usual.into_iter().chain(huge) {
            if self.rng.random_bool(odds) {
                self.fill(pattern);
            }
        }
    }

    /// Returns the number of senses.
    pub fn disambiguation(&mut self, title: &str) -> usize {
        let senses = self.rng.sample(Pareto::new(2.5_f64, 1.9).expect("positive parameters")).min(500.0) as usize;
        self.text.extend(["'''", title, "'''可以指：\n"]);
        for _ in 0..senses {
            let sense = self.rng.random_range(0..self.wiki.articles);
            self.in_links[sense] += 1;
            self.text.extend(["* [[", &self.wiki.titles[sense], "]]"]);
            self.one_of(&["，%w的%w\n", "：%l的%w\n"]);
        }
        self.fill("\n{{disambig}}");
        senses
    }

    pub fn template(&mut self) {
        self.one_of(&[
            "{{Navbox\n| name = %e\n| title = %l\n| list1 =\n%*b%*b}}<noinclude>\n%c</noinclude>",
            "<includeonly>{{#if:{{{%E|}}}|{{%T|{{{1}}}}}|%w}}</includeonly><noinclude>{{Documentation}}</noinclude>",
            INFOBOX,
        ]);
    }

    pub fn discussion(&mut self) {
        let size = self.size(1300.0, 1.4);
        while self.text.len() < size {
            self.fill(TALK);
        }
    }

    fn size(&mut self, median: f64, sigma: f64) -> usize {
        self.rng.sample(LogNormal::new(median.ln(), sigma).expect("a finite sigma")).min(500_000.0) as usize
    }

    pub fn one_of(&mut self, patterns: &[&str]) {
        let pattern = patterns[self.rng.random_range(0..patterns.len())];
        self.fill(pattern);
    }

    /// `%x` is one slot and `%*x` a run of them.
    pub fn fill(&mut self, mut pattern: &str) {
        while let Some(at) = pattern.bytes().position(|byte| byte == b'%') {
            self.text.push_str(&pattern[..at]);
            let run = pattern.as_bytes()[at + 1] == b'*';
            let name = at + 1 + usize::from(run);
            for _ in 0..if run { self.rng.random_range(2..16) } else { 1 } {
                self.slot(pattern.as_bytes()[name]);
            }
            pattern = &pattern[name + 1..];
        }
        self.text.push_str(pattern);
    }

    fn slot(&mut self, name: u8) {
        let Self { wiki, rng, text, topic, .. } = self;
        match name {
            // Han words, of the page's topic or of the whole wiki.
            b'w' if rng.random_bool(0.4) => text.extend(words::han(5000 + *topic * 600 + zipf(rng, 1000, 1.0))),
            b'w' => text.extend(words::han(zipf(rng, 20_000 + wiki.articles * 2, 2.0))),
            // Latin words: any, and the few that name fields.
            b'e' => text.extend(words::latin(zipf(rng, 200_000, 2.0))),
            b'E' => text.extend(words::latin(zipf(rng, 200, 2.0))),
            // A number, any year, a recent year, a date and its parts.
            b'n' => number(text, zipf(rng, 10_000, 3.0)),
            b'y' => number(text, 2025 - zipf(rng, 126, 20.0)),
            b'r' => number(text, 2025 - zipf(rng, 20, 2.0)),
            b'd' => self.fill("%r-%M-%D"),
            b'M' => text.push_str(&"010203040506070809101112"[rng.random_range(0..12) * 2..][..2]),
            b'D' => number(text, rng.random_range(10..29)),
            // A digit of base 36, and an identifier made of them.
            b'x' => text.extend(char::from_digit(rng.random_range(0..36), 36)),
            b'h' => self.fill("%*x"),
            // Any title, a template, and an ordinary, a stub and a hidden category.
            b't' => text.push_str(&wiki.titles[rng.random_range(0..wiki.titles.len())]),
            b'T' => text.push_str(&template_name(zipf(rng, wiki.templates, 1.0))),
            b'c' => {
                let category = wiki.category_for(*topic, rng);
                let ending = if category.is_multiple_of(100) && rng.random_bool(0.2) { OLD_NAME } else { "" };
                text.extend(["[[Category:", &wiki.categories[category], ending, "]]\n"]);
            }
            b'S' => text.extend(["[[Category:", &stub_name(*topic % wiki.topics.isqrt()), "]]\n"]),
            b'H' => text.extend(["[[Category:", &hidden_name(zipf(rng, wiki.topics, 0.05)), "]]\n"]),
            // An infobox field, a list item, a table row, a link, a paragraph and a sentence.
            b'i' => self.one_of(FIELDS),
            b'b' => self.one_of(&["* %l、%l\n", "* %l：%w%w\n", "* %w（%y年）\n", "* [https://%e.example/%e %w%w]\n"]),
            b'o' => self.one_of(&[
                "|-\n| %y || %l || %w || %n\n",
                "|-\n| style=\"text-align:center; background:#f0f0f0\" | %d || %w || %n || %n\n",
            ]),
            b'l' => self.link(),
            b'p' => (0..rng.random_range(2..7)).for_each(|_| self.sentence()),
            b's' => self.sentence(),
            _ => unreachable!("no slot is named {}", char::from(name)),
        }
    }

    fn sentence(&mut self) {
        for _ in 0..self.rng.random_range(4..17) {
            match self.rng.random_range(0..100) {
                0..13 => self.link(),
                13..16 => self.one_of(INLINE),
                _ => self.slot(b'w'),
            }
            if self.rng.random_bool(0.4) {
                self.one_of(FUNCTION_WORDS);
            }
        }
        self.fill("%w。");
        if self.rng.random_bool(0.6) {
            self.one_of(REFERENCES);
        }
    }

    fn link(&mut self) {
        let Self { wiki, rng, text, topic, in_links } = self;
        let pages = wiki.articles + wiki.redirects.len();
        let mut target = match rng.random_range(0..10) {
            0 => pages + zipf(rng, wiki.titles.len() - pages, 1000.0),
            1..5 => zipf(rng, wiki.articles, 4.0),
            _ => *topic + wiki.topics * zipf(rng, (wiki.articles - *topic).div_ceil(wiki.topics), 10.0),
        };
        if let Some(aliases) = wiki.aliases.get(target) {
            in_links[target] += 1;
            if !aliases.is_empty() && rng.random_bool(0.23) {
                target = aliases[rng.random_range(0..aliases.len())];
            }
        }
        text.push_str("[[");
        if rng.random_bool(0.15) {
            text.extend(wiki.titles[target].chars().map(words::traditional));
        } else {
            text.push_str(&wiki.titles[target]);
        }
        self.one_of(&["]]", "]]", "]]", "|%w]]"]);
    }
}

/// Several times faster than `write!`.
fn number(text: &mut String, n: usize) {
    if n >= 10 {
        number(text, n / 10);
    }
    text.push(char::from(b'0' + (n % 10) as u8));
}

pub fn template_name(template: usize) -> String {
    let mut name: String = words::han(template).collect();
    number(&mut name, template);
    name
}

pub fn stub_name(stub: usize) -> String {
    template_name(stub) + "小作品"
}

pub fn hidden_name(hidden: usize) -> String {
    template_name(hidden) + "追踪"
}
