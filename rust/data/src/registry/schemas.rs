//! The JSON Schema of each kind of file.

use serde_json::{Value, json};

use super::{Project, TABLES, TableInfo, layer};
use crate::baseline::Baseline;
use crate::battle::{Run, Sweep};
use crate::declare::{Declared, json_schema};

/// Each schema with its file name, such as `warden.schema.json`.
pub fn schemas() -> Vec<(String, Value)> {
    let others = [
        ("baseline", json_schema(&Baseline::kind())),
        ("project", json_schema(&Project::kind())),
        ("run", json_schema(&Run::kind())),
        ("sweep", json_schema(&Sweep::kind())),
    ];
    let tables = TABLES.iter().map(|table| (table.noun, table_schema(table)));
    tables.chain(others).map(|(noun, schema)| (format!("{noun}.schema.json"), schema)).collect()
}

fn table_schema(table: &TableInfo) -> Value {
    let mut schema = json_schema(&(table.kind)());
    if table.file().is_none() {
        return schema;
    }
    let reference = schema["allOf"][0].take();
    let pointer = reference["$ref"].as_str().unwrap_or_default().trim_start_matches('#');
    if let Some(entry) = schema.pointer_mut(pointer) {
        entry["properties"]["extends"] =
            json!({"type": "string", "description": "The id of an entry to start from."});
    }
    schema["allOf"][0] = json!({
        "type": "object",
        "properties": {
            "$schema": {"type": "string"},
            "format": {"type": "integer", "minimum": 1, "maximum": layer::FORMAT},
        },
        "additionalProperties": reference,
    });
    schema
}
