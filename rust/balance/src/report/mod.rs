//! The parts from which every report page is made.
//!
//! A page is one HTML file that needs no script and no network. All text goes through `maud`, which
//! escapes it. Charts place their marks in percentages, so their text keeps its size at any width.

mod axis;
pub mod campaign;
mod chart;
mod folder;
mod heat;
pub mod level;
mod page;
mod rows;
mod table;
pub mod words;

pub use axis::{Axis, Unit};
use chart::series_class;
pub use chart::{Chart, Series, Style};
pub use folder::ReportFolder;
pub use heat::{HeatCell, HeatChart};
pub use page::{
    Page, Summary, Tile, Tone, badge, figure, or_unavailable, side_by_side, tiles, verdict,
};
pub use rows::{Row, RowChart};
pub use table::Table;

/// The name of a report's page in its folder.
pub const PAGE_FILE: &str = "report.html";

/// Bad where the bot loses, good where it is tested, and neither where it wins with ease.
fn margin_tone(margin: f64) -> Tone {
    match margin {
        ..1.0 => Tone::Bad,
        ..crate::analysis::Difficulty::EASY => Tone::Good,
        _ => Tone::Neutral,
    }
}
