//! The one way in which values change: user registries, tiers, `--set` and the inspector.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Map, Value};

use super::Problem;
use crate::declare::{Group, Kind};

/// The patch that sets the value at a dotted path, in which lists take indices.
pub fn patch_at(path: &str, value: Value) -> Value {
    let steps: Vec<_> = steps(path).collect();
    steps.into_iter().rfold(value, |inner, step| Map::from_iter([(step.into(), inner)]).into())
}

/// The patches that set values at dotted paths, with an effect that does not depend on their order.
///
/// A shorter path comes before a longer one, which may lead into its value. The fields of one object
/// share a patch, so that a tag and the fields of its form arrive together.
pub fn patches<'a>(changes: impl IntoIterator<Item = (&'a str, &'a Value)>) -> Vec<Value> {
    let mut objects = BTreeMap::<_, Map<_, _>>::new();
    for (path, value) in changes {
        let (object, key) = path.rsplit_once('.').map_or((None, path), |(a, b)| (Some(a), b));
        objects.entry(object).or_default().insert(key.into(), value.clone());
    }
    let patch = |(object, fields): (Option<&str>, Map<_, _>)| match object {
        Some(path) => patch_at(path, fields.into()),
        None => fields.into(),
    };
    objects.into_iter().map(patch).collect()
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
            let old_form = variants.form_of(base);
            let form =
                if patch.get(variants.tag).is_some() { variants.form_of(&patch) } else { old_form };
            match (form, patch) {
                (Some((_, group)), Value::Object(patch)) => {
                    if let (Value::Object(old), Some((_, was))) = (&mut *base, old_form) {
                        // A key of neither form is a mistake, which must not be dropped unseen.
                        old.retain(|key, _| group.field(key).is_some() || was.field(key).is_none());
                    }
                    merge_fields(group, base, patch)?;
                }
                // The tag that is already there is the mistake to report.
                (None, patch) if patch.get(variants.tag).is_none() => {}
                (_, patch) => *base = patch,
            }
        }
        (Kind::Map(key_kind, item), Value::Object(object)) => {
            // Two spellings of one key stay as they are, and so are refused.
            let spellings: BTreeSet<_> = patch.keys().map(|key| key_kind.spelling(key)).collect();
            let are_distinct = spellings.len() == patch.len();
            for (key, patch) in patch {
                let spelled = if are_distinct { key_kind.spelling(&key) } else { &key };
                let slot = object.entry(spelled).or_insert(Value::Null);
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

/// No declared value lies deeper than 64 steps, so what is left over is refused as an unknown key.
pub(super) fn steps(path: &str) -> impl Iterator<Item = &str> {
    path.splitn(64, '.')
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
