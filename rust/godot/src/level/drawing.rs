//! From a level to the cells of its six layers. None of it needs the engine, so a worker can do it.

use std::thread;

use tigen_data::art::TILE_SIZE;
use tigen_data::{Cell, LevelSpec, Point, Registry};
use tigen_level::LevelModel;

use super::map::Map;
use super::painter::{LAND, Laid, Painter};
use crate::failure::Failure;
use crate::settings::Resolved;
use crate::tiles::cells::Cells;
use crate::tiles::library::Art;
use crate::tiles::style::OwnArt;

/// A level that is ready to be written into nodes.
pub struct Drawing {
    pub map: Map,
    pub layers: [Cells; 6],
    /// Which layers hold the user's tiles rather than the biome's.
    pub is_own: [bool; 6],
    /// The user's scenes to place, with their positions in level units.
    pub scenes: Vec<(usize, Point)>,
    pub warnings: Vec<String>,
}

impl Drawing {
    /// Generates and draws a level. One that gives its own battlefield has only routes.
    pub fn of(level: Resolved, own: OwnArt, follows_settings: bool) -> Result<Self, Failure> {
        let Resolved { spec, registry } = level;
        let mut map = Map::new(spec, follows_settings);
        let (mut layers, mut laid) = (<[Cells; 6]>::default(), Laid::default());
        if map.spec.battlefield.is_none() {
            let (model, painter);
            (model, painter, [layers[0], layers[1]]) = generate(&map.spec, &registry, own)?;
            laid = painter.lay_over_land(&model, Cell::ZERO, model.size() - 1)?;
            map.tile_size = painter.own.terrain.as_ref().map_or(TILE_SIZE, |(_, size)| *size);
            map.art_name.clone_from(&painter.art.name);
            (map.model, map.painter) = (Some(model), Some(painter));
        }
        let Laid { layers: rest, is_own, scenes, warnings } = laid;
        layers.iter_mut().zip(rest).for_each(|(cells, tiles)| cells.extend(tiles));
        Ok(Self { map, layers, is_own, scenes, warnings })
    }
}

/// A map, its painter and the cells of its land. Those are most of a level's cells, so another thread
/// picks them while this one places the scenery.
fn generate(
    spec: &LevelSpec,
    registry: &Registry,
    own: OwnArt,
) -> Result<(LevelModel, Painter, [Cells; LAND]), Failure> {
    let bare = tigen_level::bare_land(spec, registry)?;
    let paint = || {
        let painter = Painter { art: Art::of(&bare, registry)?, own };
        let land = painter.lay_land(&bare, Cell::ZERO, bare.size() - 1).map(Cells::from_iter);
        Ok::<_, Failure>((painter, land))
    };
    thread::scope(|scope| {
        let painting = thread::Builder::new().spawn_scoped(scope, paint)?;
        let mut model = bare.clone();
        let furnished = tigen_level::furnish(&mut model, spec, registry);
        let painted = painting.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic));
        furnished?;
        painted.map(|(painter, land)| (model, painter, land))
    })
}
