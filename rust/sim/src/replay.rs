//! Saving a battle as its commands, and restoring it by playing them again.

use tigen_data::Problem;
use tigen_data::battle::{Checkpoint, Replay, TimedCommand};

use crate::units::seconds;
use crate::{Arena, Battle, Game, Refusal, TICKS_PER_SECOND, Tick};

const CHECKPOINT_INTERVAL: Tick = 5 * TICKS_PER_SECOND;

/// The most checkpoints at intervals. A longer battle has them further apart.
const CHECKPOINT_LIMIT: Tick = 2000;

/// Why a replay did not give its battle back.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ReplayError {
    /// It does not describe a battle.
    #[error(transparent)]
    Invalid(#[from] Problem),
    /// It plays out differently from how it was recorded.
    #[error(transparent)]
    Mismatch(#[from] Mismatch),
}

/// The first checkpoint at which a replay differs from its recording.
#[derive(Clone, Debug, PartialEq, serde::Serialize, thiserror::Error)]
#[error(
    "checkpoint {checkpoint} differs, at tick {tick} ({:.1} s): recorded {expected}, played {found}{}",
    seconds(*.tick),
    .refusal.as_ref().map_or(String::new(), |refusal| format!("; {refusal}"))
)]
pub struct Mismatch {
    /// The checkpoint's index, from 0.
    pub checkpoint: usize,
    /// Its tick.
    pub tick: Tick,
    /// The hash that was recorded.
    pub expected: String,
    /// The hash now.
    pub found: String,
    /// The first command that was refused on the way there, and why.
    pub refusal: Option<String>,
}

impl Battle {
    /// Records the battle up to now, ended or not. A fork cannot be restored from its record.
    pub fn save(&self) -> Replay {
        let now = self.status().tick;
        let interval = CHECKPOINT_INTERVAL.max(now / CHECKPOINT_LIMIT);
        let mut again = Self::new(self.arena().clone(), self.seed());
        let mut commands = self.commands();
        let mut checkpoints = Vec::new();
        for tick in (0..now).step_by(interval as usize) {
            again.follow(&mut commands, tick);
            checkpoints.push(Checkpoint { tick, state_hash: again.state_hash() });
        }
        checkpoints.push(Checkpoint { tick: now, state_hash: self.state_hash() });
        Replay {
            seed: self.seed(),
            commands: self.commands().to_vec(),
            checkpoints,
            scenario: self.arena().scenario().clone(),
            ..Replay::default()
        }
    }

    /// Plays a replay to its last checkpoint, verifying each on the way.
    pub fn restore(replay: &Replay) -> Result<Self, ReplayError> {
        let Replay { seed, commands, checkpoints, scenario, .. } = replay;
        if !checkpoints.is_sorted_by_key(|checkpoint| checkpoint.tick) {
            return Err(Problem::at("checkpoints", "must be in the order of their ticks").into());
        }
        let end = checkpoints.last().map(|checkpoint| checkpoint.tick);
        if !commands.iter().map(|timed| timed.tick).chain(end).is_sorted() {
            let message = "must be in the order of their ticks, and not after the last checkpoint";
            return Err(Problem::at("commands", message).into());
        }
        let arena = Arena::new(scenario.clone()).map_err(|problem| problem.under("scenario"))?;
        let (mut battle, mut commands) = (Self::new(arena, *seed), &commands[..]);
        for (checkpoint, Checkpoint { tick, state_hash }) in checkpoints.iter().enumerate() {
            let refusal = battle.follow(&mut commands, *tick).map(|(tick, refusal)| {
                format!("the command at tick {tick} was refused: {refusal}")
            });
            let (expected, found) = (state_hash.clone(), battle.state_hash());
            if found != expected || refusal.is_some() {
                return Err(Mismatch { checkpoint, tick: *tick, expected, found, refusal }.into());
            }
        }
        Ok(battle)
    }

    /// Plays up to the end of `tick`, taking the commands that fall due off the front of a list.
    /// Returns the first that was refused, if any was.
    pub fn follow(
        &mut self,
        commands: &mut &[TimedCommand],
        tick: Tick,
    ) -> Option<(Tick, Refusal)> {
        let mut refused = None;
        while let Some((timed, rest)) =
            commands.split_first().filter(|(timed, _)| timed.tick <= tick)
        {
            self.advance_to(timed.tick);
            refused = refused.or(self.command(&timed.command).err().map(|why| (timed.tick, why)));
            *commands = rest;
        }
        self.advance_to(tick);
        refused
    }
}
