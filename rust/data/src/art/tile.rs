//! `tile_registry.json`.

use super::RampName;
use crate::input::Checked;

params! {
    /// A surface that is drawn as a family of tiles: a ground, a road, water or a bridge. Its sizes
    /// are in pixels, 16 to a cell.
    pub struct Tile {
        /// Its colours. The one in the middle of the ramp fills it.
        ramp: RampName = "grass".into();
        /// Small detail that is strewn over it, the first lowest.
        marks: Vec<Mark>, in 0..=8;
        /// How many different tiles fill it, from bare to busy.
        variants: u32 = 24, in 1..=64;
        /// Stripes around it, from the outside in, which are laid over what lies beneath.
        verge: Vec<Band>, in 0..=4;
        /// Stripes just inside its edge, from the outside in. Verge and rim have room for about 5
        /// pixels between them.
        rim: Vec<Band>, in 0..=6;
        /// Whether its edges run only straight and at 45 degrees, rather than in curves. A road
        /// that mostly runs at other angles is still smoothed.
        crisp: bool;
        /// How far its edge is frayed.
        roughness: f64, in 0..=10;
        /// How much its edge wanders.
        wobble: f64, in 0..=1;
        /// How wide it is, verge included, where it is one cell wide.
        line_width: f64 = 12.0, in 1..=15;
        /// How many fine lines it is made of. With more than 1 it has no verge, rim or marks, each line
        /// ends in a pad of its own, and it is a lattice where it is wider than a cell.
        strands: u32 = 1, in 1..=4;
        /// A pad where a path that is one cell wide ends, forks or joins the road.
        pad: Option<JunctionPad>;
        /// As a bridge, the width of its planks. With 0 it has none, and from 8 they are stone slabs.
        plank_width: u32, in 0..=16;
        /// As a bridge, the colours of its rails and posts. It has none if this is left out.
        rails: Option<RampName>;
        /// The number of frames in its animation.
        frames: u32 = 1, in 1..=8;
        /// How long each frame is shown, in seconds.
        frame_seconds: f64 = 0.25, in 0.02..=10;
    }

    /// One kind of small detail on a surface.
    pub struct Mark {
        /// What it looks like.
        kind: MarkKind;
        /// Its colours, if they are not the surface's.
        ramp: Option<RampName>;
        /// How many steps lighter (above 0) or darker than usual it is.
        tone: i32, in -4..=4;
        /// How many a tile has on average.
        count: f64 = 1.0, in 0..=16;
    }

    /// A stripe that follows the edge of a surface: a lip, a bank, foam or a glow.
    pub struct Band {
        /// Its colours, if they are not the surface's.
        ramp: Option<RampName>;
        /// Its colour, from -2 for the ramp's darkest to 2 for its lightest.
        tone: i32 = -1, in -2..=2;
        /// How many steps lighter it is on the upper left edge, and darker on the lower right. Above
        /// 0 the surface looks raised, and below 0 sunken.
        relief: f64, in -4..=4;
        /// Its width.
        width: f64 = 1.0, in 0..=8;
        /// How much wider it is on the upper edge (above 0), where a bank shows its face, or on the
        /// lower edge (below 0).
        face: f64, in -6..=6;
        /// How much its width swells and shrinks, along the edge and from frame to frame.
        swell: f64, in 0..=4;
        /// How well it hides what is under it.
        opacity: f64 = 1.0, in 0..=1;
    }

    /// A round pad on a path.
    pub struct JunctionPad {
        /// Its colours.
        ramp: RampName = "stone".into();
        /// Its radius.
        radius: f64 = 4.0, in 1..=7;
        /// The radius of the dark hole in its middle.
        hole: f64 = 1.5, in 0..=6;
    }
}

choices! {
    /// The look of a small detail on a surface.
    pub enum MarkKind {
        /// Grains of one to three pixels.
        Specks = "specks",
        /// Short strokes of grass.
        Blades = "blades",
        /// Tufts of grass, lit at the tips.
        Tufts = "tufts",
        /// Broad clumps of darker grass.
        Clumps = "clumps",
        /// Soft, flat stains.
        Blotches = "blotches",
        /// Small stones with a shadow.
        Pebbles = "pebbles",
        /// Large flat stones, floes or crusts.
        Slabs = "slabs",
        /// Fallen leaves, or clover.
        Leaves = "leaves",
        /// Forked cracks.
        Cracks = "cracks",
        /// Cracks that run on from tile to tile, as in dried mud. A `count` of 1 or more joins them all.
        Crazing = "crazing",
        /// Low ridges, as wind leaves in sand or snow.
        Drifts = "drifts",
        /// Slanting glints, as on ice.
        Glints = "glints",
        /// Wavelets that rise and fade from frame to frame.
        Ripples = "ripples",
        /// Bubbles that swell and burst from frame to frame.
        Bubbles = "bubbles",
    }
}

impl Checked for Tile {}
