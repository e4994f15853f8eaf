//! From the bytes of a file to checked values, or to an error that says where and why.

mod conform;
mod difference;
mod document;
mod error;
mod merge;
mod respell;
mod unknown;

pub use conform::{Reference, conform, references};
pub use difference::difference;
pub use document::{Document, FILE_SIZE_LIMIT};
pub use error::{InputError, Problem};
pub use merge::{merge, patch_at, patches};
pub use respell::respelled;
pub use unknown::{unknown, unknown_key};

use crate::Registry;

/// Rules that span several fields or entries, and so cannot be declared on one.
pub trait Checked {
    /// Finds the first broken rule. Every field is already in range and every id exists.
    fn check(&self, _registry: &Registry) -> Result<(), Problem> {
        Ok(())
    }

    /// The same for an entry of a registry, whose rules may also concern its id.
    fn check_entry(&self, _id: &str, registry: &Registry) -> Result<(), Problem> {
        self.check(registry)
    }

    /// Finds an entry that breaks a rule of its whole table, with its id.
    fn check_table(_registry: &Registry) -> Result<(), (&str, Problem)> {
        Ok(())
    }
}
