//! What stands on a warden's deck.

mod charms;
mod crews;
mod engines;
mod plants;
mod signals;

use glam::Vec2;
use tigen_data::art::Weapon;

pub(super) use self::signals::flag;
use super::Build;
use crate::units::pen::Pen;

/// Draws the weapon on the origin, aiming right, and gives its muzzle. `kick` is 1 as the shot
/// leaves, and 0 at rest.
pub(super) fn draw(pen: &mut Pen<'_>, build: &Build, kick: f32) -> Vec2 {
    let weapon = match build.weapon {
        Weapon::Archer => crews::archers,
        Weapon::Rifle => crews::rifles,
        Weapon::Ballista => engines::ballistas,
        Weapon::Mortar => engines::mortars,
        Weapon::Banner => signals::banners,
        Weapon::Horn => signals::horn,
        Weapon::Brazier => signals::brazier,
        Weapon::Crystal => charms::crystals,
        Weapon::Orb => charms::orbs,
        Weapon::Cloud => charms::cloud,
        Weapon::Gem => charms::gems,
        Weapon::Maw => plants::maws,
        Weapon::Toadstool => plants::toadstools,
    };
    weapon(pen, build, kick)
}
