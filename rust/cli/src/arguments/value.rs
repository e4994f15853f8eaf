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

/// Reads `0.6` or `60%`.
pub fn share(text: &str) -> Result<f64, &'static str> {
    let (figure, whole) = text.trim().strip_suffix('%').map_or((text, 1.0), |it| (it, 100.0));
    let share = number(figure)?.as_f64().map(|figure| figure / whole);
    (share.filter(|share| (0.0..=1.0).contains(share)))
        .ok_or("expected a share from 0 to 1, such as 0.6, or a percentage such as 60%")
}

/// Reads `300`, or `5:00` as results print it.
pub fn seconds(text: &str) -> Result<f64, &'static str> {
    let add =
        |sum: f64, part| Some(60.0 * sum + number(part).ok()?.as_f64().filter(|it| *it >= 0.0)?);
    let seconds = text.split(':').try_fold(0.0, add).filter(|seconds| seconds.is_finite());
    seconds.ok_or("expected seconds, such as 300, or minutes and seconds, such as 5:00")
}

/// Splits `PATH=VALUE`. The value is JSON, or else a bare word or a list of them, since shells take
/// quotes away.
pub fn assignment(text: &str) -> Result<(String, Value), String> {
    let (path, value) = text.split_once('=').ok_or("expected PATH=VALUE")?;
    Ok((path.trim().into(), json_or_words(value)?))
}

fn json_or_words(text: &str) -> Result<Value, String> {
    let items = text.strip_prefix('[').and_then(|rest| rest.strip_suffix(']'));
    match (Document::parse("the value", text.as_bytes()), items) {
        (Ok(document), _) => Ok(document.value),
        (_, Some(items)) if !items.contains(['[', '{', '"']) => {
            items.split(',').map(|item| json_or_words(item.trim())).collect()
        }
        (Err(error), _) if text.starts_with(['[', '{']) => Err(error.to_string()),
        _ => Ok(text.into()),
    }
}
