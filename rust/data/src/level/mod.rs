//! A level file.

mod building;
mod expectation;
mod file;
mod path;
mod river;
mod scenery;

pub use building::*;
pub use expectation::*;
pub use path::*;
pub use river::*;
pub use scenery::*;

use crate::battle::{Composer, Rules, Wave};
use crate::declare::{Format, Patch};
use crate::input::Checked;
use crate::scenery::Biome;
use crate::{Battlefield, Document, Id, InputError, Problem, Registry};

params! {
    /// A level: its map, its rules and its waves. Every field has a default.
    pub struct LevelSpec {
        /// The version of this file's format.
        format: Format<1>;
        /// The name that players see.
        name: String = "Untitled".into();
        /// The look of the map and what grows on it. The project's default if left out.
        biome: Option<Id<Biome>>;
        /// Picks one of the many maps that these settings describe.
        seed: u64;
        /// The map's width in cells.
        width: u32 = 120, in 8..=2048;
        /// The map's height in cells.
        height: u32 = 68, in 8..=2048;
        /// The side of a cell in level units, in which positions, ranges and speeds are measured.
        cell_size: u32 = 16, in 1..=256;
        /// The enemies' roads, and paths that are only for show.
        path: PathSettings;
        /// Water, which enemies ignore and on which nothing is built.
        river: Option<RiverSpec>;
        /// How much scenery there is, and where it goes.
        scenery: ScenerySettings;
        /// A map made by hand. With one, nothing is generated.
        battlefield: Option<Battlefield>;
        /// Where wardens may stand.
        building: Building;
        /// Gold, lives and limits.
        rules: Rules;
        /// The waves. If left out, they are composed from a budget.
        waves: Option<Vec<Wave>>, in 1..=10_000;
        /// How waves are composed when none are given.
        composer: Composer;
        /// Harder versions of the level. Each holds the fields that differ; tier 1 is the level itself
        /// and tier 2 is the first of these.
        tiers: Vec<Patch>, in 0..=100;
        /// How the level is meant to play, which `tigen check` verifies.
        expectations: Vec<Expectation>, in 0..=1000;
    }
}

/// Reads a level file by name. Godot's files are not the operating system's, so callers bring their own.
pub type ReadLevel<'a> = &'a dyn Fn(&str) -> Result<Document, InputError>;

/// Whether text that names a level is a file's path. Ids hold no dots or slashes.
pub fn is_level_file(level: &str) -> bool {
    level.contains(['.', '/', '\\'])
}

impl Registry {
    /// The level that an id or a file's path names.
    pub fn level(&self, level: &str, read: ReadLevel<'_>) -> Result<LevelSpec, InputError> {
        if is_level_file(level) {
            return self.decode(&read(level)?);
        }
        self.get::<LevelSpec>(level).map(|spec| LevelSpec::clone(spec)).map_err(|problem| {
            let files = [format!("{level}.json"), format!("./{level}")];
            match files.iter().find(|file| read(file).is_ok()) {
                Some(file) => InputError::new(
                    "level",
                    format!("no level has the id {level:?}; did you mean the file {file}?"),
                ),
                None => InputError::new("level", problem),
            }
        })
    }
}

impl LevelSpec {
    /// The id of the level's biome.
    pub fn biome_id<'a>(&'a self, registry: &'a Registry) -> &'a Id<Biome> {
        self.biome.as_ref().unwrap_or(&registry.project.default_biome)
    }
}

impl Checked for LevelSpec {
    fn check(&self, registry: &Registry) -> Result<(), Problem> {
        if let Some(battlefield) = &self.battlefield {
            battlefield.check().map_err(|problem| problem.under("battlefield"))?;
        }
        self.path.check(registry).map_err(|problem| problem.under("path"))?;
        self.check_expectations()?;
        crate::battle::check_level(self, registry)
    }
}
