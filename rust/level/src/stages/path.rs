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

/// The cells that a crossing may take at no cost.
const SHORT_CROSSING: u64 = 3;

/// What each cell of a slanting crossing costs, and what a bridge over nothing much does.
const SLANT_COST: u64 = 10;
const BRUSHING_COST: u64 = 40;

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

/// Grows with the square of each stretch that a road spends on or right beside blocked cells, beyond
/// what a short crossing takes. Slanting there costs more, and so does brushing by without crossing.
fn untidiness(blocked: &Grid<bool>, line: &[Point], width: u32) -> u64 {
    let reach = f64::from(width) / 2.0 + 1.0;
    let (mut cost, mut stretch, mut sides_met) = (0, 0_u64, [false; 2]);
    for (point, direction) in evenly_along(line, 1.0) {
        let across = [-1.0, -0.5, 0.0, 0.5, 1.0].map(|side| {
            blocked.get((point + direction.perp() * reach * side).as_ivec2()) == Some(&true)
        });
        if across.contains(&true) {
            stretch += 1;
            sides_met = [sides_met[0] | across[0], sides_met[1] | across[4]];
            let breadth = across.iter().filter(|&&is_blocked| is_blocked).count() as u64;
            cost += breadth * stretch.saturating_sub(SHORT_CROSSING);
            cost += SLANT_COST * u64::from(direction.element_product() != 0.0);
        } else {
            cost += BRUSHING_COST * u64::from(stretch > 0 && sides_met.contains(&false));
            (stretch, sides_met) = (0, [false; 2]);
        }
    }
    cost
}
