//! A method's scores against people's, as SVG.

use super::{excerpt, figure};
use crate::files::Pair;

/// A larger set is drawn by a sample, which keeps the page quick.
const MAX_DOTS: usize = 1500;
const WIDTH: f64 = 400.0;
const HEIGHT: f64 = 300.0;
/// The edges of the plot. The rest of the picture is for the labels.
const LEFT: f64 = 56.0;
const RIGHT: f64 = 380.0;
const TOP: f64 = 12.0;
const BOTTOM: f64 = 256.0;
/// The ticks part an axis into so many steps at most.
const MAX_STEPS: u8 = 6;
/// A step is one of these times a power of ten.
const ROUND_STEPS: [f64; 3] = [1.0, 2.0, 5.0];

/// Maps values from `least` to `greatest` onto the picture from `start` to `end`.
struct Axis {
    least: f64,
    greatest: f64,
    start: f64,
    end: f64,
}

impl Axis {
    fn new(values: impl Iterator<Item = f64> + Clone, start: f64, end: f64) -> Self {
        let least = values.clone().reduce(f64::min).unwrap_or(0.0);
        let greatest = values.reduce(f64::max).filter(|&greatest| greatest > least).unwrap_or(least + 1.0);
        Self { least, greatest, start, end }
    }

    fn position(&self, value: f64) -> f64 {
        let share = (value - self.least) / (self.greatest - self.least);
        self.start + share * (self.end - self.start)
    }

    /// The position and the label of each tick. They stand at round values.
    fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        let least_step = (self.greatest - self.least) / f64::from(MAX_STEPS);
        let power = 10f64.powf(least_step.log10().floor());
        let mut steps = ROUND_STEPS.into_iter().map(|factor| factor * power);
        let step = steps.find(|&step| step >= least_step).unwrap_or(10.0 * power);
        let decimals = (-step.log10().floor()).clamp(0.0, f64::from(f64::DIGITS)) as usize;
        let first = (self.least / step).ceil();
        let values = (0..=MAX_STEPS).map(move |steps| (first + f64::from(steps)) * step);
        let tick = move |value: f64| (self.position(value), format!("{value:.decimals$}").replace('-', "−"));
        values.filter(|&value| value <= self.greatest).map(tick)
    }
}

/// The pairs at the places `marked` are always drawn, and over the others.
pub(super) fn plot(pairs: &[Pair], scores: &[Option<f64>], marked: &[usize]) -> String {
    let across = Axis::new(pairs.iter().map(|pair| pair.label), LEFT, RIGHT);
    // The plots of all methods span 0 to 1, so that they can be compared by eye.
    let up = Axis::new(scores.iter().flatten().copied().chain([0.0, 1.0]), BOTTOM, TOP);
    let dot = |place: usize| {
        let pair = &pairs[place];
        let score = scores.get(place).copied().flatten();
        let x = across.position(pair.label);
        let y = up.position(score.unwrap_or(0.0));
        let class = match score {
            None => r#" class="unknown""#,
            Some(_) if marked.contains(&place) => r#" class="miss""#,
            Some(_) => "",
        };
        let title = format!("{} / {}: {}, {}", excerpt(&pair.a), excerpt(&pair.b), pair.label, figure(score));
        format!(r#"<circle cx="{x:.1}" cy="{y:.1}" r="3"{class}><title>{title}</title></circle>"#)
    };
    let step = pairs.len().div_ceil(MAX_DOTS).max(1);
    let sampled = (0..pairs.len()).step_by(step).filter(|place| !marked.contains(place));
    let dots: String = sampled.chain(marked.iter().copied()).map(dot).collect();

    let unknown = scores.iter().filter(|score| score.is_none()).count();
    let mut caption = format!("Pairs without a score: {unknown}.");
    if step > 1 {
        caption += &format!(" One pair in {step} is drawn.");
    }
    let attributes = format!(r#"viewBox="0 0 {WIDTH} {HEIGHT}" role="img" aria-label="Scores against people's""#);
    format!("<figure><svg {attributes}>{}{dots}</svg><figcaption>{caption}</figcaption></figure>", grid(&across, &up))
}

fn grid(across: &Axis, up: &Axis) -> String {
    let vertical = across.ticks().map(|(x, label)| {
        format!(r#"<path d="M{x:.1} {TOP}V{BOTTOM}"/><text x="{x:.1}" y="{BOTTOM}" dy="1.5em">{label}</text>"#)
    });
    let horizontal = up.ticks().map(|(y, label)| {
        let text = format!(r#"<text x="{LEFT}" y="{y:.1}" dx="-.6em" dy=".35em" class="left">{label}</text>"#);
        format!(r#"<path d="M{LEFT} {y:.1}H{RIGHT}"/>{text}"#)
    });
    let middle_x = LEFT.midpoint(RIGHT);
    let middle_y = TOP.midpoint(BOTTOM);
    let across_name = format!(r#"<text x="{middle_x}" y="{HEIGHT}" dy="-.5em">People's score</text>"#);
    let up_name = format!(r#"<text transform="translate(0 {middle_y}) rotate(-90)" dy="1em">Method's score</text>"#);
    vertical.chain(horizontal).chain([across_name, up_name]).collect()
}
