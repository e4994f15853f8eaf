//! A unit's colours and room, from which each of its frames is drawn.

use glam::vec2;
use tigen_data::art::{Color, Palette};
use tigen_data::stream::{Stream, stream};

use super::dye::ramp;
use super::pen::{Paints, Pen};
use crate::canvas::pixel_at;
use crate::sketch::Sketch;
use crate::sprites::Drawn;

pub(super) const STEEL: Color = Color([156, 168, 188, 255]);

/// What every unit has besides its own colours.
const MATERIALS: [(&str, Color); 6] = [
    ("stone", Color([164, 164, 172, 255])),
    ("wood", Color([156, 104, 60, 255])),
    ("bone", Color([232, 220, 192, 255])),
    ("gold", Color([240, 184, 56, 255])),
    ("leaf", Color([76, 156, 68, 255])),
    ("iron", Color([88, 88, 116, 255])),
];

/// The ramps of one unit.
pub(super) struct Easel {
    palette: Palette,
    chance: Stream,
    room: Room,
}

/// How far strokes may lie from the foot, in pixels.
#[derive(Clone, Copy, Debug)]
pub(super) struct Room {
    pub beside: f32,
    pub above: f32,
    pub below: f32,
}

impl Room {
    pub fn around(reach: f32) -> Self {
        Self { beside: reach, above: reach, below: reach }
    }
}

impl Easel {
    pub fn new([body, coat, metal, glow]: [Color; 4], room: Room) -> Self {
        let own = [("body", body), ("coat", coat), ("metal", metal), ("glow", glow)];
        let ramps =
            own.into_iter().chain(MATERIALS).map(|(name, color)| (name.into(), ramp(color)));
        Self { palette: ramps.collect(), chance: stream(0, "unit"), room }
    }

    /// Draws `count` frames, evenly through one cycle.
    pub fn cycle(&self, count: u32, mut draw: impl FnMut(&mut Pen<'_>)) -> Vec<Drawn> {
        (0..count).map(|index| self.frame(index as f32 / count as f32, &mut draw)).collect()
    }

    pub fn frame(&self, time: f32, draw: impl FnOnce(&mut Pen<'_>)) -> Drawn {
        let mut chance = self.chance.clone();
        let Room { beside, above, below } = self.room;
        let origin = pixel_at(vec2(beside, above));
        let extent = origin + pixel_at(vec2(beside, below));
        let mut sketch = Sketch::blank(origin, extent, &self.palette, &mut chance);
        let mut paint = |name: &str| sketch.paint(&name.into());
        let paints = Paints {
            body: paint("body"),
            coat: paint("coat"),
            metal: paint("metal"),
            glow: paint("glow"),
            wood: paint("wood"),
            bone: paint("bone"),
            gold: paint("gold"),
            leaf: paint("leaf"),
            iron: paint("iron"),
            stone: paint("stone"),
        };
        let mut pen = Pen::new(sketch, paints, time);
        draw(&mut pen);
        debug_assert!(!pen.sketch.touches_edge(), "a unit needs more room than {:?}", self.room);
        pen.sketch.finish()
    }
}
