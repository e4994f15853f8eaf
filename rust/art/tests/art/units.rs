//! Wardens, enemies, shots and icons.

use std::collections::BTreeSet;
use std::sync::LazyLock;

use rand::RngExt;
use serde_json::{Value, json};
use tigen_art::sprites::Drawn;
use tigen_art::units::{Clip, EnemyArt, ICON_SIZE, Strip, Trace, UnitArt, WardenArt};
use tigen_art::{Canvas, Pixel};
use tigen_data::art::{Base, Body, Crown, WardenParts, Weapon};
use tigen_data::declare::{Declared, Group, Kind};
use tigen_data::registry::RegistryFile;
use tigen_data::stream::{Stream, stream};
use tigen_data::{Document, Registry};

use crate::registry_with;

static BUILT_IN: LazyLock<UnitArt> =
    LazyLock::new(|| UnitArt::draw(Registry::builtin()).expect("built-in units can be drawn"));

type Silhouette = BTreeSet<[i32; 2]>;

fn pixels(canvas: &Canvas) -> impl Iterator<Item = (Pixel, [u8; 4])> {
    let places =
        (0..canvas.size().y).flat_map(|y| (0..canvas.size().x).map(move |x| Pixel::new(x, y)));
    places.map(|at| (at, canvas.get(at).0))
}

/// What is more than shadow, from the foot.
fn silhouette(picture: &Drawn) -> Silhouette {
    let solid = pixels(&picture.canvas).filter(|(_, color)| color[3] == 255);
    solid.map(|(at, _)| (at - picture.anchor).to_array()).collect()
}

fn first(clip: &Clip) -> Silhouette {
    silhouette(&clip.pictures()[0])
}

/// The share of two shapes that only one of them covers.
fn difference(a: &Silhouette, b: &Silhouette) -> f64 {
    a.symmetric_difference(b).count() as f64 / a.union(b).count() as f64
}

fn assert_all_differ(shapes: &[(String, Silhouette)], least: f64) {
    for (index, (a, shape)) in shapes.iter().enumerate() {
        for (b, other) in &shapes[..index] {
            let difference = difference(shape, other);
            assert!(difference >= least, "{a} and {b} differ by {difference}");
        }
    }
}

/// Drawing itself asserts that no stroke fell off its sketch.
fn assert_whole<'a>(clips: impl IntoIterator<Item = &'a Clip>, name: &str) {
    for clip in clips {
        assert!(!first(clip).is_empty(), "{name}");
        for Drawn { canvas, .. } in clip.pictures() {
            let is_border =
                |at: Pixel| at.min_element() == 0 || (at + 1).cmpeq(canvas.size()).any();
            assert!(pixels(&canvas).all(|(at, color)| color[3] == 0 || !is_border(at)), "{name}");
        }
    }
}

fn warden_clips(art: &WardenArt) -> impl Iterator<Item = &Clip> {
    let stances = [&art.right].into_iter().chain(&art.left);
    stances.flat_map(|stance| [&stance.idle, &stance.fire]).chain(&art.shot).chain(&art.impact)
}

fn enemy_clips(art: &EnemyArt) -> impl Iterator<Item = &Clip> {
    [&art.walk].into_iter().chain(&art.hit).chain(&art.death)
}

/// Settings from a declaration, with each number at one end of its range, and no texture.
fn extreme(group: &Group, chance: &mut Stream) -> Value {
    fn value(kind: &Kind, chance: &mut Stream) -> Option<Value> {
        let most: bool = chance.random();
        Some(match kind {
            Kind::Optional(inner) => value(inner, chance)?,
            Kind::Flag => json!(most),
            Kind::Integer(range) => json!(if most { range.end() } else { range.start() }),
            Kind::Number(range) => json!(if most { range.end() } else { range.start() }),
            Kind::Choice(all) => json!(all[chance.random_range(0..all.len())].names[0]),
            Kind::Color => json!(["#000000", "#ffffff", "#0000ff"][chance.random_range(0..3)]),
            _ => return None,
        })
    }
    group
        .fields
        .iter()
        .filter_map(|field| Some((field.name, value(&field.kind, chance)?)))
        .collect()
}

fn refusal(noun: &str, entries: Value) -> String {
    let units = [
        ("enemy", json!({"goblin": {}})),
        ("warden", json!({"turret": {"upgrades": {"heavy": {}}}})),
    ];
    registry_with(&[&units[..], &[(noun, entries)]].concat())
        .expect_err("it is refused")
        .to_string()
}

#[test]
fn every_built_in_unit_has_a_look_and_is_drawn_whole() {
    let registry = Registry::builtin();
    for (id, _, art) in &BUILT_IN.wardens {
        assert!(registry.warden_looks.contains_key(&**id), "{id}");
        assert_whole(warden_clips(art), id);
    }
    for (id, art) in &BUILT_IN.enemies {
        assert!(registry.enemy_looks.contains_key(&**id), "{id}");
        assert_whole(enemy_clips(art), id);
    }
}

