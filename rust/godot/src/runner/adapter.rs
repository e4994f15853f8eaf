//! The script through which the bots play a user's own game.

use godot::prelude::*;
use godot::register::info::PropertyUsageFlags;
use serde_json::{Map, Value};
use tigen_balance::hosted::{Adapter, Question};
use tigen_data::input::unknown;

use crate::json::{from_variant, to_dictionary, to_godot, to_vector};

/// The methods that an adapter must have, as its script declares them.
const METHODS: [&str; 5] =
    ["reset(seed)", "describe()", "get_state()", "apply(command)", "is_finished()"];

#[derive(Clone)]
pub struct ScriptAdapter {
    script: Gd<Object>,
    has_can_build: bool,
}

impl ScriptAdapter {
    /// Checks a script's methods, and gives its variables a run's settings.
    pub fn new(script: Gd<Object>, settings: &Map<String, Value>) -> Result<Self, String> {
        let name = |method: &'static str| method.split('(').next().unwrap_or(method);
        if let Some(missing) = METHODS.into_iter().find(|method| !script.has_method(name(method))) {
            return Err(format!("it has no method {missing}"));
        }
        let mut adapter = Self { has_can_build: script.has_method("can_build"), script };
        for (path, value) in settings {
            adapter.set(path, value).map_err(|why| format!("{path}: {why}"))?;
        }
        Ok(adapter)
    }

    /// Starts a new game. If `reset` awaits something, returns the signal of its end.
    pub fn reset(&self, seed: u64) -> Result<Option<Signal>, String> {
        godot::global::seed(seed as i64);
        let pending = self.call("reset", vslice![seed as i64])?.try_to::<Gd<Object>>().ok();
        let pending = pending.filter(|pending| pending.has_signal("completed"));
        Ok(pending.map(|pending| Signal::from_object_signal(&pending, "completed")))
    }

    fn call(&self, method: &str, arguments: &[Variant]) -> Result<Variant, String> {
        if !self.script.is_instance_valid() {
            return Err("the adapter was freed in mid-run".into());
        }
        self.script
            .clone()
            .try_call(method, arguments)
            .map_err(|error| format!("the adapter's {method}(): {error}"))
    }

    /// Godot ignores a value that has no place and bends one that does not fit, so both are refused.
    fn set(&mut self, path: &str, value: &Value) -> Result<(), String> {
        let (variables, name) = (self.variables(), path.split('.').next().unwrap_or(path));
        if !variables.iter().any(|variable| variable == name) {
            return Err(unknown("variable", name, variables.iter().map(String::as_str)));
        }
        let place = NodePath::from(&path.replace('.', ":"));
        let old = self.script.get_indexed(&place);
        if old.is_nil() && path != name {
            return Err(format!("{name} holds no such value"));
        }
        let new = match (old.get_type(), value) {
            // Only this keeps an array's element type.
            (VariantType::ARRAY, Value::Array(_)) => {
                let typed = old.call("duplicate", &[]);
                typed.call("assign", &[to_godot(value)]);
                typed
            }
            (VariantType::FLOAT, Value::Number(number)) => {
                number.as_f64().unwrap_or_default().to_variant()
            }
            _ => to_godot(value),
        };
        self.script.set_indexed(&place, &new);
        match from_variant(&self.script.get_indexed(&place)) {
            Ok(kept) if is_near(&kept, value) => Ok(()),
            _ => Err(format!(
                "a variable of type {} cannot hold {value}",
                old.get_type().godot_type_name()
            )),
        }
    }

    fn variables(&self) -> Vec<String> {
        let is_variable = |property: &VarDictionary| {
            let usage = property.get_or_nil("usage").try_to::<i64>().unwrap_or_default();
            usage as u64 & PropertyUsageFlags::SCRIPT_VARIABLE.ord() != 0
        };
        let properties = self.script.get_property_list();
        properties
            .iter_shared()
            .filter(is_variable)
            .map(|p| p.get_or_nil("name").to_string())
            .collect()
    }
}

impl Adapter for ScriptAdapter {
    fn ask(&self, question: Question<'_>) -> Result<Value, String> {
        let argument = match question {
            Question::CanBuild(position) => Some(to_vector(position).to_variant()),
            Question::Apply(order) => {
                let mut command = to_dictionary(order);
                command.set("position", to_vector(order.position));
                Some(command.to_variant())
            }
            Question::Describe | Question::State | Question::IsFinished => None,
        };
        from_variant(&self.call(question.method(), argument.as_slice())?)
            .map_err(|problem| format!("the adapter's {}(): {problem}", question.method()))
    }

    fn has_can_build(&self) -> bool {
        self.has_can_build
    }
}

/// Equal, but for what the engine's 32-bit floats lose.
fn is_near(a: &Value, b: &Value) -> bool {
    match (a, b, a.as_f64().zip(b.as_f64())) {
        (_, _, Some((a, b))) => (a - b).abs() <= 1e-6 * b.abs(),
        (Value::Array(a), Value::Array(b), _) => {
            a.len() == b.len() && a.iter().zip(b).all(|(a, b)| is_near(a, b))
        }
        _ => a == b,
    }
}
