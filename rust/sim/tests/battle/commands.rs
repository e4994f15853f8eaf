//! Which commands are carried out, and why others are not.

use tigen_sim::{Observation, Refusal};

use super::*;

fn try_build(battle: &mut Battle, x: f64, y: f64) -> Result<Point, Refusal> {
    battle.command(&Command::build("tower", Point::new(x, y)))?;
    Ok(battle.wardens().last().expect("the new warden").position)
}

#[test]
fn free_building_keeps_clear_of_the_road_and_of_other_wardens() {
    let mut battle = battle(json!({"battlefield": {"road_width": 32}}));
    assert_eq!(try_build(&mut battle, 100.0, 27.9), Err(Refusal::Blocked));
    assert_eq!(try_build(&mut battle, 100.0, 28.0), Ok(Point::new(100.0, 28.0)));
    assert_eq!(try_build(&mut battle, 123.9, 28.0), Err(Refusal::Occupied));
    assert_eq!(try_build(&mut battle, 124.0, 28.0), Ok(Point::new(124.0, 28.0)));
    for wild in [f64::NAN, f64::INFINITY, 1e300] {
        assert_eq!(try_build(&mut battle, wild, 0.0), Err(Refusal::Blocked));
    }
}

#[test]
fn on_a_grid_a_warden_goes_to_the_centre_of_its_square() {
    let mut battle = battle(json!({"building": {"mode": "grid", "grid_size": 40}}));
    assert_eq!(try_build(&mut battle, -1.0, 79.0), Ok(Point::new(-20.0, 60.0)));
    assert_eq!(try_build(&mut battle, -39.0, 41.0), Err(Refusal::Occupied));
}

#[test]
fn on_slots_a_warden_needs_a_free_one() {
    let mut battle = battle(json!({"battlefield": {"build_slots": [[0, 50], [10, 50]]}}));
    assert_eq!(try_build(&mut battle, 100.0, 50.0), Err(Refusal::NoSlot));
    assert_eq!(try_build(&mut battle, 2.0, 55.0), Ok(Point::new(0.0, 50.0)));
    assert_eq!(try_build(&mut battle, 0.0, 50.0), Err(Refusal::Occupied));
    assert_eq!(try_build(&mut battle, 10.0, 50.0), Ok(Point::new(10.0, 50.0)));
}

#[test]
fn a_refused_command_gives_its_reason_and_changes_nothing() {
    let mut battle = battle(json!({
        "rules": {"starting_gold": 50, "warden_cap": 1},
        "wardens": {"tower": {"upgrades": {"more": {"cost": 31}}}},
    }));
    build(&mut battle, "tower", 0.0, 50.0);
    let before = battle.result();
    for (command, reason) in [
        (Command::build("tower", Point::splat(90.0)), "cap of 1"),
        (Command::build("towr", Point::splat(90.0)), "did you mean \"tower\""),
        (Command::upgrade(0, None), "costs 31 gold, and there is only 30"),
        (Command::raze(1), "number 1"),
        (Command::Raze(Default::default()), "needs \"warden\""),
    ] {
        let refusal = battle.command(&command).unwrap_err().to_string();
        assert!(refusal.contains(reason), "{refusal}");
    }
    assert_eq!(battle.result(), before);
    battle.advance_to(Tick::MAX);
    assert_eq!(battle.command(&Command::raze(0)), Err(Refusal::Over));
}

#[test]
fn upgrades_build_on_one_another_and_a_branch_shuts_out_the_other() {
    let upgrades = json!({
        "more": {"add": {"warden_damage": 2}},
        "double": {"after": "more", "multiply": {"warden_damage": 2}},
        "far": {"after": "more", "multiply": {"warden_range": 2}},
    });
    let mut battle = duel(json!({"upgrades": upgrades}), json!({}));
    assert!(battle.command(&Command::upgrade(0, Some("double"))).is_err());
    battle.command(&Command::upgrade(0, None)).unwrap();
    let unnamed = battle.command(&Command::upgrade(0, None)).unwrap_err();
    assert!(unnamed.to_string().contains("double, far"));
    battle.command(&Command::upgrade(0, Some("double"))).unwrap();
    assert_eq!(battle.command(&Command::upgrade(0, Some("far"))), Err(Refusal::FullyUpgraded));
    assert_eq!((wounds_at(&mut battle, 60), battle.wardens()[0].level), (vec![24.0], 3));
}

#[test]
fn upgrades_that_cannot_be_reached_or_used_are_refused() {
    let path = |tower| try_arena(json!({"wardens": {"tower": tower}})).unwrap_err().path;
    assert_eq!(path(json!({"upgrades": {"a": {"after": "a"}}})), "wardens.tower.upgrades.a.after");
    assert_eq!(path(json!({"upgrades": {"a": {"after": "b"}}})), "wardens.tower.upgrades.a.after");
    assert_eq!(
        path(json!({"upgrades": {"a": {"add": {"lives": 1}}}})),
        "wardens.tower.upgrades.a.add"
    );
    assert_eq!(path(json!({"attack": "pulse", "effects": {"chain": {}}})), "wardens.tower.effects");
}

#[test]
fn an_observation_names_types_by_id() {
    let mut battle = duel(json!({}), json!({}));
    battle.advance_to(90);
    let seen = serde_json::to_value(Observation::of(&battle)).unwrap();
    assert_eq!((&seen["gold"], &seen["prices"]), (&json!(980.0), &json!({"tower": 20.0})));
    assert_eq!(
        (&seen["wardens"][0]["type"], &seen["enemies"][0]["type"]),
        (&json!("tower"), &json!("foe"))
    );
    assert_eq!(seen["enemies"][0]["position"], json!([30.0, 0.0]));
}
