//! Plain, slow ways to measure a level, which share no code with the generator.

use std::collections::BTreeSet;

use tigen_data::{Cell, Point};
use tigen_level::{Grid, LevelModel, PathCell, Prop};

use crate::fixture::sprite_of;

pub const SIDES: [Cell; 4] = [Cell::NEG_Y, Cell::Y, Cell::X, Cell::NEG_X];

/// The 4-connected parts of the cells that pass a test.
pub fn parts<T>(grid: &Grid<T>, test: impl Fn(&T) -> bool) -> Vec<Vec<Cell>> {
    let mut unseen = grid.map(test);
    let mut parts = Vec::new();
    for (first, _) in grid.iter() {
        let (mut part, mut next) = (Vec::new(), vec![first]);
        while let Some(cell) = next.pop() {
            if unseen.get(cell) == Some(&true) {
                unseen[cell] = false;
                part.push(cell);
                next.extend(SIDES.map(|step| cell + step));
            }
        }
        parts.extend((!part.is_empty()).then_some(part));
    }
    parts
}

pub fn count<T>(grid: &Grid<T>, test: impl Fn(&T) -> bool) -> usize {
    grid.values().iter().filter(|value| test(value)).count()
}

pub fn is_road(level: &LevelModel, cell: Cell) -> bool {
    level.path.get(cell) == Some(&PathCell::Road)
}

/// The names of the edges that these cells touch.
pub fn edges_touched(level: &LevelModel, cells: &[Cell]) -> BTreeSet<&'static str> {
    let last = level.size() - 1;
    let edges =
        |c: &Cell| [("n", c.y == 0), ("s", c.y == last.y), ("e", c.x == last.x), ("w", c.x == 0)];
    cells.iter().flat_map(edges).filter(|(_, touches)| *touches).map(|(name, _)| name).collect()
}

/// Points along a route, in cells and at most `spacing` apart, each with its distance from the start.
pub fn walk(level: &LevelModel, route: usize, spacing: f64) -> Vec<(f64, Point)> {
    let (mut points, mut walked) = (Vec::new(), 0.0);
    for pair in level.routes[route].windows(2) {
        let [from, to] = [0, 1].map(|end| pair[end] / f64::from(level.cell_size));
        let steps = (from.distance(to) / spacing).ceil();
        let shares = (0..steps as u32).map(|step| (f64::from(step) + 0.37) / steps);
        points
            .extend(shares.map(|share| (walked + share * from.distance(to), from.lerp(to, share))));
        walked += from.distance(to);
    }
    points
}

/// The top left and bottom right of a prop's picture, in cells.
pub fn picture(level: &LevelModel, prop: &Prop) -> (Point, Point) {
    let sprite = sprite_of(level, prop);
    let size = Point::from(sprite.size.map(f64::from)) / 16.0;
    let foot = prop.position / f64::from(level.cell_size);
    let corner = foot - size * Point::new(0.5, if sprite.flat { 0.5 } else { 1.0 });
    (corner, corner + size)
}

/// The cells that a rectangle covers some of.
pub fn under((min, max): (Point, Point)) -> impl Iterator<Item = Cell> {
    let (min, max) = (min.floor().as_ivec2(), max.ceil().as_ivec2());
    (min.y..max.y).flat_map(move |y| (min.x..max.x).map(move |x| Cell::new(x, y)))
}

/// The cells that a prop's collision circle covers some of.
pub fn under_circle(level: &LevelModel, prop: &Prop) -> impl Iterator<Item = Cell> {
    let size = f64::from(level.cell_size);
    let (centre, radius) = (prop.position / size, prop.radius / size);
    under((centre - radius, centre + radius)).filter(move |cell| {
        centre.clamp(cell.as_dvec2(), cell.as_dvec2() + 1.0).distance(centre) < radius
    })
}

pub fn overlap(a: (Point, Point), b: (Point, Point)) -> bool {
    a.0.cmplt(b.1).all() && b.0.cmplt(a.1).all()
}
