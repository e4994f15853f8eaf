//! One run of the user's own game.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use tigen_data::battle::{BotKind, Run};
use tigen_data::declare::Declared;
use tigen_data::input::conform;
use tigen_data::{Document, InputError, Problem};

/// One run of the user's own game.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HostedRun {
    /// Who plays.
    pub bot: BotKind,
    /// What the adapter's `reset()` is given.
    pub seed: u64,
    /// Values for the adapter's variables, by dotted path.
    pub settings: Map<String, Value>,
}

impl HostedRun {
    /// Whether a key of a run means the same in a user's own game. The rest are its adapter's.
    pub(crate) fn is_own_key(key: &str) -> bool {
        ["$schema", "format", "bot", "seed", "set"].contains(&key)
    }

    /// Reads a run's `bot` and `seed`. Its other keys, and those of its `set`, are settings.
    pub fn decode(document: &Document) -> Result<Self, InputError> {
        let fields = document.value.as_object().cloned().unwrap_or_default();
        let (own, mut settings): (Map<_, _>, Map<_, _>) =
            fields.into_iter().partition(|(key, _)| Self::is_own_key(key));
        let mut own = Value::Object(own);
        conform(&Run::kind(), &mut own).map_err(|problems| document.error(problems))?;
        let Run { bot, seed, set, .. } = serde_json::from_value(own)
            .map_err(|error| InputError::new(&document.origin, error))?;
        if bot == BotKind::Planner {
            let message = "the planner needs copies of a battle, which only TiGen's own can make; \
                choose kill_zone or adaptive";
            return Err(document.error(vec![Problem::at("bot", message)]));
        }
        settings.extend(set.0);
        Ok(Self { bot, seed, settings })
    }

    pub(crate) fn on_seed(&self, seed: u64) -> Self {
        Self { seed, ..self.clone() }
    }
}
