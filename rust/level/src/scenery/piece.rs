//! Sprites, looked up once and then stamped out as pieces.

use rand::RngExt;
use tigen_data::art::{Sprite, SpriteLayer, TILE_SIZE};
use tigen_data::stream::Stream;
use tigen_data::{Cell, Point};

use crate::geometry::Rect;
use crate::{Prop, Stage};

/// How far a standing sprite's roots and shadow reach below its foot.
const BELOW_FOOT: i32 = 2;

/// A sprite at a place, measured in pixels.
#[derive(Clone, Copy, Debug)]
pub struct Piece {
    /// An index into the level's sprites.
    pub sprite: u16,
    /// Which of the sprite's pictures it is.
    pub variant: u8,
    /// The layer that it is drawn on.
    pub layer: SpriteLayer,
    /// The stage that places it.
    pub stage: Stage,
    /// Whether it is seen from above.
    pub flat: bool,
    /// The cell whose tile it is.
    pub cell: Cell,
    /// Where it stands.
    pub foot: Cell,
    /// What its picture hides.
    pub picture: Rect,
    /// The radius of its collision circle, or 0.
    pub radius: f64,
}

/// Each variant of a sprite, as a piece in the cell `(0, 0)`.
pub struct Template(Vec<Piece>);

/// Sprites to pick from, each with the sum of the weights up to it.
pub struct Assortment(Vec<(f32, Template)>);

impl Piece {
    /// Whether it has a collision circle.
    pub fn is_obstacle(&self) -> bool {
        self.radius > 0.0
    }

    /// The cells that its picture hides some of.
    pub fn picture_cells(&self) -> Rect {
        cells_under(self.picture)
    }

    /// The cells that it rests on: all under a flat picture, and all that its circle may touch.
    pub fn ground_cells(&self) -> Rect {
        self.ground_cells_with(0)
    }

    /// The cells that it would rest on if it were this many pixels larger all round.
    pub fn ground_cells_with(&self, border: i32) -> Rect {
        let reach = self.radius.ceil() as i32;
        let circle = Rect { min: self.foot - reach, max: self.foot + (reach - 1).max(0) };
        cells_under(if self.flat { circle.union(self.picture) } else { circle }.grown(border))
    }

    /// The cells that it hides or rests on.
    pub fn all_cells(&self) -> Rect {
        self.picture_cells().union(self.ground_cells())
    }

    /// Whether it is a flat obstacle so large that a circle cannot stand for its rectangle.
    pub fn covers_cells(&self) -> bool {
        self.flat && self.is_obstacle() && self.picture.size().max_element() > TILE_SIZE
    }

    /// Its own cell, those whose middles are in its circle, and those that it covers.
    pub fn blocked_cells(&self) -> impl Iterator<Item = Cell> {
        self.ground_cells().cells().filter(|&cell| {
            let to_middle = cell * TILE_SIZE + TILE_SIZE / 2 - self.foot;
            cell == self.cell
                || f64::from(to_middle.length_squared()) < self.radius * self.radius
                || self.covers_cells() && self.picture_cells().contains(cell)
        })
    }

    /// Itself moved by some cells.
    pub fn moved(self, cells: Cell) -> Self {
        let pixels = cells * TILE_SIZE;
        let picture = self.picture.moved(pixels);
        Self { cell: self.cell + cells, foot: self.foot + pixels, picture, ..self }
    }

    /// Itself in the units of a level with this cell size.
    pub fn to_prop(self, cell_size: u32) -> Prop {
        let Self { sprite, variant, layer, stage, cell, .. } = self;
        let scale = f64::from(cell_size) / f64::from(TILE_SIZE);
        let (position, radius) = (Point::from(self.foot) * scale, self.radius * scale);
        Prop { sprite, variant, layer, cell, position, radius, stage }
    }
}

impl Template {
    /// The template of the sprite `id`, which has this index in its level.
    pub fn new(id: &str, sprite: &Sprite, index: u16, stage: Stage) -> Self {
        let size = Cell::from(sprite.size.map(|side| side as i32));
        let picture = match sprite.flat {
            true => Rect::of_size(size).moved(-size / 2),
            false => Rect {
                min: Cell::new(-size.x / 2, -size.y),
                max: Cell::new((size.x - 1) / 2, BELOW_FOOT),
            },
        };
        let piece = |(offset, variant): (Cell, u8)| {
            let foot = offset + TILE_SIZE / 2;
            let (layer, flat, radius) = (sprite.layer(), sprite.flat, sprite.radius);
            let picture = picture.moved(foot);
            Piece {
                sprite: index,
                variant,
                layer,
                stage,
                flat,
                cell: Cell::ZERO,
                foot,
                picture,
                radius,
            }
        };
        Self(sprite.offsets(id).into_iter().zip(0..).map(piece).collect())
    }

    /// Every variant in a cell, starting with one that chance picks.
    pub fn variants(
        &self,
        cell: Cell,
        chance: &mut Stream,
    ) -> impl Iterator<Item = Piece> + use<'_> {
        let (before, from) = self.0.split_at(chance.random_range(0..self.0.len()));
        from.iter().chain(before).map(move |piece| piece.moved(cell))
    }

    /// Any variant, in a cell.
    pub fn piece(&self, cell: Cell, chance: &mut Stream) -> Piece {
        self.0[chance.random_range(0..self.0.len())].moved(cell)
    }
}

impl Assortment {
    /// An assortment of templates, each with its weight.
    pub fn new(templates: impl Iterator<Item = (f64, Template)>) -> Self {
        let mut total = 0.0;
        let add = |(weight, template)| {
            total += weight as f32;
            (total, template)
        };
        Self(templates.map(add).collect())
    }

    /// One of its sprites in a cell, unless it has none.
    pub fn piece(&self, cell: Cell, chance: &mut Stream) -> Option<Piece> {
        let drawn = self.0.last()?.0 * chance.random::<f32>();
        let (_, template) = self.0.iter().find(|(total, _)| drawn <= *total)?;
        Some(template.piece(cell, chance))
    }
}

fn cells_under(pixels: Rect) -> Rect {
    let cell = |pixel: Cell| pixel.map(|at| at.div_euclid(TILE_SIZE));
    Rect { min: cell(pixels.min), max: cell(pixels.max) }
}
