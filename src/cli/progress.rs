//! Progress and notes, on standard error.

use std::io::{IsTerminal, Write};
use std::sync::Mutex;
use std::time::{Duration, Instant};

use indicatif::{HumanBytes, HumanCount, HumanDuration, ProgressBar, ProgressFinish, ProgressStyle};
use wikirel::{Progress, Step};

/// Work that is done sooner than this shows no progress.
const QUIET: Duration = Duration::from_millis(300);
/// In a log, a line this often.
const LOG_INTERVAL: Duration = Duration::from_secs(5);

/// Prints a line. A closed standard error is no reason to stop.
pub fn note(message: impl std::fmt::Display) {
    let _ = writeln!(std::io::stderr(), "{message}");
}

pub fn warn(warnings: impl IntoIterator<Item = String>) {
    for warning in warnings {
        note(format_args!("warning: {warning}"));
    }
}

struct Display {
    stage: String,
    started: Instant,
    due: Instant,
    bar: Option<ProgressBar>,
}

/// Shows each stage with its rate and the time left: as a bar on a terminal, and as lines in a log.
pub fn show() -> Progress {
    let display =
        Mutex::new(Display { stage: String::new(), started: Instant::now(), due: Instant::now() + QUIET, bar: None });
    let terminal = std::io::stderr().is_terminal();
    Progress::new(move |step| {
        if let Ok(mut display) = display.lock() {
            display.update(step, terminal);
        }
        true
    })
}

/// Progress for work that prints as it goes. Only someone who waits at a terminal and cannot see the results needs it.
pub fn beside_output() -> Progress {
    if std::io::stderr().is_terminal() && !std::io::stdout().is_terminal() { show() } else { Progress::default() }
}

impl Display {
    fn update(&mut self, step: Step, terminal: bool) {
        let now = Instant::now();
        if self.stage != step.stage {
            let wait = if step.total == 0 && !step.bytes { Duration::ZERO } else { QUIET };
            let due =
                if self.stage.is_empty() || now - self.started < QUIET { self.due.max(now + wait) } else { now + wait };
            *self = Self { stage: step.stage.into(), started: now, due, bar: None };
        }
        if now < self.due {
            return;
        }
        let text = describe(step, now - self.started);
        if terminal {
            let style = || {
                ProgressStyle::with_template(if step.total > 0 { "{bar:24} {wide_msg}" } else { "{wide_msg}" })
                    .expect("a valid template")
            };
            let bar = self.bar.get_or_insert_with(|| {
                ProgressBar::new(step.total).with_style(style()).with_finish(ProgressFinish::AndClear)
            });
            bar.set_position(step.done);
            bar.set_message(text);
        } else {
            note(text);
        }
        self.due = now + if terminal { Duration::from_millis(100) } else { LOG_INTERVAL };
    }
}

fn describe(Step { stage, done, total, bytes }: Step, elapsed: Duration) -> String {
    if done == 0 {
        return stage.into();
    }
    let amount = |units: u64| if bytes { HumanBytes(units).to_string() } else { HumanCount(units).to_string() };
    let rate = done as f64 / elapsed.as_secs_f64().max(0.001);
    let left = HumanDuration(Duration::from_secs_f64(total.saturating_sub(done) as f64 / rate));
    match total {
        0 => format!("{stage}: {}, {}/s", amount(done), amount(rate as u64)),
        _ => format!("{stage}: {} of {}, {}/s, {left} left", amount(done), amount(total), amount(rate as u64)),
    }
}
