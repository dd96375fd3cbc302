//! Parallel bzip2, whatever the layout of its streams.
//!
//! Blocks are independent and start with a 48-bit mark at any bit. Every place that looks like a
//! mark is decoded. Each block says where the next starts, which weeds out chance marks and
//! notices a missing block.

mod block;
mod unsorting;

use std::{io, io::Read, sync::Arc};

use lbzip2::{BLOCK_MAGIC, FINAL_MAGIC, bitreader::BitReader};
use rayon::Scope;

use super::ahead::map_ahead;

const WINDOW: usize = 8 << 20;
/// More than any compressed block takes, so that a block that starts in a window ends in its overlap.
const OVERLAP: usize = 3 << 19;

/// A place where a block may start; or, at bit 0, the start of the file.
struct Candidate {
    window: Arc<Vec<u8>>,
    /// The bit of the file at which the window starts.
    base: u64,
    /// The bit of the window.
    bit: usize,
    last_window: bool,
}

#[derive(Default)]
struct Block {
    data: Vec<u8>,
    checksum: u32,
    /// The checksum of the whole stream, if the block ends one.
    stream_checksum: Option<u32>,
    /// The bit of the file at which the next block starts.
    next: Option<u64>,
}

/// The decompressed blocks of `input`, in order.
pub fn blocks(workers: &Scope<'_>, input: impl Read) -> impl Iterator<Item = io::Result<Vec<u8>>> {
    let decode = |found: io::Result<Candidate>| found.map(|found| (found.base + found.bit as u64, decode(&found)));
    let mut decoded = map_ahead(workers, candidates(input), decode);
    let (mut expected, mut running) = (Some(0), 0u32);
    std::iter::from_fn(move || {
        let start = expected.take()?;
        let fault = |cause| {
            io::Error::other(format!("the bzip2 data is truncated or corrupt after byte {} ({cause})", start / 8))
        };
        let block = match decoded.find(|found| !matches!(found, Ok((at, _)) if *at < start)) {
            Some(Ok((at, block))) if at == start => block.map_err(fault),
            Some(Err(error)) => Err(error),
            _ => Err(fault("a block is missing")),
        };
        Some(block.and_then(|block| {
            running = running.rotate_left(1) ^ block.checksum;
            if block.stream_checksum.is_some_and(|stated| stated != std::mem::take(&mut running)) {
                return Err(fault("the stream's checksum differs"));
            }
            expected = block.next;
            Ok(block.data)
        }))
    })
}

fn candidates(mut input: impl Read) -> impl Iterator<Item = io::Result<Candidate>> {
    let (mut overlap, mut base, mut ended) = (vec![], 0, false);
    let windows = std::iter::from_fn(move || {
        if ended {
            return None;
        }
        let mut window = Vec::with_capacity(WINDOW + OVERLAP);
        window.append(&mut overlap);
        let read = input.by_ref().take((WINDOW + OVERLAP - window.len()) as u64).read_to_end(&mut window);
        ended = window.len() < WINDOW + OVERLAP;
        if let Err(error) = read {
            return Some(vec![Err(error)]);
        }
        let mut bits = marks(&window);
        if !ended {
            bits.retain(|&bit| bit < WINDOW * 8);
            overlap.extend_from_slice(&window[WINDOW..]);
        }
        let window = Arc::new(window);
        let bits = (base == 0).then_some(0).into_iter().chain(bits);
        let found = bits.map(|bit| Ok(Candidate { window: window.clone(), base, bit, last_window: ended })).collect();
        base += WINDOW as u64 * 8;
        Some(found)
    });
    windows.flatten()
}

/// At each of the eight shifts, five whole bytes of the mark are known, and a byte search finds those.
fn marks(window: &[u8]) -> Vec<usize> {
    let mut bits = vec![];
    for shift in 0..8 {
        let shifted = (BLOCK_MAGIC << (16 - shift)).to_be_bytes();
        bits.extend(memchr::memmem::find_iter(&window[1..], &shifted[1..6]).map(|byte| byte * 8 + shift));
    }
    bits.sort_unstable();
    bits
}

fn decode(found: &Candidate) -> Result<Block, &'static str> {
    let mut bits = BitReader::from_bit_offset(&found.window, found.bit);
    let mut block = Block::default();
    let mut between_streams = found.base == 0 && found.bit == 0;
    if !between_streams {
        bits.read_u64(48).filter(|&mark| mark == BLOCK_MAGIC).ok_or("no block starts here")?;
        (block.data, block.checksum) = block::decode(&mut bits)?;
    }
    loop {
        if between_streams {
            if bits.remaining() == 0 && found.last_window {
                return Ok(block);
            }
            bits.read_u32(32).filter(|header| header.to_be_bytes().starts_with(b"BZh")).ok_or("no stream follows")?;
        }
        let start = found.base + bits.position() as u64;
        match bits.read_u64(48) {
            Some(BLOCK_MAGIC) => return Ok(Block { next: Some(start), ..block }),
            Some(FINAL_MAGIC) => {
                let stated = bits.read_u32(32).ok_or("the stream has no checksum")?;
                // Any further stream end belongs to an empty stream.
                block.stream_checksum.get_or_insert(stated);
                let padding = bits.position().wrapping_neg() % 8;
                BitReader::skip(&mut bits, padding);
                between_streams = true;
            }
            _ => return Err("the stream does not end"),
        }
    }
}
