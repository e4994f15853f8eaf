//! A script's orders as commands, which are checked just as a replay's are.

use godot::prelude::*;
use serde_json::{Value, json};
use tigen_data::battle::Command;
use tigen_data::{Document, Registry};

use crate::failure::Failure;
use crate::json::{self, to_point};

/// A command, or why what was given is none.
pub type Order = Result<Command, Failure>;

pub fn build(warden_type: &GString, position: Vector2) -> Order {
    decode(
        json!({"action": "build", "type": warden_type.to_string(), "position": to_point(position)}),
    )
}

pub fn upgrade(warden: i64, upgrade: &GString) -> Order {
    let upgrade = (!upgrade.is_empty()).then(|| upgrade.to_string());
    decode(json!({"action": "upgrade", "warden": warden, "upgrade": upgrade}))
}

pub fn raze(warden: i64) -> Order {
    decode(json!({"action": "raze", "warden": warden}))
}

pub fn target(warden: i64, targeting: &GString) -> Order {
    decode(json!({"action": "target", "warden": warden, "targeting": targeting.to_string()}))
}

pub fn any(command: &AnyDictionary) -> Order {
    decode(json::document("command", command)?.value)
}

/// What a script gets back: an empty String, or else why its order was refused.
pub fn reason(outcome: Result<(), Failure>) -> GString {
    outcome.err().map(|failure| GString::from(&failure.message)).unwrap_or_default()
}

fn decode(command: Value) -> Order {
    Ok(Registry::builtin().decode(&Document::from_value("command", command))?)
}
