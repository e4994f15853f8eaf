//! Leaves: the lit clumps of which every crown, shrub and patch of ivy is made.

use glam::{Vec2, vec2};

use super::shapes::heading;
use super::sketch::{Paint, STEP, Sketch};
use crate::Pixel;
use crate::canvas::{pixel_at, rectangle};
use crate::ramp::LIGHT;

/// The pixels of a spray of leaves, as a row of bits each.
const SPRAYS: [[u8; 3]; 4] = [[6, 15, 5], [6, 15, 10], [2, 7, 6], [6, 7, 2]];

/// A round mass of leaves, built of clumps from its shaded underside up.
pub(super) fn crown(s: &mut Sketch<'_>, centre: Vec2, radii: Vec2, leaves: Paint) {
    let radius = (radii.min_element() * 0.42).clamp(2.5, 8.5);
    let room = (radii - radius * 0.85).max(Vec2::ONE);
    s.ellipse(centre, room + radius * 0.4, leaves, |_| STEP);
    let count = (room.x * room.y / (radius * radius) * 4.2) as u32 + 3;
    let turn = s.between(0.0, 1.0);
    // A sunflower's spiral spreads the clumps evenly.
    let spiral = (0..count).map(|n| {
        let reach = ((n as f32 + 0.6) / count as f32 * 1.35).min(1.0).sqrt();
        heading(turn + n as f32 * 0.382) * reach + s.scatter(Vec2::splat(0.12))
    });
    let mut places: Vec<_> = spiral.collect();
    let height = |place: &Vec2| -place.y * 0.6 - place.length_squared();
    places.sort_by(|a, b| height(a).total_cmp(&height(b)));
    for place in places {
        let radii = vec2(1.12, 0.9) * radius * s.between(0.85, 1.15);
        clump(s, centre + place * room, radii, leaves, 0.53 + 0.2 * place.dot(LIGHT));
    }
}

/// One clump, lit as a ball, which shades what is under it.
pub(super) fn clump(s: &mut Sketch<'_>, centre: Vec2, radii: Vec2, leaves: Paint, light: f32) {
    let below = centre + vec2(1.0, 2.0);
    for at in rectangle(pixel_at(below - radii), pixel_at(below + radii)) {
        if ((at.as_vec2() + 0.5 - below) / radii).length_squared() <= 1.0 {
            s.relight(at, -STEP);
        }
    }
    let light_at =
        |unit: Vec2| (light + 0.3 * unit.dot(LIGHT) - 0.06 * unit.length_squared()).max(STEP);
    s.ellipse(centre, (radii - 1.0).max(Vec2::ONE), leaves, |unit| light_at(unit).min(light));
    let spacing = vec2(3.2, 2.5);
    let reach = (radii / spacing).as_ivec2() + 1;
    let mut sprays = Vec::new();
    for cell in rectangle(-reach, reach) {
        let offset = (cell.as_vec2() + vec2(0.5 * (cell.y & 1) as f32, 0.0)) * spacing;
        let unit = (offset + s.scatter(Vec2::splat(0.9))) / (radii - 0.6);
        if unit.length_squared() <= 1.0 {
            sprays.push((light_at(unit) + s.between(-0.04, 0.04), centre + unit * (radii - 0.6)));
        }
    }
    sprays.sort_by(|a, b| a.0.total_cmp(&b.0));
    for (light, at) in sprays {
        let rows = SPRAYS[s.between(0.0, 3.99) as usize];
        for step in rectangle(Pixel::ZERO, Pixel::new(3, 2)) {
            if rows[step.y as usize] >> step.x & 1 == 1 {
                s.dot(pixel_at(at) - 1 + step, leaves, light);
            }
        }
    }
}

/// Hangs fruit or blossom among the leaves of a crown.
pub(super) fn hang_fruit(s: &mut Sketch<'_>, centre: Vec2, radii: Vec2, fruit: Paint) {
    let count = (radii.x * radii.y / 26.0) as u32 + 3;
    let turn = s.between(0.0, 1.0);
    for n in 0..count {
        let place = heading(turn + n as f32 * 0.382) * ((n as f32 + 0.5) / count as f32).sqrt();
        let at = centre + place * radii * 0.78 + s.scatter(Vec2::ONE);
        s.stamp("53 32", at, fruit);
    }
}
