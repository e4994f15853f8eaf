//! The second stage: water.

use tigen_data::Cell;
use tigen_data::level::RiverSpec;
use tigen_data::stream::stream;

use crate::region::Region;
use crate::water::{creek, river};
use crate::{GenerateError, LevelModel, mask};

pub fn build(level: &mut LevelModel, spec: Option<&RiverSpec>) -> Result<(), GenerateError> {
    let mut chance = stream(level.seed, "river");
    let water = match spec {
        None => return Ok(()),
        Some(RiverSpec::Creek(spec)) => creek::draw(spec, level.size(), &mut chance),
        Some(RiverSpec::River(spec)) => river::draw(spec, level.size(), &mut chance)?,
    };
    for cell in smoothed(water).cells() {
        level.water[cell] = true;
        level.blocked[cell] = true;
    }
    Ok(())
}

/// Water without the one-cell notches, pinholes and spurs that rounding to cells leaves on a bank.
fn smoothed(mut water: Region) -> Region {
    let size = water.size();
    let mut banks = water.notches();
    while let Some(cell) = banks.pop() {
        if !water.contains(cell) && water.neighbours(cell) >= 3 {
            water.insert(cell);
            let neighbours = mask::SIDES.map(|(_, step)| (cell + step).clamp(Cell::ZERO, size - 1));
            banks.extend(neighbours);
        }
    }
    // A spur hangs from broad water, unlike the tip of a thin branch.
    let mut spurs = Region::empty(size);
    for cell in water.cells().filter(|&cell| water.neighbours(cell) == 1) {
        let is_broad = |next| water.contains(next) && water.neighbours(next) >= 3;
        if mask::SIDES.iter().any(|&(_, step)| is_broad(cell + step)) {
            spurs.insert(cell);
        }
    }
    water - &spurs
}
