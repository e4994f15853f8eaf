//! How talents, edicts and multipliers combine.

use tigen_data::battle::Stat;

use super::*;

#[test]
fn a_stat_is_its_base_plus_all_additions_times_all_multipliers() {
    let mut battle = battle(json!({"modifiers": [
        {"multiply": {"warden_damage": 2}},
        {"add": {"warden_damage": 1}, "multiply": {"warden_damage": 1.5}},
        {"add": {"warden_damage": 3}, "wardens": ["tower"]},
        {"add": {"warden_damage": 500}, "wardens": ["another"]},
    ]}));
    build(&mut battle, "tower", 0.0, 50.0);
    assert_eq!(wounds_at(&mut battle, 60), [(10.0 + 1.0 + 3.0) * 2.0 * 1.5]);
}

#[test]
fn enemy_hp_takes_the_shield_with_it() {
    let modifiers = json!([{"multiply": {"enemy_hp": 3}}]);
    let enemy = enemy_at(
        &mut battle(json!({"enemies": {"foe": {"shield": 5}}, "modifiers": modifiers})),
        60,
    );
    assert_eq!((enemy.hp, enemy.shield), (3000.0, 15.0));
}

#[test]
fn every_stat_changes_something() {
    let with = |modifiers: Value| {
        let effects = json!({"splash": {}, "chain": {}, "slow": {}, "damage_over_time": {}});
        let arena = try_arena(json!({
            "rules": {"warden_cap": 3},
            "wardens": {"tower": {"effects": effects, "upgrades": {"more": {}}}},
            "modifiers": modifiers,
        }));
        arena.unwrap().briefing().clone()
    };
    for stat in Stat::ALL {
        assert_ne!(with(json!([{"add": {stat.name(): 0.5}}])), with(json!([])), "{stat:?}");
    }
}

#[test]
fn a_stat_that_modifiers_take_out_of_range_is_refused() {
    let problem = try_arena(json!({"modifiers": [{"add": {"warden_cost": -25}}]})).unwrap_err();
    assert_eq!(problem.path, "wardens.tower.cost");
    assert!(problem.message.contains("found -5"), "{problem}");
}
