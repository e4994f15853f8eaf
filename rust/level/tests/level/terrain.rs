//! Patches of ground.

use serde_json::json;
use tigen_data::Cell;
use tigen_level::generate;

use crate::cells::{count, parts};
use crate::fixture::{changed, level, spec};

#[test]
fn a_patch_borders_only_the_ground_beneath_it_and_patches_inside_it() {
    // Loam (2) lies inside moss (1), and sand (3) on grass (0) as moss does.
    let allowed = [[0, 1], [1, 2], [0, 3]];
    for seed in 0..20 {
        let ground = level(json!({"seed": seed})).ground;
        for (cell, &here) in ground.iter() {
            for step in [Cell::X, Cell::Y, Cell::ONE, Cell::new(-1, 1)] {
                let there = ground.get(cell + step).copied().unwrap_or(here);
                assert!(here == there || allowed.contains(&[here.min(there), here.max(there)]));
            }
        }
    }
}

#[test]
fn patches_have_no_specks_and_cover_about_their_share() {
    let mut covered = [0, 0];
    for seed in 0..20 {
        let ground = level(json!({"seed": seed})).ground;
        for patch in [[1, 2], [2, 2], [3, 3]] {
            assert!(parts(&ground, |g| patch.contains(g)).iter().all(|part| part.len() >= 4));
        }
        covered[0] += count(&ground, |g| [1, 2].contains(g));
        covered[1] += count(&ground, |&g| g == 3);
    }
    let [moss, sand] = covered.map(|cells| cells as f64 / (20.0 * 120.0 * 68.0));
    assert!((moss - 0.3).abs() < 0.03 && (sand / (1.0 - moss) - 0.1).abs() < 0.03, "{moss} {sand}");
}

#[test]
fn border_bias_draws_a_patch_to_the_edges_or_to_the_middle() {
    let on_top_row = |bias: f64| -> usize {
        let patches = json!({"patches": [{"tile": "test_moss", "border_bias": bias}]});
        let registry = changed([("biomes", "test_bare", patches)]).unwrap();
        let ground = |seed| {
            generate(&spec(json!({"biome": "test_bare", "seed": seed})), &registry).unwrap().ground
        };
        (0..10).map(|seed| ground(seed).row(0).iter().filter(|&&g| g == 1).count()).sum()
    };
    assert!(on_top_row(-1.0) == 0 && on_top_row(1.0) > 2 * on_top_row(0.0));
}
