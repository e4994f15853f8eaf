//! Each limit in the manual, passed by a little and by far, and inputs that multiply within them.

use serde_json::{Value, json};

use crate::Project;

/// A level of one short battle, with these fields on top.
fn level(fields: Value) -> Value {
    let mut level = json!({
        "battlefield": {"routes": [[[0, 0], [100, 0]]]},
        "waves": [{"groups": [{"enemy": "mark"}]}],
    });
    level
        .as_object_mut()
        .expect("an object")
        .extend(fields.as_object().cloned().expect("an object"));
    level
}

fn project() -> Project {
    let project = Project::new();
    let brood = json!({"split": {"enemy": "mark", "count": 9}});
    project.write("registries/enemy_registry.json", json!({"mark": {}, "brood": brood}));
    project
}

fn many(count: usize, item: Value) -> Value {
    vec![item; count].into()
}

fn entries(count: usize, entry: impl Fn(usize) -> Value) -> Value {
    (0..count).map(|index| (format!("e{index}"), entry(index))).collect()
}

/// Asserts that the file which `make` gives for each amount is refused, in words that name the limit.
#[track_caller]
fn past(
    amounts: [usize; 2],
    words: &str,
    [file, command]: [&str; 2],
    make: impl Fn(usize) -> Value,
) {
    for amount in amounts {
        project().write(file, make(amount)).refuses(command, words);
    }
}

const LEVEL: [&str; 2] = ["a.json", "simulate a.json"];
const SWEEP: [&str; 2] = ["a.json", "sweep a.json --out out"];
const TALENTS: [&str; 2] = ["registries/talent_registry.json", "list talents"];
const HUGE: usize = usize::MAX;

#[test]
fn cells_a_side() {
    past([2049, HUGE], "to 2048", LEVEL, |side| json!({"width": side}));
    past([2049, HUGE], "to 2048", SWEEP, |side| json!({"axes": {"level.height": [20, side]}}));
    past([2049, 99_999], "to 2048", LEVEL, |side| {
        level(
            json!({"battlefield": {"routes": [[[0, 0], [9, 9]]], "cells": {"rows": many(side, json!("."))}}}),
        )
    });
    past([2049, 9_999_999], "2048", LEVEL, |side| {
        level(
            json!({"battlefield": {"routes": [[[0, 0], [9, 9]]], "cells": {"rows": [".".repeat(side)]}}}),
        )
    });
}

#[test]
fn cells_in_a_picture() {
    let command = ["a.json", "generate a.json --png a.png"];
    let bare = json!({"formations": 0, "decorations": 0, "motifs": 0});
    past(
        [513, 2048],
        "524288 cells",
        command,
        |height| json!({"width": 1024, "height": height, "scenery": bare}),
    );
}

#[test]
fn routes() {
    past([65, 100_000], "to 64", LEVEL, |count| json!({"path": {"paths": many(count, json!({}))}}));
    past([65, 100_000], "to 64", LEVEL, |count| {
        level(json!({"battlefield": {"routes": many(count, json!([[0, 0], [9, 9]]))}}))
    });
    let converge = json!({"shape": "converge"});
    past(
        [22, 64],
        "limit is 64",
        LEVEL,
        |count| json!({"path": {"paths": many(count, converge.clone())}}),
    );
}

#[test]
fn decorative_paths() {
    let paths =
        |count, shape| json!({"path": {"decorative_paths": many(count, json!({"shape": shape}))}});
    past([257, 100_000], "to 256", LEVEL, |count| paths(count, "arc"));
    past([129, 256], "limit is 256", LEVEL, |count| paths(count, "split"));
}

#[test]
fn enemies_in_a_battle() {
    let waves =
        |count, groups: Value| level(json!({"waves": many(count, json!({"groups": groups}))}));
    let group = |enemy, count: usize| json!({"enemy": enemy, "count": count});
    let limit = "limit of 1000000 enemies";
    past([1_000_001, HUGE], "to 1000000", LEVEL, |count| waves(1, json!([group("mark", count)])));
    past([101, 10_000], limit, LEVEL, |count| waves(count, json!([group("mark", 9901)])));
    past([100_001, 1_000_000], limit, LEVEL, |count| waves(1, json!([group("brood", count)])));
    past([12, 1000], limit, LEVEL, |count| {
        let composer =
            json!({"waves": count, "enemies": ["mark"], "first_budget": 1e5, "last_budget": 1e5});
        level(json!({"waves": null, "composer": composer}))
    });
    let mut full = waves(1, json!([{"enemy": "mark", "count": 1_000_000, "interval": 0}]));
    full["rules"] = json!({"lives": 2_000_000});
    assert_eq!(
        project().write("a.json", full).takes("simulate a.json")["enemies_spawned"],
        1_000_000
    );
}

