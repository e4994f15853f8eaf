//! What a player tells a `TiGenBattle` to do.

use godot::global::Error;
use godot::prelude::*;
use tigen_data::battle::{CallWave, Command};
use tigen_sim::Game;

use super::{TiGenBattle, signals};
use crate::command::{self, Order, reason};
use crate::failure::Failure;

const CALL_WAVE: Command = Command::CallWave(CallWave {});

#[godot_api(secondary)]
impl TiGenBattle {
    /// Builds a warden of a type. On a grid or on slots it goes to the square or slot at `position`.
    #[func(gd_self)]
    fn build(this: Gd<Self>, warden_type: GString, position: Vector2) -> GString {
        give(this, command::build(&warden_type, position))
    }

    /// Buys an upgrade for a warden. Where its upgrades branch, name the one to buy.
    #[func(gd_self)]
    fn upgrade(this: Gd<Self>, warden: i64, #[opt(default = "")] upgrade: GString) -> GString {
        give(this, command::upgrade(warden, &upgrade))
    }

    /// Removes a warden, for its `refund`.
    #[func(gd_self)]
    fn raze(this: Gd<Self>, warden: i64) -> GString {
        give(this, command::raze(warden))
    }

    /// Changes which enemy a warden attacks, to one of `get_targetings()`.
    #[func(gd_self)]
    fn set_targeting(this: Gd<Self>, warden: i64, targeting: GString) -> GString {
        give(this, command::target(warden, &targeting))
    }

    /// Starts the next wave now, for `get_call_bonus()`.
    #[func(gd_self)]
    fn call_wave(this: Gd<Self>) -> GString {
        give(this, Ok(CALL_WAVE))
    }

    /// Gives any command as a replay lists it, such as `{"action": "raze", "warden": 0}`.
    #[func(gd_self)]
    fn command(this: Gd<Self>, command: AnyDictionary) -> GString {
        give(this, command::any(&command))
    }

    /// The reason why `command()` would refuse this now, or an empty String. It changes nothing.
    #[func]
    fn check(&self, command: AnyDictionary) -> GString {
        let tried = self.admit(command::any(&command));
        reason(tried.and_then(|command| Ok(self.started()?.after(&command).map(drop)?)))
    }

    /// The gold that `call_wave()` would pay now.
    #[func]
    fn get_call_bonus(&self) -> f64 {
        let bonus = self.live.as_ref().and_then(|live| {
            let called = live.after(&CALL_WAVE).ok()?;
            Some(called.status().gold - live.battle.status().gold)
        });
        bonus.unwrap_or_default()
    }
}

impl TiGenBattle {
    fn admit(&self, command: Order) -> Order {
        self.started()?;
        if self.is_watching() {
            return Err(Failure::new(Error::ERR_BUSY, "a bot or a replay is playing"));
        }
        command
    }

    fn obey(&mut self, command: Order) -> Result<(), Failure> {
        let command = self.admit(command)?;
        if let Some(live) = &mut self.live {
            self.news.extend(live.obey(&command)?);
        }
        Ok(())
    }
}

fn give(mut this: Gd<TiGenBattle>, command: Order) -> GString {
    let refusal = reason(this.bind_mut().obey(command));
    match refusal.is_empty() {
        true => signals::announce(this),
        false => this.signals().command_refused().emit(&refusal),
    }
    refusal
}
