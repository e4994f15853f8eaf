//! Edges are smooth and unbroken, and bridges are square.

use tigen_art::{BiomeArt, Canvas, Pixel};
use tigen_data::Cell;
use tigen_data::art::Color;
use tigen_level::{Grid, LevelModel, PathCell};

use crate::{bare_level, plain_biome, registry_with};

const RED: Color = Color([255, 0, 0, 255]);
const SIZE: Cell = Cell::new(24, 28);

fn art() -> BiomeArt {
    BiomeArt::build(&"plain".into(), &registry_with(&plain_biome()).expect("valid entries"))
        .expect("a whole palette")
}

fn level_with(kind: PathCell, is_path: impl Fn(Cell) -> bool) -> LevelModel {
    let path = Grid::from_fn(SIZE, |cell| if is_path(cell) { kind } else { PathCell::None });
    LevelModel { path, ..bare_level("plain", SIZE) }
}

/// How far the top of the red strays, from one extreme to the other, from a line of this slope.
fn waviness(picture: &Canvas, slope: f64) -> f64 {
    let top = |x| {
        (0..picture.size().y).find(|&y| picture.get(Pixel::new(x, y)) == RED).expect("a red pixel")
    };
    let errors = (64..picture.size().x - 64).map(|x| f64::from(top(x)) - f64::from(x) * slope);
    errors.clone().fold(f64::MIN, f64::max) - errors.fold(f64::MAX, f64::min)
}

#[test]
fn a_sloping_road_has_a_straight_edge_and_not_its_cells_staircase() {
    let art = art();
    for run in 1..=4 {
        let level = level_with(PathCell::Road, |cell| (1..5).contains(&(cell.y - cell.x / run)));
        let waviness = waviness(&art.picture(&level).unwrap(), 1.0 / f64::from(run));
        // The cells' own outline strays by 15 pixels or more.
        assert!(waviness <= 4.0, "one step in {run} strays by {waviness} pixels");
    }
}

#[test]
fn a_sloping_trail_has_a_straight_edge_too() {
    let art = art();
    for run in 1..=3 {
        let rows = |x: i32| 1 + x / run..=1 + (x + 1) / run;
        let level = level_with(PathCell::Trail, |cell| rows(cell.x).contains(&cell.y));
        let waviness = waviness(&art.picture(&level).unwrap(), 1.0 / f64::from(run));
        assert!(waviness <= 4.5, "one step in {run} strays by {waviness} pixels");
    }
}

#[test]
fn an_edge_runs_on_unbroken_from_each_tile_into_the_next() {
    let disc =
        |cell: Cell, x, y, radius: i32| cell.distance_squared(Cell::new(x, y)) <= radius * radius;
    let mut level = level_with(PathCell::Road, |cell| {
        disc(cell, 11, 12, 9) && !disc(cell, 13, 11, 4) || disc(cell, 19, 23, 3)
    });
    (20..SIZE.y).for_each(|y| level.path[Cell::new(9, y)] = PathCell::Trail);
    let picture = art().picture(&level).unwrap();
    for (cell, _) in level.path.iter() {
        for (across, along) in [(Pixel::X, Pixel::Y), (Pixel::Y, Pixel::X)] {
            let seam = (0..16).map(|step| cell * 16 + along * step);
            let is_red = |at: Pixel| picture.get(at) == RED;
            let breaks = seam.filter(|&at| is_red(at) != is_red(at - across)).count();
            assert!(breaks <= 3 || cell.min_element() == 0, "{breaks} pixels differ beside {cell}");
        }
    }
}

#[test]
fn a_bridge_over_a_slanting_river_has_square_ends_and_planks_across_the_road() {
    let art = art();
    for (turn, sheet) in
        [((|c| c) as fn(Cell) -> Cell, "bridge_ew"), (|c| Cell::new(c.y, c.x), "bridge_ns")]
    {
        let mut level = level_with(PathCell::Road, |cell| (10..13).contains(&turn(cell).y));
        level.water = Grid::from_fn(SIZE, |cell| (0..3).contains(&(turn(cell).x - turn(cell).y)));
        for placed in &art.lay(&level)[2] {
            let wanted = if (10..15).contains(&turn(placed.cell).x) { sheet } else { "road" };
            assert_eq!(art.sheets[placed.sheet].name, wanted, "at {}", placed.cell);
        }
    }
}

#[test]
fn a_trail_that_joins_the_road_near_a_bridge_adds_no_planks() {
    let mut level = level_with(PathCell::Road, |cell| (10..13).contains(&cell.x));
    level.water = Grid::from_fn(SIZE, |cell| cell.y == 10);
    for x in (0..10).chain(13..SIZE.x) {
        level.path[Cell::new(x, 12)] = PathCell::Trail;
    }
    let art = art();
    for placed in &art.lay(&level)[2] {
        let is_bridge = art.sheets[placed.sheet].name.starts_with("bridge");
        assert_eq!(is_bridge, placed.cell.y == 10, "at {}", placed.cell);
    }
}

#[test]
fn planks_lie_across_a_road_that_is_too_wide_to_see_across() {
    let mut level = level_with(PathCell::Road, |cell| (5..18).contains(&cell.x));
    level.water = Grid::from_fn(SIZE, |cell| (9..19).contains(&cell.y));
    level.routes = vec![vec![[184.0, 0.0].into(), [184.0, 448.0].into()]];
    let art = art();
    for placed in &art.lay(&level)[2] {
        let wanted = if level.water[placed.cell] { "bridge_ns" } else { "road" };
        assert_eq!(art.sheets[placed.sheet].name, wanted, "at {}", placed.cell);
    }
}
