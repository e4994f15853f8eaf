//! The inverse of a merge.

use serde_json::Value;

use crate::declare::{Kind, strip_defaults};

/// The least patch that [`merge`](super::merge) turns `from` into `to` with, or nothing if they are
/// equal. Both have every default spelled out, and a map in `to` has every key that it has in `from`.
pub fn difference(kind: &Kind, from: &Value, to: &Value) -> Option<Value> {
    if from == to {
        return None;
    }
    let group = match kind {
        Kind::Optional(inner) => return difference(inner, from, to),
        _ if !from.is_object() || !to.is_object() => {
            let mut whole = to.clone();
            strip_defaults(kind, &mut whole);
            return Some(whole);
        }
        Kind::Group(group) => Some(group()),
        Kind::Variants(variants) if from[variants().tag] == to[variants().tag] => {
            variants().form_of(to).map(|(_, group)| group)
        }
        _ => None,
    };
    let Some(group) = group else { return Some(to.clone()) };
    let changed = group.fields.iter().filter_map(|field| {
        Some((field.name, difference(&field.kind, &from[field.name], &to[field.name])?))
    });
    Some(changed.collect())
}
