//! What a game asks about the map of a `TiGenBattle`.

use godot::classes::Image;
use godot::classes::image::Format;
use godot::prelude::*;
use serde_json::json;
use tigen_data::battle::Scenario;
use tigen_data::{Battlefield, Document, Point};
use tigen_sim::{Battle, Game};

use super::TiGenBattle;
use crate::json::{to_dictionary, to_point, to_vector};
use crate::settings::Resolved;

/// The room round the routes of a map that has no edges of its own.
const MARGIN: f64 = 96.0;

/// The level units to a pixel of the build map, unless that gives it a longer side than this.
const FINEST_SAMPLE: f64 = 4.0;
const LONGEST_SIDE: f64 = 1024.0;

#[godot_api(secondary)]
impl TiGenBattle {
    /// The level's name.
    #[func]
    fn get_level_name(&self) -> GString {
        self.ask(|battle| GString::from(&battle.arena().scenario().name))
    }

    /// The map, for `TiGenLevel.generate_from()`. If this project cannot generate the very map that is
    /// being fought on, as for one made by hand, it has a `battlefield`, which gives no tiles.
    #[func]
    fn get_level(&self) -> VarDictionary {
        self.ask(|battle| {
            let scenario = battle.arena().scenario();
            match generates_its_battlefield(scenario) {
                true => to_dictionary(&scenario.map),
                false => to_dictionary(&json!({"battlefield": scenario.battlefield})),
            }
        })
    }

    /// The whole map, or for one made by hand its routes and build slots with some room round them.
    #[func]
    fn get_bounds(&self) -> Rect2 {
        self.ask(|battle| {
            let (low, high) = corners(&battle.briefing().battlefield);
            Rect2::from_position_end(to_vector(low), to_vector(high))
        })
    }

    /// The points of each route from spawn to exit: those on the road, or those that flyers take.
    #[func]
    fn get_routes(&self, #[opt(default = false)] flying: bool) -> Array<PackedVector2Array> {
        self.ask(|battle| {
            let field = &battle.briefing().battlefield;
            let route = |(index, road): (usize, &Vec<Point>)| {
                let points = if flying { field.flight_route(index) } else { road.clone() };
                points.into_iter().map(to_vector).collect::<PackedVector2Array>()
            };
            field.routes.iter().enumerate().map(route).collect()
        })
    }

    /// The only places where wardens may stand, if the level builds on slots.
    #[func]
    fn get_build_slots(&self) -> PackedVector2Array {
        self.ask(|battle| {
            battle.briefing().battlefield.build_slots.iter().copied().map(to_vector).collect()
        })
    }

    /// The radius of the circle that a warden takes up.
    #[func]
    fn get_footprint(&self) -> f64 {
        self.ask(|battle| battle.briefing().building.footprint)
    }

    /// Where a warden built at a position would stand: on its slot, in the middle of its grid square,
    /// or just there. Where none can stand, it is the position itself.
    #[func]
    fn snap(&self, position: Vector2) -> Vector2 {
        self.ask(|battle| battle.site(to_point(position)).ok()).map_or(position, to_vector)
    }

    /// A picture to stretch over `get_bounds()`: white where the ground takes a warden and black where
    /// it does not, whatever wardens stand. It does not change, so ask once.
    #[func]
    fn get_build_map(&self) -> Option<Gd<Image>> {
        self.ask(|battle| {
            let empty = Battle::new(battle.arena().clone(), 0);
            let (low, high) = corners(&battle.briefing().battlefield);
            let sample = FINEST_SAMPLE.max((high - low).max_element() / LONGEST_SIDE);
            let size = ((high - low) / sample).ceil().as_ivec2();
            let step = (high - low) / size.as_dvec2();
            let pixels = (0..size.y).flat_map(|y| (0..size.x).map(move |x| [x, y].map(f64::from)));
            let is_open = |pixel| empty.site(low + (Point::from(pixel) + 0.5) * step).is_ok();
            let shades: Vec<u8> = pixels.map(|pixel| u8::MAX * u8::from(is_open(pixel))).collect();
            Image::create_from_data(size.x, size.y, false, Format::L8, &shades.into())
        })
    }
}

/// A replay may come from a project with other biomes, or from a map that was edited afterwards.
fn generates_its_battlefield(scenario: &Scenario) -> bool {
    let map = Document::from_value("map", scenario.map.0.clone().into());
    let generated = Resolved::of(&map)
        .ok()
        .and_then(|Resolved { spec, registry }| tigen_level::battlefield(&spec, &registry).ok());
    generated.is_some_and(|field| {
        let fought_on = &scenario.battlefield;
        field.routes == fought_on.routes && field.cells == fought_on.cells
    })
}

/// The top left and the bottom right of a map.
pub fn corners(field: &Battlefield) -> (Point, Point) {
    if let Some(cells) = &field.cells {
        let size = Point::new(cells.rows[0].len() as f64, cells.rows.len() as f64);
        return (Point::ZERO, size.max(Point::ONE) * f64::from(cells.cell_size));
    }
    let routes = field.routes.iter().chain(&field.flight_routes).flatten();
    let grow = |(low, high): (Point, Point), point: &Point| (low.min(*point), high.max(*point));
    let (low, high) = routes.chain(&field.build_slots).fold((Point::MAX, Point::MIN), grow);
    (low - MARGIN, high + MARGIN)
}
