//! Feeds the command random and extreme files. Each must give a sound result or a clear error, under
//! a cap on memory and time. Tests are built with overflow checks, so an overflow is a panic here.
//!
//! `TIGEN_CASES=1000..5000` tries other seeds.

mod values;

use std::fs::{self, File};
use std::process::Command;
use std::time::Duration;

use serde_json::{Value, json};
use tigen_data::battle::{Replay, Run};
use tigen_data::declare::Declared;
use tigen_data::output::write_file;
use tigen_data::registry::{TABLES, table_named};
use tigen_data::{LevelSpec, Registry};
use wait_timeout::ChildExt;

use self::values::Values;

/// Far beyond what any case needs, so that only a hang or a runaway meets them.
const TIME_LIMIT: Duration = Duration::from_secs(120);
const MEMORY_LIMIT_KB: u32 = 4 << 20;

/// Files by name, and the arguments that use them.
struct Case(Vec<(String, Value)>, Vec<String>);

#[test]
fn levels() {
    try_cases("levels", |values| {
        let mut level = small_level(values);
        for _ in 0..2 {
            values.disturb(&LevelSpec::kind(), &mut level);
        }
        let args = values.one_of(&["simulate level.json", "generate level.json --png out.png"]);
        Case::new([("level.json", level)], args)
    });
}

#[test]
fn rules_in_registries() {
    try_cases("rules", |values| {
        let table =
            values.one_of(&["wardens", "wardens", "enemies", "enemies", "talents", "edicts"]);
        let (file, id, entries) = changed_entry(values, table);
        let mut level = small_level(values);
        let enemy = if table == "enemies" { id.clone() } else { values.id("enemies") };
        let wave =
            json!({"groups": [{"enemy": enemy, "count": 8}, {"enemy": values.id("enemies")}]});
        level["waves"] = json!([wave, wave]);
        level["rules"] = json!({"starting_gold": 900, "edicts": Vec::from_iter((table == "edicts").then_some(&id))});
        if table == "wardens" {
            level["rules"]["allowed_wardens"] = json!([id, values.id("wardens")]);
        }
        let bot = values.one_of(&["kill_zone", "adaptive", "planner"]);
        let args = format!("simulate level.json --loadout t5 --bot {bot} --set rollouts=4");
        Case::new([(&*file, entries), ("level.json", level)], &args)
    });
}

#[test]
fn any_registry() {
    try_cases("registries", |values| {
        let tables: Vec<_> = TABLES.iter().filter(|table| table.file().is_some()).collect();
        let table = values.one_of(&tables).name;
        let (file, id, entries) = changed_entry(values, table);
        let mut level = small_level(values);
        level["biome"] = biome_that_uses(&id).into();
        Case::new([(&*file, entries), ("level.json", level)], "generate level.json --png out.png")
    });
}

#[test]
fn runs() {
    try_cases("runs", |values| {
        let field = values.one_of(&["level_overrides", "player_profile", "seed", "tier"]);
        let value = values.of(&Run::group().field(field).expect("a run's field").kind);
        let command = values.one_of(&["simulate", "margin"]);
        let mut case = Case::new([], &format!("{command} haven_meadow --set"));
        case.1.push(format!("{field}={value}"));
        case
    });
}

#[test]
fn replays_and_their_commands() {
    let folder = tempfile::tempdir().unwrap();
    let record = "simulate haven_meadow --loadout t2_broad --bot adaptive --replay game.json";
    Case::new([], record).run(folder.path()).unwrap();
    let saved: Value =
        serde_json::from_slice(&fs::read(folder.path().join("game.json")).unwrap()).unwrap();
    try_cases("replays", |values| {
        let mut replay = saved.clone();
        // With only its last checkpoint, a changed battle is played to the end before it is judged.
        let checkpoints = replay["checkpoints"].as_array_mut().unwrap();
        checkpoints.drain(..checkpoints.len() - 1);
        let part = values.one_of(&["scenario", "scenario", "commands", "checkpoints"]);
        values.disturb(&Replay::group().field(part).unwrap().kind, &mut replay[part]);
        Case::new([("game.json", replay)], "replay game.json")
    });
}

fn small_level(values: &mut Values) -> Value {
    let shape = values.one_of(&["zigzag", "switchback", "split", "arc", "parallel", "converge"]);
    json!({
        "biome": values.id("biomes"), "width": 64, "height": 44, "river": {}, "scenery": {},
        "path": {"paths": [{"shape": shape}]}, "building": {}, "rules": {}, "composer": {"waves": 4},
    })
}

