//! The third stage: the enemies' roads.

use tigen_data::Point;
use tigen_data::level::PathSettings;
use tigen_data::stream::stream;

use crate::geometry::{evenly_along, paint_line};
use crate::region::Region;
use crate::shapes::{Lines, Shape};
use crate::{GenerateError, Grid, LevelModel, PathCell};

/// How many ways of laying a road are compared, where it meets water or another road.
const ATTEMPTS: usize = 32;

pub fn build(level: &mut LevelModel, settings: &PathSettings) -> Result<(), GenerateError> {
    for shape in Shape::all(&settings.paths, "path.paths", settings.width) {
        let mut road = Region::empty(level.size());
        for line in tidiest(level, &shape, settings.corner_radius)? {
            paint_line(&line, shape.width, |square| road.fill(square));
            level
                .routes
                .push(line.iter().map(|point| point * f64::from(level.cell_size)).collect());
        }
        // The crest of a gentle curve can leave a nick in the inner side of a wide road.
        let nicks = if shape.width > 1 { road.notches() } else { Vec::new() };
        for cell in road.cells().chain(nicks) {
            level.path[cell] = PathCell::Road;
            level.blocked[cell] = true;
        }
    }
    Ok(())
}

/// Of several ways to lay a shape, the one that crosses water and other roads most squarely.
fn tidiest(level: &LevelModel, shape: &Shape<'_>, corner_radius: f64) -> Lines {
    let mut chance = stream(level.seed, &shape.setting);
    let mut best = (u64::MAX, Vec::new());
    for _ in 0..ATTEMPTS {
        let lines = shape.draw(level.size(), corner_radius, &mut chance)?;
        let cost = lines.iter().map(|line| untidiness(&level.blocked, line, shape.width)).sum();
        if cost < best.0 {
            best = (cost, lines);
        }
        if cost == 0 {
            break;
        }
    }
    Ok(best.1)
}

/// Grows with the square of each stretch that a road spends on or right beside blocked cells,
/// beyond what a short crossing takes, and more so where the road is not level.
fn untidiness(blocked: &Grid<bool>, line: &[Point], width: u32) -> u64 {
    const SHORT_CROSSING: u64 = 3;
    let reach = f64::from(width) / 2.0 + 1.0;
    let is_blocked = |point: Point| blocked.get(point.as_ivec2()) == Some(&true);
    let (mut cost, mut stretch) = (0, 0_u64);
    for (point, direction) in evenly_along(line, 1.0) {
        if [-1.0, -0.5, 0.0, 0.5, 1.0]
            .iter()
            .any(|side| is_blocked(point + direction.perp() * reach * side))
        {
            stretch += 1;
            cost += 2 * stretch.saturating_sub(SHORT_CROSSING)
                + 3 * u64::from(direction.x * direction.y != 0.0);
        } else {
            stretch = 0;
        }
    }
    cost
}
