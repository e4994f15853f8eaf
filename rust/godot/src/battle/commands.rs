//! What a player tells a `TiGenBattle` to do.

use godot::global::Error;
use godot::prelude::*;
use serde_json::{Value, json};
use tigen_data::battle::{CallWave, Command};
use tigen_data::{Document, Registry};
use tigen_sim::Game;

use super::{TiGenBattle, signals};
use crate::failure::Failure;
use crate::json::{self, to_point};

#[godot_api(secondary)]
impl TiGenBattle {
    /// Builds a warden of a type. On a grid or on slots it goes to the square or slot at `position`.
    #[func(gd_self)]
    fn build(this: Gd<Self>, warden_type: GString, position: Vector2) -> GString {
        let (warden_type, position) = (warden_type.to_string(), to_point(position));
        give(this, Ok(json!({"action": "build", "type": warden_type, "position": position})))
    }

    /// Buys an upgrade for a warden. Where its upgrades branch, name the one to buy.
    #[func(gd_self)]
    fn upgrade(this: Gd<Self>, warden: i64, #[opt(default = "")] upgrade: GString) -> GString {
        let upgrade = (!upgrade.is_empty()).then(|| upgrade.to_string());
        give(this, Ok(json!({"action": "upgrade", "warden": warden, "upgrade": upgrade})))
    }

    /// Removes a warden, for its `refund`.
    #[func(gd_self)]
    fn raze(this: Gd<Self>, warden: i64) -> GString {
        give(this, Ok(json!({"action": "raze", "warden": warden})))
    }

    /// Changes which enemy a warden attacks, to one of `get_targetings()`.
    #[func(gd_self)]
    fn set_targeting(this: Gd<Self>, warden: i64, targeting: GString) -> GString {
        let targeting = targeting.to_string();
        give(this, Ok(json!({"action": "target", "warden": warden, "targeting": targeting})))
    }

    /// Starts the next wave now, for `get_call_bonus()`.
    #[func(gd_self)]
    fn call_wave(this: Gd<Self>) -> GString {
        give(this, Ok(json!({"action": "call_wave"})))
    }

    /// Gives any command as a replay lists it, such as `{"action": "raze", "warden": 0}`.
    #[func(gd_self)]
    fn command(this: Gd<Self>, command: AnyDictionary) -> GString {
        give(this, value_of(&command))
    }

    /// The reason why `command()` would refuse this now, or an empty String. It changes nothing.
    #[func]
    fn check(&self, command: AnyDictionary) -> GString {
        let tried = self.admit(value_of(&command));
        reason(tried.and_then(|command| Ok(self.started()?.after(&command).map(drop)?)))
    }

    /// The gold that `call_wave()` would pay now.
    #[func]
    fn get_call_bonus(&self) -> f64 {
        let bonus = self.live.as_ref().and_then(|live| {
            let called = live.after(&Command::CallWave(CallWave {})).ok()?;
            Some(called.status().gold - live.battle.status().gold)
        });
        bonus.unwrap_or_default()
    }
}

impl TiGenBattle {
    fn admit(&self, command: Result<Value, Failure>) -> Result<Command, Failure> {
        self.started()?;
        if self.is_watching() {
            return Err(Failure::new(Error::ERR_BUSY, "a bot or a replay is playing"));
        }
        Ok(Registry::builtin().decode(&Document::from_value("command", command?))?)
    }

    fn obey(&mut self, command: Result<Value, Failure>) -> Result<(), Failure> {
        let command = self.admit(command)?;
        if let Some(live) = &mut self.live {
            self.news.extend(live.obey(&command)?);
        }
        Ok(())
    }
}

fn give(mut this: Gd<TiGenBattle>, command: Result<Value, Failure>) -> GString {
    let refusal = reason(this.bind_mut().obey(command));
    match refusal.is_empty() {
        true => signals::announce(this),
        false => this.signals().command_refused().emit(&refusal),
    }
    refusal
}

fn value_of(command: &AnyDictionary) -> Result<Value, Failure> {
    Ok(json::document("command", command)?.value)
}

fn reason(outcome: Result<(), Failure>) -> GString {
    outcome.err().map(|failure| GString::from(&failure.message)).unwrap_or_default()
}
