//! The tiles and sprites that a biome uses.

use std::collections::BTreeSet;

use super::{Sprite, Tile};
use crate::scenery::Biome;
use crate::{Id, Registry};

/// Every surface of a biome.
pub fn tiles_of(biome: &Biome) -> impl Iterator<Item = &Id<Tile>> {
    [&biome.ground, &biome.road, &biome.water, &biome.bridge]
        .into_iter()
        .chain(biome.patches.iter().map(|patch| &patch.tile))
        .chain(&biome.trail)
        .chain(&biome.deep_water)
}

/// Every sprite that a biome's formations, decorations and motifs can place.
pub fn sprites_of<'a>(biome: &Biome, registry: &'a Registry) -> BTreeSet<&'a Id<Sprite>> {
    let formations = biome.formations.iter().map(|id| &registry[id]);
    let picks = formations
        .flat_map(|formation| formation.members.iter().chain(&formation.fringe))
        .chain(biome.decorations.iter().flat_map(|id| &registry[id].members));
    let members = biome.motifs.iter().flat_map(|id| &registry[id].members);
    picks.map(|pick| &pick.sprite).chain(members.map(|member| &member.sprite)).collect()
}
