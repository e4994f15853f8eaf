//! The user's own game, played by the built-in bots through its adapter.
//!
//! Inside Godot, a [`HostedBattle`] is told of each physics frame and puts [`Question`]s to the
//! [`Adapter`]. Outside, a sweep sends each [`HostedRun`] to a headless Godot process, which gives
//! an [`Answer`].

mod adapter;
mod battle;
mod briefing;
mod game;
mod hosts;
mod message;
mod process;
mod project;
mod result;
mod run;

pub use adapter::{Adapter, Order, Question};
pub use battle::HostedBattle;
pub(crate) use hosts::Hosts;
pub use message::{Answer, Message};
pub use project::Project;
pub use result::{HostedResult, HostedWarden, HostedWave};
pub use run::HostedRun;
