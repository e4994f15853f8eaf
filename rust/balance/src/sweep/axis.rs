//! One path of a sweep, and the values that it takes.

use serde_json::Value;
use tigen_data::battle::{BotKind, RUN_LIMIT, Steps};
use tigen_data::declare::Declared;
use tigen_data::registry::table_named;
use tigen_data::{Document, Problem, Registry};

/// The paths that take `"*"`, each with the table whose ids that stands for.
const WILDCARDS: [(&str, &str); 3] =
    [("level", "levels"), ("player_profile", "loadouts"), ("level.biome", "biomes")];

/// The paths at and below which no value changes the map.
const BATTLE_PATHS: [&str; 14] = [
    "bot",
    "edicts",
    "enemies",
    "level.composer",
    "level.name",
    "level.rules",
    "level.waves",
    "level_overrides",
    "loadouts",
    "player_profile",
    "rollouts",
    "seed",
    "talents",
    "wardens",
];

/// Up to this a float tells whole numbers apart.
const EXACT_FLOAT_LIMIT: f64 = (1u64 << 53) as f64;

#[derive(Clone, Debug)]
pub(super) struct Axis {
    pub path: String,
    values: Values,
}

#[derive(Clone, Debug)]
enum Values {
    Listed(Vec<Value>),
    /// They are never written out, since there may be millions.
    Stepped(Steps, u64),
}

impl Axis {
    /// Reads what a sweep gives for a path. `registry` has the ids that `"*"` stands for.
    pub fn new(path: &str, written: &Value, registry: &Registry) -> Result<Self, Problem> {
        let values = match written {
            Value::Array(values) => Values::Listed(values.clone()),
            Value::Object(fields) if fields.contains_key("from") && fields.contains_key("to") => {
                stepped(written, registry)?
            }
            Value::String(text) if text == "*" => Values::Listed(every_id(path, registry)?),
            _ => {
                let message =
                    r#"expected a list of values, {"from": A, "to": B, "step": C} or "*""#;
                return Err(Problem::at("", message));
            }
        };
        let axis = Self { path: path.into(), values };
        if axis.len() == 0 { Err(Problem::at("", "needs at least one value")) } else { Ok(axis) }
    }

    pub fn len(&self) -> u64 {
        match &self.values {
            Values::Listed(values) => values.len() as u64,
            Values::Stepped(_, count) => *count,
        }
    }

    pub fn value(&self, index: u64) -> Value {
        match &self.values {
            Values::Listed(values) => values[index as usize].clone(),
            Values::Stepped(Steps { from, step, .. }, _) => {
                // Rounded, or three steps of 0.1 would come to 0.30000000000000004.
                let near = from + step * index as f64;
                let digits = if near.abs() < 1e6 { 9 } else { 6 };
                tidy(format!("{near:.digits$}").parse().unwrap_or(near).into())
            }
        }
    }

    /// The indices of the values that must be checked for all to be known good.
    pub fn samples(&self) -> Vec<u64> {
        match self.values {
            Values::Stepped(_, count) if count > 3 => vec![0, 1, count - 1],
            _ => (0..self.len()).collect(),
        }
    }

    /// What a sweep would give for it, with any `"*"` written out.
    pub fn written(&self) -> Value {
        match &self.values {
            Values::Listed(values) => values.clone().into(),
            Values::Stepped(steps, _) => tidy(steps.to_json()),
        }
    }

    pub fn may_change_map(&self) -> bool {
        let is_below = |start: &&str| {
            self.path
                .strip_prefix(start)
                .is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
        };
        !BATTLE_PATHS.iter().any(is_below)
    }
}

/// The same JSON with `3` for each `3.0`, which is how Godot saves whole numbers.
pub(super) fn tidy(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(tidy).collect(),
        Value::Object(fields) => fields.into_iter().map(|(key, item)| (key, tidy(item))).collect(),
        _ => match value.as_f64().filter(|_| value.is_f64()) {
            Some(float) if float.fract() == 0.0 && float.abs() <= EXACT_FLOAT_LIMIT => {
                (float as i64).into()
            }
            _ => value,
        },
    }
}

fn stepped(written: &Value, registry: &Registry) -> Result<Values, Problem> {
    let steps: Steps = registry
        .decode(&Document::from_value("", written.clone()))
        .map_err(|mut error| error.problems.swap_remove(0))?;
    // The slack keeps a last value that rounding has left just out of reach.
    let count = ((steps.to - steps.from) / steps.step + 1e-7).floor() + 1.0;
    if count > RUN_LIMIT as f64 {
        let message = format!("has {count} values, and the limit is {RUN_LIMIT} runs a sweep");
        return Err(Problem::at("", message));
    }
    Ok(Values::Stepped(steps, count as u64))
}

fn every_id(path: &str, registry: &Registry) -> Result<Vec<Value>, Problem> {
    if path == "bot" {
        return Ok(BotKind::ALL.iter().map(|bot| bot.name().into()).collect());
    }
    let Some((_, table)) = WILDCARDS.iter().find(|(known, _)| *known == path) else {
        let known = WILDCARDS.map(|(path, _)| path).join(", ");
        return Err(Problem::at("", format!("\"*\" is only for {known} and bot; list the values")));
    };
    Ok(registry.ids(table_named(table)?).into_iter().map(Value::from).collect())
}
