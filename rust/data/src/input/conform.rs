//! Checks a value against its declaration, and respells it the one way that serde reads.

use std::ops::RangeInclusive;

use serde_json::{Map, Value};

use super::error::LISTED;
use super::unknown::unknown_key;
use super::{Problem, unknown};
use crate::art::Color;
use crate::declare::{Choice, Declared, Group, Kind, Variants};
use crate::output::EXACT_FLOAT_LIMIT;

/// How deep values may nest, which keeps every recursion over them shallow.
const DEPTH_LIMIT: usize = 32;

/// A use of an id.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    /// The dotted path at which it stands.
    pub path: String,
    /// The table that should hold it.
    pub table: &'static str,
    /// The id.
    pub id: String,
}

/// Checks `value` and respells it (`3.0` as `3`, `"West"` as `"w"`). Returns the ids that it uses.
pub fn conform(kind: &Kind, value: &mut Value) -> Result<Vec<Reference>, Vec<Problem>> {
    let mut walk = Walk::default();
    walk.value(kind, value);
    if walk.problems.is_empty() { Ok(walk.references) } else { Err(walk.problems) }
}

/// The ids that a value uses.
pub fn references<T: Declared>(value: &T) -> Vec<Reference> {
    let mut walk = Walk::default();
    walk.value(&T::kind(), &mut value.to_json());
    walk.references
}

#[derive(Default)]
struct Walk {
    path: String,
    depth: usize,
    problems: Vec<Problem>,
    references: Vec<Reference>,
}

impl Walk {
    fn value(&mut self, kind: &Kind, value: &mut Value) {
        match (kind, &mut *value) {
            (Kind::Optional(_), Value::Null)
            | (Kind::Flag, Value::Bool(_))
            | (Kind::Text, Value::String(_))
            | (Kind::Patch, Value::Object(_)) => {}
            (Kind::Optional(inner), _)
            | (Kind::TextOr(inner, _), Value::String(_))
            | (Kind::TextOr(_, inner), Value::Object(_)) => self.value(inner, value),
            (Kind::TextOr(inner, _), Value::Number(_)) if matches!(**inner, Kind::Integer(_)) => {
                self.value(inner, value);
            }
            (Kind::Number(range), Value::Number(number))
                if number.as_f64().is_some_and(|number| range.contains(&number)) => {}
            (Kind::Integer(range), Value::Number(_)) => match whole(value) {
                Some(number) if range.contains(&number) => *value = serde_json::json!(number),
                _ if value.as_f64().is_some_and(|float| is_inexact(float, range)) && value.is_f64() => self.refuse(
                    format!("expected {}, found the inexact float {value}", kind.describe()),
                ),
                _ => self.mismatch(kind, value),
            },
            (Kind::Format(newest), _) => match whole(value) {
                Some(version) if version > (*newest).into() => self.refuse(format!(
                    "this is format {version}, from a newer TiGen; this one reads up to format {newest}"
                )),
                _ => self.value(&Kind::Integer(1..=(*newest).into()), value),
            },
            (Kind::Color, Value::String(text)) if text.parse::<Color>().is_ok() => {}
            (Kind::Id(table), Value::String(id)) => {
                self.references.push(Reference { path: self.path.clone(), table, id: id.clone() });
            }
            (Kind::Choice(choices), Value::String(word)) => self.choice(kind, choices, word),
            (Kind::List(item, length), Value::Array(items)) if length.contains(&items.len()) => {
                for (index, value) in items.iter_mut().enumerate() {
                    self.inside(&index.to_string(), |walk| walk.value(item, value));
                }
            }
            (Kind::Map(key, item), Value::Object(object)) => self.map(key, item, object),
            (Kind::Group(group), Value::Object(object)) => self.group(group(), object, None),
            (Kind::Variants(variants), Value::Object(_)) => self.variant(variants(), value),
            _ => self.mismatch(kind, value),
        }
    }

