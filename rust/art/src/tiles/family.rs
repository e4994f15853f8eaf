//! All the tiles of one surface, on a sheet of their own.

use std::ops::Range;

use rand::RngExt;
use rustc_hash::FxHashMap;
use tigen_data::Cell;
use tigen_data::art::TILE_SIZE;
use tigen_data::stream::Stream;

use super::form::{Bending, Form, Mask};
use super::painter::Painter;
use crate::atlas::TileAddress;
use crate::{AtlasTile, Canvas, Pixel, Sheet, TileTerrain};

/// The tiles in a row of a sheet, not counting frames.
const COLUMNS: i32 = 16;
/// The pictures of a straight edge, which would otherwise repeat along a whole run.
const TAKES: u32 = 4;

/// Finds the tiles of a surface by their form.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Family {
    pub sheet: usize,
    /// The index of the terrain that it belongs to.
    pub terrain: usize,
    pub bending: Bending,
    pub wobble: f32,
    frames: i32,
    /// The numbers of each form's tiles, and those of the full tile again.
    forms: FxHashMap<Form, Range<i32>>,
    full: Range<i32>,
}

/// What a family is drawn for.
pub(super) struct Order<'a> {
    pub name: String,
    pub painter: Painter<'a>,
    pub forms: Vec<Form>,
    pub bending: Bending,
    pub terrain: usize,
    /// Whether Godot's terrain brush may pick its tiles.
    pub paintable: bool,
    /// The surface of the same layer on which it lies. With one, its tiles are opaque.
    pub beneath: Option<&'a Family>,
}

impl Family {
    /// Draws a family, and adds its sheet to `sheets`.
    pub(super) fn draw(order: Order<'_>, sheets: &mut Vec<Sheet>, chance: &mut Stream) -> Self {
        let tile = order.painter.tile;
        let mut count = 0;
        let numbered = order.forms.iter().map(|&form| {
            let first = count;
            count += order.takes(form) as i32;
            (form, first..count)
        });
        let numbered: Vec<_> = numbered.collect();
        let family = Self {
            sheet: sheets.len(),
            terrain: order.terrain,
            bending: order.bending,
            wobble: tile.wobble as f32,
            frames: tile.frames as i32,
            forms: numbered.iter().cloned().collect(),
            full: numbered.last().expect("the last form is the full tile's").1.clone(),
        };
        let extent = Cell::new(count.min(COLUMNS) * family.frames, (count + COLUMNS - 1) / COLUMNS);
        let mut image = Canvas::new(extent * TILE_SIZE);
        let mut tiles = Vec::with_capacity(count as usize);
        for (form, numbers) in &numbered {
            for number in numbers.clone() {
                let share = ((number - numbers.start) as f32 + 0.5) / numbers.len() as f32;
                let busyness = if form.mask == Mask::FULL { 2.0 * share } else { 1.0 };
                let atlas = family.address(number).atlas;
                let backdrop = order.beneath.map(|under| (under, under.full(chance.random())));
                for (frame, top) in (0..).zip(order.painter.paint(*form, busyness, chance)) {
                    let at = (atlas + Cell::X * frame) * TILE_SIZE;
                    if let Some((under, address)) = backdrop {
                        let from = (address.atlas + Cell::X * (frame % under.frames)) * TILE_SIZE;
                        image.draw_part(
                            &sheets[under.sheet].image,
                            from,
                            Pixel::splat(TILE_SIZE),
                            at,
                        );
                    }
                    image.draw(&top, at);
                }
                tiles.push(order.describe(*form, atlas));
            }
        }
        sheets.push(Sheet { name: order.name, image, tiles });
        family
    }

    /// A tile of a form. `pick`, from 0 to 1, chooses among its pictures.
    pub fn tile(&self, form: Form, pick: f32) -> TileAddress {
        self.among(
            self.forms.get(&form).expect("a family has every form that laying asks for"),
            pick,
        )
    }

    /// The tile that a brush paints among these neighbours. A ground without edges is always full.
    pub fn brushed(&self, neighbors: [bool; 8], pick: f32) -> TileAddress {
        let bits = neighbors.iter().rev().fold(0, |bits, &is_in| bits << 1 | u8::from(is_in));
        match self.forms.len() {
            1 => self.full(pick),
            _ => self.tile(Form::usual(Mask::of_neighbors(bits)), pick),
        }
    }

    /// A tile with no edge, from the barest at 0 to the busiest at 1.
    pub fn full(&self, pick: f32) -> TileAddress {
        self.among(&self.full, pick)
    }

    #[inline]
    fn among(&self, numbers: &Range<i32>, pick: f32) -> TileAddress {
        let count = numbers.end - numbers.start;
        self.address(numbers.start + ((pick * count as f32) as i32).max(0).min(count - 1))
    }

    fn address(&self, number: i32) -> TileAddress {
        let atlas = Cell::new(number % COLUMNS * self.frames, number / COLUMNS);
        TileAddress { sheet: self.sheet, atlas }
    }
}

impl Order<'_> {
    fn takes(&self, form: Form) -> u32 {
        let variants = self.painter.tile.variants;
        let is_straight = matches!(form.mask.0, 0x11 | 0x44)
            || form.mask.is_simple() && form.mask.full_corners() == 2;
        match form.mask {
            Mask::FULL => variants,
            mask if is_straight && form == Form::usual(mask) => variants.min(TAKES),
            _ => 1,
        }
    }

    fn describe(&self, form: Form, atlas: Cell) -> AtlasTile {
        let beneath = self.beneath.map(|family| family.terrain);
        let peer = |neighbor| if form.mask.has(neighbor) { Some(self.terrain) } else { beneath };
        AtlasTile {
            frames: self.painter.tile.frames,
            frame_seconds: self.painter.tile.frame_seconds as f32,
            terrain: Some(TileTerrain { centre: self.terrain, peering: std::array::from_fn(peer) }),
            probability: f32::from(self.paintable && form == Form::usual(form.mask)),
            ..AtlasTile::at(atlas)
        }
    }
}
