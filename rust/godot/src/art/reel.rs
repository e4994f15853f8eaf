//! A clip as a texture.

use godot::classes::{AtlasTexture, ImageTexture, ResourceLoader, SpriteFrames, Texture2D};
use godot::global::Error;
use godot::prelude::*;
use tigen_art::units::{Clip, Strip};
use tigen_art::{Canvas, Pixel};
use tigen_data::art::Color as Paint;

use crate::failure::Failure;
use crate::json::to_coords;
use crate::tiles;

/// The side of each frame of the square that stands in for a texture that cannot be loaded.
const STAND_IN_SIZE: i32 = 16;

/// Frames side by side in one texture.
#[derive(Clone)]
pub struct Reel {
    pub rid: Rid,
    pub frames: u32,
    pub frame_rate: f64,
    /// The point of a frame that lies at the unit's position.
    pub foot: Vector2,
    size: Vector2,
    texture: Gd<Texture2D>,
}

impl Reel {
    /// A user's file that cannot be loaded is reported, and shows as a magenta square.
    pub fn of(clip: &Clip) -> Self {
        let texture = match &clip.strip {
            Strip::Drawn(canvas) => texture(canvas),
            Strip::File(path) => load_texture(path).unwrap_or_else(|failure| {
                failure.report();
                let mut canvas = Canvas::new(Pixel::new(clip.frames as i32, 1) * STAND_IN_SIZE);
                canvas.fill(Pixel::ZERO, canvas.size(), Paint([255, 0, 255, 255]));
                texture(&canvas)
            }),
        };
        let strip = Pixel::new(texture.get_width(), texture.get_height());
        Self {
            rid: texture.get_rid(),
            frames: clip.frames,
            frame_rate: clip.frame_rate.into(),
            foot: to_coords(clip.foot(strip)).to_vector2(),
            size: to_coords(clip.frame_size(strip)).to_vector2(),
            texture,
        }
    }

    pub fn region(&self, frame: u32) -> Rect2 {
        Rect2::new(Vector2::new(self.size.x * frame as f32, 0.0), self.size)
    }

    /// One frame, with no more room round it than it was drawn with.
    pub fn frame(&self, frame: u32) -> Gd<AtlasTexture> {
        let mut part = AtlasTexture::new_gd();
        part.set_atlas(&self.texture);
        part.set_region(self.region(frame));
        part
    }

    /// Adds an animation whose frames have their foot at their centre, so that one sprite can play
    /// animations of different sizes without an offset for each.
    pub fn add_to(&self, frames: &mut Gd<SpriteFrames>, name: &str, loops: bool) {
        frames.add_animation(name);
        frames.set_animation_speed(name, self.frame_rate);
        frames.set_animation_loop(name, loops);
        let half = self.foot.coord_max(self.size - self.foot);
        for mut frame in (0..self.frames).map(|frame| self.frame(frame)) {
            frame.set_margin(Rect2::new(half - self.foot, half * 2.0 - self.size));
            frames.add_frame(name, &frame);
        }
    }
}

/// A canvas as a texture.
pub fn texture(canvas: &Canvas) -> Gd<Texture2D> {
    let made = tiles::image(canvas).and_then(|image| ImageTexture::create_from_image(&image));
    made.unwrap_or_default().upcast()
}

fn load_texture(path: &str) -> Result<Gd<Texture2D>, Failure> {
    let loaded = ResourceLoader::singleton().exists(path).then(|| try_load(path).ok());
    loaded.flatten().ok_or_else(|| {
        Failure::new(Error::ERR_FILE_NOT_FOUND, format!("{path} is not a texture of this project"))
    })
}