#[test]
fn the_same_registry_gives_the_same_pixels() {
    assert!(UnitArt::draw(Registry::builtin()).unwrap() == *BUILT_IN);
}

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
fn no_two_units_have_the_same_silhouette() {
    let enemies = BUILT_IN.enemies.iter().map(|(id, art)| (id.clone(), first(&art.walk)));
    assert_all_differ(&enemies.collect::<Vec<_>>(), 0.2);
    // Every warden stands on the same footing, and upgrades of one warden share its base.
    let wardens = BUILT_IN
        .wardens
        .iter()
        .map(|(id, upgrade, art)| (format!("{id} {upgrade:?}"), first(&art.right.idle)));
    assert_all_differ(&wardens.collect::<Vec<_>>(), 0.08);
}

#[test]
fn a_warden_grows_with_each_upgrade_and_keeps_to_its_footprint() {
    for tiers in BUILT_IN.wardens.chunk_by(|a, b| a.0 == b.0) {
        let shape = |index: usize| first(&tiers[index].2.right.idle);
        for (index, tier) in Registry::builtin().wardens[&*tiers[0].0].tiers().iter().enumerate() {
            let name = &tier.stats.name;
            assert!(tier.next.iter().all(|&next| shape(next).len() > shape(index).len()), "{name}");
            // The radius is 12, and the outline adds a pixel.
            assert!(shape(index).iter().all(|&[x, y]| y < 0 || (-13..13).contains(&x)), "{name}");
        }
    }
}

