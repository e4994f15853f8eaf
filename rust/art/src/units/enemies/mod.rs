//! Enemies: a body plan a file.

mod biped;
mod blob;
mod death;
mod flyer;
mod gear;
mod guess;
mod head;
mod quadruped;
mod spider;
mod spirit;

use glam::{Vec2, vec2};
use tigen_data::Registry;
use tigen_data::art::{Body, Color, EnemyLook};
use tigen_data::battle::Enemy;

use super::clip::{Clip, Foot};
use super::easel::{Easel, Room};
use super::pen::{INK, LIT, Pen};
use crate::sprites::Drawn;
use crate::{ArtError, Pixel};

const WALK_FRAMES: u32 = 6;

/// The frame in which wings are down and both feet are on the ground.
const RESTING_FRAME: usize = 3;

/// The size at which body plans are measured.
const PLAN_SIZE: f32 = 20.0;

/// The pictures of an enemy. It faces right, and its shadow is even, so it can be mirrored.
#[derive(Clone, Debug, PartialEq)]
pub struct EnemyArt {
    /// Its walk or flight, which loops. A flyer is drawn above its shadow, which is at the foot.
    pub walk: Clip,
    /// The walk in white, frame for frame, to show for a moment after a hit. A user's texture has none.
    pub hit: Option<Clip>,
    /// Its death, which plays once. A user's texture has none unless the user gives one.
    pub death: Option<Clip>,
    /// How far above the foot its top is, for a health bar.
    pub height: i32,
    /// Where shots strike it, from the foot.
    pub centre: Pixel,
    /// Its main colour.
    pub color: Color,
}

/// A look with nothing left out.
struct Figure {
    body: Body,
    size: f32,
    /// Skin, coat, metal and glow.
    colors: [Color; 4],
}

impl EnemyArt {
    /// Draws the enemy `id` from its look, and from its stats where the look is silent.
    pub fn draw(id: &str, registry: &Registry) -> Result<Self, ArtError> {
        let enemy = registry.get::<Enemy>(id).map_err(ArtError::Unknown)?;
        let look = registry.get::<EnemyLook>(id).cloned().unwrap_or_default();
        let figure = guess::figure(id, enemy, &look);
        let (color, own_death) = (figure.colors[0], Clip::own(&look.death_texture, Foot::Bottom));
        if let Some(walk) = Clip::own(&look.texture, Foot::Bottom) {
            let foot = look.texture.as_ref().and_then(|texture| texture.foot);
            let height = look.size.map(|size| size as i32).or(foot.map(|[_, y]| y));
            let height = height.unwrap_or(figure.size as i32);
            let centre = Pixel::new(0, -height / 2);
            return Ok(Self { walk, hit: None, death: own_death, height, centre, color });
        }

        let [beside, above, below] = [1.2, 1.6, 0.35].map(|share| figure.size * share + 12.0);
        let easel = Easel::new(figure.colors, Room { beside, above, below });
        let scale = Vec2::splat(figure.size / PLAN_SIZE);
        let walk =
            easel.cycle(WALK_FRAMES, |pen| pen.at(Vec2::ZERO, scale, |pen| figure.draw(pen)));
        let (top, bottom) = solid_rows(&walk[RESTING_FRAME]);
        let centre = Pixel::new(0, (top + bottom) / 2);
        // Small, quick things patter and large, slow ones plod.
        let frame_rate = (6.0 + 1.1 * enemy.speed as f32 / figure.size).clamp(7.0, 16.0);

        let death =
            || Clip::drawn(&death::frames(&easel, &walk[RESTING_FRAME], centre, &figure), 15.0);
        Ok(Self {
            hit: Some(Clip::drawn(
                &walk.iter().map(death::flashed).collect::<Vec<_>>(),
                frame_rate,
            )),
            death: Some(own_death.unwrap_or_else(death)),
            height: walk.iter().map(|picture| picture.anchor.y).fold(0, i32::max),
            walk: Clip::drawn(&walk, frame_rate),
            centre,
            color,
        })
    }
}

impl Figure {
    fn draw(&self, pen: &mut Pen<'_>) {
        match &self.body {
            Body::Biped(biped) => biped::draw(pen, biped),
            Body::Quadruped(beast) => quadruped::draw(pen, beast),
            Body::Blob(blob) => blob::draw(pen, blob),
            Body::Flyer(flyer) => flyer::draw(pen, flyer),
            Body::Spirit(spirit) => spirit::draw(pen, spirit),
            Body::Spider(spider) => spider::draw(pen, spider),
        }
    }
}

/// Where a foot is: it goes back along the ground from 1 to -1, and forward through the air.
fn step(pen: &Pen<'_>, lag: f32) -> Vec2 {
    vec2(pen.wave(lag - 0.25), pen.wave(lag).min(0.0))
}

/// An eye seen from the side, under a frown.
fn eye(pen: &mut Pen<'_>, at: Vec2) {
    let inks = [('k', pen.paints.body, INK), ('g', pen.paints.glow, LIT)];
    pen.stamp(at - pen.pixel(), "kk. .gk", &inks);
}

/// The first and last rows that are more than shadow, from the foot.
fn solid_rows(Drawn { canvas, anchor }: &Drawn) -> (i32, i32) {
    let is_solid = |&y: &i32| (0..canvas.size().x).any(|x| canvas.is_solid(Pixel::new(x, y)));
    let row = |found: Option<i32>| found.map_or(0, |y| y - anchor.y);
    (row((0..canvas.size().y).find(is_solid)), row((0..canvas.size().y).rfind(is_solid)))
}