#[test]
fn bytes_in_a_file() {
    let commands = [
        ("a.json", "generate a.json", 16),
        ("a.json", "validate a.json", 16),
        ("a.json", "sweep a.json --out out", 16),
        ("a.json", "check --baseline a.json", 16),
        ("registries/warden_registry.json", "list wardens", 16),
        ("a.json", "replay a.json", 64),
    ];
    for (name, command, megabytes) in commands {
        for length in [(megabytes << 20) + 1, 5 << 30] {
            let project = Project::new();
            let file =
                std::fs::File::options().write(true).open(project.write(name, "{}").path(name));
            file.and_then(|file| file.set_len(length)).unwrap();
            project.refuses(command, &format!("limit of {megabytes} MB"));
        }
    }
    Project::new()
        .write("a.json", format!("{{}}{}", " ".repeat((16 << 20) - 2)))
        .takes("generate a.json");
}

#[test]
fn a_replay_may_be_larger_than_other_files() {
    let project = project();
    project.write("a.json", level(json!({}))).takes("simulate a.json --replay game.json");
    project.write(
        "game.json",
        format!("{}{}", project.read("game.json").unwrap(), " ".repeat(17 << 20)),
    );
    project.takes("replay game.json");
    project.takes("validate game.json");
}

#[test]
fn runs_in_a_sweep() {
    let up_to = |last: usize| json!({"from": 1, "to": last});
    past([100_000_001, HUGE], "to 100000000", SWEEP, |seeds| json!({"seeds": seeds}));
    past(
        [100_000_001, 1 << 49],
        "limit is 100000000",
        SWEEP,
        |last| json!({"axes": {"seed": up_to(last)}}),
    );
    past(
        [10_001, 100_000_000],
        "limit of 100000000",
        SWEEP,
        |last| json!({"axes": {"seed": up_to(10_000), "level.seed": up_to(last)}}),
    );
    past(
        [2, 100],
        "limit of 100000000",
        SWEEP,
        |count| json!({"axes": entries(count, |_| up_to(99_999_999))}),
    );
    let full = json!({"base": {"level": level(json!({}))}, "axes": {"seed": up_to(100_000_000)}});
    project().write("a.json", full).takes("validate a.json");
}

#[test]
fn axes_and_their_values() {
    past(
        [101, 100_000],
        "limit is 100",
        SWEEP,
        |count| json!({"axes": entries(count, |_| json!([1]))}),
    );
    past(
        [100_001, 1_000_000],
        "limit is 100000",
        SWEEP,
        |count| json!({"axes": {"seed": many(count, json!(1))}}),
    );
}

#[test]
fn shards_and_threads() {
    let project = project();
    project.write("a.json", json!({"base": {"level": level(json!({}))}}));
    for (option, limit) in [("--shard 1/", 100_000), ("--threads ", 1024)] {
        for amount in [limit + 1, 1u64 << 60] {
            project
                .refuses(&format!("sweep a.json --out out {option}{amount}"), &limit.to_string());
        }
    }
}

#[test]
fn a_seed() {
    let (limit, project) = (i64::MAX.to_string(), project());
    project.write("a.json", level(json!({})));
    for command in [
        "generate a.json",
        "simulate a.json",
        "margin a.json",
        "tune a.json --out b.json",
        "find --out b.json",
    ] {
        for seed in ["9223372036854775808", "1e300", "-1"] {
            project.refuses(&format!("{command} --seed {seed}"), &limit);
        }
    }
    past([1 << 63, HUGE], &limit, LEVEL, |seed| json!({"seed": seed}));
    past(
        [2, 100_000_000],
        &limit,
        SWEEP,
        |seeds| json!({"base": {"seed": i64::MAX}, "seeds": seeds}),
    );
    assert_eq!(project.takes(&format!("simulate a.json --seed {limit}"))["seed"], i64::MAX);
}

#[test]
fn a_battle_that_cannot_end_stops_and_says_so() {
    let route = json!({"routes": [[[-1e6, 0], [1e6, 0]]]});
    let endless = level(json!({"battlefield": route, "rules": {"starting_gold": 0}}));
    let result =
        project().write("a.json", endless).takes("simulate a.json --set enemies.mark.speed=1");
    assert_eq!(
        (&result["outcome"], &result["duration_seconds"]),
        (&json!("time_limit"), &json!(14_400.0))
    );
}

#[test]
fn depth_of_nesting() {
    let nested = |depth| {
        (0..depth).fold(json!({}), |inner, _| json!({"shape": "dual", "paths": [inner, {}]}))
    };
    past([15, 200], "limit of 32", LEVEL, |depth| json!({"path": {"paths": [nested(depth)]}}));
}

