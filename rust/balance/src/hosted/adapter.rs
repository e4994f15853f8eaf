//! What TiGen asks of a game's adapter.

use serde::Serialize;
use serde_json::Value;
use tigen_data::declare::Declared;
use tigen_data::input::conform;
use tigen_data::{InputError, Point, Problem};

/// The script that stands between a game and the bots.
pub trait Adapter {
    /// Calls the question's method. An error says why that gave no value.
    fn ask(&self, question: Question<'_>) -> Result<Value, String>;

    /// Whether it has the one method that it may leave out, `can_build`.
    fn has_can_build(&self) -> bool;
}

/// A call to an adapter.
#[derive(Clone, Copy, Debug)]
pub enum Question<'a> {
    /// What the map and the wardens are.
    Describe,
    /// How things stand.
    State,
    /// Whether the ground at a position takes a warden.
    CanBuild(Point),
    /// Carry this out, and say whether that was possible.
    Apply(&'a Order),
    /// Whether the game is over.
    IsFinished,
}

/// A command as a game gets it. It names a warden by its position, which any game knows.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Order {
    /// `build`, `upgrade` or `raze`.
    pub action: tigen_sim::Action,
    /// The id of the warden's type.
    pub r#type: String,
    /// Where it stands or is to stand.
    pub position: Point,
    /// The index of that slot, if the game has slots.
    pub slot: Option<usize>,
    /// Its level afterwards, from 1.
    pub level: u32,
    /// The id of the upgrade to buy, where upgrades branch.
    pub upgrade: Option<String>,
}

impl Question<'_> {
    /// The name of the adapter's method.
    pub fn method(self) -> &'static str {
        match self {
            Self::Describe => "describe",
            Self::State => "get_state",
            Self::CanBuild(_) => "can_build",
            Self::Apply(_) => "apply",
            Self::IsFinished => "is_finished",
        }
    }

    pub(super) fn yes_or_no(self, adapter: &dyn Adapter) -> Result<bool, String> {
        self.decode(adapter.ask(self)?)
    }

    /// Checks an answer against its declaration. The ids in it are the game's, and no registry's.
    pub(super) fn decode<T: Declared>(self, mut answer: Value) -> Result<T, String> {
        conform(&T::kind(), &mut answer).map_err(|problems| self.fault(problems))?;
        serde_json::from_value(answer)
            .map_err(|error| self.fault([Problem::at("", error.to_string())]))
    }

    pub(super) fn fault(self, problems: impl Into<Vec<Problem>>) -> String {
        let origin = format!("the adapter's {}()", self.method());
        InputError { origin, problems: problems.into() }.to_string()
    }
}
