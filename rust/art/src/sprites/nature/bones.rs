//! Skulls and skeletons.

use glam::{Vec2, vec2};
use tigen_data::art::Bones;

use crate::sketch::{Paint, Sketch, heading};

pub(super) fn bones(s: &mut Sketch<'_>, bones: &Bones) {
    let (size, bone) = (s.size, s.paint(&bones.ramp));
    if size.x < size.y * 2.0 {
        skull(s, vec2(0.0, -size.y * 0.35), size.x * 0.24, bone);
        return s.drop_shadow(3.0, 1.0);
    }
    let side = if s.variant.is_multiple_of(2) { 1.0 } else { -1.0 };
    let spine = |share: f32| {
        vec2(side * (share * 0.8 - 0.3) * size.x, heading(share * 0.9).x * size.y * -0.09)
    };
    let girth = size.y * 0.04 + 0.35;
    let count = (size.x / 30.0) as u32 + 3;
    // The beast lies on its back: the far ribs, then the spine, then the near ribs.
    let ribs = |s: &mut Sketch<'_>, hand: f32, light: f32| {
        for rib in 0..count {
            let share = rib as f32 / (count - 1) as f32;
            let root = spine(0.14 + 0.52 * share);
            let reach = size.y * (1.0 - (share - 0.3).powi(2)) * s.between(0.85, 1.0);
            let whole = if s.between(0.0, 1.0) < 0.2 { 3 } else { 6 };
            let at = |step: u32| {
                let arc = heading(0.5 - step as f32 * 0.068);
                root + vec2(hand * side * arc.x * 0.26, (arc.y - 1.0) * 0.4 + hand * arc.x * 0.14)
                    * reach
            };
            for step in 0..whole {
                let radii = [step, step + 1].map(|step| girth * (1.15 - step as f32 * 0.12));
                s.limb([at(step), at(step + 1)], radii, bone, light + step as f32 * 0.03);
            }
        }
    };
    ribs(s, -1.0, 0.36);
    let joints = (size.x / (girth * 3.0)) as u32 + 1;
    for joint in (0..=joints).rev() {
        let share = joint as f32 / joints as f32;
        s.ball(spine(share), vec2(0.9, 1.25) * girth * (1.7 - share), bone, 0.68);
    }
    ribs(s, 1.0, 0.68);
    skull(s, vec2(-side * size.x * 0.36, -size.y * 0.12), size.y * 0.23, bone);
    s.cast_shadow();
}

/// A long skull that faces the viewer, with a brow of this radius.
fn skull(s: &mut Sketch<'_>, centre: Vec2, radius: f32, bone: Paint) {
    let centre = centre.round();
    let at = |x: f32, y: f32| centre + vec2(x, y) * radius;
    for side in [-1.0, 1.0] {
        s.limb(
            [at(side * 0.7, -0.4), at(side * 1.6, -0.7)],
            [radius * 0.3, radius * 0.24],
            bone,
            0.6,
        );
        s.limb([at(side * 1.6, -0.7), at(side * 1.8, -1.6)], [radius * 0.24, 0.4], bone, 0.75);
    }
    s.limb([centre, at(0.0, 1.25)], [radius * 0.8, radius * 0.5], bone, 0.74);
    s.ball(centre, vec2(1.0, 0.85) * radius, bone, 0.9);
    for side in [-1.0, 1.0] {
        s.ellipse(at(side * 0.48, 0.2), Vec2::splat((radius * 0.27).max(0.75)), bone, |_| 0.0);
        s.ellipse(at(side * 0.2, 1.3), vec2(0.09, 0.2) * radius, bone, |_| 0.2);
    }
}