#[test]
fn entries_and_their_ids() {
    let crowded = project();
    for noun in ["talent", "edict", "sprite"] {
        crowded.write(&format!("registries/{noun}_registry.json"), entries(50_000, |_| json!({})));
    }
    assert_eq!(crowded.write("a.json", level(json!({}))).takes("validate a.json")["valid"], true);
    past(
        [10_001, 9_000_000],
        "limit of 10000 characters",
        TALENTS,
        |length| json!({"x".repeat(length): {}}),
    );
}

#[test]
fn inheritance() {
    let extending = |parent: usize| json!({"extends": format!("e{parent}")});
    past([33, 10_000], "more than 32", TALENTS, |count| {
        entries(count, |index| index.checked_sub(1).map_or(json!({}), extending))
    });
    past([257, 10_000], "limit of 256 MB", TALENTS, |count| {
        entries(
            count,
            |index| if index == 0 { json!({"name": "x".repeat(1 << 20)}) } else { extending(0) },
        )
    });
}

#[test]
fn upgrades_and_generations() {
    let wardens = ["registries/warden_registry.json", "list wardens"];
    past(
        [101, 50_000],
        "at most 100",
        wardens,
        |count| json!({"a": {"upgrades": entries(count, |_| json!({}))}}),
    );
    past(
        [17, 10_000],
        "more than 16",
        ["registries/enemy_registry.json", "list enemies"],
        |count| {
            let splitting = |child: usize| json!({"split": {"enemy": format!("e{child}")}});
            entries(count, |index| index.checked_sub(1).map_or(json!({}), splitting))
        },
    );
}

#[test]
fn the_longest_chain_of_talents_can_be_owned() {
    let project = project();
    let after = |before: usize| json!({"requires": [format!("e{before}")]});
    project
        .write(TALENTS[0], entries(10_000, |index| index.checked_sub(1).map_or(json!({}), after)));
    let all = Vec::from_iter((0..10_000).map(|index| format!("e{index}")));
    project.write("registries/loadout_registry.json", json!({"all": {"talents": all}}));
    project.write("a.json", level(json!({}))).takes("simulate a.json --loadout all");
}

#[test]
fn pictures_in_a_biome_and_on_a_sheet() {
    for motifs in [1, 32] {
        let project = Project::new();
        let sprite = json!({"size": [192, 192], "variants": 32});
        project.write("registries/sprite_registry.json", entries(129 * motifs, |_| sprite.clone()));
        let member = |index| json!({"sprite": format!("e{index}"), "required": false});
        let motif =
            |at: usize| json!({"members": Vec::from_iter((129 * at..129 * (at + 1)).map(member))});
        project.write("registries/motif_registry.json", entries(motifs, motif));
        let ids = Vec::from_iter((0..motifs).map(|index| format!("e{index}")));
        let usual: &str = &tigen_data::Registry::builtin().project.default_biome;
        project.write(
            "registries/biome_registry.json",
            json!({"mine": {"extends": usual, "motifs": ids}}),
        );
        project.write("registries/project.json", json!({"builtin": {"levels": false}}));
        project.refuses("sprites --biome mine --out out", "limit is 4096");
        project.refuses("validate", "limit is 4096");
    }
    past([1001, 10_000], "limit is 1000", [TALENTS[0], "sprites --units --out out"], |count| {
        entries(count, |_| json!({}))
    });
}

#[test]
fn tiers_in_a_campaign() {
    for stages in [10, 1000] {
        let project = project();
        for index in 0..stages {
            let tiered = level(json!({"tiers": many(100, json!({}))}));
            project.write(&format!("registries/levels/e{index}.json"), tiered);
        }
        let stage = |index| json!({"level": format!("e{index}"), "tiers": many(101, json!({}))});
        let stages = Vec::from_iter((0..stages).map(stage));
        project.write("registries/warden_registry.json", json!({"w": {}}));
        project.write(
            "registries/campaign_registry.json",
            json!({"mine": {"starting_wardens": ["w"], "stages": stages}}),
        );
        project.refuses("campaign", "limit is 1000");
    }
}

#[test]
fn levels_in_memory_at_once() {
    let campaign = json!({"starting_wardens": ["w"], "stages": [{"level": "a", "tiers": many(101, json!({}))}]});
    let project = project();
    project.write("registries/warden_registry.json", json!({"w": {}}));
    project.write(
        "registries/levels/a.json",
        json!({"width": 2048, "height": 2048, "tiers": many(100, json!({}))}),
    );
    project.write("registries/campaign_registry.json", json!({"mine": campaign}));
    project.refuses("campaign", "limit of 1 GB");

    let expectations =
        Vec::from_iter((1..=1000).map(|lives| json!({"level_overrides": {"lives": lives}})));
    project.write(
        "a.json",
        level(json!({"name": "x".repeat(15 << 20), "expectations": expectations})),
    );
    project.refuses("check a.json", "limit of 1 GB");
}
