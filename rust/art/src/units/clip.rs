//! One animation, drawn or the user's own.

use tigen_data::art::Texture;

use crate::sprites::Drawn;
use crate::{Canvas, Pixel};

/// Frames of one size, side by side in one row.
#[derive(Clone, Debug, PartialEq)]
pub struct Clip {
    /// The picture that holds the frames.
    pub strip: Strip,
    /// How many frames it holds.
    pub frames: u32,
    /// Frames a second.
    pub frame_rate: f32,
    foot: Foot,
}

/// The picture of a [`Clip`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Strip {
    /// One that TiGen drew. Each frame has a clear border of one pixel.
    Drawn(Canvas),
    /// The `res://` or `uid://` path of the user's own.
    File(String),
}

/// Where a frame stands. The size of a user's file is known only to whoever loads it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Foot {
    At(Pixel),
    Bottom,
    Centre,
}

impl Clip {
    /// The point of a frame, from its top left, that lies at the position of the unit or shot.
    ///
    /// `strip_size` is the size of the whole picture.
    pub fn foot(&self, strip_size: Pixel) -> Pixel {
        let size = self.frame_size(strip_size);
        match self.foot {
            Foot::At(foot) => foot,
            Foot::Bottom => Pixel::new(size.x / 2, size.y),
            Foot::Centre => size / 2,
        }
    }

    /// The size of one frame, given that of the whole picture.
    pub fn frame_size(&self, strip_size: Pixel) -> Pixel {
        Pixel::new(strip_size.x / self.frames as i32, strip_size.y)
    }

    /// Each frame as a picture of its own, with its foot. A user's file gives none.
    pub fn pictures(&self) -> Vec<Drawn> {
        let Strip::Drawn(strip) = &self.strip else { return Vec::new() };
        let (size, anchor) = (self.frame_size(strip.size()), self.foot(strip.size()));
        let cut = |index| {
            let mut canvas = Canvas::new(size);
            canvas.draw_part(strip, Pixel::X * index * size.x, size, Pixel::ZERO);
            Drawn { canvas, anchor }
        };
        (0..self.frames as i32).map(cut).collect()
    }

    /// Lines pictures up by their anchors.
    pub(super) fn drawn(pictures: &[Drawn], frame_rate: f32) -> Self {
        let room = Drawn::room_for(pictures);
        let (foot, size) = (room.anchor + 1, room.canvas.size() + 2);
        let mut strip = Canvas::new(size * Pixel::new(pictures.len() as i32, 1));
        for (index, picture) in (0..).zip(pictures) {
            strip.draw(&picture.canvas, Pixel::X * index * size.x + foot - picture.anchor);
        }
        let frames = pictures.len() as u32;
        Self { strip: Strip::Drawn(strip), frames, frame_rate, foot: Foot::At(foot) }
    }

    /// The user's texture, if there is one. It stands on `usual` unless it gives its own foot.
    pub(super) fn own(texture: &Option<Texture>, usual: Foot) -> Option<Self> {
        texture.as_ref().map(|texture| Self {
            strip: Strip::File(texture.path.clone()),
            frames: texture.frames,
            frame_rate: texture.frame_rate as f32,
            foot: texture.foot.map_or(usual, |foot| Foot::At(foot.into())),
        })
    }
}
