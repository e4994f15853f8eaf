//! Joins levels to battles, and measures how hard they are.
//!
//! A run is resolved to a [`Setup`], which is [`Prepared`] once and then played on any number of seeds.

pub mod analysis;
mod arithmetic;
pub mod campaign;
pub mod check;
mod composer;
mod coverage;
mod defenceless;
mod find;
pub mod hosted;
mod margin;
mod prepared;
mod probe;
mod progress;
mod rate;
pub mod report;
mod room;
mod set;
mod setup;
pub mod sweep;
pub mod tune;
mod variant;

pub use composer::compose;
pub use coverage::CoverageMap;
pub use find::find;
pub use margin::{MARGIN_SEEDS, Margin, margin};
pub use prepared::{PrepareError, Prepared};
pub use progress::{Cancelled, Progress};
pub use rate::Rate;
pub use setup::{Setup, tier_run};
pub use tigen_data::level::ReadLevel;
pub use tune::{TuneError, Tuned, tune};
