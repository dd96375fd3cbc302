//! `form` and `order`: the words that two texts share, and how far they keep their order.

use foldhash::HashMap;

/// Where a word stands in each of two texts.
#[derive(Default)]
struct Places {
    in_a: Vec<usize>,
    in_b: Vec<usize>,
}

fn places(a: &[u64], b: &[u64]) -> HashMap<u64, Places> {
    let mut places = HashMap::<u64, Places>::default();
    for (place, &word) in a.iter().enumerate() {
        places.entry(word).or_default().in_a.push(place);
    }
    for (place, &word) in b.iter().enumerate() {
        places.entry(word).or_default().in_b.push(place);
    }
    places
}

/// 2 × shared words / all words.
pub fn form(a: &[u64], b: &[u64]) -> f64 {
    let shared: usize = places(a, b).values().map(|word| word.in_a.len().min(word.in_b.len())).sum();
    2.0 * shared as f64 / (a.len() + b.len()).max(1) as f64
}

/// The share of the pairs that keep their order, among the words that occur once in each text.
pub fn order(a: &[u64], b: &[u64]) -> f64 {
    let places = places(a, b);
    let once_in_each = a.iter().map(|word| &places[word]).filter(|word| word.in_a.len() == 1 && word.in_b.len() == 1);
    let in_b: Vec<usize> = once_in_each.map(|word| word.in_b[0]).collect();
    let inversions_before = |at: usize| in_b[..at].iter().filter(|&&earlier| earlier > in_b[at]).count();
    let inversions: usize = (0..in_b.len()).map(inversions_before).sum();
    match in_b.len() {
        0 => 0.0,
        1 => 1.0,
        count => 1.0 - 2.0 * inversions as f64 / (count * (count - 1)) as f64,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_repeated_word_is_shared_as_often_as_the_lesser_count_and_has_no_order() {
        assert_eq!(form(&[1, 1, 1, 2], &[1, 1, 3, 4]), 0.5);
        assert_eq!(order(&[1, 1, 2, 3], &[3, 2, 1]), 0.0);
        assert_eq!(order(&[1, 2, 3, 4], &[2, 1, 4, 3]), 1.0 - 2.0 / 6.0);
    }
}
