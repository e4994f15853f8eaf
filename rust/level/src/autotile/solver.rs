//! From the terrains around a cell to its pattern, and from a pattern to the nearest tiles.

use std::collections::BTreeSet;

use rustc_hash::FxHashMap;

use super::{Mode, Pattern, Terrain, TerrainSet, Weighted};

const BIT_NAMES: [&str; 8] = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];

/// How many missing patterns of a terrain a warning spells out.
const PATTERNS_NAMED: usize = 8;

/// Chooses tiles from one set, remembering its answers and what the set lacked.
pub(super) struct Solver<'a, T> {
    set: &'a TerrainSet<T>,
    /// The terrain that keeps within its own cells when the set leaves the choice open.
    upper: Terrain,
    wanted: FxHashMap<(Terrain, [Terrain; 8]), Pattern>,
    nearest: FxHashMap<Pattern, Option<(Pattern, &'a Weighted<T>)>>,
    missing: BTreeSet<Pattern>,
}

impl<'a, T: Copy> Solver<'a, T> {
    pub fn new(set: &'a TerrainSet<T>, upper: Terrain) -> Self {
        Self {
            set,
            upper,
            wanted: FxHashMap::default(),
            nearest: FxHashMap::default(),
            missing: BTreeSet::new(),
        }
    }

    /// The pattern that a cell of `centre` needs among these neighbours.
    pub fn pattern(&mut self, centre: Terrain, around: [Terrain; 8]) -> Pattern {
        let (set, upper) = (self.set, self.upper);
        *self.wanted.entry((centre, around)).or_insert_with(|| {
            let mut pattern = Pattern { centre, peers: [None; 8] };
            for bit in set.mode.bits() {
                let sharers = sharers(bit).map(|neighbour| around[neighbour]);
                let shared = lowest(set, upper, sharers.chain([centre]));
                let shows_it =
                    shared == centre || set.borders(centre, shared) || !set.borders(centre, None);
                // Otherwise its edge is clear, and what lies there shows through.
                pattern.peers[bit] = shared.filter(|_| shows_it);
            }
            pattern
        })
    }

    /// Of several terrains, the one that would be drawn on top of the others.
    pub fn uppermost(&self, terrains: impl Iterator<Item = Terrain>) -> Terrain {
        let mut terrains: BTreeSet<_> = terrains.collect();
        while terrains.len() > 1 {
            terrains.remove(&lowest(self.set, self.upper, terrains.iter().copied()));
        }
        terrains.pop_first().flatten()
    }

    /// Whether a cell that needs this pattern would show none of its own terrain.
    pub fn is_too_narrow(&self, wanted: &Pattern) -> bool {
        self.set.mode == Mode::Corners
            && !wanted.peers.contains(&wanted.centre)
            && !self.set.patterns.contains_key(wanted)
    }

    /// The tiles that come nearest to a pattern, with the pattern that they have.
    pub fn tiles(&mut self, wanted: Pattern) -> Option<(Pattern, &'a Weighted<T>)> {
        let (set, missing) = (self.set, &mut self.missing);
        *self.nearest.entry(wanted).or_insert_with(|| {
            let centre_is_drawn = set.mode != Mode::Corners;
            let candidates = set.patterns.iter().filter(|(pattern, _)| {
                pattern.centre == wanted.centre
                    || pattern.centre.is_none() && pattern.shows(wanted.centre)
                    || !centre_is_drawn && pattern.peers == wanted.peers
            });
            let nearest = candidates.min_by_key(|(pattern, _)| distance(&wanted, pattern));
            if nearest.is_none_or(|(pattern, _)| pattern.peers != wanted.peers) {
                missing.insert(wanted);
            }
            nearest.map(|(pattern, tiles)| (*pattern, tiles))
        })
    }

    /// What the set lacked.
    pub fn warnings(&self) -> Vec<String> {
        let set = self.set;
        let (mut pairs, mut patterns) = (BTreeSet::new(), BTreeSet::new());
        for wanted in &self.missing {
            let is_stranger =
                |peer: &Terrain| *peer != wanted.centre && !set.borders(wanted.centre, *peer);
            match set.mode.bits().map(|bit| wanted.peers[bit]).find(is_stranger) {
                Some(stranger) => pairs.insert((wanted.centre, stranger)),
                None => patterns.insert(wanted),
            };
        }
        let pairs = pairs.into_iter().map(|(terrain, other)| {
            format!(
                "no tile joins {} to {}; the nearest were used",
                set.name(terrain),
                set.name(other)
            )
        });
        let patterns: Vec<_> = patterns.into_iter().collect();
        let groups = patterns.chunk_by(|a, b| a.centre == b.centre).map(|group| {
            let mut named: Vec<_> =
                group.iter().take(PATTERNS_NAMED).map(|pattern| spell(pattern)).collect();
            if group.len() > PATTERNS_NAMED {
                named.push(format!("and {} more", group.len() - PATTERNS_NAMED));
            }
            let terrain = set.name(group[0].centre);
            format!(
                "{terrain} has no tile with the peering bits {}; the nearest were used",
                named.join(", ")
            )
        });
        pairs.chain(groups).collect()
    }
}

/// The neighbours that share a cell's side or corner.
pub(super) fn sharers(bit: usize) -> impl Iterator<Item = usize> {
    let reach = bit % 2;
    (bit - reach..=bit + reach).map(|neighbour| neighbour % 8)
}

/// The terrain of a point that cells of these terrains share: the one that the others have edges of.
fn lowest<T: Copy>(
    set: &TerrainSet<T>,
    upper: Terrain,
    terrains: impl Iterator<Item = Terrain>,
) -> Terrain {
    let terrains: BTreeSet<_> = terrains.collect();
    let fit = |over: Terrain, under: Terrain| match set.borders(over, under) {
        true => 2,
        false => usize::from(set.borders(over, None)),
    };
    let merit = |under: &&Terrain| {
        let others = terrains.iter().filter(|over| over != under);
        (others.map(|over| fit(*over, **under)).sum::<usize>(), **under != upper)
    };
    terrains.iter().rev().max_by_key(merit).copied().flatten()
}

/// How badly a tile's pattern stands in for the wanted one. The outline counts most, and its sides
/// more than its corners; then what lies outside it; then the centre.
fn distance(wanted: &Pattern, tile: &Pattern) -> (u32, bool) {
    let cost = |bit: usize| {
        let (wanted_peer, peer) = (wanted.peers[bit], tile.peers[bit]);
        match (wanted_peer == wanted.centre) == (peer == wanted.centre) {
            true => u32::from(wanted_peer != peer),
            false if bit.is_multiple_of(2) => 45,
            false => 9,
        }
    };
    ((0..8).map(cost).sum(), wanted.centre != tile.centre)
}

fn spell(pattern: &Pattern) -> String {
    let own = BIT_NAMES.iter().zip(pattern.peers).filter(|(_, peer)| *peer == pattern.centre);
    format!("[{}]", own.map(|(name, _)| *name).collect::<Vec<_>>().join(" "))
}
