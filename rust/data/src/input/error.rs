//! Errors in what users wrote.

use std::fmt;

/// How many problems, or allowed names, a message lists before it counts the rest.
pub(super) const LISTED: usize = 30;

/// One thing wrong with a value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// The dotted path of the value, empty for the whole.
    pub path: String,
    /// What is wrong, and what is allowed.
    pub message: String,
    /// Its line and column, counted from 1, if it came from text.
    pub position: Option<(usize, usize)>,
}

/// Everything wrong with one file or other input.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub struct InputError {
    /// The file's name, or else where the input came from.
    pub origin: String,
    /// At least one problem.
    pub problems: Vec<Problem>,
}

impl Problem {
    /// A problem with the value at a dotted path.
    pub fn at(path: impl Into<String>, message: impl Into<String>) -> Self {
        Self { path: path.into(), message: message.into(), position: None }
    }

    /// The same problem, seen from the value that holds this one at `parent`.
    #[must_use]
    pub fn under(mut self, parent: impl fmt::Display) -> Self {
        self.path = format!("{parent}.{}", self.path).trim_matches('.').into();
        self
    }
}

impl InputError {
    /// A problem with an input as a whole.
    pub fn new(origin: impl Into<String>, message: impl ToString) -> Self {
        Self { origin: origin.into(), problems: vec![Problem::at("", message.to_string())] }
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !self.path.is_empty() {
            write!(f, "{}: ", self.path)?;
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Problem {}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, problem) in self.problems.iter().take(LISTED).enumerate() {
            write!(f, "{}{}", if index == 0 { "" } else { "\n" }, self.origin)?;
            if let Some((line, column)) = problem.position {
                write!(f, ":{line}:{column}")?;
            }
            write!(f, ": {problem}")?;
        }
        if self.problems.len() > LISTED {
            write!(f, "\n{}: and more", self.origin)?;
        }
        Ok(())
    }
}
