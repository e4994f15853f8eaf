//! How well and how fast levels are tuned and found.

use std::time::Instant;

use serde_json::{Value, json};
use tigen_balance::{Progress, Setup, find, tune};
use tigen_data::battle::Run;
use tigen_data::target::{Search, Shape, Target};
use tigen_data::{Document, InputError, Registry};

use crate::measure;

/// Maps from this seed on had no part in the making of the tuner.
const FIRST_MAP: usize = 7000;
const LEVELS: usize = 20;

pub fn run() {
    let registry = Registry::builtin();
    let decode = |run: Value| -> Run {
        registry.decode(&Document::from_value("run", run)).expect("a valid run")
    };
    let (biomes, loadouts) =
        (Vec::from_iter(registry.biomes.keys()), Vec::from_iter(registry.loadouts.keys()));

    let (mut times, mut rates) = (Vec::new(), Vec::new());
    for index in 0..LEVELS {
        let level = json!({
            "seed": FIRST_MAP + index,
            "biome": biomes[index % biomes.len()],
            "path": {"paths": [{"shape": Shape::ALL[index % Shape::ALL.len()]}]},
        });
        let loadout = loadouts[index % loadouts.len()];
        let (run, start) = (
            decode(json!({"level": level, "player_profile": loadout, "seed": index})),
            Instant::now(),
        );
        let tuned = tune(&run, &Target::default(), registry, &no_file, &Progress::default())
            .expect("a playable level");
        times.push(start.elapsed().as_secs_f64());

        // Neither the search nor its confirmation plays such small seeds.
        let run = decode(json!({"level": tuned.level, "player_profile": loadout}));
        let setup = Setup::resolve(&run, registry, &no_file).expect("a valid level");
        let prepared = setup.prepare().expect("a playable level");
        rates.push((0..200).filter(|seed| prepared.play(*seed).victory).count() as f64 / 2.0);
    }
    times.sort_by(f64::total_cmp);
    println!(
        "design/tune\t{:.9}\ndesign/tune_slowest\t{:.9}",
        times[LEVELS / 2],
        times[LEVELS - 1]
    );
    let landed = rates.iter().filter(|rate| (50.0..=70.0).contains(*rate)).count();
    eprintln!(
        "tune: {landed} of {LEVELS} levels within 10 points of 60% on 200 fresh seeds (goal: 18): {rates:?}"
    );

    measure("design/find", |seed| {
        let run = decode(
            json!({"level": {"width": 80, "height": 45}, "player_profile": "t2_broad", "seed": seed}),
        );
        find(&run, &Search::default(), registry, &no_file, &Progress::default()).expect("a search")
    });
}

fn no_file(file: &str) -> Result<Document, InputError> {
    Err(InputError::new(file, "no benchmark reads a file"))
}
