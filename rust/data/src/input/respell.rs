//! One spelling for a change that has not been applied yet, and so cannot be checked.

use serde_json::{Map, Value};

use super::patch_at;
use crate::declare::{Group, Kind};
use crate::output::without_decimal_points;

/// A dotted path into a value of this kind, and a change to what lies there, as TiGen would write
/// them: `"West"` as `"w"`, `3.0` as `3`, and keys in alphabetical order. What does not fit the kind
/// stays as it is.
pub fn respelled(kind: &Kind, path: &str, change: Value) -> (String, Value) {
    let mut patch = patch_at(path, without_decimal_points(change));
    respell(kind, &mut patch);
    let mut steps = Vec::new();
    for _ in super::merge::steps(path) {
        let only = patch.as_object_mut().and_then(|object| object.iter_mut().next());
        let (step, inner) = only.expect("each step is an object with one key");
        steps.push(step.clone());
        patch = inner.take();
    }
    patch.sort_all_objects();
    (steps.join("."), patch)
}

fn respell(kind: &Kind, value: &mut Value) {
    match (kind, &mut *value) {
        (Kind::Optional(inner), _) | (Kind::TextOr(_, inner), Value::Object(_)) => {
            respell(inner, value);
        }
        (_, Value::String(word)) => *word = kind.spelling(word).into(),
        (Kind::List(item, _), Value::Array(items)) => {
            items.iter_mut().for_each(|value| respell(item, value));
        }
        (Kind::List(item, _), Value::Object(by_index)) => {
            by_index.values_mut().for_each(|value| respell(item, value));
        }
        (Kind::Map(key, item), Value::Object(object)) => {
            object.values_mut().for_each(|value| respell(item, value));
            let entries = object.iter().map(|(word, it)| (key.spelling(word).into(), it.clone()));
            let respelled: Map<_, _> = entries.collect();
            // Two spellings of one key are left to be refused.
            if respelled.len() == object.len() {
                *object = respelled;
            }
        }
        (Kind::Group(group), Value::Object(object)) => respell_fields(&[group()], object),
        (Kind::Variants(variants), Value::Object(_)) => {
            let variants = variants();
            let named = value.get(variants.tag).and(variants.form_of(value));
            let forms = named.as_ref().map_or(&variants.forms[..], std::slice::from_ref);
            let Value::Object(object) = value else { return };
            respell_fields(&Vec::from_iter(forms.iter().map(|(_, group)| *group)), object);
            object.extend(named.map(|(word, _)| (variants.tag.into(), word.into())));
        }
        _ => {}
    }
}

/// Where the form is not known, a field has its kind in the first form that has it.
fn respell_fields(forms: &[&Group], object: &mut Map<String, Value>) {
    for (key, value) in object {
        if let Some(field) = forms.iter().find_map(|group| group.field(key)) {
            respell(&field.kind, value);
        }
    }
}