    fn choice(&mut self, kind: &Kind, choices: &[Choice], word: &mut String) {
        let names = || choices.iter().flat_map(|choice| choice.names.iter().copied());
        *word = kind.spelling(word).into();
        if !names().any(|name| name == word) {
            self.refuse(unknown("value", word, names()));
        }
    }

    fn map(&mut self, key_kind: &Kind, item: &Kind, object: &mut Map<String, Value>) {
        for (written, mut value) in std::mem::take(object) {
            let mut key = Value::String(written.clone());
            self.inside(&written, |walk| {
                walk.value(key_kind, &mut key);
                walk.value(item, &mut value);
                if object.insert(key.as_str().unwrap_or(&written).into(), value).is_some() {
                    walk.refuse(format!("the key {key} is given twice"));
                }
            });
        }
    }

    fn variant(&mut self, variants: &Variants, value: &mut Value) {
        let Some((word, group)) = variants.form_of(value) else {
            let tag = &value[variants.tag];
            let written = tag.as_str().map_or_else(|| tag.to_string(), String::from);
            let message = unknown(variants.tag, &written, variants.forms.iter().map(|f| f.0));
            return self.inside(variants.tag, |walk| walk.refuse(message));
        };
        if let Value::Object(object) = value {
            object.insert(variants.tag.into(), word.into());
            self.group(group, object, Some((variants.tag, word)));
        }
    }

    fn group(&mut self, group: &Group, object: &mut Map<String, Value>, tag: Option<(&str, &str)>) {
        if let Some(format) = group.fields.iter().find(|f| matches!(f.kind, Kind::Format(_))) {
            object.shift_remove("$schema");
            // A newer file's unknown keys are no news beside its version.
            let before = self.problems.len();
            if let Some(version) = object.get_mut(format.name) {
                self.inside(format.name, |walk| walk.value(&format.kind, version));
            }
            if self.problems.len() > before {
                return;
            }
        }
        for (key, value) in object.iter_mut() {
            self.inside(key, |walk| match group.field(key) {
                Some(field) => walk.value(&field.kind, value),
                None if tag.is_some_and(|(tag, _)| tag == key) => {}
                None => {
                    let noun = tag.map_or("key".into(), |(_, word)| format!("{word} key"));
                    walk.refuse(unknown_key(&noun, key, tag.map(|(tag, _)| tag), group));
                }
            });
        }
        for field in &group.fields {
            if field.is_required() && !object.contains_key(field.name) {
                self.refuse(format!("needs {:?}: {}", field.name, field.kind.describe()));
            }
        }
    }

    fn inside(&mut self, step: &str, visit: impl FnOnce(&mut Self)) {
        if self.problems.len() > LISTED {
            return;
        }
        if self.depth == DEPTH_LIMIT {
            return self.refuse(format!("is nested deeper than the limit of {DEPTH_LIMIT}"));
        }
        let length = self.path.len();
        self.path.extend([if length == 0 { "" } else { "." }, step]);
        self.depth += 1;
        visit(self);
        self.depth -= 1;
        self.path.truncate(length);
    }

    fn mismatch(&mut self, kind: &Kind, value: &Value) {
        let found = match value {
            Value::Array(items) => format!("a list of {}", items.len()),
            Value::Object(_) => "an object".into(),
            other => other.to_string().chars().take(80).collect(),
        };
        self.refuse(format!("expected {}, found {found}", kind.describe()));
    }

    fn refuse(&mut self, message: String) {
        self.problems.push(Problem::at(&self.path, message));
    }
}

/// Whether a float is in range, but stands for several whole numbers.
fn is_inexact(float: f64, range: &RangeInclusive<i128>) -> bool {
    float > EXACT_FLOAT_LIMIT && range.contains(&(float as i128))
}

fn whole(value: &Value) -> Option<i128> {
    let number = value.as_number()?;
    let exact = |float: &f64| float.fract() == 0.0 && float.abs() <= EXACT_FLOAT_LIMIT;
    number.as_i128().or_else(|| number.as_f64().filter(exact).map(|float| float as i128))
}
