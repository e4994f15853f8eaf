//! One labelled picture of everything in a biome, for people to look over.

use tigen_data::Cell;
use tigen_data::art::{Color, TILE_SIZE};

use crate::atlas::TileAddress;
use crate::font::{draw_text, text_size};
use crate::{BiomeArt, Canvas, Pixel};

pub(crate) const WIDTH: i32 = 880;
pub(crate) const PAPER: Color = Color([30, 28, 40, 255]);
pub(crate) const INK: Color = Color([232, 228, 212, 255]);
const GAP: i32 = 6;
const LABEL: i32 = 9;

impl BiomeArt {
    /// A swatch of each terrain and every variant of each sprite, under their ids.
    pub fn contact_sheet(&self) -> Canvas {
        let swatches =
            (0..).zip(&self.terrains).map(|(index, terrain)| (&*terrain.name, self.swatch(index)));
        let sprites = self.sprites.iter().map(|(id, variants)| (&**id, self.line_up(variants)));
        let mut sprites: Vec<_> = sprites.collect();
        sprites.sort_by_key(|(_, card)| -card.size().y);
        let (mut next, mut extent) = (Pixel::splat(GAP), Pixel::ZERO);
        let mut cards = Vec::new();
        for (name, card) in swatches.chain(sprites) {
            let size = card.size().max(text_size(name)) + Pixel::new(GAP, GAP + LABEL);
            if next.x + size.x > WIDTH {
                next = Pixel::new(GAP, extent.y.max(GAP));
            }
            cards.push((name, card, next));
            extent = extent.max(next + size);
            next.x += size.x;
        }
        let mut page = Canvas::new(extent);
        page.fill(Pixel::ZERO, extent, PAPER);
        for (name, card, at) in cards {
            draw_text(&mut page, name, at + Pixel::Y * 2, INK);
            page.draw(&card, at + Pixel::Y * LABEL);
        }
        page
    }

    /// A terrain as the brush paints it: a block of cells with a margin.
    fn swatch(&self, terrain: usize) -> Canvas {
        let size = Cell::new(6, 4);
        let mut card = self.backdrop(size * TILE_SIZE);
        for cell in crate::canvas::rectangle(Cell::ZERO, size - 1) {
            let is_inside = |step: Cell| (cell + step).clamp(Cell::ZERO, size - 1) == cell + step;
            let family = self.surfaces.painted().nth(terrain).expect("a terrain has a family");
            let address =
                family.brushed(tigen_level::NEIGHBORS.map(is_inside), crate::noise::white(0, cell));
            self.draw_tile(&mut card, address, cell * TILE_SIZE);
        }
        card
    }

    fn line_up(&self, variants: &[TileAddress]) -> Canvas {
        let slot =
            variants.iter().map(|&address| self.tile(address).size).fold(Cell::ONE, Cell::max);
        let mut card = self.backdrop(slot * Cell::new(variants.len() as i32, 1) * TILE_SIZE);
        for (index, &address) in (0..).zip(variants) {
            self.draw_tile(&mut card, address, Pixel::X * index * slot.x * TILE_SIZE);
        }
        card
    }

    fn backdrop(&self, size: Pixel) -> Canvas {
        let mut card = Canvas::new(size);
        card.fill(Pixel::ZERO, size, self.terrains[0].color);
        card
    }
}
