//! JSON Schemas, which give text editors completion and tooltips.

use serde_json::{Map, Value, json};

use super::{Group, Kind};

/// The schema of a file that holds a value of this kind.
///
/// No field is marked as required, because an entry may take it from the one that it changes.
pub fn json_schema(kind: &Kind) -> Value {
    let mut definitions = Map::new();
    let root = schema_of(kind, &mut definitions);
    json!({
        "$schema": "http://json-schema.org/draft-07/schema#",
        "allowComments": true,
        "allowTrailingCommas": true,
        "allOf": [root],
        "definitions": definitions,
    })
}

fn schema_of(kind: &Kind, definitions: &mut Map<String, Value>) -> Value {
    let mut of = |kind: &Kind| schema_of(kind, definitions);
    match kind {
        Kind::Flag => json!({"type": "boolean"}),
        Kind::Integer(range) => {
            json!({"type": "integer", "minimum": range.start(), "maximum": range.end()})
        }
        Kind::Number(range) => {
            json!({"type": "number", "minimum": range.start(), "maximum": range.end()})
        }
        Kind::Text | Kind::Id(_) => json!({"type": "string"}),
        Kind::Color => json!({"type": "string", "pattern": "^#([0-9a-fA-F]{2}){3,4}$"}),
        Kind::Format(newest) => of(&Kind::Integer(1..=(*newest).into())),
        Kind::Choice(choices) => {
            let words =
                choices.iter().map(|c| json!({"enum": c.names, "description": c.description}));
            json!({"anyOf": words.collect::<Value>()})
        }
        Kind::Optional(inner) => json!({"anyOf": [of(inner), {"type": "null"}]}),
        Kind::TextOr(text, object) => json!({"anyOf": [of(text), of(object)]}),
        Kind::List(item, length) => {
            let mut list = json!({"type": "array", "items": of(item), "minItems": length.start()});
            if *length.end() < usize::MAX {
                list["maxItems"] = (*length.end()).into();
            }
            list
        }
        Kind::Map(key, value) => {
            json!({"type": "object", "propertyNames": of(key), "additionalProperties": of(value)})
        }
        Kind::Patch => json!({"type": "object"}),
        Kind::Group(group) => define(group().name, definitions, |all| object_of(group(), all)),
        Kind::Variants(variants) => define(variants().name, definitions, |all| {
            let forms = variants().forms.iter().map(|(word, group)| {
                let mut form = object_of(group, all);
                form["properties"][variants().tag] =
                    json!({"const": word, "description": group.description});
                form
            });
            json!({"anyOf": forms.collect::<Value>()})
        }),
    }
}

/// Refers to a named schema, building it on first use.
fn define(
    name: &str,
    definitions: &mut Map<String, Value>,
    build: impl FnOnce(&mut Map<String, Value>) -> Value,
) -> Value {
    if !definitions.contains_key(name) {
        // Claimed before it is built, so that a type which contains itself ends here.
        definitions.insert(name.into(), Value::Null);
        let schema = build(definitions);
        definitions[name] = schema;
    }
    json!({"$ref": format!("#/definitions/{name}")})
}

fn object_of(group: &Group, definitions: &mut Map<String, Value>) -> Value {
    let mut properties = Map::new();
    for field in &group.fields {
        if matches!(field.kind, Kind::Format(_)) {
            properties.insert("$schema".into(), json!({"type": "string"}));
        }
        let mut property = schema_of(&field.kind, definitions);
        property["description"] = field.description.into();
        if !field.is_required() {
            property["default"] = field.default.clone();
        }
        properties.insert(field.name.into(), property);
    }
    json!({
        "type": "object",
        "description": group.description,
        "properties": properties,
        "additionalProperties": false,
    })
}
