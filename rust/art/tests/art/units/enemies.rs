//! Enemies: their walks, deaths and bodies.

use super::*;

#[test]
fn every_frame_of_a_walk_has_a_shape_of_its_own_and_a_shadow() {
    for (id, art) in &BUILT_IN.enemies {
        let frames = art.walk.pictures();
        let shapes: BTreeSet<_> = frames.iter().map(silhouette).collect();
        assert!(frames.len() >= 4 && shapes.len() == frames.len(), "{id}");
        let has_shadow =
            |frame: &Drawn| pixels(&frame.canvas).any(|(_, color)| (1..255).contains(&color[3]));
        assert!(frames.iter().all(has_shadow), "{id}");
    }
}

#[test]
fn a_hit_whitens_the_walk_in_place_and_a_death_leaves_little() {
    for (id, art) in &BUILT_IN.enemies {
        let (walk, hit) = (art.walk.pictures(), art.hit.as_ref().unwrap().pictures());
        assert!(walk.iter().map(silhouette).eq(hit.iter().map(silhouette)), "{id}");
        let white =
            pixels(&hit[0].canvas).filter(|(_, color)| color.iter().all(|&byte| byte > 230));
        let alive = silhouette(&walk[0]).len();
        assert!(white.count() * 2 > alive, "{id}");
        let remains = silhouette(art.death.as_ref().unwrap().pictures().last().unwrap());
        assert!(remains.len() * 2 < alive, "{id}");
    }
}

#[test]
fn every_body_is_drawn_whole_at_the_ends_of_its_ranges() {
    let mut chance = stream(1, "bodies");
    for (plan, group) in &Body::variants().forms {
        for size in [8, 96].repeat(if group.fields.len() > 3 { 16 } else { 4 }) {
            let mut look = extreme(tigen_data::art::EnemyLook::group(), &mut chance);
            (look["size"], look["body"]) = (json!(size), extreme(group, &mut chance));
            look["body"]["plan"] = json!(plan);
            let registry =
                registry_with(&[("enemy", json!({"x": {}})), ("enemy_look", json!({"x": look}))]);
            assert_whole(
                enemy_clips(&EnemyArt::draw("x", &registry.unwrap()).unwrap()),
                &look.to_string(),
            );
        }
    }
}

#[test]
fn an_enemy_without_a_look_shows_its_stats() {
    let drawn = |stats: Value| {
        let art = EnemyArt::draw("x", &registry_with(&[("enemy", json!({"x": stats}))]).unwrap());
        first(&art.unwrap().walk)
    };
    let lowest = |shape: Silhouette| shape.iter().map(|at| at[1]).max().unwrap();
    assert!(lowest(drawn(json!({"flying": true}))) < -5 && lowest(drawn(json!({}))) >= -1);
    let areas =
        [json!({"hp": 0.001}), json!({"hp": 40}), json!({"hp": 1e9}), json!({"boss": true})];
    assert!(areas.map(|stats| drawn(stats).len()).is_sorted_by(|a, b| a < b));
}
