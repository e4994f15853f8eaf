//! Shrubs, grasses, flowers, fungi and cacti.

use glam::{Vec2, vec2};
use tigen_data::art::{Bush, Cactus, Fern, Flowers, Grass, LilyPads, Mushrooms};

use super::foliage::{crown, hang_fruit};
use crate::Pixel;
use crate::canvas::pixel_at;
use crate::ramp::LIGHT;
use crate::sketch::{Paint, STEP, Sketch, heading};

pub(super) fn bush(s: &mut Sketch<'_>, bush: &Bush) {
    let (radii, leaves) = (s.grown_size() / 2.0, s.paint(&bush.leaves));
    let centre = vec2(0.0, 2.0 - radii.y);
    let lean = s.between(-0.3, 0.3);
    for (place, light) in
        [(vec2(lean, -0.3), 0.66), (vec2(0.45, 0.3), 0.5), (vec2(-0.42, 0.34), 0.62)]
    {
        let scale = vec2(0.6, 0.66) * s.between(0.88, 1.1);
        crown(s, centre + place * radii, radii * scale, leaves, light);
    }
    if let Some(fruit) = s.paint_if(&bush.fruit) {
        hang_fruit(s, centre, radii, fruit);
    }
    s.pool(vec2(radii.x * 0.25, 1.0), vec2(1.1, 0.45) * radii.x, 1.0);
}

pub(super) fn grass(s: &mut Sketch<'_>, grass: &Grass) {
    let (size, blade, heads) =
        (s.grown_size(), s.paint(&grass.ramp).bare(), s.paint_if(&grass.heads));
    let (count, spread) = ((size.x / 2.2) as u32 + 2, grass.spread as f32);
    // The back row is darker and taller, so that the front row stands out against it.
    for (light, tallness, y) in [(0.28, 1.0, 0.0), (0.62, 0.68, 1.0)] {
        for n in 0..count {
            let side = (n as f32 + s.between(0.2, 0.8)) / count as f32 * 2.0 - 1.0;
            let root = vec2(side * size.x * 0.5 * (1.0 - 0.65 * spread), y);
            let height = size.y * tallness * (1.0 - 0.45 * side * side) * s.between(0.6, 1.0);
            let tip = vec2(side * size.x * 0.5 + s.between(0.0, 1.5), y - height);
            let knee = vec2(root.x + (tip.x - root.x) * 0.3, y - height * 0.55);
            s.line(root + Vec2::X, knee + Vec2::X, blade, STEP);
            s.line(root, knee, blade, light - 0.1);
            s.line(knee, tip, blade, light + 0.14 - 0.1 * side);
            if let Some(heads) = heads.filter(|_| height > size.y * 0.6 && n % 3 == 1) {
                s.stamp("4. 32 32 21", tip, heads.bare());
            }
        }
    }
    s.pool(vec2(1.0, 1.0), vec2(size.x * 0.4, 1.6), 0.0);
}

pub(super) fn fern(s: &mut Sketch<'_>, fern: &Fern) {
    let (size, leaf) = (s.grown_size(), s.paint(&fern.ramp).bare());
    let fans: [&[f32]; 2] = [&[0.01, -0.09, 0.1, -0.18, 0.19], &[-0.04, 0.05, -0.14, 0.15]];
    for turns in fans[s.variant as usize % 2] {
        let way = heading(turns + s.between(-0.02, 0.02)) * s.between(0.75, 1.1);
        let way = way * size * vec2(0.55, 1.3);
        let at = |share: f32| way * share + Vec2::Y * size.y * 0.3 * share * share;
        let (steps, light) = (way.length() as u32 + 1, 0.66 - turns * 0.5);
        for step in (1..steps).step_by(2) {
            let share = step as f32 / steps as f32;
            let leaflet = way.normalize_or_zero().perp() * (2.6 - 2.2 * share);
            let (from, to) = (at(share) - leaflet, at(share) + leaflet);
            s.line(from + Vec2::Y, to + Vec2::Y, leaf, STEP);
            s.line(from, to, leaf, light);
        }
        s.line(Vec2::ZERO, at(0.5), leaf, light - STEP);
        s.line(at(0.5), at(1.0), leaf, light + STEP);
    }
    s.pool(vec2(1.0, 0.5), size * vec2(0.45, 0.22), 1.0);
}

pub(super) fn flowers(s: &mut Sketch<'_>, flowers: &Flowers) {
    let (petals, leaves) = (s.paint(&flowers.petals).bare(), s.paint(&flowers.leaves).bare());
    let places = spread_out(s, 40.0);
    for &at in &places {
        let stalk = [".2. 32. .22", ".2. .23 22.", "3.3 222"][s.between(0.0, 2.99) as usize];
        s.stamp(stalk, at + Vec2::Y * 2.0, leaves);
    }
    for at in places {
        let head = [".4. 453 .3.", ".5. 524 .4.", "54 43"][s.between(0.0, 2.99) as usize];
        s.stamp(head, at, petals);
    }
}

