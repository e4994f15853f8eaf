//! Ids, typed by the table that they refer to.

use std::borrow::Borrow;
use std::cmp::Ordering;
use std::fmt;
use std::marker::PhantomData;
use std::ops::Deref;

use serde::{Deserialize, Serialize};

use super::Entry;
use crate::declare::{Declared, Kind};

/// The id of a `T`. Loading checks that it exists, so `registry[&id]` finds it.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Id<T>(String, #[serde(skip)] PhantomData<fn() -> T>);

impl<T: Entry> Declared for Id<T> {
    fn kind() -> Kind {
        Kind::Id(T::TABLE.name)
    }
}

impl<T> From<&str> for Id<T> {
    fn from(id: &str) -> Self {
        Self(id.into(), PhantomData)
    }
}

impl<T> Deref for Id<T> {
    type Target = str;

    fn deref(&self) -> &str {
        &self.0
    }
}

impl<T> Borrow<str> for Id<T> {
    fn borrow(&self) -> &str {
        self
    }
}

// Written out, since deriving them would ask the same of `T`.
impl<T> Default for Id<T> {
    fn default() -> Self {
        "".into()
    }
}

impl<T> Clone for Id<T> {
    fn clone(&self) -> Self {
        Self::from(&**self)
    }
}

impl<T> PartialEq for Id<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Id<T> {}

impl<T> PartialOrd for Id<T> {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> Ord for Id<T> {
    fn cmp(&self, other: &Self) -> Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> fmt::Debug for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.0, f)
    }
}

impl<T> fmt::Display for Id<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self)
    }
}