#[test]
fn a_warden_moves_at_rest_and_in_attack_and_mirrors_its_muzzle() {
    for (id, _, WardenArt { right, left, .. }) in &BUILT_IN.wardens {
        let idle = right.idle.pictures();
        assert!(idle.iter().any(|frame| *frame != idle[0]), "{id}");
        assert!(first(&right.fire) != first(&right.idle), "{id}");
        if let Some(left) = left {
            assert!(right.muzzle.x > 0 && left.muzzle == right.muzzle * Pixel::new(-1, 1), "{id}");
        }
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
fn every_weapon_is_drawn_whole_on_every_base_at_the_ends_of_its_ranges() {
    let mut chance = stream(1, "wardens");
    let after = |step: u32| (step > 0).then(|| (step - 1).to_string());
    let upgrades: Value =
        (0..9).map(|step| (step.to_string(), json!({"after": after(step)}))).collect();
    let warden = json!({"x": {"upgrades": upgrades, "effects": {"splash": {"radius": 100_000}}}});
    for (index, (weapon, base)) in
        Weapon::ALL.iter().flat_map(|w| Base::ALL.iter().map(move |b| (w, b))).enumerate()
    {
        let mut parts = extreme(WardenParts::group(), &mut chance);
        (parts["weapon"], parts["base"]) = (weapon.to_json(), base.to_json());
        parts["crown"] = Crown::ALL[index % Crown::ALL.len()].to_json();
        let registry = registry_with(&[
            ("warden", warden.clone()),
            ("warden_look", json!({"x": {"built": parts}})),
        ])
        .unwrap();
        for upgrade in [None, Some("8")] {
            assert_whole(
                warden_clips(&WardenArt::draw("x", upgrade, &registry).unwrap()),
                &parts.to_string(),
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

#[test]
fn units_with_the_same_stats_and_no_looks_differ_by_their_ids() {
    let twins: Value = ('a'..='l').map(|id| (id.to_string(), json!({}))).collect();
    let registry = registry_with(&[("enemy", twins.clone()), ("warden", twins)]).unwrap();
    let (mut shapes, mut colors) = (BTreeSet::new(), BTreeSet::new());
    for id in ('a'..='l').map(String::from) {
        shapes.insert(first(&EnemyArt::draw(&id, &registry).unwrap().walk));
        colors.insert(WardenArt::draw(&id, None, &registry).unwrap().color.0);
    }
    assert_eq!([shapes.len(), colors.len()], [12, 12]);
}

#[test]
fn a_warden_without_a_look_shows_its_attack_and_its_branch() {
    let wardens = json!({
        "a": {"upgrades": {"left": {}, "right": {}}}, "b": {"effects": {"splash": {}}},
        "c": {"attack": "instant"}, "d": {"attack": "instant", "effects": {"chain": {}}},
        "e": {"attack": "beam"}, "f": {"attack": "pulse"}, "g": {"attack": "none"},
    });
    let registry = registry_with(&[("warden", wardens)]).unwrap();
    let drawn = |id, upgrade| WardenArt::draw(id, upgrade, &registry).unwrap();
    let attacks = ["a", "b", "c", "d", "e", "f", "g"].map(|id| drawn(id, None));
    let expected = [
        (Trace::Straight, true, true),
        (Trace::Lobbed, true, true),
        (Trace::Tracer, false, true),
        (Trace::Lightning, false, true),
        (Trace::Beam, false, true),
        (Trace::Ring, false, true),
        (Trace::None, false, false),
    ];
    assert_eq!(attacks.map(|art| (art.trace, art.shot.is_some(), art.impact.is_some())), expected);
    assert!(
        first(&drawn("a", Some("left")).right.idle) != first(&drawn("a", Some("right")).right.idle)
    );
}

#[test]
fn a_users_texture_takes_the_place_of_the_drawing_until_an_upgrade_has_its_own() {
    let texture = |name: &str| json!({"path": format!("res://{name}.png"), "frames": 4});
    let registry = registry_with(&[
        ("enemy", json!({"x": {}})),
        ("enemy_look", json!({"x": {"texture": {"path": "res://x.png", "frames": 2, "foot": [5, 30]}}})),
        ("warden", json!({"x": {"upgrades": {"two": {}, "three": {"after": "two"}}}})),
        ("warden_look", json!({"x": {
            "built": {"texture": texture("idle"), "fire_texture": texture("fire"), "shot_texture": texture("shot"), "muzzle": [3, -9]},
            "upgrades": {"three": {"texture": texture("big")}},
        }})),
    ])
    .unwrap();
    let (file, strip) = (|name: &str| Strip::File(format!("res://{name}.png")), Pixel::new(80, 32));
    let enemy = EnemyArt::draw("x", &registry).unwrap();
    assert_eq!(
        (enemy.walk.foot(strip), enemy.walk.frames, enemy.height),
        (Pixel::new(5, 30), 2, 30)
    );
    assert_eq!((enemy.walk.strip, enemy.death), (file("x"), None));

    let [two, three] =
        ["two", "three"].map(|id| WardenArt::draw("x", Some(id), &registry).unwrap());
    assert_eq!(
        [two.right.idle.foot(strip), two.shot.unwrap().foot(strip), two.right.muzzle],
        [[10, 32], [10, 16], [3, -9]].map(Pixel::from)
    );
    let strips =
        [two.right.idle, two.right.fire, three.right.idle, three.right.fire].map(|clip| clip.strip);
    assert_eq!(strips, ["idle", "fire", "big", "big"].map(file));
    assert!(matches!(three.impact.unwrap().strip, Strip::Drawn(_)));
    assert!(UnitArt::draw(&registry).unwrap().contact_sheet().size().y > 0);
}

#[test]
fn a_mistake_in_a_look_is_refused_with_its_place_and_the_nearest_spelling() {
    let cases = [
        (
            "enemy_look",
            json!({"goblin": {"skin": "#00ff0080"}}),
            "goblin.skin: expected a colour with no alpha",
        ),
        (
            "enemy_look",
            json!({"gobiln": {}}),
            r#"gobiln: unknown enemy "gobiln"; did you mean "goblin"?"#,
        ),
        (
            "warden_look",
            json!({"turet": {}}),
            r#"turet: unknown warden "turet"; did you mean "turret"?"#,
        ),
        (
            "warden_look",
            json!({"turret": {"upgrades": {"hevy": {}}}}),
            r#"turret.upgrades.hevy: unknown upgrade "hevy"; did you mean "heavy"?"#,
        ),
        (
            "enemy_look",
            json!({"goblin": {"texture": {"path": "x.png"}}}),
            "goblin.texture.path: expected a path such as",
        ),
        (
            "warden_look",
            json!({"turret": {"built": {"shot_texture": {}}}}),
            "turret.built.shot_texture.path: expected",
        ),
    ];
    for (noun, entries, expected) in cases {
        let message = refusal(noun, entries);
        assert!(message.contains(expected), "{message}");
    }
    let registry =
        registry_with(&[("warden", json!({"turret": {"upgrades": {"heavy": {}}}}))]).unwrap();
    assert!(
        WardenArt::draw("turret", Some("hevy"), &registry)
            .unwrap_err()
            .to_string()
            .contains("\"heavy\"?")
    );
}

#[test]
fn built_in_looks_go_with_the_units_that_a_project_switches_off() {
    for off in ["wardens", "enemies"] {
        let document = Document::from_value("project", json!({"builtin": {off: false}}));
        let registry = Registry::with_files(
            "test",
            vec![RegistryFile { path: "project.json".into(), document }],
        )
        .unwrap();
        let emptied = [registry.warden_looks.is_empty(), registry.enemy_looks.is_empty()];
        assert_eq!(emptied, [off == "wardens", off == "enemies"]);
    }
}

#[test]
fn every_stat_has_a_talent_icon_that_fits_with_its_outline() {
    let talent = |stat: &tigen_data::battle::Stat| {
        (stat.name(), json!({"modifiers": [{"multiply": {stat.name(): 1}}]}))
    };
    let talents: Value = tigen_data::battle::Stat::ALL.iter().map(talent).collect();
    let art = UnitArt::draw(&registry_with(&[("talent", talents)]).unwrap()).unwrap();
    for (name, icon) in art.icons.iter().chain(&art.talents) {
        assert_eq!(icon.size(), Pixel::splat(ICON_SIZE));
        assert!(pixels(icon).filter(|(_, color)| color[3] > 0).count() > 60, "{name}");
        let is_border = |at: Pixel| at.min_element() == 0 || at.max_element() == ICON_SIZE - 1;
        let is_dark = |color: [u8; 4]| color[..3].iter().all(|&byte| byte < 70);
        assert!(pixels(icon).all(|(at, color)| !is_border(at) || is_dark(color)), "{name}");
    }
}
