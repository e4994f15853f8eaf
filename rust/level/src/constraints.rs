//! Measures a generated level against its biome's constraints.
//!
//! A rule's upper bounds hold everywhere. Its lower bounds give way to a map that has no room, and
//! to a level that asks for less on purpose.

use tigen_data::art::Sprite;
use tigen_data::level::ScenerySettings;
use tigen_data::scenery::{
    ClusterRule, Constraint, CountRule, DensityRule, ShareRule, TrailsRule, any_of,
};
use tigen_data::{Cell, Id, LevelSpec, Registry};

use crate::region::Region;
use crate::scenery::USUAL_AREA;
use crate::{LevelModel, PathCell};

/// The choices that a level took out of its biome's hands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Waivers {
    /// It asks for fewer motifs, or leaves them less room.
    pub motifs: bool,
    /// It names its own decorative paths.
    pub trails: bool,
}

/// A sentence for each of its biome's constraints that a level breaks.
pub fn violations(level: &LevelModel, registry: &Registry) -> Vec<String> {
    let constraints = registry[&level.biome].constraints.iter().enumerate();
    let broken = constraints.filter_map(|(index, constraint)| {
        let reason = match constraint {
            Constraint::Count(rule) => miscount(level, rule),
            Constraint::Cluster(rule) => stray(level, rule),
            Constraint::Share(rule) => minority(level, rule),
            Constraint::Trails(rule) => bareness(level, rule),
            Constraint::Density(rule) => excess(level, rule),
        }?;
        let (biome, rule) = (&level.biome, constraint.name());
        Some(format!("breaks the {rule} rule at biomes.{biome}.constraints.{index}: {reason}"))
    });
    broken.collect()
}

impl Waivers {
    pub(crate) fn of(spec: &LevelSpec) -> Self {
        let (own, usual) = (&spec.scenery, ScenerySettings::default());
        let takes_room =
            own.verge > usual.verge || !own.keep_clear.is_empty() || !own.pinned.is_empty();
        Self {
            motifs: own.motifs < usual.motifs || takes_room,
            trails: spec.path.decorative_paths.is_some(),
        }
    }
}

fn miscount(level: &LevelModel, rule: &CountRule) -> Option<String> {
    let CountRule { sprites, at_least, at_most, room } = rule;
    let count = cells_of(level, sprites).count() as u32;
    let too_few = count < *at_least && !level.waivers.motifs && has_room(level, *room);
    (too_few || count > *at_most)
        .then(|| format!("it has {count} of {}, not {at_least} to {at_most}", any_of(sprites)))
}

fn stray(level: &LevelModel, rule: &ClusterRule) -> Option<String> {
    let mut hosts = Region::empty(level.size());
    cells_of(level, &rule.around).for_each(|cell| hosts.insert(cell));
    let near = hosts.grown(rule.within);
    let mut strays = cells_of(level, &rule.sprites).filter(|&cell| !near.contains(cell));
    let (first, count) = (strays.next()?, 1 + strays.count());
    let (within, hosts) = (rule.within, any_of(&rule.around));
    Some(format!("{count} stand more than {within} cells from any {hosts}, the first at {first}"))
}

fn minority(level: &LevelModel, rule: &ShareRule) -> Option<String> {
    let [ours, theirs] = [&rule.sprites, &rule.over].map(|ids| cells_of(level, ids).count() as f64);
    let all = ours + theirs;
    // They are picked by chance, and the root of their number is two standard deviations at least.
    // One more spares a map that has only a handful.
    (ours + all.sqrt() + 1.0 < rule.at_least * all).then(|| {
        let (names, share, least) = (any_of(&rule.sprites), ours / all, rule.at_least);
        format!("{names} have a share of {share:.3}, below {least}")
    })
}

fn bareness(level: &LevelModel, rule: &TrailsRule) -> Option<String> {
    let open = clear_of(&Region::of(&level.blocked, |&blocked| blocked), 1);
    let least = (f64::from(rule.at_least) * open as f64 / USUAL_AREA) as usize;
    let count = level.trails.len();
    (count < least && !level.waivers.trails)
        .then(|| format!("it has {count} decorative paths, and its open ground calls for {least}"))
}

fn excess(level: &LevelModel, rule: &DensityRule) -> Option<String> {
    let count = cells_of(level, &rule.sprites).count() as f64;
    let area = f64::from(level.size().element_product());
    (count > (rule.at_most * area).ceil()).then(|| {
        let (names, density, most) = (any_of(&rule.sprites), count / area, rule.at_most);
        format!("{names} has a density of {density:.4}, above {most}")
    })
}

/// The cell of each prop that is one of these sprites.
fn cells_of(level: &LevelModel, sprites: &[Id<Sprite>]) -> impl Iterator<Item = Cell> {
    let wanted: Vec<bool> = level.sprites.iter().map(|id| sprites.contains(id)).collect();
    level.props.iter().filter(move |prop| wanted[usize::from(prop.sprite)]).map(|prop| prop.cell)
}

/// Whether a square with at least this side fits on the map, off the road and the water.
fn has_room(level: &LevelModel, side: u32) -> bool {
    let road = Region::of(&level.path, |&path| path == PathCell::Road);
    let taken = road | &Region::of(&level.water, |&wet| wet);
    clear_of(&taken, side / 2) > 0
}

/// The number of cells that are further than `margin` from a region and from the map's edge.
fn clear_of(taken: &Region, margin: u32) -> usize {
    (taken.grown(margin) | &Region::rim(taken.size(), margin)).inverse().count()
}
