//! The one declaration of every setting: its name, type, range, default and description.
//!
//! `params!`, `choices!` and `variants!` define a Rust type together with its [`Kind`].
//! Validation, the JSON Schemas, the inspector and the reference pages all read that `Kind`.

#[macro_use]
mod macros;
mod defaults;
mod form;
mod primitives;
mod schema;

use std::ops::RangeInclusive;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub use defaults::{fill_defaults, strip_defaults};
pub use form::{Control, Form, Row};
pub use primitives::{COORDINATE_LIMIT, Format, Patch, SEED_LIMIT};
pub use schema::json_schema;

/// A type that users write in JSON.
pub trait Declared: Serialize + DeserializeOwned {
    /// What its JSON may hold.
    fn kind() -> Kind;

    /// Its JSON, with every default filled in.
    fn to_json(&self) -> Value {
        serde_json::to_value(self).expect("declared types are plain JSON")
    }
}

/// What a JSON value may hold.
#[derive(Clone, Debug)]
pub enum Kind {
    /// `true` or `false`.
    Flag,
    /// A whole number in a range.
    Integer(RangeInclusive<i128>),
    /// Any number in a range.
    Number(RangeInclusive<f64>),
    /// Free text.
    Text,
    /// `#rrggbb` or `#rrggbbaa`.
    Color,
    /// The version of a file format, of which this is the newest.
    Format(u32),
    /// The id of an entry in the named table.
    Id(&'static str),
    /// One of a few words.
    Choice(&'static [Choice]),
    /// The inner kind, or `null`.
    Optional(Box<Kind>),
    /// A list of items, with a length in a range.
    List(Box<Kind>, RangeInclusive<usize>),
    /// An object with keys of the first kind and values of the second.
    Map(Box<Kind>, Box<Kind>),
    /// An object with fixed fields. It is a function so that a group can contain itself.
    Group(fn() -> &'static Group),
    /// An object whose fields depend on its tag.
    Variants(fn() -> &'static Variants),
    /// Text or a number of the first kind, or an object of the second.
    TextOr(Box<Kind>, Box<Kind>),
    /// Changes to some other value, checked when they are applied to it.
    Patch,
}

/// One word of a [`Kind::Choice`].
#[derive(Debug)]
pub struct Choice {
    /// The word as TiGen writes it, then the other spellings that it reads.
    pub names: &'static [&'static str],
    /// What choosing it does.
    pub description: &'static str,
}

/// The fields of an object.
#[derive(Debug)]
pub struct Group {
    /// The type's name.
    pub name: &'static str,
    /// What it describes.
    pub description: &'static str,
    /// Its fields, in the order in which they are shown.
    pub fields: Vec<Field>,
}

/// One setting.
#[derive(Debug)]
pub struct Field {
    /// Its key.
    pub name: &'static str,
    /// What it does.
    pub description: &'static str,
    /// What it may hold.
    pub kind: Kind,
    /// Its value when it is left out.
    pub default: Value,
}

/// The forms of an object whose fields depend on its tag.
#[derive(Debug)]
pub struct Variants {
    /// The type's name.
    pub name: &'static str,
    /// The key that picks the form.
    pub tag: &'static str,
    /// Each tag value with its fields. The first is the default.
    pub forms: Vec<(&'static str, &'static Group)>,
}

impl Kind {
    /// Narrows a number to `min..=max`, or a list to that many items.
    #[must_use]
    pub fn within(self, min: f64, max: f64) -> Self {
        match self {
            Self::Integer(_) => Self::Integer(min as i128..=max as i128),
            Self::Number(_) => Self::Number(min..=max),
            Self::List(item, _) => Self::List(item, min as usize..=max as usize),
            Self::Optional(inner) => Self::Optional(Box::new(inner.within(min, max))),
            Self::Map(key, value) => Self::Map(key, Box::new(value.within(min, max))),
            other => unreachable!("{other:?} is declared with a range, but cannot have one"),
        }
    }

    /// Narrows each item of a list, as [`Self::within`] does.
    #[must_use]
    pub fn each_within(self, min: f64, max: f64) -> Self {
        match self {
            Self::List(item, length) => Self::List(Box::new(item.within(min, max)), length),
            Self::Optional(inner) => Self::Optional(Box::new(inner.each_within(min, max))),
            other => unreachable!("{other:?} is declared with items, but has none"),
        }
    }

    /// The way that TiGen writes a word, if it is one of this kind's choices, and else the word.
    pub fn spelling<'a>(&self, word: &'a str) -> &'a str {
        let Self::Choice(choices) = self else { return word };
        let plain = plain_word(word);
        let chosen = choices.iter().find(|choice| choice.names.contains(&plain.as_str()));
        chosen.map_or(word, |choice| choice.names[0])
    }

    /// The allowed values, in words that follow "expected".
    pub fn describe(&self) -> String {
        match self {
            Self::Flag => "true or false".into(),
            Self::Integer(range) => {
                format!("a whole number from {} to {}", range.start(), range.end())
            }
            Self::Number(range) => format!("a number from {} to {}", range.start(), range.end()),
            Self::Text => "text in quotes".into(),
            Self::Color => "a colour such as \"#c9a44a\"".into(),
            Self::Format(newest) => format!("a format version up to {newest}"),
            Self::Id(table) => format!("an id from the {table}"),
            Self::Choice(choices) => {
                let names: Vec<_> = choices.iter().map(|choice| choice.names[0]).collect();
                format!("one of {}", names.join(", "))
            }
            Self::Optional(inner) => inner.describe(),
            Self::List(_, length) => match (*length.start(), *length.end()) {
                (0, usize::MAX) => "a list".into(),
                (min, usize::MAX) => format!("a list of {min} or more items"),
                (min, max) if min == max => format!("a list of {min} items"),
                (min, max) => format!("a list of {min} to {max} items"),
            },
            Self::Map(..) | Self::Group(_) | Self::Variants(_) | Self::Patch => "an object".into(),
            Self::TextOr(text, _) => format!("{} or an object", text.describe()),
        }
    }
}

impl Group {
    /// The field with this key.
    pub fn field(&self, name: &str) -> Option<&Field> {
        self.fields.iter().find(|field| field.name == name)
    }
}

impl std::ops::Index<&str> for Group {
    type Output = Field;

