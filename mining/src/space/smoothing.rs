//! Moves each document towards its nearest neighbours, which draws a class together along its stories.

use learn::dense::{self, keep_best, normalise};
use rayon::prelude::*;

const NEIGHBOURS: usize = 10;
const ROUNDS: usize = 2;
/// Neighbours are sought among so many of the first points, which keeps the time linear.
const CANDIDATES: usize = 2000;
/// In a smaller collection, ten neighbours would span its classes.
const LEAST_POINTS: usize = 200;

/// Adds to each point `weight` times the mean of its neighbours.
pub fn smooth(points: &mut Vec<Vec<f32>>, weight: f32) {
    if points.len() < LEAST_POINTS || weight == 0.0 {
        return;
    }
    let nearest_to = |(row, point): (usize, &Vec<f32>)| {
        let others = points.iter().take(CANDIDATES).zip(0..).filter(|&(_, other)| other as usize != row);
        let mut near: Vec<(f32, u32)> = others.map(|(other, place)| (dense::dot(point, other), place)).collect();
        keep_best(&mut near, NEIGHBOURS, |&found| found);
        near.iter().map(|&(_, place)| place).collect()
    };
    let neighbours: Vec<Vec<u32>> = points.par_iter().enumerate().map(nearest_to).collect();
    for _ in 0..ROUNDS {
        let moved = |(point, near): (&Vec<f32>, &Vec<u32>)| {
            let mut point = point.clone();
            for &place in near {
                dense::add(&mut point, weight / NEIGHBOURS as f32, &points[place as usize]);
            }
            normalise(&mut point);
            point
        };
        *points = points.par_iter().zip(&neighbours).map(moved).collect();
    }
}
