//! Draws TiGen's pixel art from seeds, palettes and parameters.

mod canvas;
pub mod font;
pub mod sprites;

pub use canvas::{Canvas, Pixel};
