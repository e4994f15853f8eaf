//! How decorative paths of each style move, and how they meet other paths.

use tigen_data::scenery::TrailStyle;

/// How a path moves.
#[derive(Clone, Copy)]
pub struct Gait {
    /// What a turn of 45 degrees costs, where a level step costs 10.
    pub turn_cost: u32,
    /// The sharpest turn, in eighths of a circle.
    pub sharpest: i32,
    /// The fewest steps after a turn.
    pub run: i32,
    /// What a step costs for each cell that it lies off the straight way between two waypoints.
    pub stray_cost: f64,
    /// How many cells from a waypoint count as reaching it.
    pub tolerance: i32,
    /// By how much the search overrates the way still to go, in percent. More is quicker and cruder.
    pub haste: u32,
}

/// How neatly a path must meet roads, water and other paths.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manners {
    /// It crosses them only square-on.
    Strict,
    /// It may cross them at a slant.
    Lenient,
    /// It may join them and run along with them.
    Pushy,
}

impl Gait {
    /// A gait that gets through wherever there is a way.
    pub const AGILE: Self =
        Self { turn_cost: 25, sharpest: 3, run: 1, stray_cost: 0.0, tolerance: 0, haste: 300 };

    /// The gait of a style.
    pub fn of(style: TrailStyle) -> Self {
        match style {
            TrailStyle::Footpath => Self {
                turn_cost: 2,
                sharpest: 2,
                run: 1,
                stray_cost: 3.0,
                tolerance: 0,
                haste: 150,
            },
            TrailStyle::Trace => Self {
                turn_cost: 45,
                sharpest: 1,
                run: 2,
                stray_cost: 0.0,
                tolerance: 3,
                haste: 150,
            },
        }
    }
}