    /// Finds a field that the code names, and so knows to be there.
    fn index(&self, name: &str) -> &Field {
        self.field(name).unwrap_or_else(|| panic!("{} has no field {name}", self.name))
    }
}

impl Field {
    /// The nearest number to `value` that it may hold.
    pub fn nearest(&self, value: f64) -> f64 {
        match &self.kind {
            Kind::Number(range) => value.clamp(*range.start(), *range.end()),
            Kind::Integer(range) => value.round().clamp(*range.start() as f64, *range.end() as f64),
            other => unreachable!("{} is {other:?}, and no number", self.name),
        }
    }

    /// Whether it must be given, because its default is an empty id or too short a list.
    pub fn is_required(&self) -> bool {
        match (&self.kind, &self.default) {
            (Kind::Id(_), Value::String(id)) => id.is_empty(),
            (Kind::List(_, length), Value::Array(items)) => items.len() < *length.start(),
            _ => false,
        }
    }
}

impl Variants {
    /// The form that an object's tag picks, or `None` if the tag is not one of them.
    pub fn form_of(&self, object: &Value) -> Option<(&'static str, &'static Group)> {
        let Some(tag) = object.get(self.tag) else {
            return self.forms.first().copied();
        };
        let word = plain_word(tag.as_str()?);
        self.forms.iter().find(|(name, _)| *name == word).copied()
    }
}

/// A word as TiGen spells it: `"Corner bevel"` becomes `corner_bevel`.
fn plain_word(word: &str) -> String {
    word.trim().to_lowercase().replace([' ', '-'], "_")
}
