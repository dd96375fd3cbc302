//! Puts the names of clusters on the map, so that none hides another.

use super::MAP_SIZE;

/// The size of the letters, as the style sheet sets it.
const FONT_SIZE: f32 = 26.0;
const LINE_HEIGHT: f32 = 38.0;
/// The share of the font's size that a bold Latin letter is wide. A Chinese character is square.
const LETTER_WIDTH: f32 = 0.62;
/// The least room beside a name.
const GAP: f32 = 10.0;
/// A name may move so many line heights right and down from the middle of its cluster. The nearest are tried first.
const SHIFTS: [[f32; 2]; 9] =
    [[0.0, 0.0], [0.0, -1.0], [0.0, 1.0], [-2.0, 0.0], [2.0, 0.0], [-2.0, -1.0], [2.0, 1.0], [2.0, -1.0], [-2.0, 1.0]];

/// A name with its middle.
pub struct Name {
    pub text: String,
    pub x: f32,
    pub y: f32,
    /// What it is drawn to fit, so that no font makes it wider than was planned.
    pub width: f32,
}

/// The names that are on the map so far.
#[derive(Default)]
pub struct Names(pub Vec<Name>);

impl Names {
    /// Adds the first of `texts` that finds room near `middle`, if any does.
    pub fn place(&mut self, texts: &[String], middle: [f32; 2]) {
        let mut tries = texts.iter().flat_map(|text| SHIFTS.map(|shift| Name::new(text, middle, shift)));
        let free = tries.find(|name| !self.0.iter().any(|other| name.overlaps(other)));
        self.0.extend(free);
    }
}

impl Name {
    fn new(text: &str, [x, y]: [f32; 2], [right, down]: [f32; 2]) -> Self {
        let squares: f32 = text.chars().map(|character| if character > '\u{2e7f}' { 1.0 } else { LETTER_WIDTH }).sum();
        let width = (squares * FONT_SIZE).min(MAP_SIZE);
        let on_map = |middle: f32, extent: f32| middle.clamp(extent / 2.0, MAP_SIZE - extent / 2.0).round();
        let x = on_map(x + right * LINE_HEIGHT, width);
        let y = on_map(y + down * LINE_HEIGHT, LINE_HEIGHT);
        Self { text: text.into(), x, y, width }
    }

    fn overlaps(&self, other: &Self) -> bool {
        let least_apart = (self.width + other.width) / 2.0 + GAP;
        (self.x - other.x).abs() < least_apart && (self.y - other.y).abs() < LINE_HEIGHT
    }
}
