//! `form` and `order`: the words that two texts share, and how far they keep their order.

use foldhash::HashMap;

/// The places of each word in both texts.
fn places<'a>(a: &[&'a str], b: &[&'a str]) -> HashMap<&'a str, [Vec<usize>; 2]> {
    let mut places = HashMap::<_, [Vec<usize>; 2]>::default();
    for (side, words) in [a, b].into_iter().enumerate() {
        words.iter().enumerate().for_each(|(place, &word)| places.entry(word).or_default()[side].push(place));
    }
    places
}

pub fn form(a: &[&str], b: &[&str]) -> f64 {
    let shared: usize = places(a, b).values().map(|[a, b]| a.len().min(b.len())).sum();
    2.0 * shared as f64 / (a.len() + b.len()).max(1) as f64
}

pub fn order(a: &[&str], b: &[&str]) -> f64 {
    let places = places(a, b);
    let place_in_b =
        |word| if let [[_], [place]] = places[word].each_ref().map(Vec::as_slice) { Some(*place) } else { None };
    let once: Vec<usize> = a.iter().filter_map(place_in_b).collect();
    let inversions: usize =
        (0..once.len()).map(|at| once[..at].iter().filter(|&&earlier| earlier > once[at]).count()).sum();
    match once.len() {
        0 => 0.0,
        1 => 1.0,
        count => 1.0 - 2.0 * inversions as f64 / (count * (count - 1)) as f64,
    }
}
