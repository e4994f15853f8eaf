//! What a warden stands on. Each base is drawn up from the origin to its deck, at `-height`.

mod dressing;
mod masonry;
mod rustic;

use glam::vec2;
use tigen_data::art::Base;

use self::dressing::merlon;
use super::Build;
use crate::units::pen::{DARK, LIT, MID, Pen, SHADE};

/// Draws the base, and gives the half width of its deck.
pub(super) fn draw(pen: &mut Pen<'_>, build: &Build) -> f32 {
    let radius = 8.6 + build.rank.min(3) as f32 * 0.6;
    pen.shadow(vec2(3.0, 4.0), vec2(13.0, 6.5));
    footing(pen, build);
    match build.base {
        Base::Tower => masonry::tower(pen, build, radius),
        Base::Stilts => rustic::stilts(pen, build, radius.round()),
        Base::Keep => masonry::keep(pen, build, radius.round()),
        Base::Furnace => masonry::furnace(pen, build, radius + 1.0),
        Base::Crag => rustic::crag(pen, build, radius + 1.0),
        Base::Pylon => masonry::pylon(pen, build, radius),
        Base::Column => masonry::column(pen, build, radius),
        Base::Stump => rustic::stump(pen, build, radius),
        Base::Tent => rustic::tent(pen, build, radius + 0.6),
    }
}

/// Draws what of the base stands in front of the weapon.
pub(super) fn parapet(pen: &mut Pen<'_>, build: &Build, half: f32) {
    let (body, deck) = (pen.paints.body, -build.height);
    match build.base {
        Base::Tower => pen.part(|pen| {
            for (x, y, light) in [(-half, 2.0, LIT), (half - 3.0, 2.0, SHADE), (-1.5, 4.0, MID)] {
                merlon(pen, vec2(x, deck + y), 3.0, body, light);
            }
        }),
        Base::Stilts => pen.inked(|pen| rustic::palisade(pen, build, half)),
        Base::Keep => pen.part(|pen| {
            for (x, light) in [(-half, LIT), (-2.0, MID), (half - 4.0, MID)] {
                merlon(pen, vec2(x, deck + 4.0), 4.0, body, light);
            }
        }),
        _ => {}
    }
}

/// The paved round on which every warden stands, which tells it from the scenery.
fn footing(pen: &mut Pen<'_>, build: &Build) {
    let (stone, radii) = (pen.paints.stone, vec2(12.0, 7.0));
    pen.oval(vec2(0.0, 3.0), radii, stone, |unit| {
        let is_joint = (unit.x * 12.0 + 64.0) as i32 % 5 == 1;
        if is_joint || unit.x > 0.6 { DARK } else { SHADE }
    });
    pen.oval(vec2(0.0, 1.0), radii, stone, |unit| {
        if unit.x < -0.2 && unit.length() > 0.8 { LIT } else { MID }
    });
    pen.oval(vec2(2.0, 1.0), radii - vec2(3.0, 2.5), stone, |_| SHADE);
    for x in [-9.0, -1.0, 7.0].into_iter().filter(|_| build.is_gilded()) {
        let stud = vec2(x, if x == -1.0 { 8.0 } else { 6.0 });
        pen.block(stud, stud + 2.0, pen.paints.gold, LIT);
    }
}
