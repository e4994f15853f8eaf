//! Wardens: a base, a weapon on it and a crown around them, with their shots.

mod bases;
mod crowns;
mod guess;
mod shots;
mod weapons;

use glam::{Vec2, vec2};
use tigen_data::art::{Base, Color, Crown, Impact, Shot, WardenLook, Weapon};
use tigen_data::battle::{Attack, Warden};
use tigen_data::input::unknown;
use tigen_data::{Problem, Registry};

use super::clip::{Clip, Foot};
use super::easel::{Easel, Room, STEEL};
use super::pen::Pen;
use crate::canvas::pixel_at;
use crate::sketch::Paint;
use crate::{ArtError, Pixel};

const IDLE_FRAMES: u32 = 6;
const FIRE_FRAMES: u32 = 3;
const SHOT_FRAMES: u32 = 4;
const IMPACT_FRAMES: u32 = 6;

/// The pictures of a warden at one upgrade.
#[derive(Clone, Debug, PartialEq)]
pub struct WardenArt {
    /// The warden aiming to the right.
    pub right: Stance,
    /// The warden aiming to the left, on the same base and in the same light. It is `None` where
    /// `right` serves for both.
    pub left: Option<Stance>,
    /// Its projectile, flying to the right with its tip at the foot. It loops.
    pub shot: Option<Clip>,
    /// Its hit, centred on the foot. It plays once. A warden that does not attack has none.
    pub impact: Option<Clip>,
    /// How its attack crosses to an enemy.
    pub trace: Trace,
    /// The colour of its beam, lightning, tracer, pulse or aura.
    pub glow: Color,
    /// Its main colour.
    pub color: Color,
}

/// A warden that faces one way.
#[derive(Clone, Debug, PartialEq)]
pub struct Stance {
    /// At rest. It loops.
    pub idle: Clip,
    /// Attacking, from the moment that the shot leaves. It plays once, or loops under a beam.
    pub fire: Clip,
    /// Where shots and beams start, from the foot.
    pub muzzle: Pixel,
}

/// How a game shows an attack on its way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trace {
    /// There is no attack.
    None,
    /// The shot flies straight.
    Straight,
    /// The shot flies in an arc.
    Lobbed,
    /// A thin line, for a moment.
    Tracer,
    /// A jagged line, for a moment.
    Lightning,
    /// A steady beam.
    Beam,
    /// A ring that spreads to the warden's range.
    Ring,
}

/// A warden's parts with nothing left out.
struct Build {
    base: Base,
    weapon: Weapon,
    count: u32,
    crown: Crown,
    /// The base's height, with its growth.
    height: f32,
    /// How many upgrades it shows.
    rank: u32,
    wall: Color,
    color: Color,
    glow: Color,
    shot: Shot,
    impact: Impact,
}

impl WardenArt {
    /// Draws the warden `id` as built, or at one of its upgrades.
    pub fn draw(id: &str, upgrade: Option<&str>, registry: &Registry) -> Result<Self, ArtError> {
        let warden = registry.get::<Warden>(id).map_err(ArtError::Unknown)?;
        let tiers = warden.tiers();
        let tier =
            tiers.iter().position(|tier| tier.upgrade.as_deref() == upgrade).ok_or_else(|| {
                let known = warden.upgrades.keys().map(String::as_str);
                ArtError::Unknown(Problem::at(id, unknown("upgrade", upgrade.unwrap_or(""), known)))
            })?;
        let look = registry.get::<WardenLook>(id).cloned().unwrap_or_default();
        let (parts, stats) = (look.parts(warden, upgrade), &tiers[tier].stats);
        let build = guess::build(id, &tiers, tier, &parts, look.upgrades.is_empty());

        let (right, left) = match Clip::own(&parts.texture, Foot::Bottom) {
            Some(idle) => {
                let fire = Clip::own(&parts.fire_texture, Foot::Bottom).unwrap_or(idle.clone());
                let muzzle = parts.muzzle.map_or(Pixel::new(0, -16), Pixel::from);
                (Stance { idle, fire, muzzle }, None)
            }
            None => (build.stance(1.0), build.aims().then(|| build.stance(-1.0))),
        };
        let shot = || {
            let draw = |pen: &mut Pen<'_>| shots::shot(pen, build.shot, build.growth());
            Clip::own(&parts.shot_texture, Foot::Centre).unwrap_or_else(|| {
                Clip::drawn(&build.easel(Room::around(32.0)).cycle(SHOT_FRAMES, draw), 16.0)
            })
        };
        let impact = || {
            // A splash is hinted at. At its full size it would hide the enemies in it.
            let splash = stats.effects.splash.as_ref().map_or(0.0, |splash| splash.radius as f32);
            let radius = (splash * 0.2).clamp(7.5 * build.growth(), 24.0);
            let draw = |pen: &mut Pen<'_>| shots::impact(pen, build.impact, radius);
            Clip::own(&parts.impact_texture, Foot::Centre).unwrap_or_else(|| {
                Clip::drawn(
                    &build.easel(Room::around(radius * 1.5 + 4.0)).cycle(IMPACT_FRAMES, draw),
                    20.0,
                )
            })
        };
        Ok(Self {
            right,
            left,
            shot: (stats.attack == Attack::Projectile).then(shot),
            impact: (stats.attack != Attack::None).then(impact),
            trace: build.trace(stats.attack),
            glow: build.glow,
            color: build.color,
        })
    }
}

