//! A declared value as the flat rows that an inspector shows.

use serde_json::{Value, json};

use super::{Field, Group, Kind, Variants, fill_defaults};
use crate::Problem;
use crate::input::unknown;

/// The word that stands for an absent object in the list of its forms.
const NONE: &str = "none";

/// A value under edit. It may be invalid between edits, and is checked when it is used.
#[derive(Clone, Debug)]
pub struct Form {
    group: &'static Group,
    value: Value,
    rows: Vec<Row>,
}

/// One editable thing.
#[derive(Clone, Debug)]
pub struct Row {
    /// Its path, with slashes: `path/paths/0/winding`.
    pub name: String,
    /// What it does.
    pub description: String,
    /// How it is edited.
    pub control: Control,
    /// What it shows.
    pub value: Value,
    /// What it shows by default.
    pub default: Value,
    /// The JSON pointer of the value that it changes.
    pointer: String,
}

/// How a row is edited.
#[derive(Clone, Debug)]
pub enum Control {
    /// As a value of its kind.
    Value(&'static Kind),
    /// As a choice of an object's form, which decides the rows that follow.
    Tag {
        /// The forms.
        variants: &'static Variants,
        /// The words to choose from.
        words: Vec<&'static str>,
    },
    /// As a switch for whether an optional value of this kind is given.
    Given(&'static Kind),
    /// As the length of a list.
    Count {
        /// The list's kind.
        list: &'static Kind,
        /// What the names of its items' rows start with.
        prefix: String,
    },
}

impl Form {
    /// The form of an object with these fields.
    pub fn new(group: &'static Group, value: Value) -> Self {
        let mut form = Self { group, value, rows: Vec::new() };
        form.lay_out();
        form
    }

    /// The value.
    pub fn value(&self) -> &Value {
        &self.value
    }

    /// The rows that apply to the value as it stands.
    pub fn rows(&self) -> &[Row] {
        &self.rows
    }

    /// The row with this name.
    pub fn row(&self, name: &str) -> Option<&Row> {
        self.rows.iter().find(|row| row.name == name)
    }

    /// Changes a row, and says whether that may have changed which rows there are.
    pub fn set(&mut self, name: &str, input: Value) -> Result<bool, Problem> {
        let missing =
            || Problem::at("", unknown("setting", name, self.rows.iter().map(|row| &*row.name)));
        let row = self.row(name).ok_or_else(missing)?.clone();
        let Some(slot) = self.value.pointer_mut(&row.pointer) else {
            return Err(Problem::at(name, "lies in a value of the wrong kind"));
        };
        match &row.control {
            Control::Value(_) => *slot = input,
            Control::Tag { .. } if input == NONE => *slot = Value::Null,
            Control::Tag { variants, words } => {
                let Some((word, group)) = variants.form_of(&json!({variants.tag: input})) else {
                    let word = input.as_str().unwrap_or_default();
                    return Err(Problem::at(
                        name,
                        unknown(variants.tag, word, words.iter().copied()),
                    ));
                };
                let old = std::mem::replace(slot, json!({variants.tag: word}));
                for field in &group.fields {
                    let kept = old.get(field.name).unwrap_or(&field.default);
                    slot[field.name] = kept.clone();
                }
            }
            Control::Given(_) if input != true => *slot = Value::Null,
            Control::Given(kind) if slot.is_null() => *slot = blank(kind),
            Control::Given(_) => {}
            Control::Count { list, .. } => {
                resize(list, slot, &input).map_err(|problem| problem.under(name))?
            }
        }
        self.lay_out();
        Ok(!matches!(row.control, Control::Value(_)))
    }

    fn lay_out(&mut self) {
        let mut rows = Rows(Vec::new());
        rows.fields(self.group, &mut self.value, "");
        self.rows = rows.0;
    }
}

struct Rows(Vec<Row>);

impl Rows {
    fn fields(&mut self, group: &'static Group, object: &mut Value, pointer: &str) {
        let Value::Object(object) = object else { return };
        for field in group.fields.iter().filter(|field| !matches!(field.kind, Kind::Format(_))) {
            let value = object.entry(field.name).or_insert_with(|| field.default.clone());
            self.value(field, &field.kind, value, &format!("{pointer}/{}", field.name));
        }
    }

    fn value(
        &mut self,
        field: &'static Field,
        kind: &'static Kind,
        value: &mut Value,
        pointer: &str,
    ) {
        let (inner, optional) = match kind {
            Kind::Optional(inner) => (&**inner, true),
            _ => (kind, false),
        };
        let mut push = |suffix: &str, control, value, default, extra: &str| {
            let name = format!("{}{suffix}", &pointer[1..]);
            let description = format!("{}{extra}", field.description);
            self.0.push(Row {
                name,
                description,
                control,
                value,
                default,
                pointer: pointer.into(),
            });
        };
        match inner {
            Kind::Variants(variants) => {
                let variants = variants();
                let words = optional
                    .then_some(NONE)
                    .into_iter()
                    .chain(variants.forms.iter().map(|form| form.0));
                let words: Vec<_> = words.collect();
                let form = variants.form_of(value).filter(|_| !value.is_null());
                let (word, default) = (form.map_or(NONE, |form| form.0).into(), words[0].into());
                let extra = form.map_or(String::new(), |(word, group)| {
                    format!("\n\n{word}: {}", group.description)
                });
                push(
                    &format!("/{}", variants.tag),
                    Control::Tag { variants, words },
                    word,
                    default,
                    &extra,
                );
                form.into_iter().for_each(|(_, group)| self.fields(group, value, pointer));
            }
            Kind::Group(group) => {
                if optional {
                    push(
                        "/enabled",
                        Control::Given(inner),
                        (!value.is_null()).into(),
                        false.into(),
                        "",
                    );
                }
                self.fields(group(), value, pointer);
            }
            Kind::List(item, length) if matches!(**item, Kind::Group(_) | Kind::Variants(_)) => {
                if optional {
                    push(
                        "_given",
                        Control::Given(inner),
                        (!value.is_null()).into(),
                        false.into(),
                        "",
                    );
                }
                let Value::Array(items) = value else { return };
                let control = Control::Count { list: inner, prefix: format!("{}/", &pointer[1..]) };
                let default = field.default.as_array().map_or(*length.start(), Vec::len);
                push("_count", control, items.len().into(), default.into(), "");
                for (index, value) in items.iter_mut().enumerate() {
                    self.value(field, item, value, &format!("{pointer}/{index}"));
                }
            }
            _ => push("", Control::Value(kind), value.clone(), field.default.clone(), ""),
        }
    }
}

/// Changes a list's length. A new item starts as a copy of the last, which is valid if that is.
fn resize(list: &Kind, slot: &mut Value, length: &Value) -> Result<(), Problem> {
    const LONGEST: usize = 10_000;
    let (Kind::List(item, allowed), Value::Array(items)) = (list, slot) else { return Ok(()) };
    let longest = LONGEST.min(*allowed.end());
    let length = length.as_u64().map(|length| length as usize).filter(|length| *length <= longest);
    let length =
        length.ok_or_else(|| Problem::at("", format!("expected a count up to {longest}")))?;
    items.resize(length, items.last().cloned().unwrap_or_else(|| blank(item)));
    Ok(())
}

/// The least value of a list or an object.
fn blank(kind: &Kind) -> Value {
    let mut value = match kind {
        Kind::List(item, length) => vec![blank(item); *length.start()].into(),
        Kind::Variants(variants) => json!({variants().tag: variants().forms[0].0}),
        _ => json!({}),
    };
    fill_defaults(kind, &mut value);
    value
}
