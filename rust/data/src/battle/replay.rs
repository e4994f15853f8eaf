//! The file of a recorded battle.

use super::{Command, Scenario};
use crate::declare::{Declared, Format};
use crate::input::conform;
use crate::{Document, InputError};

params! {
    /// A battle, finished or not, in a form that needs no registry.
    pub struct Replay {
        /// The version of this file's format.
        format: Format<1>;
        /// The run's seed.
        seed: u64;
        /// Every command that was accepted, in order.
        commands: Vec<TimedCommand>;
        /// The battle's hash at intervals, in order. The last is where the recording ends.
        checkpoints: Vec<Checkpoint>, in 1..=1_000_000;
        /// The map and the rules.
        scenario: Scenario;
    }

    /// A command, with the tick after which it was given.
    pub struct TimedCommand {
        /// The tick.
        tick: u32, in 0..=60_000_000;
        /// The command.
        command: Command;
    }

    /// A battle's hash after a tick and its commands.
    pub struct Checkpoint {
        /// The tick.
        tick: u32, in 0..=60_000_000;
        /// The hash.
        state_hash: String;
    }
}

impl Replay {
    /// Reads a replay. Its ids refer to its own entries, so no registry is asked.
    pub fn decode(document: &Document) -> Result<Self, InputError> {
        let mut json = document.value.clone();
        if json.get("scenario").is_none() {
            return Err(InputError::new(
                &document.origin,
                "is not a replay: it has no \"scenario\"",
            ));
        }
        conform(&Self::kind(), &mut json).map_err(|problems| document.error(problems))?;
        serde_json::from_value(json).map_err(|error| InputError::new(&document.origin, error))
    }
}
