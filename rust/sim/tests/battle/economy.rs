//! Where gold comes from and goes.

use tigen_data::battle::CallWave;
use tigen_sim::{Economy, Refusal};

use super::*;

fn three_waves(rules: Value) -> Battle {
    let wave = json!({"delay": 10, "groups": [{"enemy": "foe", "count": 2}]});
    battle(json!({"rules": rules, "waves": [wave, wave, wave]}))
}

#[test]
fn fractional_rewards_add_up_exactly() {
    let mut battle = file_of_five(json!({"enemies": {"foe": {"hp": 1, "reward": 0.1}}}));
    build(&mut battle, "tower", 0.0, 50.0);
    battle.advance_to(Tick::MAX);
    let expected =
        Economy { starting: 1000.0, earned: 0.5, spent: 20.0, refunded: 0.0, r#final: 980.5 };
    assert_eq!(battle.result().economy, expected);
}

#[test]
fn each_wave_pays_capped_interest_and_then_income() {
    let mut battle = three_waves(json!({"interest": 0.1, "interest_cap": 120, "wave_income": 5}));
    battle.advance_to(Tick::MAX);
    let gold: Vec<_> = battle.waves().map(|wave| wave.gold).collect();
    assert_eq!(gold, [1105.0, 1220.5, 1345.5]);
}

#[test]
fn calling_a_wave_pays_for_each_second_skipped() {
    let call = Command::CallWave(CallWave {});
    let mut battle = three_waves(json!({"early_call_bonus": 2}));
    battle.advance_to(3 * 60 - 1);
    battle.command(&call).unwrap();
    battle.advance_to(3 * 60);
    assert_eq!((battle.status().wave, battle.status().gold), (1, 1014.0));
    assert_eq!(battle.command(&call), Err(Refusal::NoWaveWaiting));
}

#[test]
fn a_wave_that_waits_for_a_clear_map_can_be_called_for_its_whole_delay() {
    let mut battle = three_waves(json!({"early_call_bonus": 60, "wave_start": "cleared"}));
    battle.advance_to(700);
    battle.command(&Command::CallWave(CallWave {})).unwrap();
    battle.advance_to(701);
    assert_eq!((battle.status().wave, battle.status().gold), (2, 1000.0 + 599.0));
}

#[test]
fn prices_grow_with_the_copies_that_stand() {
    let mut battle = battle(json!({"rules": {"price_growth": 0.3}}));
    let mut prices = Vec::new();
    for x in [0.0, 50.0, 100.0] {
        prices.push(battle.price(0));
        build(&mut battle, "tower", x, 50.0);
    }
    assert_eq!(prices, [20.0, 26.0, 34.0]);
    battle.command(&Command::raze(0)).unwrap();
    assert_eq!(battle.price(0), 34.0);
}

#[test]
fn razing_returns_half_of_all_that_was_paid() {
    let mut battle = duel(json!({"upgrades": {"more": {"cost": 35}}}), json!({}));
    battle.command(&Command::upgrade(0, None)).unwrap();
    battle.command(&Command::raze(0)).unwrap();
    let result = battle.result();
    assert_eq!(
        (result.economy.spent, result.economy.refunded, result.economy.r#final),
        (55.0, 27.5, 972.5)
    );
    assert!(result.wardens[0].razed);
    assert_eq!(attacks(&mut battle), [0; 0]);
}
