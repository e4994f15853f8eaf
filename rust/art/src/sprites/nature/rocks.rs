//! Boulders, crystals and volcanic vents.

use glam::{Vec2, vec2};
use tigen_data::art::{Rock, Spire, Vent};

use crate::Pixel;
use crate::canvas::pixel_at;
use crate::noise::{smooth, white};
use crate::sketch::{Paint, SQUASH, STEP, Sketch, heading};

const RUNES: [&str; 4] =
    ["4.4 454 .4. .5. .4.", "44. 4.4 45. 4.4 4.4", ".4. 4.4 .5. 4.4 .4.", "4.. 45. 4.4 .54 ..4"];

pub(super) fn rock(s: &mut Sketch<'_>, rock: &Rock) {
    let (size, stone) = (s.grown_size(), s.paint(&rock.ramp));
    let girth = if rock.pieces > 0 { s.between(0.72, 0.95) } else { 1.0 };
    let body = size * vec2(girth, [1.0, 0.78, 0.92][s.variant as usize % 3]);
    boulder(s, Vec2::ZERO, body, rock.strata, stone);
    let side = s.between(-1.0, 1.0).signum();
    for piece in 0..rock.pieces {
        let turns = 0.5 + side * (0.17 - (piece as f32 * 0.26) % 0.42);
        let foot = heading(turns) * vec2(0.42, 0.25) * size.x;
        let scale = s.between(0.36, 0.5) / (1.0 + piece as f32 * 0.3);
        boulder(
            s,
            foot,
            (size.min(Vec2::splat(size.x)) * scale).max(vec2(4.0, 3.0)),
            rock.strata,
            stone,
        );
    }
    if let Some(cap) = s.paint_if(&rock.cap) {
        let seed = s.seed;
        s.coat(stone, cap, -0.05, |at, light| {
            smooth(seed, at / 5.0) * 0.5 + smooth(seed, at / 1.7) * 0.15 + light
                - at.y / size.y * 0.4
                > 1.0
        });
    }
    if let Some(rune) = s.paint_if(&rock.rune) {
        s.stamp(RUNES[s.variant as usize % RUNES.len()], vec2(-1.0, -size.y * 0.3), rune);
    }
    s.drop_shadow(size.x * 0.15, size.y * 0.3);
}

pub(super) fn spire(s: &mut Sketch<'_>, spire: &Spire) {
    let (size, glass) = (s.grown_size(), s.paint(&spire.ramp));
    let flip = s.between(-1.0, 1.0).signum();
    for shard in 0..spire.shards {
        let rank = shard as f32 / spire.shards as f32;
        let hand = flip * [-1.0, 1.0][shard as usize % 2];
        let side = if shard == 0 { s.between(-0.5, 0.5) } else { hand * s.between(0.5, 1.1) };
        let foot = vec2(side * (0.3 - 0.12 * rank), rank * 0.26) * size.x;
        let tallness = if shard == 0 { 1.0 } else { (0.85 - rank * 0.7) * s.between(0.6, 1.0) };
        let up = heading(side * s.between(0.02, 0.07)) * size.y * tallness;
        let half = Vec2::X * (size.x * 0.25 * (1.0 - rank * 0.62)).max(1.5);
        let (tip, shoulder, keel) =
            (foot + up, foot + up * s.between(0.55, 0.7), half.perp() * 0.6);
        s.polygon(
            &[foot - half * 0.9, shoulder - half * 0.8, shoulder + keel, foot + keel],
            glass,
            |_| 0.42,
        );
        s.polygon(
            &[foot + half * 0.9, shoulder + half * 0.8, shoulder + keel, foot + keel],
            glass,
            |_| STEP,
        );
        s.polygon(&[shoulder - half * 0.8, tip, shoulder + keel], glass, |_| 0.62);
        s.polygon(&[shoulder + half * 0.8, tip, shoulder + keel], glass, |_| 0.4);
        s.line(shoulder + keel, foot + keel - Vec2::Y, glass, 0.6);
        s.line(shoulder + keel, shoulder.lerp(foot, 0.3) + keel, glass, 0.8);
        s.line(tip, shoulder + keel, glass, 1.0);
    }
    s.cast_shadow();
}

