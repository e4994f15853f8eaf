//! A level as the simulator sees it.

use tigen_data::battlefield::{CellMap, Obstacle};
use tigen_data::{Battlefield, Cell, LevelSpec, Registry};

use crate::{GenerateError, LevelModel, PathCell, generate};

/// The battlefield that a level gives, or else that of the map which it generates.
pub fn battlefield(spec: &LevelSpec, registry: &Registry) -> Result<Battlefield, GenerateError> {
    match &spec.battlefield {
        Some(given) => Ok(given.clone()),
        None => Ok(generate(spec, registry)?.battlefield()),
    }
}

impl LevelModel {
    /// Whether a cell's surface keeps wardens off it.
    pub fn is_closed(&self, cell: Cell) -> bool {
        self.path[cell] == PathCell::Road || self.water[cell] || self.covered[cell]
    }

    /// The routes, and where one may build. Decorations and decorative paths leave no mark on it.
    pub fn battlefield(&self) -> Battlefield {
        let symbol = |cell| if self.is_closed(cell) { '#' } else { '.' };
        let row = |y| (0..self.size().x).map(|x| symbol(Cell::new(x, y))).collect();
        let obstacles = self.props.iter().filter(|prop| prop.radius > 0.0);
        Battlefield {
            routes: self.routes.clone(),
            // The closed cells are the road, exactly.
            road_width: 0.0,
            obstacles: obstacles
                .map(|prop| Obstacle { position: prop.position, radius: prop.radius })
                .collect(),
            build_slots: self.build_slots.clone(),
            cells: Some(CellMap {
                cell_size: self.cell_size,
                rows: (0..self.size().y).map(row).collect(),
            }),
            ..Battlefield::default()
        }
    }
}
