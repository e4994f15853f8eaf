//! A generated level as JSON.

use serde::Serialize;
use tigen_data::{Cell, Point};

use crate::{Grid, LevelModel, PathCell, Prop};

/// A generated level as `tigen generate --json` prints it. Cells are listed row by row.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LevelDescription<'a> {
    /// The biome's id.
    pub biome: &'a str,
    /// The map's seed.
    pub seed: u64,
    /// The map's width in cells.
    pub width: i32,
    /// The map's height in cells.
    pub height: i32,
    /// The side of a cell in level units.
    pub cell_size: u32,
    /// Each route's points from spawn to exit, in level units.
    pub routes: &'a [Vec<Point>],
    /// The `[x, y, mask]` of each cell of road or decorative path.
    pub path_cells: Vec<[i32; 3]>,
    /// The path cells that are only for show.
    pub decorative_cells: Vec<Cell>,
    /// The path cells that cross water.
    pub bridge_cells: Vec<Cell>,
    /// The cells of water, under bridges too.
    pub river_cells: Vec<Cell>,
    /// The cells that road, water or an obstacle takes up.
    pub blocked_cells: Vec<Cell>,
    /// All scenery.
    pub props: Vec<PropDescription<'a>>,
    /// The motifs that were placed.
    pub motifs: Vec<MotifDescription<'a>>,
    /// The build slots in level units, if the level builds on slots.
    pub build_slots: &'a [Point],
}

/// One placed sprite.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PropDescription<'a> {
    /// The sprite's id.
    pub sprite: &'a str,
    /// Which of its pictures it is.
    pub variant: u8,
    /// Its foot in level units.
    pub position: Point,
    /// The radius of its collision circle, if it is an obstacle.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub radius: Option<f64>,
}

/// One placed motif.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MotifDescription<'a> {
    /// The motif's id.
    pub motif: &'a str,
    /// The cell of its anchor.
    pub at: Cell,
}

impl LevelModel {
    /// The level in the form in which it is written as JSON.
    pub fn describe(&self) -> LevelDescription<'_> {
        let with_mask = |(cell, _): (Cell, _)| Some([cell.x, cell.y, self.path_mask(cell)?.into()]);
        let river_cells = cells_holding(&self.water, &true);
        let motifs = self.motifs.iter();
        LevelDescription {
            biome: &self.biome,
            seed: self.seed,
            width: self.size().x,
            height: self.size().y,
            cell_size: self.cell_size,
            routes: &self.routes,
            path_cells: self.path.iter().filter_map(with_mask).collect(),
            decorative_cells: cells_holding(&self.path, &PathCell::Trail),
            bridge_cells: river_cells
                .iter()
                .copied()
                .filter(|&cell| self.is_bridge(cell))
                .collect(),
            river_cells,
            blocked_cells: cells_holding(&self.blocked, &true),
            props: self.props.iter().map(|prop| self.describe_prop(prop)).collect(),
            motifs: motifs.map(|m| MotifDescription { motif: &m.id, at: m.anchor }).collect(),
            build_slots: &self.build_slots,
        }
    }

    fn describe_prop(&self, prop: &Prop) -> PropDescription<'_> {
        PropDescription {
            sprite: &self.sprites[usize::from(prop.sprite)],
            variant: prop.variant,
            position: prop.position,
            radius: (prop.radius > 0.0).then_some(prop.radius),
        }
    }
}

fn cells_holding<T: PartialEq>(grid: &Grid<T>, wanted: &T) -> Vec<Cell> {
    grid.iter().filter(|(_, value)| *value == wanted).map(|(cell, _)| cell).collect()
}
