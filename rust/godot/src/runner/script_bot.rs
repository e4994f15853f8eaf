//! Bots written in GDScript, and the `TiGenGame` through which they play.

use std::sync::Arc;

use godot::global::Error;
use godot::prelude::*;
use tigen_balance::Prepared;
use tigen_data::battle::Command;
use tigen_sim::{Battle, BattleResult, Bot, Game, Observation, Survey, Wait};

use crate::command::{self, Order};
use crate::failure::Failure;
use crate::json::{to_dictionary, to_point, to_vector};

/// A battle as your own bot sees it, given to its `decide(game: TiGenGame)` method.
///
/// `decide` is called before the first tick, as each wave starts and whenever gold is earned. Each command
/// returns an empty String, or else the reason why it was refused. Positions are in level units.
#[derive(GodotClass)]
#[class(tool, no_init, base = RefCounted)]
struct TiGenGame {
    /// A copy of the battle, since a script may keep this object beyond the call. It answers at once,
    /// and the commands that it took are then given to the real one.
    copy: Battle,
    taken: Vec<Command>,
    survey: Arc<Survey>,
    wait: Wait,
}

#[godot_api]
impl TiGenGame {
    /// The battle now: `tick`, `gold`, `lives`, `wave`, `next_wave_in`, the `prices` of wardens by type,
    /// the `wardens` that stand and the `enemies` on the map.
    #[func]
    fn observe(&self) -> VarDictionary {
        to_dictionary(&Observation::of(&self.copy))
    }

    /// What does not change: the `battlefield`, `building`, `rules`, `warden_types`, `enemy_types` and
    /// `waves`, with talents and edicts applied. It is large, so ask once.
    #[func]
    fn get_briefing(&self) -> VarDictionary {
        to_dictionary(self.copy.briefing())
    }

    /// Good places to build, from the one that has the most route in range.
    #[func]
    fn get_sites(&self) -> PackedVector2Array {
        self.survey.sites.iter().map(|site| to_vector(site.position)).collect()
    }

    /// Whether there is room for a warden at a position now.
    #[func]
    fn can_build(&self, position: Vector2) -> bool {
        self.copy.site(to_point(position)).is_ok()
    }

    /// Builds a warden of a type.
    #[func]
    fn build(&mut self, warden_type: GString, position: Vector2) -> GString {
        self.obey(command::build(&warden_type, position))
    }

    /// Buys an upgrade for the warden with this `id`. Where its upgrades branch, name the one to buy.
    #[func]
    fn upgrade(&mut self, warden: i64, #[opt(default = "")] upgrade: GString) -> GString {
        self.obey(command::upgrade(warden, &upgrade))
    }

    /// Removes the warden with this `id`, for a refund.
    #[func]
    fn raze(&mut self, warden: i64) -> GString {
        self.obey(command::raze(warden))
    }

    /// Gives any command as a replay lists it, such as `{"action": "call_wave"}`.
    #[func]
    fn command(&mut self, command: AnyDictionary) -> GString {
        self.obey(command::any(&command))
    }

    /// Skips the calls for earnings until there is this much gold, which makes a bot much faster.
    #[func]
    fn wait_for_gold(&mut self, gold: f64) {
        self.wait.gold = gold;
    }

    /// Asks for another call after this many seconds, if nothing else comes first.
    #[func]
    fn wake_after(&mut self, seconds: f64) {
        self.wait.seconds = Some(seconds);
    }
}

impl TiGenGame {
    fn obey(&mut self, order: Order) -> GString {
        command::reason(order.and_then(|command| {
            self.copy.command(&command)?;
            self.taken.push(command);
            Ok(())
        }))
    }
}

/// An object with a `decide` method.
pub struct ScriptBot(Gd<Object>);

impl ScriptBot {
    pub fn new(script: Gd<Object>) -> Result<Self, Failure> {
        match script.has_method("decide") && script.get_method_argument_count("decide") == 1 {
            true => Ok(Self(script)),
            false => Err(Failure::new(
                Error::ERR_METHOD_NOT_FOUND,
                "config: bot: the object has no method decide(game: TiGenGame)",
            )),
        }
    }

    pub fn play(self, prepared: &Prepared, seed: u64) -> Result<BattleResult, Failure> {
        let mut player =
            Player { script: self.0, survey: prepared.survey().clone(), failure: None };
        let result = prepared.play_with(seed, &mut player);
        player.failure.map_or(Ok(result), Err)
    }
}

struct Player {
    script: Gd<Object>,
    survey: Arc<Survey>,
    failure: Option<Failure>,
}

impl Bot for Player {
    fn decide(&mut self, game: &mut dyn Game) -> Wait {
        if !self.script.is_instance_valid() {
            self.failure =
                Some(Failure::new(Error::ERR_DOES_NOT_EXIST, "config: bot: the object was freed"));
        }
        let Some(copy) = game.fork(0).filter(|_| self.failure.is_none()) else {
            return Wait::default();
        };
        let view = Gd::from_object(TiGenGame {
            copy,
            taken: Vec::new(),
            survey: self.survey.clone(),
            wait: Wait::default(),
        });
        self.failure = self.script.try_call("decide", vslice![view]).err().map(Failure::from);
        let view = view.bind();
        let refusal = view.taken.iter().try_for_each(|command| game.command(command)).err();
        self.failure = self.failure.take().or(refusal.map(Failure::from));
        view.wait
    }
}
