//! Random draws and made-up words. A word is computed from its rank, so a vocabulary of millions needs no table.

use rand::RngExt;
use std::sync::LazyLock;

/// Named outright because `SmallRng` may change its algorithm, and a seed should keep its dump.
pub type Rng = rand::rngs::Xoshiro256PlusPlus;

const SIMPLIFIED: &str = "国学东车电门马华龙书乐亚军县区汉语体会战爱云广张陈刘镇乡罗尔兰维纳机动线时长传队";
const TRADITIONAL: &str = "國學東車電門馬華龍書樂亞軍縣區漢語體會戰愛雲廣張陳劉鎮鄉羅爾蘭維納機動線時長傳隊";

/// Han characters, the common ones many times over, so that a uniform pick is skewed like real text.
static HAN: LazyLock<Vec<char>> = LazyLock::new(|| {
    let spread = (0..6000).filter_map(|i| char::from_u32(0x4e00 + i * 7919 % 20_900));
    let by_rank: Vec<char> = SIMPLIFIED.chars().chain(spread.filter(|&c| !TRADITIONAL.contains(c))).collect();
    (0..1 << 15).map(|i| by_rank[rank_at(f64::from(i) / 32768.0, by_rank.len(), 20.0)]).collect()
});

fn rank_at(quantile: f64, n: usize, flat: f64) -> usize {
    ((flat * ((1.0 + n as f64 / flat).powf(quantile) - 1.0)) as usize).min(n - 1)
}

/// A rank below `n`, with odds of about `1 / (rank + flat)`.
pub fn zipf(rng: &mut Rng, n: usize, flat: f64) -> usize {
    rank_at(rng.random(), n, flat)
}

fn hash(rank: usize) -> u64 {
    let x = (rank as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    let x = (x ^ x >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    x ^ x >> 31
}

/// The Han word of this rank: two to four characters.
pub fn han(rank: usize) -> impl Iterator<Item = char> {
    let bits = hash(rank);
    (0..[2, 2, 3, 4][(bits >> 62) as usize]).map(move |i| HAN[(bits >> (15 * i)) as usize % (1 << 15)])
}

/// The Latin word of this rank: two to four syllables.
pub fn latin(rank: usize) -> impl Iterator<Item = char> {
    let bits = hash(rank);
    let letters = [b"tnsrlhdcmpgbkvtn", b"aeiouaeioaeiaeoy"];
    (0..[4, 5, 6, 8][(bits >> 62) as usize]).map(move |i| letters[i % 2][(bits >> (4 * i)) as usize % 16].into())
}

pub fn title(rng: &mut Rng) -> String {
    let word = rng.random_range(0..1 << 30);
    match rng.random_range(0..100) {
        0..8 => latin(word).take(1).map(|c| c.to_ascii_uppercase()).chain(latin(word).skip(1)).collect(),
        8..18 => han(word).chain(" (".chars()).chain(han(zipf(rng, 2000, 2.0))).chain([')']).collect(),
        18..55 => han(word).collect(),
        _ => han(word).chain(han(zipf(rng, 50_000, 5.0))).chain(han(zipf(rng, 100, 2.0))).take(10).collect(),
    }
}

pub fn traditional(c: char) -> char {
    static PAIRS: LazyLock<Vec<(char, char)>> = LazyLock::new(|| SIMPLIFIED.chars().zip(TRADITIONAL.chars()).collect());
    PAIRS.iter().find(|pair| pair.0 == c).map_or(c, |pair| pair.1)
}
