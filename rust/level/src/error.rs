//! Why a level cannot be generated.

use std::fmt::Display;

use tigen_data::{Cell, Problem};

/// Why a level cannot be generated.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GenerateError {
    /// The level gives its own `battlefield`.
    #[error("battlefield: {HAND_MADE}")]
    HandMade,
    /// A setting asks for what the map has no room for.
    #[error("{setting}: {reason}")]
    DoesNotFit {
        /// The setting's dotted path in the level.
        setting: String,
        /// What is wrong, and what would fit.
        reason: String,
    },
}

const HAND_MADE: &str =
    "this level's map is made by hand, so there is nothing to generate; remove it to get a map";

impl GenerateError {
    pub(crate) fn at(setting: impl Into<String>, reason: impl Into<String>) -> Self {
        Self::DoesNotFit { setting: setting.into(), reason: reason.into() }
    }

    pub(crate) fn off_map(setting: String, size: Cell) -> Self {
        Self::at(setting, format!("is off the map, whose cells run from [0, 0] to {}", size - 1))
    }

    /// The same error, seen from the value that holds its setting at `parent`.
    pub(crate) fn under(self, parent: impl Display) -> Self {
        let problem = Problem::from(self).under(parent);
        Self::at(problem.path, problem.message)
    }
}

impl From<GenerateError> for Problem {
    fn from(error: GenerateError) -> Self {
        match error {
            GenerateError::HandMade => Self::at("battlefield", HAND_MADE),
            GenerateError::DoesNotFit { setting, reason } => Self::at(setting, reason),
        }
    }
}
