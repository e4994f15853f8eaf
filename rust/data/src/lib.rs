//! Everything that TiGen reads: registries, levels and battlefields.
//!
//! A setting is declared once, with the macros in [`declare`]. [`input`] turns files into those
//! types, and the [`Registry`] holds the entries that they refer to by id.

#[macro_use]
pub mod declare;

pub mod art;
pub mod baseline;
pub mod battle;
pub mod battlefield;
pub mod campaign;
pub mod input;
pub mod level;
pub mod output;
pub mod registry;
pub mod scenery;
pub mod stream;
pub mod target;

pub use battlefield::Battlefield;
pub use input::{Document, InputError, Problem};
pub use level::LevelSpec;
pub use registry::{Id, Registry};

/// A position or offset in level units, with y pointing down.
pub type Point = glam::DVec2;

/// A position or offset on a grid of cells, with y pointing down.
pub type Cell = glam::IVec2;
