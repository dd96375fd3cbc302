//! Inverts the Burrows-Wheeler transform.
//!
//! Each byte names the place of the next, in a table that is larger than the fast caches. One walk through it would
//! wait for memory at every step, which took most of a build. So the walk is cut into stretches, of which many are
//! walked side by side and then joined.

use std::ops::Range;

/// So many stretches are walked at once.
const LANES: usize = 16;
/// A stretch starts at one place in so many.
const SPACING: usize = 512;

/// The walk from one starting place to the next.
#[derive(Clone, Default)]
struct Stretch {
    lane: usize,
    steps: Range<usize>,
    /// The stretch that follows it.
    next: usize,
}

/// The text whose sorted rotations end with the bytes of `last`. The text itself is the rotation at `origin`.
pub fn unsort(last: &[u8], origin: usize) -> Vec<u8> {
    let table = table(last);
    let first_place = (table[origin] >> u8::BITS) as usize;
    let (stretches, steps) = walk(&table, first_place % SPACING);

    // The walk of a periodic text comes round before its end, and then goes on through the same stretches.
    let mut text = Vec::with_capacity(last.len());
    let mut stretch = &stretches[first_place / SPACING];
    while text.len() < last.len() {
        text.extend(steps[stretch.steps.clone()].iter().map(|bytes| bytes[stretch.lane % LANES]));
        stretch = &stretches[stretch.next];
    }
    text.truncate(last.len());
    text
}

/// For each place, the next place above its own byte.
fn table(last: &[u8]) -> Vec<u32> {
    // Equal bytes come in runs, so one counter for each would wait for its own last write.
    let mut counts = [[0u32; 256]; 4];
    for (place, &byte) in last.iter().enumerate() {
        counts[place % 4][usize::from(byte)] += 1;
    }
    let mut starts = [0u32; 256];
    for byte in 1..256 {
        starts[byte] = starts[byte - 1] + counts.iter().map(|part| part[byte - 1]).sum::<u32>();
    }
    let mut table: Vec<u32> = last.iter().map(|&byte| byte.into()).collect();
    for (&byte, place) in last.iter().zip(0u32..) {
        let start = &mut starts[usize::from(byte)];
        table[*start as usize] |= place << u8::BITS;
        *start += 1;
    }
    table
}

/// Walks from each place that lies `offset` past a multiple of the spacing. Returns the stretches, and the bytes of each step.
fn walk(table: &[u32], offset: usize) -> (Vec<Stretch>, Vec<[u8; LANES]>) {
    let count = (table.len() - offset).div_ceil(SPACING);
    let start_of = |stretch: usize| stretch * SPACING + offset;
    let mut stretches = vec![Stretch::default(); count];
    let mut steps = Vec::with_capacity(table.len() / LANES + 8 * SPACING);
    let mut waiting = 0..count;
    // A lane that has nothing left to do walks on unheeded, which is cheaper than to ask at every step.
    let mut at_work: [Option<usize>; LANES] = std::array::from_fn(|_| waiting.next());
    let mut places = at_work.map(|stretch| start_of(stretch.unwrap_or(0)));
    let mut unfinished = count;
    while unfinished > 0 {
        let mut bytes = [0; LANES];
        let mut has_arrived = false;
        for (place, byte) in places.iter_mut().zip(&mut bytes) {
            let entry = table[*place];
            *byte = entry as u8;
            *place = (entry >> u8::BITS) as usize;
            has_arrived |= *place % SPACING == offset;
        }
        steps.push(bytes);
        if !has_arrived {
            continue;
        }
        for lane in 0..LANES {
            let Some(ended) = at_work[lane].filter(|_| places[lane] % SPACING == offset) else { continue };
            stretches[ended].lane = lane;
            stretches[ended].steps.end = steps.len();
            stretches[ended].next = places[lane] / SPACING;
            unfinished -= 1;
            at_work[lane] = waiting.next();
            if let Some(begun) = at_work[lane] {
                stretches[begun].steps.start = steps.len();
                places[lane] = start_of(begun);
            }
        }
    }
    (stretches, steps)
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn random_and_periodic_texts_come_back() {
        let mut random = learn::random(0);
        for (period, repeats) in [(1, 1), (1, 700), (3, 400), (600, 2), (511, 1), (513, 1), (20_000, 1)] {
            let text = (0..period).map(|_| random.random_range(0..4)).collect::<Vec<u8>>().repeat(repeats);
            let twice = text.repeat(2);
            let mut rotations: Vec<&[u8]> = twice.windows(text.len()).take(text.len()).collect();
            rotations.sort_unstable();
            let last: Vec<u8> = rotations.iter().map(|rotation| rotation[text.len() - 1]).collect();
            let origin = rotations.iter().position(|rotation| *rotation == text).unwrap();
            assert_eq!(unsort(&last, origin), text, "{period} × {repeats}");
        }
    }
}
