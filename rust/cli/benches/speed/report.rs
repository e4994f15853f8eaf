//! Times of the reports and the regression suite, on every thread.

use std::time::Instant;

use serde_json::json;
use tigen_balance::check::{DEFAULT_SEEDS, Suite, check, project_levels};
use tigen_balance::report::level;
use tigen_balance::{Progress, Setup, analysis, campaign};
use tigen_data::{Document, InputError, Registry};

use crate::measure;

pub fn run() {
    let (registry, progress) = (Registry::builtin(), &Progress::default());
    let read = |file: &str| Err(InputError::new(file, "is not built in"));
    for (level, loadout) in [("haven_meadow", "t0"), ("obsidian_gates", "t3_fortitude")] {
        let run = Document::from_value("run", json!({"level": level, "player_profile": loadout}));
        let run = registry.decode(&run).expect("a valid run");
        measure(&format!("report/analyze/{level}"), |_| {
            let setup = Setup::resolve(&run, registry, &read).expect("a built-in level");
            let found = analysis::analyze(&setup, &analysis::Options::default(), progress);
            level::page(&found.expect("a playable level"), &setup)
        });
    }

    let levels = &project_levels(registry, None, |_| false);
    let suite = Suite {
        levels,
        whole_project: true,
        baseline: None,
        update: false,
        first_seed: 0,
        seeds: DEFAULT_SEEDS,
    };
    once("report/check", || check(suite, registry, &read, progress).expect("a report"));
    let main = registry.campaign(None).expect("the built-in campaign");
    once("report/campaign", || {
        campaign::play_campaign(main, registry, campaign::Options::default(), progress)
            .expect("a report")
    });
}

/// For work that is long enough for one timing to be steady.
fn once<T>(name: &str, work: impl FnOnce() -> T) {
    let start = Instant::now();
    std::hint::black_box(work());
    println!("{name}\t{:.9}", start.elapsed().as_secs_f64());
}
