//! Fallen trunks and stumps.

use glam::{Vec2, vec2};
use tigen_data::art::Log;

use super::trees::trunk;
use crate::Pixel;
use crate::noise::{smooth, white};
use crate::sketch::{Paint, SQUASH, STEP, Sketch};

pub(super) fn log(s: &mut Sketch<'_>, log: &Log) {
    let (size, bark, wood) = (s.grown_size(), s.paint(&log.bark), s.paint(&log.wood));
    if size.x <= size.y * 1.5 {
        let (girth, top) = (size.x * 0.33, vec2(0.0, -size.y * 0.5));
        trunk(s, top + Vec2::Y * girth * 0.5, girth, bark);
        cut_end(s, top, vec2(1.0, SQUASH * 1.3) * girth, wood);
    } else {
        let girth = size.y * 0.36;
        let side = if s.variant.is_multiple_of(2) { 1.0 } else { -1.0 };
        let (middle, half) =
            (vec2(0.0, 1.0 - girth), vec2(side * (size.x / 2.0 - girth), s.between(0.0, 2.0)));
        let stub = middle - half * s.between(0.0, 0.5);
        s.limb(
            [stub, stub + vec2(-side * 0.7, -1.7) * girth],
            [girth * 0.45, girth * 0.3],
            bark,
            0.5,
        );
        s.limb([middle - half, middle + half], [girth * 0.9, girth], bark, 0.52);
        for at in s.drawn_area() {
            if white(s.seed, Pixel::new((at.x + at.y * 3) / 5, at.y)) < 0.25 {
                s.relight(at, -STEP);
            }
        }
        cut_end(s, middle + half + Vec2::X * side * girth * 0.3, vec2(0.7, 0.95) * girth, wood);
    }
    if let Some(cap) = s.paint_if(&log.cap) {
        let seed = s.seed;
        s.coat(bark, cap, 0.05, |at, light| smooth(seed, at / 4.0) * 0.4 + light > 0.68);
    }
    s.drop_shadow(2.0, 2.0);
}

fn cut_end(s: &mut Sketch<'_>, centre: Vec2, radii: Vec2, wood: Paint) {
    s.ellipse(
        centre,
        radii,
        wood,
        |unit| if (0.35..0.62).contains(&unit.length()) { 0.6 } else { 0.95 },
    );
}
