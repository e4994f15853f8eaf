//! The file of a recorded battle.

use std::path::Path;

use super::{Command, Scenario};
use crate::declare::{Declared, Format};
use crate::input::conform;
use crate::{Document, InputError};

/// The most bytes that a replay may have. It holds its whole map, and the largest map takes 25 MB.
pub const REPLAY_SIZE_LIMIT: usize = 64 << 20;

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
    /// Reads a replay's file, which may be larger than other input.
    pub fn read(file: &Path) -> Result<Document, InputError> {
        Document::read_up_to(REPLAY_SIZE_LIMIT, file)
    }

    /// Refuses to save a replay of so many bytes if it could not be read again.
    pub fn check_size(file: &str, bytes: usize) -> Result<(), InputError> {
        let limit = REPLAY_SIZE_LIMIT >> 20;
        match bytes <= REPLAY_SIZE_LIMIT {
            true => Ok(()),
            false => {
                Err(InputError::new(file, format!("would pass the limit of {limit} MB a replay")))
            }
        }
    }

    /// Whether a document is meant as a replay. Any other file must not be replaced by one.
    pub fn is_in(document: &Document) -> bool {
        document.value.get("scenario").is_some()
    }

    /// Reads a replay. Its ids refer to its own entries, so no registry is asked.
    pub fn decode(document: &Document) -> Result<Self, InputError> {
        if !Self::is_in(document) {
            return Err(InputError::new(
                &document.origin,
                "is not a replay: it has no \"scenario\"",
            ));
        }
        let mut json = document.value.clone();
        conform(&Self::kind(), &mut json).map_err(|problems| document.error(problems))?;
        serde_json::from_value(json).map_err(|error| InputError::new(&document.origin, error))
    }
}
