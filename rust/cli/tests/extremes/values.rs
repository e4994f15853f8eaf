//! Random JSON for any declaration, drawn mostly from the ends of what it allows.

use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::{Map, Value, json};
use tigen_data::Registry;
use tigen_data::declare::{Group, Kind};
use tigen_data::registry::table_named;
use tigen_data::stream::{Stream, stream};

/// How deep objects go on being filled, which ends those that can hold themselves.
const DEPTH: usize = 7;

const TEXTS: [&str; 6] = ["", "a", "fire", "<b>=1+1</b>\n\"é\u{202e}", "..#.", "../a.json"];

pub struct Values(pub Stream);

impl Values {
    pub fn new(name: &str, seed: u64) -> Self {
        Self(stream(seed, name))
    }

    pub fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.0).expect("something to choose").clone()
    }

    /// One of a built-in table's ids.
    pub fn id(&mut self, table: &str) -> String {
        let ids = table_named(table).map(|table| Registry::builtin().ids(table));
        self.one_of(&ids.unwrap_or(vec!["leaf", "stone", "wood"])).into()
    }

    /// A value of this kind, or now and then one that is not.
    pub fn of(&mut self, kind: &Kind) -> Value {
        self.within(kind, 0)
    }

    /// Replaces one value somewhere in `value`, which is of this kind.
    pub fn disturb(&mut self, kind: &Kind, value: &mut Value) {
        match (kind, &mut *value) {
            (Kind::Optional(inner), _) => self.disturb(inner, value),
            (Kind::Group(group), Value::Object(_)) => self.disturb_field(group(), value),
            (Kind::Variants(variants), Value::Object(_)) => {
                let (_, group) = variants().form_of(value).expect("a known form");
                self.disturb_field(group, value);
            }
            (Kind::List(item, _), Value::Array(items)) if !items.is_empty() && self.mostly() => {
                let index = self.0.random_range(0..items.len());
                self.disturb(item, &mut items[index]);
            }
            (Kind::Map(_, item), Value::Object(items)) if !items.is_empty() => {
                let index = self.0.random_range(0..items.len());
                self.disturb(item, items.values_mut().nth(index).expect("within its length"));
            }
            _ => *value = self.of(kind),
        }
    }

    fn disturb_field(&mut self, group: &Group, value: &mut Value) {
        if let Some(field) = group.fields.choose(&mut self.0) {
            self.disturb(&field.kind, &mut value[field.name]);
        }
    }

    fn mostly(&mut self) -> bool {
        self.0.random_bool(0.9)
    }

    fn within(&mut self, kind: &Kind, depth: usize) -> Value {
        if self.0.random_bool(0.01) {
            return self.one_of(&[json!(null), json!(-1), json!(1e300), json!(""), json!([[]])]);
        }
        match kind {
            Kind::Flag => self.0.random::<bool>().into(),
            Kind::Integer(range) => {
                (self.number(*range.start() as f64, *range.end() as f64).round() as i64).into()
            }
            Kind::Number(range) => self.number(*range.start(), *range.end()).into(),
            Kind::Text => self.one_of(&TEXTS).into(),
            Kind::Color => self.one_of(&["#000000", "#ffffff", "#12345600"]).into(),
            Kind::Format(newest) => (*newest).into(),
            Kind::Id(table) => self.id(table).into(),
            Kind::Choice(choices) => {
                self.one_of(&choices.iter().collect::<Vec<_>>()).names[0].into()
            }
            Kind::Optional(inner) => self.within(inner, depth),
            Kind::List(item, length) => {
                let extra = if depth < DEPTH { self.one_of(&[0, 1, 1, 2, 5]) } else { 0 };
                let count = (length.start() + extra).min(*length.end());
                (0..count).map(|_| self.within(item, depth + 1)).collect()
            }
            Kind::Map(key, item) => {
                let mut entry = |_| {
                    let key = self.within(key, depth).as_str().unwrap_or_default().to_owned();
                    (key, self.within(item, depth + 1))
                };
                Map::from_iter((0..usize::from(depth < DEPTH)).map(&mut entry)).into()
            }
            Kind::Group(group) => self.fields(group(), depth).into(),
            Kind::Variants(variants) => {
                let (tag, group) = self.one_of(&variants().forms);
                let mut fields = self.fields(group, depth);
                fields.insert(variants().tag.into(), tag.into());
                fields.into()
            }
            Kind::TextOr(text, object) => {
                let kind = self.one_of(&[text, object]);
                self.within(kind, depth)
            }
            Kind::Patch => json!({}),
        }
    }

    /// The fields that must be given, and about two more.
    fn fields(&mut self, group: &Group, depth: usize) -> Map<String, Value> {
        let share = if depth < DEPTH { 2.0 / group.fields.len().max(3) as f64 } else { 0.0 };
        let mut fields = Map::new();
        for field in &group.fields {
            if field.is_required() || self.0.random_bool(share) {
                fields.insert(field.name.into(), self.within(&field.kind, depth + 1));
            }
        }
        fields
    }

    fn number(&mut self, least: f64, most: f64) -> f64 {
        let share: f64 = self.0.random();
        let choices = [least, most, 0.0, 1e-9, 1.0, 40.0 * share, least + (most - least) * share];
        self.one_of(&choices).clamp(least, most)
    }
}
