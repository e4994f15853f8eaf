//! Tests of the level generator, on biomes of their own so that the built-in art can change freely.

mod catalogue;
mod cells;
mod fixture;
mod masks;
mod motifs;
mod refusals;
mod roads;
mod scenery;
mod shapes;
mod slots;
mod stages;
mod strategies;
mod terrain;
mod trails;
mod water;
