//! Saving, restoring and forking.

use tigen_data::Document;
use tigen_data::battle::Replay;
use tigen_sim::ReplayError;

use super::jumps::Dice;
use super::*;

fn through_a_file(replay: &Replay) -> Replay {
    let bytes = serde_json::to_vec(replay).expect("plain JSON");
    Replay::decode(&Document::parse("save.json", &bytes).expect("JSON")).expect("a replay")
}

#[test]
fn a_battle_saved_in_mid_wave_goes_on_as_if_it_had_not_been() {
    let mut saved_with_enemies = 0;
    for seed in 0..30 {
        let mut dice = Dice::new(seed);
        let mut battle = Battle::new(dice.arena(), seed);
        for step in 0..20 {
            battle.advance_to(step * 20);
            let _ = battle.command(&dice.command());
        }
        saved_with_enemies += usize::from(!battle.enemies().is_empty());
        let mut restored = Battle::restore(&through_a_file(&battle.save())).unwrap();
        assert_eq!((restored.enemies(), restored.shots()), (battle.enemies(), battle.shots()));
        restored.advance_to(Tick::MAX);
        battle.advance_to(Tick::MAX);
        assert_eq!(restored.result(), battle.result());
    }
    assert!(saved_with_enemies > 20);
}

#[test]
fn a_mismatch_names_the_first_checkpoint_that_differs() {
    let mut battle = battle(json!({}));
    battle.advance_to(700);
    build(&mut battle, "tower", 0.0, 50.0);
    battle.advance_to(Tick::MAX);
    let mismatch = |change: fn(&mut Scenario)| {
        let mut replay = battle.save();
        change(&mut replay.scenario);
        let Err(ReplayError::Mismatch(mismatch)) = Battle::restore(&replay) else {
            panic!("it matched")
        };
        (mismatch.checkpoint, mismatch.tick, mismatch.refusal.is_some())
    };
    assert_eq!(
        mismatch(|rules| rules.wardens.get_mut("tower").unwrap().damage = 10.001),
        (3, 900, false)
    );
    assert_eq!(mismatch(|rules| rules.rules.starting_gold = 1.0), (3, 900, true));
    assert_eq!(mismatch(|rules| rules.waves[0].delay = 2.0), (1, 300, false));
}

#[test]
fn a_fork_does_not_know_the_coming_draws_and_leaves_the_battle_alone() {
    let waves = json!([{"delay": 1, "groups": [{"enemy": "foe", "count": 2, "interval": 5}]}]);
    let mut battle = battle(json!({"rules": {"spawn_jitter": 2}, "waves": waves}));
    battle.advance_to(200);
    let untouched = leaks(&mut battle.clone());
    let mut second_leaks = Vec::new();
    for seed in 0..20 {
        let mut fork = battle.fork(seed).unwrap();
        fork.keep_events(true);
        let leaks = leaks(&mut fork);
        assert_eq!(leaks[0], untouched[0]);
        second_leaks.push(leaks[1]);
    }
    assert!(second_leaks.iter().filter(|tick| **tick == untouched[1]).count() < 3);
    assert_eq!(leaks(&mut battle), untouched);
}
