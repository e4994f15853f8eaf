//! Where a level lets wardens stand.

use crate::{Battlefield, Problem};

params! {
    /// Where wardens may stand.
    pub struct Building {
        /// How positions are chosen. A battlefield with `build_slots` always builds on them.
        mode: BuildMode;
        /// The radius of the circle that a warden takes up, in level units.
        footprint: f64 = 12.0, in 0.5..=512;
        /// In `grid` mode, the side of a square in level units. Wardens stand at the squares' centres.
        grid_size: f64 = 32.0, in 1..=1024;
        /// In `slots` mode, how many slots a generated map gets.
        slots: u32 = 16, in 1..=1000;
    }
}

choices! {
    /// How the positions of wardens are chosen.
    pub enum BuildMode {
        /// Anywhere that the footprint is clear of road, water, obstacles and other wardens.
        Free = "free",
        /// At the centres of a grid's squares, where the footprint is clear.
        Grid = "grid",
        /// Only on slots, given or generated.
        Slots = "slots",
    }
}

impl Building {
    /// Finds that slots are asked for where there are none.
    pub(crate) fn check(&self, battlefield: &Battlefield) -> Result<(), Problem> {
        if self.mode == BuildMode::Slots && battlefield.build_slots.is_empty() {
            return Err(Problem::at(
                "mode",
                "is \"slots\", but the battlefield has no build_slots",
            ));
        }
        Ok(())
    }
}
