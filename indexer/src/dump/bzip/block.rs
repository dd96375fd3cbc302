//! Decodes one block: its Huffman codes, its moves to the front, its sorting, and its runs.

use lbzip2::{bitreader::BitReader, huffman::HuffmanTree, mtf::MtfDecoder};

use super::unsorting::unsort;

const LARGEST_BLOCK: usize = 900_000;
/// The code changes after so many symbols.
const GROUP_SYMBOLS: usize = 50;
const MAX_CODE_LENGTH: u8 = 20;
/// The symbols below this spell, in bijective binary, how often the byte at the front repeats.
const FIRST_MOVE: u16 = 2;
/// So many equal bytes are followed by the number of further ones.
const RUN_BYTES: usize = 4;
const TRUNCATED: Fault = "a block ends early";

type Fault = &'static str;

/// The bytes and the checksum of the block whose mark has just been read.
pub fn decode(bits: &mut BitReader) -> Result<(Vec<u8>, u32), Fault> {
    let stated_checksum = bits.read_u32(32).ok_or(TRUNCATED)?;
    if bits.read_bit().ok_or(TRUNCATED)? {
        return Err("a block is randomised, which no bzip2 since 0.9.5 does");
    }
    let origin = bits.read_u32(24).ok_or(TRUNCATED)? as usize;
    let sorted = sorted_bytes(bits)?;
    if origin >= sorted.len() {
        return Err("a block starts past its end");
    }
    let bytes = expand_runs(&unsort(&sorted, origin));
    if checksum(&bytes) != stated_checksum {
        return Err("a block's checksum differs");
    }
    Ok((bytes, stated_checksum))
}

/// The last column of the Burrows-Wheeler transform.
fn sorted_bytes(bits: &mut BitReader) -> Result<Vec<u8>, Fault> {
    let used = used_bytes(bits).ok_or(TRUNCATED)?;
    let code_count = bits.read_u8(3).ok_or(TRUNCATED)?;
    if used.is_empty() || !(2..=6).contains(&code_count) {
        return Err("a block's header is wrong");
    }
    let selectors = selectors(bits, code_count)?;
    let end_symbol = used.len() as u16 + 1;
    let codes: Vec<HuffmanTree> = (0..code_count).map(|_| code(bits, end_symbol)).collect::<Result<_, _>>()?;

    let mut order = [0; 256];
    order[..used.len()].copy_from_slice(&used);
    let mut recent = MtfDecoder::with_symbols(order);
    let mut bytes = Vec::with_capacity(LARGEST_BLOCK);
    let mut digit_value = 1;
    for code in selectors.into_iter().map(|selector| &codes[usize::from(selector)]) {
        for _ in 0..GROUP_SYMBOLS {
            let symbol = code.decode(bits).ok_or("a block holds an unknown code")?;
            if symbol == end_symbol {
                return Ok(bytes);
            }
            if symbol < FIRST_MOVE {
                bytes.resize(bytes.len() + (digit_value << symbol), recent.first());
                digit_value *= 2;
            } else {
                bytes.push(recent.decode((symbol - 1) as u8));
                digit_value = 1;
            }
            if bytes.len() > LARGEST_BLOCK {
                return Err("a block is too long");
            }
        }
    }
    Err(TRUNCATED)
}

/// The bytes that occur in the block, which come as a map of sixteen ranges and a map of each range.
fn used_bytes(bits: &mut BitReader) -> Option<Vec<u8>> {
    let set_bits = |map: u16| (0..16u8).filter(move |bit| map << bit & 0x8000 != 0);
    let mut used = vec![];
    for range in set_bits(bits.read_u16(16)?) {
        used.extend(set_bits(bits.read_u16(16)?).map(|byte| range * 16 + byte));
    }
    Some(used)
}

/// Which code each group of symbols uses.
fn selectors(bits: &mut BitReader, code_count: u8) -> Result<Vec<u8>, Fault> {
    let mut recent = MtfDecoder::new();
    let mut selectors = vec![];
    for _ in 0..bits.read_u16(15).ok_or(TRUNCATED)? {
        let mut place = 0;
        while bits.read_bit().ok_or(TRUNCATED)? {
            place += 1;
            if place == code_count {
                return Err("a block chooses a code that it lacks");
            }
        }
        selectors.push(recent.decode(place));
    }
    Ok(selectors)
}

/// A code is given by the length for each symbol, as steps from that of the one before.
fn code(bits: &mut BitReader, end_symbol: u16) -> Result<HuffmanTree, Fault> {
    let mut length = bits.read_u8(5).ok_or(TRUNCATED)?;
    let mut lengths = vec![];
    while lengths.len() <= usize::from(end_symbol) {
        if !(1..=MAX_CODE_LENGTH).contains(&length) {
            return Err("a code's length is wrong");
        }
        if !bits.read_bit().ok_or(TRUNCATED)? {
            lengths.push(length);
        } else if bits.read_bit().ok_or(TRUNCATED)? {
            length -= 1;
        } else {
            length += 1;
        }
    }
    let used_share: u32 = lengths.iter().map(|length| 1 << (MAX_CODE_LENGTH - length)).sum();
    if used_share > 1 << MAX_CODE_LENGTH {
        return Err("a code has more symbols than its lengths allow");
    }
    HuffmanTree::from_lengths(&lengths)
}

fn expand_runs(packed: &[u8]) -> Vec<u8> {
    // Marking every start of a run vectorises, and a search then skips the long stretches between them.
    let from = |offset: usize| packed.get(offset..).unwrap_or_default();
    let fours = from(0).iter().zip(from(1)).zip(from(2)).zip(from(3));
    let starts_run: Vec<u8> = fours.map(|(((a, b), c), d)| u8::from((a == b) & (a == c) & (a == d))).collect();

    let mut bytes = Vec::with_capacity(packed.len() + packed.len() / 8);
    let mut done = 0;
    while let Some(distance) = starts_run.get(done..).and_then(|rest| memchr::memchr(1, rest)) {
        let count_at = done + distance + RUN_BYTES;
        let further = packed.get(count_at).copied().unwrap_or(0);
        bytes.extend_from_slice(&packed[done..count_at]);
        bytes.resize(bytes.len() + usize::from(further), packed[count_at - 1]);
        done = count_at + 1;
    }
    bytes.extend_from_slice(from(done));
    bytes
}

/// bzip2's CRC-32 is zlib's with the bits in the other order, and zlib's has an instruction of its own.
fn checksum(bytes: &[u8]) -> u32 {
    let reversed: Vec<u8> = bytes.iter().map(|byte| byte.reverse_bits()).collect();
    crc32fast::hash(&reversed).reverse_bits()
}
