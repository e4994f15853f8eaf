//! Times the engine-free work. `cargo xtask bench` sets the figures beside their baselines.
//!
//! Prints one line a measurement: its name, a tab, and its median time in seconds.

mod art;
mod battle;
mod design;
mod level;
mod report;
mod sweep;
mod units;

use std::hint::black_box;
use std::time::{Duration, Instant};

fn main() {
    let wanted: Vec<String> =
        std::env::args().skip(1).filter(|arg| !arg.starts_with('-')).collect();
    let areas: [(&str, fn()); 7] = [
        ("battle", battle::run),
        ("level", level::run),
        ("art", art::run),
        ("units", units::run),
        ("sweep", sweep::run),
        ("report", report::run),
        ("design", design::run),
    ];
    for (area, run) in areas {
        if wanted.is_empty() || wanted.iter().any(|name| name == area) {
            run();
        }
    }
}

/// Repeats `work` for a second, and at least five times. It is given the repeat's number, for a seed.
fn measure<T>(name: &str, mut work: impl FnMut(u64) -> T) {
    let (start, mut times) = (Instant::now(), Vec::new());
    while times.len() < 5 || start.elapsed() < Duration::from_secs(1) {
        let repeat = Instant::now();
        black_box(work(times.len() as u64));
        times.push(repeat.elapsed());
    }
    times.sort();
    println!("{name}\t{:.9}", times[times.len() / 2].as_secs_f64());
}
