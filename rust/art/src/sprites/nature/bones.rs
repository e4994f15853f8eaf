//! Skulls and skeletons.

use glam::{Vec2, vec2};
use tigen_data::art::Bones;

use super::sketch::{Paint, Sketch};

pub(super) fn bones(s: &mut Sketch<'_>, bones: &Bones) {
    let (size, bone) = (s.size, s.paint(&bones.ramp));
    if size.x < size.y * 2.0 {
        skull(s, vec2(0.0, -size.y * 0.35), size.x * 0.24, bone);
        return s.drop_shadow(3.0, 1.0);
    }
    let side = if s.variant.is_multiple_of(2) { 1.0 } else { -1.0 };
    let spine = |share: f32| {
        let arch = (1.0 - (share * 2.6 - 0.9).powi(2)).max(0.0);
        vec2(side * (share * 0.8 - 0.3) * size.x, -size.y * (0.08 + 0.72 * arch))
    };
    let girth = size.y * 0.04 + 0.3;
    let count = (size.x / 12.0) as u32 + 2;
    for (reach, light) in [(-0.14, 0.3), (0.2, 0.76)] {
        for rib in 0..count {
            let top = spine(0.14 + 0.46 * rib as f32 / (count - 1) as f32);
            let foot = vec2(top.x + side * size.x * reach * 0.16, size.y * reach);
            let bow = top.lerp(foot, 0.45) + Vec2::X * side * size.x * reach * 0.3;
            let is_broken = s.between(0.0, 1.0) < 0.2;
            s.limb([top, bow], [girth, girth], bone, light);
            s.limb(
                [bow, bow.lerp(foot, if is_broken { 0.3 } else { 1.0 })],
                [girth, 0.6],
                bone,
                light - 0.08,
            );
        }
    }
    let joints = (size.x / 4.5) as u32 + 1;
    for joint in (0..=joints).rev() {
        let share = joint as f32 / joints as f32;
        let (at, radius) = (spine(share), girth * (2.0 - share));
        s.limb([at, spine((share - 0.04).max(0.0))], [girth; 2], bone, 0.55);
        s.limb([at, at - Vec2::Y * radius * 1.4], [radius, 0.6], bone, 0.82);
    }
    skull(s, vec2(-side * size.x * 0.35, -size.y * 0.12), size.y * 0.24, bone);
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
