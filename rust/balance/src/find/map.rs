//! Drawing a map's settings by chance.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Value, json};
use tigen_data::level::Edge;
use tigen_data::scenery::{Biome, TrailStyle};
use tigen_data::stream::Stream;
use tigen_data::target::Shape;
use tigen_data::{Cell, Id, InputError, LevelSpec, Registry};
use tigen_level::{LevelModel, PathCell, generate};

use crate::report::words::name_or;
use crate::{PrepareError, TuneError};

/// How many maps are drawn before the level's size is held to be too small for them.
const DRAWS: u32 = 24;

/// The share of maps that are given water, and how many are tried for one with straight bridges.
const WATERED: f64 = 0.7;
const WATERS: u32 = 3;

/// The most cells over which three lanes are spread. Beyond it, the first wardens cannot reach them all.
const THREE_LANE_BREADTH: u32 = 50;

/// A level like `base`, with a new name and map and without waves, tiers or expectations.
pub(super) fn draw(
    base: &LevelSpec,
    biome: Option<&Id<Biome>>,
    shapes: &[Shape],
    registry: &Registry,
    chance: &mut Stream,
) -> Result<LevelSpec, TuneError> {
    let biomes = Vec::from_iter(registry.biomes.keys());
    let biome = biome.or_else(|| biomes.choose(chance).copied()).unwrap_or(base.biome_id(registry));
    let shape = shapes.choose(chance).copied().unwrap_or_default();
    let mut draws = 1..=DRAWS;
    loop {
        let seed = chance.random_range(0..1_000_000u32);
        let patch = json!({
            "name": format!("{} {} {seed}", name_or(&registry[biome].name, biome), shape.name()),
            "biome": biome,
            "seed": seed,
            "path": {"paths": [road(shape, base, chance)], "decorative_paths": null},
            "river": null,
            "scenery": {"pinned": []},
            "waves": null,
            "tiers": [],
            "expectations": [],
        });
        let refuse = |problems| InputError { origin: "level".into(), problems };
        let dry = registry.patched(base, patch).map_err(refuse)?;
        // A creek looks out of place among traces.
        let is_natural = registry[biome].trail_style != TrailStyle::Trace;
        for _ in 0..if is_natural && chance.random_bool(WATERED) { WATERS } else { 0 } {
            let watered = registry.patched(&dry, json!({"river": water(chance)})).ok();
            let is_neat = |level: &LevelSpec| {
                generate(level, registry).is_ok_and(|map| has_neat_bridges(&map))
            };
            if let Some(watered) = watered.filter(is_neat) {
                return Ok(watered);
            }
        }
        match generate(&dry, registry) {
            Ok(_) => return Ok(dry),
            Err(error) if draws.next().is_none() => return Err(PrepareError::from(error).into()),
            Err(_) => {}
        }
    }
}

fn road(shape: Shape, base: &LevelSpec, chance: &mut Stream) -> Value {
    // Most roads run the long way, which gives wardens the most to see.
    let lengthwise = (base.width >= base.height) == chance.random_bool(0.8);
    let sides = [[Edge::North, Edge::South], [Edge::West, Edge::East]];
    let start = sides[usize::from(lengthwise)][usize::from(chance.random_bool(0.3))];
    let across = sides[usize::from(!lengthwise)][usize::from(chance.random_bool(0.5))];
    let mut hundredths = |low: u32, high: u32| f64::from(chance.random_range(low..=high)) / 100.0;
    let (few, most) = (hundredths(0, 100), hundredths(50, 100));
    // Passes are spread along the way from the start edge, one for so many cells.
    let (long, short) = (base.width.max(base.height), base.width.min(base.height));
    let (depth, breadth) =
        if lengthwise { (f64::from(long), short) } else { (f64::from(short), long) };
    let lanes = if few > 0.5 && breadth <= THREE_LANE_BREADTH { 3 } else { 2 };
    let passes =
        |least: f64, cells: f64| (least + few * (depth / cells - least).clamp(0.0, 8.0)).round();
    let mut road = match shape {
        Shape::Zigzag => {
            let end = [start.opposite(), start.opposite(), across, start]
                [chance.random_range(0..4u32) as usize];
            json!({"start": start, "end": end, "winding": passes(2.0, 18.0)})
        }
        Shape::Switchback => json!({"start": start, "winding": passes(3.0, 12.0)}),
        Shape::Split | Shape::Diagonal => json!({"start": start}),
        Shape::Arc => json!({"start": start, "bow_amount": most}),
        Shape::Parallel => {
            json!({"start": start, "lanes": lanes, "parallel_wiggle": most})
        }
        Shape::Converge => json!({
            "end": start.opposite(),
            "converge_approach_length": hundredths(25, 55),
            "converge_source_spread": most,
        }),
        Shape::Dual => json!({"paths": [
            {"shape": "zigzag", "start": start, "winding": 1 + u32::from(few > 0.5)},
            {"shape": "zigzag", "start": across, "winding": 1},
        ]}),
    };
    road["shape"] = shape.name().into();
    road
}

fn water(chance: &mut Stream) -> Value {
    let start = Edge::ALL.choose(chance);
    if chance.random_bool(0.3) {
        json!({"type": "river", "start": start, "width": chance.random_range(3..=5u32)})
    } else {
        json!({"type": "creek", "start": start, "extent": f64::from(chance.random_range(3..=10u32)) / 10.0})
    }
}

/// Whether the road runs level or upright wherever it is on water, and crosses it the short way.
fn has_neat_bridges(map: &LevelModel) -> bool {
    const LONGEST_BRIDGE: i32 = 6;
    let size = map.size();
    let is_road = |cell: Cell| map.path[cell.clamp(Cell::ZERO, size - 1)] == PathCell::Road;
    let is_wet = |cell: Cell| is_road(cell) && map.water[cell.clamp(Cell::ZERO, size - 1)];
    let runs_along = |cell: Cell, way: Cell| {
        (-3..=3).all(|step| is_road(cell + step * way))
            && !(0..=LONGEST_BRIDGE).all(|step| is_wet(cell + step * way))
    };
    let cells = (0..size.y).flat_map(|y| (0..size.x).map(move |x| Cell::new(x, y)));
    cells
        .filter(|cell| is_wet(*cell))
        .all(|cell| runs_along(cell, Cell::X) != runs_along(cell, Cell::Y))
}
