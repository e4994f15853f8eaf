//! The one way in which values change: user registries, tiers, `--set` and the inspector.

use serde_json::{Map, Value};

use super::Problem;
use crate::declare::{Group, Kind};

/// The patch that sets the value at a dotted path, in which lists take indices.
pub fn patch_at(path: &str, value: Value) -> Value {
    // No declared value lies deeper, so what is left over is refused as an unknown key.
    let steps: Vec<_> = path.splitn(64, '.').collect();
    steps.into_iter().rfold(value, |inner, step| Map::from_iter([(step.into(), inner)]).into())
}

/// Merges `patch` into `base`, which has the given kind.
///
/// Objects merge field by field. A list is replaced by a list, or has single items changed by an
/// object of indices. Changing a tag keeps the fields that the new form also has. What does not
/// fit the kind is left for [`conform`](super::conform) to report.
pub fn merge(kind: &Kind, base: &mut Value, patch: Value) -> Result<(), Problem> {
    let Value::Object(patch) = patch else {
        *base = patch;
        return Ok(());
    };
    match (kind, &mut *base) {
        (Kind::Optional(inner) | Kind::TextOr(_, inner), _) => merge(inner, base, patch.into())?,
        (Kind::Group(group), _) => merge_fields(group(), base, patch)?,
        (Kind::Variants(variants), _) => {
            let (variants, patch) = (variants(), Value::Object(patch));
            let form =
                variants.form_of(if patch.get(variants.tag).is_some() { &patch } else { base });
            match (form, patch) {
                (Some((_, group)), Value::Object(patch)) => {
                    if let Value::Object(old) = base {
                        old.retain(|key, _| key == variants.tag || group.field(key).is_some());
                    }
                    merge_fields(group, base, patch)?;
                }
                (_, patch) => *base = patch,
            }
        }
        (Kind::Map(_, item), Value::Object(object)) => {
            for (key, patch) in patch {
                let slot = object.entry(&key).or_insert(Value::Null);
                merge(item, slot, patch).map_err(|problem| problem.under(key))?;
            }
        }
        (Kind::List(item, _), Value::Array(items)) if !patch.is_empty() => {
            let count = items.len();
            for (key, patch) in patch {
                let slot = key.parse().ok().and_then(|index: usize| items.get_mut(index));
                let Some(slot) = slot else {
                    let message =
                        format!("expected a list, or the index of one of its {count} items");
                    return Err(Problem::at(
                        "",
                        format!("{message} (from 0), found the key {key:?}"),
                    ));
                };
                merge(item, slot, patch).map_err(|problem| problem.under(key))?;
            }
        }
        _ => *base = patch.into(),
    }
    Ok(())
}

fn merge_fields(group: &Group, base: &mut Value, patch: Map<String, Value>) -> Result<(), Problem> {
    if !base.is_object() {
        *base = Map::new().into();
    }
    for (key, patch) in patch {
        let Some(field) = group.field(&key) else {
            base[key] = patch;
            continue;
        };
        // A form that is named afresh has its own defaults, and none of the default form's.
        let names_form =
            matches!(field.kind, Kind::Variants(variants) if patch.get(variants().tag).is_some());
        if patch.is_object() && !names_form && base.get(&key).is_none() {
            base[&key] = field.default.clone();
        }
        merge(&field.kind, &mut base[&key], patch).map_err(|problem| problem.under(key))?;
    }
    Ok(())
}
