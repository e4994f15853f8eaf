//! The built-in entries, and a project's own in their place.

use super::*;

#[test]
fn the_loadouts_run_from_sylvan_alone_to_everything() {
    let Registry { wardens, enemies, talents, loadouts, .. } = &**Registry::builtin();
    assert_eq!((wardens.len(), talents.len()), (9, 29));
    assert!(enemies.len() >= 12 && wardens.values().all(|warden| warden.upgrades.len() >= 3));
    let variants = (2..=4).flat_map(|tier| {
        ["broad", "economy", "fortitude", "specialist"].map(|v| format!("t{tier}_{v}"))
    });
    let ids: Vec<_> =
        ["t0".into(), "t1".into()].into_iter().chain(variants).chain(["t5".into()]).collect();
    assert_eq!(loadouts.keys().map(ToString::to_string).collect::<Vec<_>>(), ids);
    assert_eq!(json!(loadouts["t0"].wardens), json!(["sylvan"]));
    assert_eq!(
        (loadouts["t5"].wardens.as_ref().unwrap().len(), loadouts["t5"].talents.len()),
        (9, 29)
    );
}

#[test]
fn every_loadout_plays_under_every_edict_at_once_against_every_enemy() {
    let registry = Registry::builtin();
    let groups: Value = registry.enemies.keys().map(|id| json!({"enemy": id})).collect();
    let level = json!({
        "battlefield": {"routes": [[[0, 0], [900, 0], [900, 200], [0, 200]]]},
        "rules": {"lives": 100, "edicts": registry.edicts.keys().collect::<Vec<_>>()},
        "waves": [{"groups": groups}],
    });
    for loadout in registry.loadouts.keys() {
        let result =
            prepare(json!({"level": level, "player_profile": loadout, "bot": "adaptive"})).play(0);
        assert!(result.enemies_killed > 0 && result.enemies_remaining == 0, "{loadout}");
    }
}

#[test]
fn the_empty_level_is_usually_won_but_not_with_enemies_twice_as_tough() {
    let (mut wins, mut tough_wins) = (0, 0);
    for map in 0..10 {
        let prepared = prepare(json!({"level": {"seed": map}}));
        let tough = prepared.with_enemy_hp(2.0).unwrap();
        wins += (0..5).filter(|seed| prepared.play(*seed).victory).count();
        tough_wins += (0..5).filter(|seed| tough.play(*seed).victory).count();
    }
    assert!(wins >= 40 && tough_wins <= 5, "{wins} and {tough_wins} of 50");
}

#[test]
fn composed_waves_grow_and_bring_in_one_enemy_at_a_time_and_the_boss_last() {
    let registry = Registry::builtin();
    let waves = resolve(json!({})).unwrap().level.waves.unwrap();
    let mut seen = std::collections::BTreeSet::new();
    for (index, wave) in waves.iter().enumerate() {
        let (bosses, troops): (Vec<_>, Vec<_>) =
            wave.groups.iter().partition(|group| registry[&group.enemy].boss);
        assert_eq!(bosses.len(), usize::from(index + 1 == waves.len()));
        assert!(troops.iter().filter(|group| seen.insert(&group.enemy)).count() <= 1);
    }
    let hp: Vec<f64> = waves
        .iter()
        .map(|wave| wave.groups.iter().map(|g| f64::from(g.count) * registry[&g.enemy].hp).sum())
        .collect();
    assert!(seen.len() >= 8 && hp.windows(6).all(|six| six[5] > six[0]));
}

#[test]
fn a_project_with_only_its_own_wardens_and_enemies_plays_the_empty_level() {
    let project = ("project.json", json!({"builtin": {"wardens": false, "enemies": false}}));
    let wardens = (
        "warden_registry.json",
        json!({"cannon": {"cost": 50, "damage": 400, "damage_type": "shell"}}),
    );
    let enemies = (
        "enemy_registry.json",
        json!({
            "tank": {"hp": 900, "reward": 9, "resistances": {"shell": 0.1}},
            "jeep": {"hp": 200, "reward": 2},
        }),
    );
    let play = |files: Vec<_>| {
        Ok::<_, InputError>(resolve_in(&registry_of(files)?, json!({}))?.prepare().unwrap().play(0))
    };

    let result = play(vec![project.clone(), wardens.clone(), enemies]).unwrap();
    assert!(
        result.enemies_killed > 100
            && result.wardens.iter().all(|warden| warden.r#type == "cannon")
    );
    assert_eq!(result.registries, ["built-in", "mine"]);
    assert!(play(vec![project.clone(), wardens]).unwrap_err().to_string().contains("no enemy"));
    let plain = ("enemy_registry.json", json!({"jeep": {}}));
    assert!(play(vec![project, plain]).unwrap_err().to_string().contains("no warden"));
}
