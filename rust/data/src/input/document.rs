//! JSON as people and tools save it, with the means to point back into the text.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use jsonc_parser::common::Ranged;
use jsonc_parser::errors::ParseError;
use jsonc_parser::{CollectOptions, ParseOptions, ast};
use serde_json::{Map, Number, Value};

use super::error::LISTED;
use super::{InputError, Problem};

/// The most bytes that an input file may have.
pub const FILE_SIZE_LIMIT: usize = 16 << 20;

/// A JSON value and where it came from.
#[derive(Clone, Debug)]
pub struct Document {
    /// The file's name, or else where the value came from.
    pub origin: String,
    /// The value as written.
    pub value: Value,
    text: String,
}

impl Document {
    /// Reads and parses a file.
    pub fn read(path: &Path) -> Result<Self, InputError> {
        Self::read_up_to(FILE_SIZE_LIMIT, path)
    }

    /// The same, for a kind of file that has a limit of its own.
    pub fn read_up_to(limit: usize, path: &Path) -> Result<Self, InputError> {
        let origin = path.display().to_string();
        let mut bytes = Vec::new();
        File::open(path)
            .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| InputError::new(&origin, format!("cannot be read: {error}")))?;
        Self::parse_up_to(limit, origin, &bytes)
    }

    /// Parses JSON that may have a byte-order mark, comments and trailing commas.
    pub fn parse(origin: impl Into<String>, bytes: &[u8]) -> Result<Self, InputError> {
        Self::parse_up_to(FILE_SIZE_LIMIT, origin, bytes)
    }

    /// The same, for a kind of file that has a limit of its own.
    pub fn parse_up_to(
        limit: usize,
        origin: impl Into<String>,
        bytes: &[u8],
    ) -> Result<Self, InputError> {
        let origin = origin.into();
        if bytes.len() > limit {
            let limit = limit >> 20;
            return Err(InputError::new(origin, format!("is larger than the limit of {limit} MB")));
        }
        let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
        if malformed {
            return Err(InputError::new(origin, "is not UTF-8 text; save it as UTF-8"));
        }
        let value = match syntax_tree(&text) {
            Ok(Some(tree)) => to_value(tree),
            Ok(None) => Err((0, "is empty; the least that it can hold is {}".into())),
            Err(error) => {
                Err((error.range().start, format!("is not valid JSON: {}", error.kind())))
            }
        };
        match value {
            Ok(value) => Ok(Self { origin, value, text: text.into_owned() }),
            Err((offset, message)) => {
                let position = Some(position_of(&text, offset));
                let problem = Problem { position, ..Problem::at("", message) };
                Err(InputError { origin, problems: vec![problem] })
            }
        }
    }

    /// Wraps a value that did not come from text.
    pub fn from_value(origin: impl Into<String>, value: Value) -> Self {
        Self { origin: origin.into(), value, text: String::new() }
    }

    /// An error that places each problem in this document's text.
    pub fn error(&self, mut problems: Vec<Problem>) -> InputError {
        if let Ok(Some(tree)) = syntax_tree(&self.text) {
            for problem in problems.iter_mut().take(LISTED) {
                problem.position = Some(position_of(&self.text, offset_of(&tree, &problem.path)));
            }
        }
        InputError { origin: self.origin.clone(), problems }
    }
}

fn syntax_tree(text: &str) -> Result<Option<ast::Value<'_>>, ParseError> {
    // With commas optional, `[1 000]` would silently be two numbers.
    let options = ParseOptions { allow_missing_commas: false, ..ParseOptions::default() };
    Ok(jsonc_parser::parse_to_ast(text, &CollectOptions::default(), &options)?.value)
}

/// Converts a tree, failing with a byte offset where its meaning is in doubt.
fn to_value(tree: ast::Value<'_>) -> Result<Value, (usize, String)> {
    Ok(match tree {
        ast::Value::NullKeyword(_) => Value::Null,
        ast::Value::BooleanLit(flag) => flag.value.into(),
        ast::Value::StringLit(text) => text.value.into(),
        ast::Value::NumberLit(number) => (number.value.parse::<Number>().ok())
            .or_else(|| Number::from_f64(number.value.parse().ok()?))
            .ok_or((number.start(), format!("{} is not a finite decimal number", number.value)))?
            .into(),
        ast::Value::Array(array) => {
            array.elements.into_iter().map(to_value).collect::<Result<_, _>>()?
        }
        ast::Value::Object(object) => {
            let mut fields = Map::with_capacity(object.properties.len());
            for property in object.properties {
                let (offset, key) = (property.start(), property.name.into_string());
                if fields.contains_key(&key) {
                    return Err((offset, format!("the key {key:?} is given twice")));
                }
                fields.insert(key, to_value(property.value)?);
            }
            fields.into()
        }
    })
}

/// Where the value at a dotted path starts, or else the nearest value that holds it.
fn offset_of(mut tree: &ast::Value<'_>, mut path: &str) -> usize {
    let mut offset = tree.start();
    loop {
        let after = |step: &str| match path.strip_prefix(step)? {
            "" => Some(""),
            rest => rest.strip_prefix('.'),
        };
        let child = match tree {
            // A key may hold dots itself, as an axis does.
            ast::Value::Object(object) => (object.properties.iter())
                .filter_map(|p| Some((after(p.name.as_str())?, p.start(), &p.value)))
                .min_by_key(|(rest, ..)| rest.len()),
            ast::Value::Array(array) => {
                let (step, rest) = path.split_once('.').unwrap_or((path, ""));
                let item = step.parse().ok().and_then(|index: usize| array.elements.get(index));
                item.map(|item| (rest, item.start(), item))
            }
            _ => None,
        };
        let Some(child) = child else { return offset };
        (path, offset, tree) = child;
    }
}

fn position_of(text: &str, offset: usize) -> (usize, usize) {
    let before = &text[..text.floor_char_boundary(offset)];
    let column = before.chars().rev().take_while(|c| *c != '\n').count();
    (before.matches('\n').count() + 1, column + 1)
}
