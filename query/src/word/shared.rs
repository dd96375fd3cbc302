//! What sorted lists have in common.

/// A galloping search looks this far ahead first, and then so many times further.
const GALLOP: usize = 4;

/// The pairs in the matrix of `a` by `b`, row by row.
pub fn cells<'a>(a: &'a [u32], b: &'a [u32]) -> impl Iterator<Item = (u32, u32)> + 'a {
    a.iter().flat_map(move |&a| b.iter().map(move |&b| (a, b)))
}

/// Calls `found` with both items for each key that two lists share.
#[inline]
pub fn of_two<T: Copy>(a: &[T], b: &[T], key: impl Fn(&T) -> u32, mut found: impl FnMut(T, T)) {
    let mut left = 0;
    let mut right = 0;
    while let (Some(x), Some(y)) = (a.get(left), b.get(right)) {
        if key(x) == key(y) {
            found(*x, *y);
        }
        // The processor cannot predict which side is behind, so there is no branch on it.
        left += usize::from(key(x) <= key(y));
        right += usize::from(key(y) <= key(x));
    }
}

/// Calls `found` with the row, the column and both items for each key that a list of `a` shares with a list of `b`.
pub fn of_many<'a, T: Copy + 'a>(
    a: impl Iterator<Item = &'a [T]>,
    b: impl Iterator<Item = &'a [T]>,
    key: impl Fn(&T) -> u32,
    mut found: impl FnMut(usize, usize, T, T),
) {
    // One merged list, so that two large disambiguation pages cost their sum and not their product.
    let mut merged: Vec<(T, u32)> = vec![];
    for (list, column) in b.zip(0..) {
        merged.extend(list.iter().map(|&item| (item, column)));
    }
    merged.sort_by_key(|(item, _)| key(item));
    for (row, list) in a.enumerate() {
        let mut rest = &merged[..];
        for item in list {
            rest = gallop(rest, |(other, _)| key(other) < key(item));
            for &(other, column) in rest.iter().take_while(|(other, _)| key(other) == key(item)) {
                found(row, column as usize, *item, other);
            }
        }
    }
}

/// What follows the first items, which are `before` it. It is quick when those are few.
fn gallop<T>(items: &[T], before: impl Fn(&T) -> bool) -> &[T] {
    let mut reach = GALLOP;
    while items.get(reach).is_some_and(&before) {
        reach *= GALLOP;
    }
    &items[items[..reach.min(items.len())].partition_point(before)..]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn many_lists_share_what_each_two_of_them_do() {
        let multiples = |step: usize| (0..500).step_by(step).collect::<Vec<u32>>();
        let rows = [multiples(97), multiples(2)];
        let columns = [multiples(3), vec![], multiples(1)];
        let mut together = [[0; 3]; 2];
        let lists = |lists| <[Vec<u32>]>::iter(lists).map(Vec::as_slice);
        of_many(lists(&rows), lists(&columns), |&key| key, |row, column, _, _| together[row][column] += 1);
        assert_eq!(together, [[2, 0, 6], [84, 0, 250]]);

        let mut alone = 0;
        of_two(&rows[1], &columns[0], |&key| key, |_, _| alone += 1);
        assert_eq!(alone, 84);
    }
}
