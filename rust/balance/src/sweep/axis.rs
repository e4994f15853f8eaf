//! One path of a sweep, and the values that it takes.

use serde_json::Value;
use tigen_data::battle::{BotKind, RUN_LIMIT, Steps, Sweep};
use tigen_data::declare::Declared;
use tigen_data::input::conform;
use tigen_data::output::without_decimal_points;
use tigen_data::registry::table_named;
use tigen_data::{Problem, Registry};

use crate::set::in_own_spelling;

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

/// The most axes. No more than 26 can have two values each and stay within the limit on runs.
const AXIS_LIMIT: usize = 100;

/// The most values that an axis may list. Each is checked before anything is played.
const LIST_LIMIT: usize = 100_000;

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
    fn new(
        path: &str,
        written: &Value,
        sweep: &Sweep,
        registry: &Registry,
    ) -> Result<Self, Problem> {
        let values = match written {
            Value::Array(values) if values.len() > LIST_LIMIT => {
                let count = values.len();
                let message = format!(
                    "lists {count} values, and the limit is {LIST_LIMIT}; give \"from\" and \"to\" for more"
                );
                return Err(Problem::at("", message));
            }
            Value::Array(values) => {
                let spelled = |value: &Value| respelled(sweep, path, value.clone()).1;
                Values::Listed(values.iter().map(spelled).collect())
            }
            Value::Object(fields)
                if fields.keys().any(|key| Steps::group().field(key).is_some()) =>
            {
                stepped(written, registry)?
            }
            Value::String(text) if text == "*" => Values::Listed(every_id(path, registry)?),
            Value::Object(fields) if let Some(key) = fields.keys().next() => {
                let message =
                    format!("an axis has its whole path as one key, such as \"{path}.{key}\"");
                return Err(Problem::at("", message));
            }
            _ => {
                let message =
                    r#"expected a list of values, {"from": A, "to": B, "step": C} or "*""#;
                return Err(Problem::at("", message));
            }
        };
        let axis = Self { path: respelled(sweep, path, Value::Null).0, values };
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
                without_decimal_points(format!("{near:.digits$}").parse().unwrap_or(near).into())
            }
        }
    }

    /// The index of a value, in TiGen's spelling, if it is one of this axis's.
    pub fn index_of(&self, value: &Value) -> Option<u64> {
        let index = match &self.values {
            Values::Listed(values) => values.iter().position(|own| own == value)? as u64,
            Values::Stepped(steps, _) => {
                ((value.as_f64()? - steps.from) / steps.step).round() as u64
            }
        };
        (index < self.len() && self.value(index) == *value).then_some(index)
    }

    /// The indices of the values that must be checked for all to be known good.
    pub fn samples(&self) -> Vec<u64> {
        match self.values {
            Values::Stepped(_, count) if count > 3 => vec![0, 1, count - 1],
            _ => (0..self.len()).collect(),
        }
    }

    /// What a sweep would give for it, in TiGen's spelling and with any `"*"` written out.
    pub fn written(&self) -> Value {
        match &self.values {
            Values::Listed(values) => values.clone().into(),
            Values::Stepped(steps, _) => without_decimal_points(steps.to_json()),
        }
    }

    /// The greatest of its values that is a whole number.
    pub fn greatest(&self) -> Option<u64> {
        self.samples().into_iter().filter_map(|index| self.value(index).as_u64()).max()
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

pub(super) fn read_axes(sweep: &Sweep, registry: &Registry) -> Result<Vec<Axis>, Problem> {
    let count = sweep.axes.0.len();
    if count > AXIS_LIMIT {
        return Err(Problem::at(
            "axes",
            format!("there are {count}, and the limit is {AXIS_LIMIT}"),
        ));
    }
    let mut axes = Vec::<Axis>::new();
    for (path, written) in &sweep.axes.0 {
        let place = |problem: Problem| problem.under(format!("axes.{path}"));
        let axis = Axis::new(path, written, sweep, registry).map_err(place)?;
        if axes.iter().any(|other| other.path == axis.path) {
            return Err(place(Problem::at("", format!("the axis {} is given twice", axis.path))));
        }
        axes.push(axis);
    }
    Ok(axes)
}

/// One of a sweep's paths and a value for it, as TiGen would write them. In the user's own game, all
/// but the bot are the adapter's words.
pub(super) fn respelled(sweep: &Sweep, path: &str, value: Value) -> (String, Value) {
    if sweep.game.is_some() && path != "bot" {
        return (path.into(), value);
    }
    in_own_spelling(path, value)
}

fn stepped(written: &Value, registry: &Registry) -> Result<Values, Problem> {
    let first = |mut problems: Vec<Problem>| problems.swap_remove(0);
    conform(&Steps::kind(), &mut written.clone()).map_err(first)?;
    if let Some(end) = ["from", "to"].into_iter().find(|end| written.get(end).is_none()) {
        return Err(Problem::at("", format!("needs {end:?}: a number")));
    }
    let steps = registry.patched(&Steps::default(), written.clone()).map_err(first)?;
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
