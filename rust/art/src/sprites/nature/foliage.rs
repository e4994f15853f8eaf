//! Leaves: the lit clumps of which every crown, shrub and patch of ivy is made.

use glam::{Vec2, vec2};

use crate::Pixel;
use crate::canvas::{pixel_at, rectangle};
use crate::ramp::LIGHT;
use crate::sketch::{Paint, STEP, Sketch, heading};

/// The pixels of a spray of leaves, as a row of bits each.
const SPRAYS: [[u8; 3]; 4] = [[6, 15, 5], [6, 7, 1], [2, 7, 5], [3, 7, 4]];

/// A round mass of leaves. Each clump's lit top shows against the shaded foot of the one above.
pub(super) fn crown(s: &mut Sketch<'_>, centre: Vec2, radii: Vec2, leaves: Paint, light: f32) {
    let radius = (radii.min_element() * 0.3 + 2.0).min(9.0);
    let room = (radii - radius * vec2(1.0, 0.8)).max(Vec2::ONE);
    s.ellipse(centre, room + radius * 0.4, leaves, |_| STEP);
    let mut places = vec![LIGHT * 0.15];
    let rings = (room.min_element() / radius / 1.2 + 0.4).max(1.0) as u32;
    for ring in 1..=rings {
        let reach = ring as f32 / rings as f32;
        let (count, turn) =
            ((room.element_sum() * reach / radius * 2.4) as u32 + 1, s.between(0.0, 1.0));
        places.extend((0..count).map(|n| {
            heading(turn + (n as f32 + s.between(-0.15, 0.15)) / count as f32)
                * reach
                * s.between(0.88, 1.04)
        }));
    }
    let nearness = |place: &Vec2| place.y * 0.8 - place.length_squared();
    places.sort_by(|a, b| nearness(a).total_cmp(&nearness(b)));
    for place in places {
        let radii = vec2(1.1, 0.92) * radius * s.between(0.88, 1.12);
        clump(s, centre + place * room, radii, leaves, light + 0.18 * place.dot(LIGHT));
    }
}

/// One clump, lit as a ball, which shades what is under it.
pub(super) fn clump(s: &mut Sketch<'_>, centre: Vec2, radii: Vec2, leaves: Paint, light: f32) {
    let (below, reach) = (centre + vec2(0.6, 1.0), radii + 1.2);
    for at in rectangle(pixel_at(below - reach), pixel_at(below + reach)) {
        if ((at.as_vec2() + 0.5 - below) / reach).length_squared() <= 1.0 {
            s.relight(at, -STEP);
        }
    }
    let light_at = |unit: Vec2| (light + 0.3 - 0.42 * unit.distance(LIGHT * 0.6)).max(STEP);
    s.ellipse(centre, (radii - 1.0).max(Vec2::ONE), leaves, |unit| {
        (light_at(unit) - 0.12).max(STEP)
    });
    let spacing = vec2(3.2, 2.5);
    let reach = (radii / spacing).as_ivec2() + 1;
    let mut sprays = Vec::new();
    for cell in rectangle(-reach, reach) {
        let offset = (cell.as_vec2() + vec2(0.5 * (cell.y & 1) as f32, 0.0)) * spacing;
        let unit = (offset + s.scatter(Vec2::splat(0.9))) / (radii - 0.6);
        if unit.length_squared() <= 1.0 {
            sprays.push((light_at(unit) + s.between(-0.06, 0.06), centre + unit * (radii - 0.6)));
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
    let count = (radii.element_sum() / 3.0) as u32;
    let turn = s.between(0.0, 1.0);
    for n in 0..count {
        let place = heading(turn + n as f32 * 0.382) * ((n as f32 + 0.5) / count as f32).sqrt();
        let at = centre + place * radii * 0.78 + s.scatter(Vec2::ONE);
        s.stamp("53 32", at, fruit);
    }
}
