//! The generators of sprites, a family to a folder.

mod electronics;
mod nature;

use tigen_data::art::{Generator, Palette, Sprite};
use tigen_data::stream::{Stream, stream};

use crate::{Canvas, Pixel};

/// One picture of a sprite.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Drawn {
    /// The picture, shadow included.
    pub canvas: Canvas,
    /// The pixel that stands at the sprite's position: its foot, or its centre if it is flat.
    pub anchor: Pixel,
}

impl Drawn {
    /// A clear picture that just holds all of these when their anchors are on its own.
    pub(crate) fn room_for<'a>(pictures: impl IntoIterator<Item = &'a Self>) -> Self {
        let (mut anchor, mut beyond) = (Pixel::ZERO, Pixel::ZERO);
        for picture in pictures {
            anchor = anchor.max(picture.anchor);
            beyond = beyond.max(picture.canvas.size() - picture.anchor);
        }
        Self { canvas: Canvas::new(anchor + beyond), anchor }
    }
}

/// What a generator draws from, besides its own settings.
pub(crate) struct Commission<'a> {
    pub sprite: &'a Sprite,
    pub palette: &'a Palette,
    pub variant: u32,
    pub chance: Stream,
}

/// Draws one variant of the sprite `id` in a biome's palette and seed.
pub fn draw(id: &str, sprite: &Sprite, variant: u32, palette: &Palette, seed: u64) -> Drawn {
    let chance = stream(seed, &format!("sprite/{id}/{variant}"));
    let mut commission = Commission { sprite, palette, variant, chance };
    match &sprite.draw {
        Generator::Nature(generator) => nature::draw(generator, &mut commission),
        Generator::Electronics(generator) => electronics::draw(generator, &mut commission),
    }
}