/// A registry file's name, the id of a built-in entry, and contents that change that entry.
fn changed_entry(values: &mut Values, table: &str) -> (String, String, Value) {
    let (table, id) = (table_named(table).expect("a table"), values.id(table));
    let mut entry = Registry::builtin().entry_json(table, &id).expect("a built-in entry");
    for _ in 0..values.one_of(&[1, 1, 3]) {
        values.disturb(&(table.kind)(), &mut entry);
    }
    (format!("registries/{}", table.file().expect("a file")), id.clone(), json!({id: entry}))
}

/// A biome that names an entry, itself or through its scenery; or else any.
fn biome_that_uses(id: &str) -> &'static str {
    let registry = Registry::builtin();
    let uses = |(own, biome): &(&tigen_data::Id<_>, &std::sync::Arc<_>)| {
        let sprites = tigen_data::art::sprites_of(biome, registry);
        &***own == id
            || biome.to_json().to_string().contains(&format!("{id:?}"))
            || sprites.iter().any(|sprite| &***sprite == id)
    };
    registry.biomes.iter().find(uses).map_or(&registry.project.default_biome, |(id, _)| id)
}

/// Tries each case, and reports all that fail. Enough must be accepted for the test to mean something.
fn try_cases(name: &str, make: impl Fn(&mut Values) -> Case) {
    let range = std::env::var("TIGEN_CASES").unwrap_or("0..60".into());
    let (first, end) = range.split_once("..").expect("FIRST..END");
    let seeds = first.parse::<u64>().expect("a number")..end.parse().expect("a number");
    let (mut accepted, mut faults) = (0, Vec::new());
    for seed in seeds.clone() {
        let (case, folder) = (make(&mut Values::new(name, seed)), tempfile::tempdir());
        match case.run(folder.expect("a temporary folder").path()) {
            Ok(is_accepted) => accepted += usize::from(is_accepted),
            Err(fault) => {
                faults.push(format!("seed {seed}, {:?}: {fault}\n{}", case.1, case.files()))
            }
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n\n"));
    assert!(3 * accepted >= seeds.count(), "only {accepted} cases were accepted");
}

impl Case {
    fn new<const N: usize>(files: [(&str, Value); N], args: &str) -> Self {
        let files = files.into_iter().map(|(name, value)| (name.into(), value));
        Self(files.collect(), args.split(' ').map(Into::into).collect())
    }

    fn files(&self) -> String {
        self.0
            .iter()
            .map(|(name, value)| format!("{name}: {:.1500}\n", value.to_string()))
            .collect()
    }

    /// Whether the command took the input, or else what it did wrong.
    fn run(&self, folder: &std::path::Path) -> anyhow::Result<bool> {
        for (name, value) in &self.0 {
            write_file(&folder.join(name), value.to_string().as_bytes())?;
        }
        let [out, err] = ["stdout", "stderr"].map(|name| folder.join(name));
        let mut child = Command::new("sh")
            .args(["-c", &format!("ulimit -v {MEMORY_LIMIT_KB}; exec \"$0\" \"$@\" --json")])
            .arg(env!("CARGO_BIN_EXE_tigen"))
            .args(&self.1)
            .current_dir(folder)
            .env("RAYON_NUM_THREADS", "2")
            .stdout(File::create(&out)?)
            .stderr(File::create(&err)?)
            .spawn()?;
        let Some(status) = child.wait_timeout(TIME_LIMIT)? else {
            child.kill()?;
            anyhow::bail!("it hangs");
        };
        let errors = fs::read_to_string(err)?;
        anyhow::ensure!(matches!(status.code(), Some(0..=2)), "{status}: {errors}");
        let printed: Value = serde_json::from_slice(&fs::read(out)?)?;
        let is_refused = status.code() == Some(2);
        anyhow::ensure!(is_refused == printed["error"].is_string(), "{status}: {printed}");
        if printed.get("economy").is_some() {
            anyhow::ensure!(is_conserved(&printed), "gold or enemies are lost: {printed}");
        }
        Ok(!is_refused)
    }
}

fn is_conserved(result: &Value) -> bool {
    let sum = |of: &Value, keys: &[&str]| -> f64 {
        keys.iter().map(|key| of[key].as_f64().filter(|n| *n >= 0.0).unwrap_or(f64::NAN)).sum()
    };
    let gained = sum(&result["economy"], &["starting", "earned", "refunded"]);
    let ended = sum(result, &["enemies_killed", "enemies_leaked", "enemies_remaining"]);
    (gained - sum(&result["economy"], &["spent", "final"])).abs() <= 1e-9 * (1.0 + gained)
        && ended == sum(result, &["enemies_spawned"])
}
