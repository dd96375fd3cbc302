//! What sorted lists have in common.

/// Calls `found` with both items for each key that two lists share.
#[inline]
pub fn of_two<T: Copy>(a: &[T], b: &[T], key: impl Fn(&T) -> u32, mut found: impl FnMut(T, T)) {
    let (mut left, mut right) = (0, 0);
    while let (Some(x), Some(y)) = (a.get(left), b.get(right)) {
        if key(x) == key(y) {
            found(*x, *y);
        }
        // Which side is behind is a coin toss, so there is no branch on it.
        left += usize::from(key(x) <= key(y));
        right += usize::from(key(y) <= key(x));
    }
}

/// Calls `found` with the row, the column and both items for each key that a list of `a` shares with a list of `b`.
pub fn shared<'a, T: Copy + 'a>(
    a: impl Iterator<Item = &'a [T]>,
    b: impl Iterator<Item = &'a [T]>,
    key: impl Fn(&T) -> u32,
    mut found: impl FnMut(usize, usize, T, T),
) {
    // One merged list, so that two large disambiguation pages cost their sum and not their product.
    let mut merged: Vec<(T, u32)> = vec![];
    b.zip(0..).for_each(|(list, column)| merged.extend(list.iter().map(|&item| (item, column))));
    merged.sort_by_key(|(item, _)| key(item));
    for (row, list) in a.enumerate() {
        let mut rest = &merged[..];
        for item in list {
            let below = |(other, _): &(T, u32)| key(other) < key(item);
            let mut reach = 4;
            while rest.get(reach).is_some_and(below) {
                reach *= 4;
            }
            rest = &rest[rest[..reach.min(rest.len())].partition_point(below)..];
            for &(other, column) in rest.iter().take_while(|(other, _)| key(other) == key(item)) {
                found(row, column as usize, *item, other);
            }
        }
    }
}
