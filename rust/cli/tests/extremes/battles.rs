//! Levels, the rules in registries, runs, `--set` and replays.

use anyhow::ensure;
use serde_json::{Map, json};
use tigen_data::LevelSpec;
use tigen_data::battle::{Replay, Run};
use tigen_data::declare::Declared;

use crate::samples::{changed_entry, setting, small_level, tiny_level};
use crate::{Project, try_cases};

#[test]
fn levels() {
    try_cases("levels", 50, |values, project| {
        let mut level = small_level(values);
        for _ in 0..2 {
            values.disturb(&LevelSpec::kind(), &mut level);
        }
        let commands = ["simulate level.json --set player_profile={}", "generate level.json"];
        // A map made by hand has nothing to generate.
        let command =
            values.one_of(&commands[..if level["battlefield"].is_null() { 2 } else { 1 }]);
        project.write("level.json", level);
        Ok(project.run_validated("validate level.json", command)?.is_some())
    });
}

#[test]
fn rules_in_registries() {
    try_cases("rules", 60, |values, project| {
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
        Ok(project.write(&file, entries).write("level.json", level).run(&args)?.is_accepted())
    });
}

#[test]
fn runs() {
    try_cases("runs", 40, |values, project| {
        let field = values.one_of(&["level_overrides", "player_profile", "seed", "tier"]);
        let value = values.of(&Run::group().field(field).expect("a run's field").kind);
        let command = format!("{} haven_meadow --set", values.one_of(&["simulate", "margin"]));
        Ok(project.run_with(&command, &[format!("{field}={value}")])?.is_accepted())
    });
}

#[test]
fn values_by_path_in_any_order() {
    try_cases("set", 40, |values, project| {
        let level = if values.rarely() { small_level(values) } else { tiny_level(values) };
        let settings = (0..values.one_of(&[1, 2, 3])).map(|_| setting(values, &level, 1));
        let set: Map<_, _> = settings.map(|(path, drawn)| (path, drawn[0].clone())).collect();
        let mut options = Vec::from_iter(set.iter().map(|(path, it)| format!("--set={path}={it}")));
        let forwards =
            project.write("level.json", level).run_with("simulate level.json", &options)?;
        options.reverse();
        let backwards = project.run_with("simulate level.json", &options)?;
        ensure!(
            forwards == backwards || [forwards.status, backwards.status] == [2, 2],
            "the order counts"
        );
        Ok(forwards.is_accepted())
    });
}

#[test]
fn replays_and_their_commands() {
    let recording = Project::new();
    recording.takes("simulate haven_meadow --loadout t2_broad --bot adaptive --replay game.json");
    let saved = recording.read("game.json").unwrap();
    try_cases("replays", 40, |values, project| {
        let mut replay = saved.clone();
        // With only its last checkpoint, a changed battle is played to the end before it is judged.
        let checkpoints = replay["checkpoints"].as_array_mut().unwrap();
        checkpoints.drain(..checkpoints.len() - 1);
        let part = values.one_of(&["scenario", "scenario", "commands", "checkpoints"]);
        values.disturb(&Replay::group().field(part).unwrap().kind, &mut replay[part]);
        let verdict = project.write("game.json", replay).run("validate game.json")?.status;
        let reply = project.run("replay game.json")?;
        ensure!(reply.status == verdict, "validate disagrees: {}", reply.json);
        Ok(reply.is_accepted())
    });
}
