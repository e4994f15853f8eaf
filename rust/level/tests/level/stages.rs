//! Changing a later stage's settings changes no earlier stage.

use proptest::prelude::*;
use serde_json::json;
use tigen_level::{LevelModel, Stage};

use crate::fixture::{level, placed_by, with};
use crate::strategies::*;

/// What the first `count` stages made, in a form that can be compared.
fn first_stages(level: &LevelModel, count: usize) -> impl PartialEq {
    (
        level.ground.clone(),
        (count > 1).then(|| level.water.clone()),
        (count > 2).then(|| (level.routes.clone(), level.path.clone())),
        (count > 3).then(|| placed_by(level, Stage::Formations)),
    )
}

/// Whether `part` is `whole` with some items taken out.
pub fn is_part_of<T: PartialEq>(part: &[T], whole: &[T]) -> bool {
    let mut rest = whole.iter();
    part.iter().all(|item| rest.any(|other| other == item))
}

proptest! {
    #![proptest_config(config(60))]

    #[test]
    fn the_same_level_comes_out_every_time(spec in full_level()) {
        prop_assert!(fitting(&spec)? == level(spec));
    }

    #[test]
    fn each_stage_leaves_those_before_it_alone(spec in full_level(), river in water(), path in any_path()) {
        let spec = with(&spec, "path.decorative_paths", json!([]));
        let base = fitting(&spec)?;
        let changes = [
            (1, "river", river),
            (2, "path.paths", json!([path])),
            (3, "scenery.formations", json!(2.5)),
            (3, "scenery.verge", json!(0)),
            (4, "scenery.decorations", json!(0.3)),
        ];
        for (earlier, setting, value) in changes {
            let changed = fitting(&with(&spec, setting, value))?;
            prop_assert!(first_stages(&changed, earlier) == first_stages(&base, earlier), "{setting}");
        }
    }

    #[test]
    fn decorations_never_change_the_battlefield_or_another_path(spec in full_level()) {
        let [none, many] = [0, 4].map(|scale| fitting(&with(&spec, "scenery.decorations", json!(scale))));
        let (none, many) = (none?, many?);
        prop_assert!(none.battlefield() == many.battlefield() && none.path == many.path);
    }

    #[test]
    fn motifs_move_nothing_and_take_away_only_small_things(spec in full_level()) {
        let spec = with(&spec, "path.decorative_paths", json!([]));
        let [none, many] = [0, 4].map(|scale| fitting(&with(&spec, "scenery.motifs", json!(scale))));
        let (none, many) = (none?, many?);
        prop_assert!(first_stages(&none, 3) == first_stages(&many, 3));
        prop_assert!(many.battlefield().obstacles.starts_with(&none.battlefield().obstacles));
        for stage in [Stage::Formations, Stage::Decorations] {
            prop_assert!(is_part_of(&placed_by(&many, stage), &placed_by(&none, stage)));
        }
    }
}

#[test]
fn a_pinned_motif_takes_away_what_is_in_its_way_and_moves_nothing() {
    let road = json!({"shape": "custom", "points": [[0, 60], [119, 60]]});
    let spec = json!({"path": {"paths": [road]}, "scenery": {"formations": 4, "motifs": 0}});
    let pins: Vec<_> = (1..8).map(|i| json!({"motif": "test_ruin", "at": [15 * i, 7]})).collect();
    let (plain, pinned) = (level(spec.clone()), level(with(&spec, "scenery.pinned", json!(pins))));
    for stage in [Stage::Formations, Stage::Decorations] {
        let (kept, all) = (placed_by(&pinned, stage), placed_by(&plain, stage));
        assert!(kept.len() < all.len() && is_part_of(&kept, &all));
        let is_far = |(_, _, [_, y]): &&(_, _, [i32; 2])| *y > 14;
        assert!(kept.iter().filter(is_far).eq(all.iter().filter(is_far)));
    }
}
