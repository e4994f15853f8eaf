//! Draws a biome's surfaces: its grounds, water, paths and bridges.

mod bridge;
mod family;
pub(crate) mod form;
mod marks;
mod outline;
mod painter;
mod strands;
mod wear;

use rand::RngExt;
use tigen_data::art::Tile;
use tigen_data::scenery::Biome;
use tigen_data::stream::stream;
use tigen_data::{Id, Registry};

pub(crate) use self::bridge::Travel;
pub(crate) use self::family::Family;
use self::family::Order;
use self::form::{Bending, Form, Mask};
use self::painter::Painter;
use crate::{Sheet, Terrain};

/// The family of each of a biome's surfaces.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Surfaces {
    /// The biome's own ground, and then each patch's.
    pub grounds: Vec<Family>,
    /// For each ground, a bit for itself and for each ground under it.
    pub strata: Vec<u16>,
    pub water: Family,
    pub deep_water: Option<Family>,
    pub road: Family,
    /// Whether the road keeps to straight and 45-degree edges where its routes allow that.
    pub road_is_crisp: bool,
    pub trail: Option<Family>,
    /// The bridge for each way of [`Travel`].
    pub bridges: [Family; 2],
}

/// The part that a surface plays.
#[derive(Clone, Copy)]
enum Role<'a> {
    /// The ground that covers the map, which has no edge.
    Bed,
    /// A surface on another of its own layer.
    Patch(&'a Family),
    /// A surface that is clear outside its edge, and the decorative path that may join it.
    Overlay(Option<&'a Tile>),
    /// A bridge that carries this road.
    Bridge(Travel, &'a Family),
}

/// Collects terrains and sheets as families are drawn.
struct Studio<'a> {
    biome: &'a Biome,
    registry: &'a Registry,
    terrains: Vec<Terrain>,
    sheets: Vec<Sheet>,
}

impl Surfaces {
    pub fn draw(biome: &Biome, registry: &Registry) -> (Self, Vec<Terrain>, Vec<Sheet>) {
        let mut studio = Studio { biome, registry, terrains: Vec::new(), sheets: Vec::new() };
        let mut grounds = vec![studio.draw("ground", &biome.ground, Role::Bed)];
        let mut strata = vec![1];
        for (index, patch) in biome.patches.iter().enumerate() {
            let host = usize::from(biome.ground_under(index).unwrap_or_default());
            let name = format!("patch_{}", index + 1);
            grounds.push(studio.draw(&name, &patch.tile, Role::Patch(&grounds[host])));
            strata.push(strata[host] | 2 << index);
        }
        let water = studio.draw("water", &biome.water, Role::Overlay(None));
        let deep_water =
            biome.deep_water.as_ref().map(|id| studio.draw("deep_water", id, Role::Patch(&water)));
        let joiner = biome.trail.as_ref().map(|id| &registry[id]);
        let road = studio.draw("road", &biome.road, Role::Overlay(joiner));
        let trail = biome.trail.as_ref().map(|id| studio.draw("trail", id, Role::Overlay(None)));
        let bridges = [("bridge_ew", Travel::EastWest), ("bridge_ns", Travel::NorthSouth)]
            .map(|(name, travel)| studio.draw(name, &biome.bridge, Role::Bridge(travel, &road)));
        let road_is_crisp = registry[&biome.road].crisp;
        let surfaces =
            Self { grounds, strata, water, deep_water, road, road_is_crisp, trail, bridges };
        (surfaces, studio.terrains, studio.sheets)
    }

    /// The family of each terrain, in order.
    pub fn painted(&self) -> impl Iterator<Item = &Family> {
        let waters = [&self.water].into_iter().chain(&self.deep_water);
        self.grounds.iter().chain(waters).chain([&self.road]).chain(&self.trail)
    }
}

impl Studio<'_> {
    fn draw(&mut self, name: &str, id: &Id<Tile>, role: Role<'_>) -> Family {
        let tile = &self.registry[id];
        let (beneath, trail, travel) = match role {
            Role::Bed => (None, None, None),
            Role::Patch(beneath) => (Some(beneath), None, None),
            Role::Overlay(trail) => (None, trail, None),
            Role::Bridge(travel, _) => (None, None, Some(travel)),
        };
        let mut chance = stream(self.biome.seed, &format!("tile/{id}"));
        let painter = Painter::new(tile, trail, travel, &self.biome.palette, chance.random());
        let terrain = if let Role::Bridge(_, road) = role {
            road.terrain
        } else {
            self.terrains.push(Terrain { name: id.to_string(), color: painter.ramp.tone(0) });
            self.terrains.len() - 1
        };
        let bending = match role {
            _ if tile.crisp && *id == self.biome.road => Bending::Edges,
            _ if tile.crisp => Bending::None,
            Role::Overlay(_) => Bending::EdgesAndLinks,
            _ => Bending::Edges,
        };
        let forms = match role {
            Role::Bed => vec![Form::usual(Mask::FULL)],
            _ => Form::all(bending, trail.is_some()),
        };
        let paintable = travel.is_none();
        let order =
            Order { name: name.into(), painter, forms, bending, terrain, paintable, beneath };
        Family::draw(order, &mut self.sheets, &mut chance)
    }
}
