//! What enemies can do.

use tigen_sim::Outcome;

use super::*;

fn first_hit(tower: Value, foe: Value) -> f64 {
    wounds_at(&mut duel(tower, foe), 60)[0]
}

#[test]
fn armour_comes_off_each_hit_down_to_the_least_share() {
    assert_eq!(first_hit(json!({}), json!({"armour": 3})), 7.0);
    assert_eq!(first_hit(json!({}), json!({"armour": 50})), 2.0);
}

#[test]
fn resistance_applies_to_its_own_damage_type_after_armour() {
    let foe = json!({"armour": 2, "resistances": {"fire": 0.75, "frost": -1}});
    let hit = |damage_type| first_hit(json!({"damage_type": damage_type}), foe.clone());
    assert_eq!([hit("fire"), hit("frost"), hit("magic")], [2.0, 16.0, 8.0]);
}

#[test]
fn a_shield_goes_first_and_recharges_after_a_rest() {
    let foe = json!({"shield": 6, "shield_recharge": 5, "shield_delay": 2});
    let mut battle = duel(json!({"fire_rate": 0.01}), foe);
    let mut at =
        |tick| Some(enemy_at(&mut battle, tick)).map(|enemy| (enemy.hp, enemy.shield)).unwrap();
    assert_eq!([at(179), at(186), at(1000)], [(996.0, 0.0), (996.0, 1.0), (996.0, 6.0)]);
}

#[test]
fn regeneration_restores_its_rate_up_to_full_health() {
    let mut battle = duel(json!({"fire_rate": 0.01}), json!({"regeneration": 3}));
    assert_eq!(wounds_at(&mut battle, 180), [4.0]);
    assert_eq!(wounds_at(&mut battle, 1000), [0.0]);
}

#[test]
fn healers_add_up_within_range_and_do_not_heal_healers() {
    let mut battle = battle(json!({
        "wardens": {"tower": {"attack": "pulse", "fire_rate": 0.01}},
        "enemies": {"medic": {"hp": 1000, "healing": {"amount": 2, "range": 50}}},
        "waves": [{"delay": 1, "groups": [
            {"enemy": "medic", "count": 2, "interval": 0},
            {"enemy": "foe", "count": 2, "start": 0.5, "interval": 0.5},
        ]}],
    }));
    battle.advance_to(125);
    build(&mut battle, "tower", 0.0, 50.0);
    assert_eq!(wounds_at(&mut battle, 126 + 60), [10.0, 10.0, 6.0, 10.0]);
}

#[test]
fn healers_that_outheal_slowing_and_stunning_wardens_still_walk_to_the_exit() {
    let mut battle = battle(json!({
        "wardens": {"tower": {"attack": "pulse", "fire_rate": 60, "damage": 0.1, "effects": {
            "slow": {"amount": 0.95, "duration": 3600}, "stun": {"duration": 5},
        }}},
        "enemies": {"medic": {"hp": 1e6, "regeneration": 1000, "healing": {"amount": 1000, "range": 5000}}},
        "waves": [{"delay": 1, "groups": [{"enemy": "medic", "count": 2}, {"enemy": "foe"}]}],
    }));
    battle.keep_events(false);
    build(&mut battle, "tower", 0.0, 50.0);
    battle.advance_to(Tick::MAX);
    // A twentieth of their speed for half of the time makes 20 seconds into 800.
    let result = battle.result();
    assert_eq!((result.outcome, result.enemies_leaked), (Some(Outcome::Victory), 3));
    assert!((result.duration_seconds - 802.0).abs() < 6.0);
}

#[test]
fn a_flyer_goes_straight_or_by_its_flight_route() {
    let bent = json!([[[0, 0], [300, 0], [300, 400]]]);
    let leak = |flying, flight_routes| {
        let field = json!({"routes": bent, "flight_routes": flight_routes});
        leaks(&mut battle(json!({"battlefield": field, "enemies": {"foe": {"flying": flying}}})))
    };
    assert_eq!(leak(false, json!([])), [60 + 700]);
    assert_eq!(leak(true, json!([])), [60 + 500]);
    assert_eq!(leak(true, json!([[[0, 0], [0, 90]]])), [60 + 90]);
}

#[test]
fn only_wardens_that_hit_its_layer_hit_an_enemy() {
    assert_eq!(first_hit(json!({"hits_air": false}), json!({"flying": true})), 0.0);
    assert_eq!(first_hit(json!({"hits_ground": false}), json!({"flying": true})), 10.0);
    assert_eq!(first_hit(json!({"hits_ground": false}), json!({})), 0.0);
}

#[test]
fn stealth_hides_from_aim_and_chains_but_not_from_splash() {
    assert_eq!(first_hit(json!({}), json!({"stealth": true})), 0.0);
    assert_eq!(first_hit(json!({"detects_stealth": true}), json!({"stealth": true})), 10.0);
    let beside_a_plain_enemy = |effects| {
        let mut battle = battle(json!({
            "wardens": {"tower": {"effects": effects}},
            "enemies": {"ghost": {"hp": 1000, "stealth": true}},
            "waves": [{"delay": 1, "groups": [{"enemy": "ghost"}, {"enemy": "foe"}]}],
        }));
        build(&mut battle, "tower", 0.0, 50.0);
        wounds_at(&mut battle, 60)
    };
    assert_eq!(beside_a_plain_enemy(json!({"splash": {}})), [10.0, 10.0]);
    assert_eq!(beside_a_plain_enemy(json!({"chain": {}})), [0.0, 10.0]);
}

#[test]
fn an_enemy_splits_where_it_dies() {
    let mut battle = battle(json!({"enemies": {
        "foe": {"hp": 20, "split": {"enemy": "bit", "count": 3}},
        "bit": {"hp": 10},
    }}));
    build(&mut battle, "tower", 0.0, 50.0);
    battle.advance_to(120);
    let places: Vec<_> = battle.enemies().iter().map(|enemy| enemy.position.x).collect();
    assert_eq!(places, [60.0, 54.0, 48.0]);
    assert_eq!(kills(&mut battle), [120, 180, 240, 300]);
    assert_eq!(battle.result().enemies_spawned, 4);
}

#[test]
fn an_enemy_that_splits_into_itself_is_refused() {
    let problem = try_arena(json!({"enemies": {"foe": {"split": {"enemy": "foe"}}}})).unwrap_err();
    assert_eq!(problem.path, "enemies.foe.split.enemy");
}

#[test]
fn leaks_cost_their_lives_and_the_last_life_ends_the_battle() {
    let mut battle =
        file_of_five(json!({"rules": {"lives": 7}, "enemies": {"foe": {"lives_cost": 3}}}));
    assert_eq!(leaks(&mut battle), [1260, 1280, 1300]);
    let result = battle.result();
    assert_eq!(
        (result.outcome, result.lives_remaining, result.enemies_remaining),
        (Some(Outcome::Defeat), 0, 2)
    );
}
