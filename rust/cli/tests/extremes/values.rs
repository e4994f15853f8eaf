//! Random JSON for any declaration, drawn mostly from the ends of what it allows.

use rand::RngExt;
use rand::seq::{IndexedRandom, IteratorRandom};
use serde_json::{Map, Value, json};
use tigen_data::Registry;
use tigen_data::declare::{Group, Kind};
use tigen_data::registry::table_named;
use tigen_data::stream::{Stream, stream};

/// How deep objects go on being filled, which ends those that can hold themselves.
const DEPTH: usize = 7;

const TEXTS: [&str; 6] = ["", "a", "fire", "<b>=1+1</b>\n\"é\u{202e}", "..#.", "../a.json"];

const MISTYPED: [&str; 10] =
    ["", "-0", "-1", "NaN", "inf", "1e999", "1e-320", "60%", "0,6", "18446744073709551616"];

pub struct Values {
    chance: Stream,
    /// A table whose ids are the case's own, and not the built-in ones.
    pub own_ids: Option<(&'static str, Vec<&'static str>)>,
}

impl Values {
    pub fn new(name: &str, seed: u64) -> Self {
        Self { chance: stream(seed, name), own_ids: None }
    }

    pub fn one_of<T: Clone>(&mut self, choices: &[T]) -> T {
        choices.choose(&mut self.chance).expect("something to choose").clone()
    }

    pub fn rarely(&mut self) -> bool {
        self.chance.random_bool(0.1)
    }

    /// One of a table's ids.
    pub fn id(&mut self, table: &str) -> String {
        let own = self.own_ids.clone().filter(|(name, _)| *name == table).map(|(_, ids)| ids);
        let ids = own.or_else(|| Some(Registry::builtin().ids(table_named(table).ok()?)));
        self.one_of(&ids.unwrap_or(vec!["leaf", "stone", "wood"])).into()
    }

    /// A value of this kind, or now and then one that is not.
    pub fn of(&mut self, kind: &Kind) -> Value {
        self.within(kind, 0)
    }

    /// Replaces one value somewhere in `value`, which is of this kind.
    pub fn disturb(&mut self, kind: &Kind, value: &mut Value) {
        let (steps, kind) = self.place(kind, value);
        *steps.iter().fold(value, step_into) = self.of(kind);
    }

    /// The steps to somewhere in `value`, and the kind of what belongs there.
    pub fn place<'a>(&mut self, kind: &'a Kind, value: &Value) -> (Vec<String>, &'a Kind) {
        let mut field_of = |group: &'a Group| {
            let field = group.fields.choose(&mut self.chance)?;
            Some((field.name.to_owned(), &field.kind, &value[field.name]))
        };
        let child = match (kind, value) {
            (Kind::Optional(inner), _) | (Kind::TextOr(_, inner), Value::Object(_)) => {
                return self.place(inner, value);
            }
            (Kind::Group(group), Value::Object(_)) => field_of(group()),
            (Kind::Variants(variants), Value::Object(_)) => {
                variants().form_of(value).and_then(|(_, group)| field_of(group))
            }
            (Kind::List(item, _), Value::Array(items)) if !self.rarely() => {
                let chosen = items.iter().enumerate().choose(&mut self.chance);
                chosen.map(|(index, inner)| (index.to_string(), &**item, inner))
            }
            (Kind::Map(_, item), Value::Object(items)) => {
                let chosen = items.iter().choose(&mut self.chance);
                chosen.map(|(key, inner)| (key.clone(), &**item, inner))
            }
            _ => None,
        };
        let Some((step, kind, inner)) = child else { return (Vec::new(), kind) };
        let (rest, kind) = self.place(kind, inner);
        ([vec![step], rest].concat(), kind)
    }

    /// A value for an option, as a person may type it, or mistype it.
    pub fn typed(&mut self, kind: &Kind) -> String {
        if self.rarely() {
            return self.one_of(&MISTYPED).into();
        }
        let word = |value: &Value| value.as_str().map_or_else(|| value.to_string(), Into::into);
        match self.of(kind) {
            Value::Array(items) => Vec::from_iter(items.iter().map(word)).join(","),
            value => word(&value),
        }
    }

    fn within(&mut self, kind: &Kind, depth: usize) -> Value {
        if self.chance.random_bool(0.01) {
            return self.one_of(&[json!(null), json!(-1), json!(1e300), json!(""), json!([[]])]);
        }
        match kind {
            Kind::Flag => self.chance.random::<bool>().into(),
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
            if field.is_required() || self.chance.random_bool(share) {
                fields.insert(field.name.into(), self.within(&field.kind, depth + 1));
            }
        }
        fields
    }

    fn number(&mut self, least: f64, most: f64) -> f64 {
        let share: f64 = self.chance.random();
        let choices = [least, most, 0.0, 1e-9, 1.0, 40.0 * share, least + (most - least) * share];
        self.one_of(&choices).clamp(least, most)
    }
}

fn step_into<'a>(value: &'a mut Value, step: &String) -> &'a mut Value {
    match step.parse::<usize>() {
        Ok(index) if value.is_array() => &mut value[index],
        _ => &mut value[step],
    }
}
