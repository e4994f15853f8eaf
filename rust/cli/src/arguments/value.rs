//! From typed words to JSON. Its declaration then judges it, as it does a file.

use serde_json::{Number, Value};
use tigen_data::Document;

/// What errors call the source of an argument.
pub const COMMAND_LINE: &str = "the command line";

/// An object of arguments, without those that were left out.
pub fn given(mut arguments: Value) -> Document {
    if let Some(fields) = arguments.as_object_mut() {
        fields.retain(|_, value| !value.is_null());
    }
    Document::from_value(COMMAND_LINE, arguments)
}

/// Reads a number, and keeps every digit of a whole one.
pub fn number(text: &str) -> Result<Number, &'static str> {
    let text = text.trim();
    text.parse().ok().or_else(|| Number::from_f64(text.parse().ok()?)).ok_or("expected a number")
}

/// Splits `PATH=VALUE`. The value is JSON, or else a bare word.
pub fn assignment(text: &str) -> Result<(String, Value), String> {
    let (path, value) = text.split_once('=').ok_or("expected PATH=VALUE")?;
    let value = match Document::parse("the value", value.as_bytes()) {
        Ok(document) => document.value,
        Err(error) if value.starts_with(['[', '{']) => return Err(error.to_string()),
        Err(_) => value.into(),
    };
    Ok((path.trim().into(), value))
}
