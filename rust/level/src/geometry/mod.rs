//! Lines and rectangles. A line is a list of points in cells, where the cell `(x, y)` reaches from
//! `x` to `x + 1`.

mod curve;
mod frame;
mod raster;
mod rect;

pub use curve::{bezier, evenly_along, round_corners};
pub use frame::Frame;
pub use raster::{brush, paint_line, spine_shift};
pub use rect::Rect;