pub(super) fn mushrooms(s: &mut Sketch<'_>, mushrooms: &Mushrooms) {
    let (size, cap, stalk) = (s.grown_size(), s.paint(&mushrooms.cap), s.paint(&mushrooms.stalk));
    let side = s.between(-1.0, 1.0).signum();
    let troop = [(vec2(-0.1, 0.0), 1.0), (vec2(0.32, 0.14), 0.58), (vec2(-0.42, 0.2), 0.42)];
    for &(place, scale) in &troop[..2 + s.variant as usize % 2] {
        let foot = (place * size * vec2(side, 1.0)).round();
        let (top, radii) =
            (foot - Vec2::Y * (size.y * scale * 0.5).round(), size * scale * vec2(0.38, 0.45));
        s.limb([foot, top], [radii.x * 0.3 + 0.3, radii.x * 0.25 + 0.3], stalk, 0.6);
        s.shade(top - radii, top + vec2(radii.x, radii.y * 0.3), cap, |at| {
            let unit = (at - top) / radii / vec2(1.0, if at.y > top.y { 0.3 } else { 1.0 });
            (unit.length_squared() <= 1.0).then(|| 0.48 + 0.28 * unit.dot(LIGHT))
        });
        let spots = [vec2(-0.5, -0.3), vec2(0.05, -0.7), vec2(0.45, -0.2)];
        for spot in spots.iter().take((radii.x - 1.0) as usize) {
            let centre = pixel_at(top + spot * radii).as_vec2() + 0.5;
            s.ellipse(centre, (radii * 0.16).max(Vec2::splat(0.6)), stalk, |_| 1.0);
        }
    }
    s.pool(vec2(0.1, 0.12) * size, vec2(0.55, 0.22) * size.x, 0.0);
}

pub(super) fn lily_pads(s: &mut Sketch<'_>, pads: &LilyPads) {
    let leaves = s.paint(&pads.leaves).bare();
    let places = spread_out(s, 80.0);
    for &at in &places {
        let (radii, notch) = (vec2(1.0, 0.7) * s.between(2.4, 3.6), heading(s.between(0.2, 0.8)));
        s.pool(at + vec2(0.5, 1.0), radii, 0.0);
        s.shade(at - radii, at + radii, leaves, |point| {
            let (way, distance) = ((point - at) / radii).normalize_and_length();
            (distance <= 1.0 && way.dot(notch) < 0.93)
                .then(|| 0.68 + 0.2 * way.dot(LIGHT) * distance)
        });
    }
    if let (Some(petals), true) = (s.paint_if(&pads.petals), s.variant.is_multiple_of(2)) {
        s.stamp("..5.. 45554 .343.", places[0] - Vec2::Y, petals.bare());
    }
}

pub(super) fn cactus(s: &mut Sketch<'_>, cactus: &Cactus) {
    let (size, skin) = (s.grown_size(), s.paint(&cactus.ramp));
    let is_tall = size.y > size.x * 1.2;
    let girth = (size.x * if is_tall { 0.17 } else { 0.42 }).round().max(1.0);
    let flip = s.between(-1.0, 1.0).signum();
    for (side, level) in [(flip, 0.32), (-flip, 0.5)].into_iter().filter(|_| is_tall) {
        let thick = girth * 0.68;
        let elbow =
            vec2(side * (size.x / 2.0 - thick), -size.y * (level + s.between(-0.05, 0.05))).round();
        s.limb([vec2(0.0, elbow.y + 1.0), elbow], [thick; 2], skin, 0.42);
        s.limb([elbow, elbow - Vec2::Y * size.y * 0.24], [thick; 2], skin, 0.55);
    }
    let top = vec2(0.0, girth - size.y);
    s.limb([vec2(0.0, 2.0 - girth), top], [girth; 2], skin, 0.58);
    ribs(s, skin);
    s.cast_shadow();
    if let Some(petals) = s.paint_if(&cactus.petals) {
        s.stamp("4.4 353", top - Vec2::Y * girth, petals.bare());
    }
}

/// Grooves down a cactus, with spines on the ridges between them.
fn ribs(s: &mut Sketch<'_>, skin: Paint) {
    for at in s.drawn_area() {
        let is_inner =
            [Pixel::X, -Pixel::X, -Pixel::Y].iter().all(|step| s.paint_at(at + step) == Some(skin));
        match (at.x.rem_euclid(3), (at.y + at.x).rem_euclid(4)) {
            (0, _) if is_inner => s.relight(at, -STEP),
            (2, 0) => s.relight(at, 1.5 * STEP),
            _ => {}
        }
    }
}

/// Places for one or more things that each take `area`, spread over the sprite from back to front.
fn spread_out(s: &mut Sketch<'_>, area: f32) -> Vec<Vec2> {
    let count = (s.size.element_product() / area * s.between(0.5, 1.1)) as u32 + 1;
    let turn = s.between(0.0, 1.0);
    let spiral = (0..count).map(|n| {
        let place = heading(turn + n as f32 * 0.382) * ((n as f32 + 0.4) / count as f32).sqrt();
        place * s.size * 0.45 + s.scatter(Vec2::ONE)
    });
    let mut places: Vec<_> = spiral.collect();
    places.sort_by(|a, b| a.y.total_cmp(&b.y));
    places
}