pub(super) fn vent(s: &mut Sketch<'_>, vent: &Vent) {
    let (size, stone, glow) = (s.grown_size(), s.paint(&vent.ramp), s.paint(&vent.glow).bare());
    let (radius, height, seed) = (size.x / 2.0, size.y * 0.62, s.seed);
    let radius_at = |up: f32| radius * (0.38 + 0.62 * (1.0 - up) * (1.0 - 0.55 * up));
    s.halo(Vec2::ZERO, vec2(1.4, 0.85) * radius, glow);
    s.lathe(Vec2::ZERO, height, stone, radius_at, |at| {
        let gully = smooth(seed, vec2(at.across * radius * 0.33, at.height as f32 * 0.08));
        (at.height > 1 || gully > -0.1).then_some((0.48 + 0.2 * at.lit() + 0.22 * gully).max(STEP))
    });
    let (top, mouth) = (vec2(0.0, -height), vec2(1.0, SQUASH * 1.1) * radius_at(1.0));
    s.ellipse(top, mouth, stone, |unit| 0.72 - 0.15 * unit.x);
    s.ellipse(top, mouth * 0.8, glow, |_| 0.1);
    s.ellipse(top + Vec2::Y * mouth.y * 0.2, mouth * vec2(0.72, 0.58), glow, |unit| {
        1.1 - 0.6 * unit.length()
    });
    for (across, length) in [(s.between(-0.7, -0.2), 0.55), (s.between(0.1, 0.6), 1.0)] {
        for level in 0..(height * length * 2.0) as i32 {
            let up = 1.0 - level as f32 / 2.0 / height;
            let bend = across + 0.25 * smooth(seed, vec2(across * 9.0, up * 4.0));
            let front = (1.0 - bend * bend).max(0.0).sqrt() * SQUASH;
            let at = vec2(bend, front) * radius_at(up) - Vec2::Y * up * height;
            s.block(at - Vec2::X, vec2(1.0 + radius / 12.0, 1.0), glow, 0.3);
            s.dot(pixel_at(at), glow, 0.5 + 0.4 * up);
        }
    }
}

/// A stone of flat facets: steep sides, a bevel and a top.
pub(super) fn boulder(s: &mut Sketch<'_>, foot: Vec2, size: Vec2, strata: u32, stone: Paint) {
    let corners = 6 + (size.x / 22.0) as usize;
    let radii = vec2(size.x * 0.54, (size.x * 0.3).min(size.y * 0.36));
    let (height, turn) = ((size.y - radii.y * 1.5).max(1.0), s.between(0.0, 1.0));
    let lean = s.between(-0.1, 0.06) * size.x;
    let steepness = if strata > 0 { 0.86 } else { 0.62 };
    let ribs = (0..corners).map(|corner| {
        let way = heading(turn + (corner as f32 + s.between(-0.25, 0.25)) / corners as f32) * radii;
        let shoulder = vec2(lean * 0.6, -height * (steepness + s.between(-0.14, 0.12)));
        let summit = vec2(lean, -height * s.between(0.92, 1.05));
        let (wide, narrow) = (s.between(0.82, 0.98), s.between(-0.1, 0.08) + steepness * 0.85);
        [foot + way, foot + shoulder + way * wide, foot + summit + way * narrow]
    });
    let ribs: Vec<_> = ribs.collect();
    let mut faces: Vec<_> = ribs.iter().zip(ribs.iter().cycle().skip(1)).collect();
    faces.sort_by(|a, b| (a.0[0].y + a.1[0].y).total_cmp(&(b.0[0].y + b.1[0].y)));
    let seed = s.seed;
    let mottle = |at: Vec2| smooth(seed, at * vec2(0.3, 0.45)) * 0.07;
    for (a, b) in faces {
        let facing = -(b[0] - a[0]).perp().normalize_or(Vec2::Y);
        let lit = -facing.x * 0.3 - facing.y * 0.1;
        let wall = |at: Vec2| {
            let up =
                (a[0].y + (at.x - a[0].x) * -facing.x / facing.y.max(0.3) - at.y + 64.0) as u32;
            let layer = up.checked_div(strata).map_or(0.0, |n| [0.12, -0.1, 0.02][n as usize % 3]);
            (0.48 + lit + layer + mottle(at)).max(STEP)
        };
        for corners in [[a[0], b[0], b[1]], [a[0], b[1], a[1]]] {
            s.polygon(&corners, stone, wall);
        }
        for corners in [[a[1], b[1], b[2]], [a[1], b[2], a[2]]] {
            s.polygon(&corners, stone, |at| 0.66 + lit * 1.1 + mottle(at));
        }
    }
    let summit = ribs.iter().map(|rib| rib[2]).sum::<Vec2>() / corners as f32;
    for (a, b) in ribs.iter().zip(ribs.iter().cycle().skip(1)) {
        s.polygon(&[a[2], b[2], summit], stone, |at| 0.77 + mottle(at) * 1.6);
        if size.x > 9.0 && a[2].x > b[2].x && a[2].x + b[2].x < 2.0 * summit.x + size.x * 0.2 {
            s.line(a[2], b[2], stone, 1.0);
        }
    }
    for _ in 0..(size.x / 13.0) as u32 {
        let start = foot + vec2(s.between(-0.3, 0.3) * size.x, radii.y * 0.6 - height * 0.6);
        crack(s, pixel_at(start), (height * 0.55) as i32);
    }
}

fn crack(s: &mut Sketch<'_>, mut at: Pixel, length: i32) {
    for _ in 0..length {
        s.relight(at, -STEP);
        s.relight(at + Pixel::X, STEP / 2.0);
        at += Pixel::new((white(s.seed, at) * 1.6 + 0.7) as i32 - 1, 1);
    }
}
