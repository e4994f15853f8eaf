//! One terrain set of a TileSet, as plain data.

use std::collections::{BTreeMap, BTreeSet};

use tigen_data::Cell;

/// A terrain's index in its set, or `None` for no terrain.
pub type Terrain = Option<u16>;

/// Which peering bits a set has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// All eight.
    CornersAndSides,
    /// The four corners.
    Corners,
    /// The four sides.
    Sides,
}

/// The terrains that a tile shows.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pattern {
    /// At its centre.
    pub centre: Terrain,
    /// At its sides and corners, clockwise from north; `None` where the mode has no bit.
    pub peers: [Terrain; 8],
}

/// A tile that shows a terrain. `T` is whatever names it to the caller.
#[derive(Clone, Copy, Debug)]
pub struct TerrainTile<T> {
    /// Its name.
    pub id: T,
    /// What it shows.
    pub pattern: Pattern,
    /// How often it is picked among tiles of the same pattern.
    pub probability: f32,
}

/// Tiles to pick from, each with its share of the picks.
#[derive(Clone, Debug)]
pub struct Weighted<T>(Vec<(T, f32)>);

/// The tiles of a terrain set, by pattern.
#[derive(Clone, Debug)]
pub struct TerrainSet<T> {
    pub(super) mode: Mode,
    names: Vec<String>,
    pub(super) patterns: BTreeMap<Pattern, Weighted<T>>,
    /// The pairs `(a, b)` for which a tile of `a` has an edge of `b`.
    borders: BTreeSet<(Terrain, Terrain)>,
}

impl Mode {
    /// The indices into [`Pattern::peers`] that the mode uses. Sides are even and corners odd.
    pub fn bits(self) -> impl Iterator<Item = usize> {
        match self {
            Self::CornersAndSides => (0..8).step_by(1),
            Self::Corners => (1..8).step_by(2),
            Self::Sides => (0..8).step_by(2),
        }
    }
}

impl Pattern {
    /// Whether the terrain is anywhere on the tile.
    pub(super) fn shows(&self, terrain: Terrain) -> bool {
        terrain.is_some() && (self.centre == terrain || self.peers.contains(&terrain))
    }
}

impl<T: Copy> Weighted<T> {
    /// Tiles with their weights. Those that weigh nothing are picked only if all do.
    pub fn new(mut tiles: Vec<(T, f32)>) -> Self {
        if tiles.iter().any(|(_, weight)| *weight > 0.0) {
            tiles.retain(|(_, weight)| *weight > 0.0);
        }
        Self(tiles)
    }

    /// The tile for a cell, if there are any. It depends on the cell and the seed alone.
    pub fn pick(&self, cell: Cell, seed: u64) -> Option<T> {
        if let [(only, _)] = self.0[..] {
            return Some(only);
        }
        let place = u64::from(cell.x as u32) << 32 | u64::from(cell.y as u32);
        let hash = xxhash_rust::xxh3::xxh3_64_with_seed(&place.to_le_bytes(), seed);
        let total: f32 = self.0.iter().map(|(_, weight)| weight).sum();
        let mut left = (hash >> 40) as f32 / (1 << 24) as f32 * total;
        let picked = self.0.iter().find(|(_, weight)| {
            left -= weight;
            left < 0.0
        });
        picked.or(self.0.first()).map(|(tile, _)| *tile)
    }

    pub(super) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<T: Copy> TerrainSet<T> {
    /// Indexes the tiles of a set whose terrains have these names.
    pub fn new(
        mode: Mode,
        names: Vec<String>,
        tiles: impl IntoIterator<Item = TerrainTile<T>>,
    ) -> Self {
        let mut patterns = BTreeMap::<_, Vec<_>>::new();
        let mut borders = BTreeSet::new();
        for TerrainTile { id, pattern, probability } in tiles {
            if pattern.centre.is_some() {
                borders.extend(mode.bits().map(|bit| (pattern.centre, pattern.peers[bit])));
            }
            if pattern != Pattern::default() {
                patterns.entry(pattern).or_default().push((id, probability));
            }
        }
        let patterns = patterns.into_iter().map(|(pattern, tiles)| (pattern, Weighted::new(tiles)));
        Self { mode, names, patterns: patterns.collect(), borders }
    }

    /// Whether tiles of `terrain` have edges of `other`.
    pub(super) fn borders(&self, terrain: Terrain, other: Terrain) -> bool {
        self.borders.contains(&(terrain, other))
    }

    /// Whether the two can lie side by side: one has edges of the other, or clear edges.
    pub(super) fn can_meet(&self, a: Terrain, b: Terrain) -> bool {
        a == b
            || [(a, b), (b, a), (a, None), (b, None)].iter().any(|pair| self.borders.contains(pair))
    }

    /// Fails unless some tile shows the terrain.
    pub(super) fn require(&self, terrain: Terrain) -> Result<(), super::AutotileError> {
        let shown = self.patterns.keys().any(|pattern| pattern.shows(terrain));
        if shown { Ok(()) } else { Err(super::AutotileError::NoTiles(self.name(terrain))) }
    }

    /// A terrain's name, for messages.
    pub(super) fn name(&self, terrain: Terrain) -> String {
        let Some(index) = terrain else { return "empty cells".into() };
        self.names
            .get(usize::from(index))
            .map_or_else(|| index.to_string(), |name| format!("{name:?}"))
    }
}
