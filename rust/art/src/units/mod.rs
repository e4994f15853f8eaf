//! Wardens, enemies, their shots and the interface's icons. They look the same in every biome.
//!
//! ```
//! # use tigen_art::units::{EnemyArt, WardenArt};
//! let registry = tigen_data::Registry::builtin();
//! for id in registry.enemies.keys() {
//!     assert!(EnemyArt::draw(id, registry)?.walk.frames >= 4);
//! }
//! for (id, warden) in &registry.wardens {
//!     for tier in warden.tiers() {
//!         assert!(WardenArt::draw(id, tier.upgrade.as_deref(), registry)?.right.muzzle.y < 0);
//!     }
//! }
//! # Ok::<(), tigen_art::ArtError>(())
//! ```

mod clip;
mod dye;
mod easel;
mod enemies;
mod fire;
mod icons;
mod page;
mod pen;
mod sheet;
mod wardens;

pub use clip::{Clip, Strip};
pub use enemies::EnemyArt;
pub use icons::{ICON_SIZE, Icon, talent_icon};
pub use sheet::UnitArt;
pub use wardens::{Stance, Trace, WardenArt};
