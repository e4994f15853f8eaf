//! Wardens, enemies, shots and icons.

mod enemies;
mod looks;
mod wardens;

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
