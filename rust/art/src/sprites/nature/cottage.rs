//! Houses, and the roofs and doors that other buildings share.

use glam::{Vec2, vec2};
use tigen_data::art::Cottage;

use super::masonry::blocks;
use crate::Pixel;
use crate::canvas::pixel_at;
use crate::noise::white;
use crate::sketch::{Paint, STEP, Sketch};

pub(super) fn cottage(s: &mut Sketch<'_>, house: &Cottage) {
    let (roof, wood, stone) = (s.paint(&house.roof), s.paint(&house.wood), s.paint(&house.stone));
    let (plaster, glass) = (s.paint_if(&house.plaster), s.paint(&house.windows));
    let (size, seed) = (s.size, s.seed);
    let (half, front, wall) =
        ((size.x * 0.44).round(), (size.y * 0.22).round(), (size.y * 0.38).round());
    let eaves = front - wall;
    let under_eaves = |at: Vec2| if at.y < eaves + 3.0 { 1.5 * STEP } else { 0.0 };
    s.shade(vec2(-half, eaves), vec2(half, front), plaster.unwrap_or(wood), |at| {
        let log = [0.2, 0.45, 0.6, 0.78][(front - at.y) as usize % 4];
        Some(if plaster.is_some() { 0.85 } else { log } - under_eaves(at))
    });
    for x in [-half, (-half / 3.0).round() - 1.0, (half / 3.0).round() - 1.0, half - 2.0] {
        s.block(vec2(x, eaves), vec2(2.0, wall), wood, 0.22);
    }
    s.shade(vec2(-half, front - 3.0), vec2(half, front), stone, |at| {
        Some(0.5 + blocks(seed, at.x as i32, (front - at.y) as i32 + 1))
    });
    for bay in 0..3 {
        let x = ((bay as f32 - 1.0) * half * 0.65).round();
        match bay == (s.variant + 1) % 3 {
            true => doorway(s, vec2(x, front), vec2(half * 0.36, wall * 0.74), wood, Some(wood)),
            false => window(s, vec2(x, (eaves + wall * 0.5).round()), wood, glass),
        }
    }
    let slope = vec2(size.x / 2.0, size.y * 0.54);
    shingles(s, vec2(0.0, eaves), slope, size.x * 0.1, roof);
    let chimney = vec2(half * 0.4, eaves - slope.y - 4.0).round();
    s.block(chimney + vec2(6.0, 6.0), vec2(3.0, 7.0), roof, STEP);
    s.shade(chimney, chimney + vec2(7.0, 12.0), stone, |at| {
        Some(0.7 - 0.06 * (at.x - chimney.x) + blocks(seed, at.x as i32, at.y as i32))
    });
    s.stamp("555555554 540000044 444444433", chimney + vec2(3.0, 0.0), stone);
    s.drop_shadow(size.y * 0.3, size.y * 0.18);
}

/// A hipped roof of shingles above `eaves`. `size` is half its width, and its height.
pub(super) fn shingles(s: &mut Sketch<'_>, eaves: Vec2, size: Vec2, hip: f32, roof: Paint) {
    let seed = s.seed;
    s.shade(eaves - size, eaves + Vec2::X * size.x, roof, |at| {
        let (up, x) = (eaves.y - at.y, at.x - eaves.x);
        let from_side = size.x - hip * up / size.y - x.abs();
        let (row, along) = (up as i32 / 4, pixel_at(at).x + up as i32 / 4 * 2 + 1024);
        let weathered = white(seed, Pixel::new(along / 4, row)) * 0.16 - 0.08;
        let light = 0.56 + 0.16 * up / size.y - 0.08 * x / size.x + weathered;
        (from_side >= 0.0).then_some(match (up as i32 % 4, along % 4) {
            _ if size.y - up < 2.0 => 0.95,
            _ if size.y - up < 3.0 => 0.35,
            _ if from_side < 2.0 => 0.62 - 0.24 * x.signum(),
            (0, _) | (1, 0) => light - STEP,
            (1, _) => light + 0.1,
            _ => light,
        })
    });
}

/// An arched opening that stands on `sill`: dark, or shut with a door of planks.
pub(super) fn doorway(
    s: &mut Sketch<'_>,
    sill: Vec2,
    size: Vec2,
    frame: Paint,
    door: Option<Paint>,
) {
    let mut arch = |grow: f32, paint: Paint, light_at: &dyn Fn(Vec2) -> f32| {
        let (sill, radius) = (sill.round(), (size.x / 2.0).round() + grow);
        let spring = sill - Vec2::Y * (size.y + grow - radius);
        s.shade(spring - radius, sill + Vec2::X * radius, paint, |at| {
            (at.y > spring.y || at.distance(spring) <= radius).then(|| light_at(at))
        });
    };
    arch(1.0, frame, &|_| if door.is_some() { 0.0 } else { 0.8 });
    match door {
        Some(door) => {
            arch(0.0, door, &|at| if pixel_at(at).x.rem_euclid(3) == 0 { 0.3 } else { 0.55 });
            s.dot(pixel_at(sill + size * vec2(0.25, -0.45)), door, 1.0);
        }
        None => arch(0.0, frame, &|_| 0.0),
    }
}

fn window(s: &mut Sketch<'_>, centre: Vec2, wood: Paint, glass: Paint) {
    s.stamp("0000000 0..1..0 0..1..0 0111110 0..1..0 0..1..0 4444444", centre, wood);
    s.stamp("33.33 45.44 ..... 54.44 44.43", centre, glass);
}
