//! The battle: its rules, commands, results, replays and bots.
//!
//! An [`Arena`] is a scenario compiled once, for any number of battles to share. A [`Battle`] is
//! the state of one, which [`Battle::advance_to`] moves on. A [`Bot`] plays any [`Game`], of which
//! `Battle` is one.

mod arena;
mod battle;
mod bots;
mod briefing;
mod game;
mod replay;
mod track;
mod units;

pub use arena::Arena;
pub use battle::{
    Action, Battle, BattleResult, Economy, Event, Placement, ShotState, WardenResult, WaveResult,
};
pub use bots::{Bot, Site, Survey, Wait, Zone, built_in_bot};
pub use briefing::{Briefing, EnemyType, WardenType};
pub use game::{EnemyState, Game, Observation, Outcome, Refusal, Status, Typed, WardenState};
pub use replay::{Mismatch, ReplayError};
pub use units::{TICKS_PER_SECOND, Tick};
