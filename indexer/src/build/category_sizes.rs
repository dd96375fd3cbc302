//! How many articles lie under each category, at any depth.
//!
//! Walking up the tree from every article would take a billion steps on zhwiki. But articles are numbered in random
//! order, so the number that it takes to find the first few under a category tells its size. Walks stop at a category
//! whose size is settled, because the sizes of its ancestors are then settled too.

use store::{ListsBuilder, NONE};

/// Sizes below this are exact. A larger one is estimated from the ids of the first so many articles.
const EXACT_COUNT: u32 = 64;

#[derive(Clone, Copy)]
struct Tally {
    size: u32,
    /// The latest article that was counted, so that one with several paths to the category counts once.
    last_article: u32,
}

/// The size of each category, given the parents of each category and the categories of each article.
pub fn category_sizes(parents: &ListsBuilder<u32>, article_categories: &ListsBuilder<u32>) -> Vec<u32> {
    let all_articles = article_categories.len() as u64;
    let mut tallies = vec![Tally { size: 0, last_article: NONE }; parents.len()];
    let mut pending = vec![];
    for (article, categories) in article_categories.iter() {
        pending.extend_from_slice(categories);
        while let Some(category) = pending.pop() {
            let tally = &mut tallies[category as usize];
            if tally.size >= EXACT_COUNT || tally.last_article == article {
                continue;
            }
            tally.last_article = article;
            tally.size += 1;
            if tally.size == EXACT_COUNT {
                let articles_seen = u64::from(article) + 1;
                tally.size = (u64::from(EXACT_COUNT) * all_articles / articles_seen) as u32;
            }
            pending.extend_from_slice(parents.get(category));
        }
    }
    tallies.into_iter().map(|tally| tally.size).collect()
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;

    #[test]
    fn an_article_counts_once_through_diamonds_and_cycles() {
        // 3 is under 1 and 2, both are under 0, and 0 is under 1 again.
        let parents = [vec![1], vec![0], vec![0], vec![1, 2]].into_iter().collect();
        let articles = [vec![3], vec![1, 2], vec![0], vec![]].into_iter().collect();
        assert_eq!(category_sizes(&parents, &articles), [3, 3, 2, 1]);
    }

    #[test]
    fn the_largest_exact_size_is_exact_wherever_its_articles_are() {
        let parents = [vec![]].into_iter().collect();
        let articles = (0..1000).map(|article| (article < EXACT_COUNT - 1).then_some(0)).collect();
        assert_eq!(category_sizes(&parents, &articles), [EXACT_COUNT - 1]);
    }

    #[test]
    fn larger_sizes_are_estimated_without_bias() {
        const LEAVES: u32 = 100;
        const ARTICLES: u32 = 100_000;
        let root = LEAVES;
        let parents = (0..=root).map(|category| (category != root).then_some(root)).collect();
        let mut random = learn::random(1);
        let articles = (0..ARTICLES).map(|_| [random.random_range(0..LEAVES)]).collect();
        let sizes = category_sizes(&parents, &articles);

        assert_eq!(sizes[root as usize], ARTICLES);
        let true_size = f64::from(ARTICLES / LEAVES);
        let errors: Vec<f64> = sizes[..root as usize].iter().map(|&size| f64::from(size) / true_size - 1.0).collect();
        let bias = learn::metrics::mean(errors.iter().copied());
        let standard_error = learn::metrics::mean(errors.iter().map(|error| error * error)).sqrt();
        assert!(bias.abs() < 0.05, "{bias}");
        // In theory it is 1 / √64.
        assert!(standard_error < 0.16, "{standard_error}");
    }
}
