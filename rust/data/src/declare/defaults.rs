//! Spelling defaults out, and leaving them out.

use serde_json::Value;

use super::{Group, Kind};

/// Adds every field that `value` leaves out, at any depth.
pub fn fill_defaults(kind: &Kind, value: &mut Value) {
    visit(kind, value, &|group, object| {
        for field in &group.fields {
            object.entry(field.name).or_insert_with(|| field.default.clone());
        }
    });
}

/// Removes every field that holds its default, which leaves a file as a person would write it.
pub fn strip_defaults(kind: &Kind, value: &mut Value) {
    visit(kind, value, &|group, object| {
        object.retain(|key, value| {
            group.field(key).is_none_or(|field| {
                matches!(field.kind, Kind::Format(_)) || *value != field.default
            })
        });
    });
}

/// Calls `change` on each object with fixed fields, the outer ones first.
fn visit(
    kind: &Kind,
    value: &mut Value,
    change: &dyn Fn(&Group, &mut serde_json::Map<String, Value>),
) {
    let group = match (kind, &mut *value) {
        (Kind::Optional(inner) | Kind::TextOr(_, inner), _) => return visit(inner, value, change),
        (Kind::List(item, _), Value::Array(items)) => {
            return items.iter_mut().for_each(|value| visit(item, value, change));
        }
        (Kind::Group(group), _) => Some(group()),
        (Kind::Variants(variants), _) => variants().form_of(value).map(|(_, group)| group),
        _ => None,
    };
    if let (Some(group), Value::Object(object)) = (group, value) {
        change(group, object);
        for field in &group.fields {
            object
                .get_mut(field.name)
                .into_iter()
                .for_each(|value| visit(&field.kind, value, change));
        }
    }
}
