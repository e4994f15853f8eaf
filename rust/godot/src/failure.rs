//! Errors, as a game's code and its log get them.

use std::ops::RangeInclusive;

use godot::global::{Error, push_error, push_warning};
use godot::prelude::*;

/// Why something could not be done.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// What a method returns.
    pub code: Error,
    /// The cause, for people.
    pub message: String,
}

impl Failure {
    pub fn new(code: Error, message: impl Into<String>) -> Self {
        Self { code, message: message.into() }
    }

    /// Writes the message to Godot's log, and returns the code.
    pub fn report(&self) -> Error {
        push_error(vslice![format!("TiGen: {}", self.message)]);
        self.code
    }
}

impl<E: std::error::Error> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::new(Error::ERR_INVALID_DATA, error.to_string())
    }
}

/// Checks a script's number. Given a narrower type, gdext would refuse it in words of its own.
pub fn within(name: &str, value: i64, range: RangeInclusive<i32>) -> Result<i32, Failure> {
    i32::try_from(value).ok().filter(|value| range.contains(value)).ok_or_else(|| {
        let (least, most) = range.into_inner();
        let message = format!("{name}: expected a number from {least} to {most}, found {value}");
        Failure::new(Error::ERR_INVALID_PARAMETER, message)
    })
}

/// Writes a warning to Godot's log.
pub fn warn(message: &str) {
    push_warning(vslice![format!("TiGen: {message}")]);
}

/// The value, or else the default one after the failure is written to the log.
pub fn or_report<T: Default>(result: Result<T, Failure>) -> T {
    result.inspect_err(|failure| _ = failure.report()).unwrap_or_default()
}

/// `OK`, or else the failure's code after it is written to the log.
pub fn code_of(result: Result<(), Failure>) -> Error {
    result.map_or_else(|failure| failure.report(), |()| Error::OK)
}