impl Build {
    /// `way` is 1 to aim right and -1 to aim left.
    fn stance(&self, way: f32) -> Stance {
        let easel = self.easel(Room { beside: 34.0, above: self.height + 46.0, below: 16.0 });
        let mut muzzle = Vec2::ZERO;
        let idle = easel.cycle(IDLE_FRAMES, |pen| muzzle = self.draw(pen, way, 0.0));
        let fire = easel.cycle(FIRE_FRAMES, |pen| {
            self.draw(pen, way, 1.0 - pen.time * 1.15);
        });
        Stance {
            idle: Clip::drawn(&idle, 7.0),
            fire: Clip::drawn(&fire, 14.0),
            muzzle: pixel_at(muzzle + 0.5) * Pixel::new(way as i32, 1),
        }
    }

    /// Draws one frame, and gives the muzzle as it is when aiming right.
    fn draw(&self, pen: &mut Pen<'_>, way: f32, kick: f32) -> Vec2 {
        let (half, deck) = (bases::draw(pen, self), vec2(0.0, -self.height));
        pen.moved(deck, |pen| crowns::behind(pen, self.crown, half));
        let muzzle = pen.at(deck, vec2(way, 1.0), |pen| weapons::draw(pen, self, kick));
        bases::parapet(pen, self, half);
        pen.moved(deck, |pen| crowns::in_front(pen, self.crown, half));
        deck + muzzle
    }

    fn easel(&self, room: Room) -> Easel {
        Easel::new([self.wall, self.color, STEEL, self.glow], room)
    }

    /// Whether its weapon points one way.
    fn aims(&self) -> bool {
        use Weapon::{Archer, Ballista, Horn, Maw, Mortar, Rifle};
        matches!(self.weapon, Archer | Rifle | Ballista | Mortar | Horn | Maw)
    }

    /// How much larger than as built its weapon is.
    fn growth(&self) -> f32 {
        1.0 + 0.13 * self.rank.min(4) as f32
    }

    /// Whether it has the gold that comes with the second upgrade.
    fn is_gilded(&self) -> bool {
        self.rank >= 2
    }

    /// Gold once it is gilded, and until then `plain`.
    fn trim(&self, pen: &Pen<'_>, plain: Paint) -> Paint {
        if self.is_gilded() { pen.paints.gold } else { plain }
    }

    fn trace(&self, attack: Attack) -> Trace {
        match attack {
            Attack::Projectile if self.shot == Shot::Fireball => Trace::Lobbed,
            Attack::Projectile => Trace::Straight,
            Attack::Instant if self.impact == Impact::Zap => Trace::Lightning,
            Attack::Instant => Trace::Tracer,
            Attack::Beam => Trace::Beam,
            Attack::Pulse => Trace::Ring,
            Attack::None => Trace::None,
        }
    }
}
