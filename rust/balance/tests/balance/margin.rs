//! The search for a margin.

use tigen_balance::margin;

use super::*;

/// One Sylvan, whose only slot sees a Grunt for ten instant hits of 3.
fn duel(hp: f64, slot_y: f64) -> Prepared {
    prepare(json!({
        "level": {
            "battlefield": {"routes": [[[0, 0], [1000, 0]]], "build_slots": [[500, slot_y]]},
            "rules": {"starting_gold": 20, "lives": 1},
            "waves": [{"groups": [{"enemy": "grunt"}]}],
        },
        "set": {
            "wardens.sylvan": {"attack": "instant", "range": 95, "fire_rate": 1},
            "enemies.grunt": {"hp": hp, "speed": 20},
        },
    }))
}

#[test]
fn the_margin_is_the_damage_that_can_be_dealt_over_the_hp() {
    for hp in [7.0, 100.0] {
        let (found, exact) = (margin(&duel(hp, 0.0), 0..9), 30.0 / hp);
        assert!(found.margin <= exact && exact < found.lost_at.unwrap(), "{found:?}");
        assert!(found.lost_at.unwrap() <= 1.01 * found.margin);
    }
}

#[test]
fn a_level_that_is_always_lost_or_always_won_says_so() {
    assert_eq!(margin(&duel(1.0, 500.0), 0..9).margin, 0.0);
    let easy = margin(&duel(0.001, 0.0), 0..9);
    assert_eq!((easy.margin, easy.lost_at), (1024.0, None));
}
