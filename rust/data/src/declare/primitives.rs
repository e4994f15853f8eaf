//! The kinds of Rust's own types, and of the few values that every file shares.

use std::collections::BTreeMap;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Declared, Kind};
use crate::{Cell, Point};

/// The farthest that a coordinate may lie from the origin.
pub const COORDINATE_LIMIT: f64 = 1_000_000.0;

/// The greatest seed, which must fit the signed integers of Godot.
pub const SEED_LIMIT: u64 = i64::MAX as u64;

/// The `format` field of a stored file, whose newest version is `NEWEST`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Format<const NEWEST: u32>(u32);

/// Changes to another value: an object that is merged into it field by field.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Patch(pub Map<String, Value>);

impl<const NEWEST: u32> Format<NEWEST> {
    /// The version that the file gives.
    pub fn version(self) -> u32 {
        self.0
    }
}

impl<const NEWEST: u32> Default for Format<NEWEST> {
    fn default() -> Self {
        Self(NEWEST)
    }
}

impl<const NEWEST: u32> Declared for Format<NEWEST> {
    fn kind() -> Kind {
        Kind::Format(NEWEST)
    }
}

macro_rules! kinds {
    ($($type:ty => $kind:expr,)+) => {$(
        impl Declared for $type {
            fn kind() -> Kind {
                $kind
            }
        }
    )+};
}

kinds! {
    bool => Kind::Flag,
    i32 => Kind::Integer(i32::MIN.into()..=i32::MAX.into()),
    u32 => Kind::Integer(0..=u32::MAX.into()),
    u64 => Kind::Integer(0..=SEED_LIMIT.into()),
    f64 => Kind::Number(f64::MIN..=f64::MAX),
    String => Kind::Text,
    Patch => Kind::Patch,
    Point => <[f64; 2]>::kind().each_within(-COORDINATE_LIMIT, COORDINATE_LIMIT),
    Cell => <[i32; 2]>::kind().each_within(-COORDINATE_LIMIT, COORDINATE_LIMIT),
}

impl<T: Declared> Declared for Option<T> {
    fn kind() -> Kind {
        Kind::Optional(Box::new(T::kind()))
    }
}

impl<T: Declared> Declared for Vec<T> {
    fn kind() -> Kind {
        Kind::List(Box::new(T::kind()), 0..=usize::MAX)
    }
}

impl<T: Declared, const N: usize> Declared for [T; N]
where
    Self: Serialize + DeserializeOwned,
{
    fn kind() -> Kind {
        Kind::List(Box::new(T::kind()), N..=N)
    }
}

impl<K: Declared + Ord, V: Declared> Declared for BTreeMap<K, V> {
    fn kind() -> Kind {
        Kind::Map(Box::new(K::kind()), Box::new(V::kind()))
    }
}
