//! Writing files: by rename, so that a failure never leaves half of one, and for people to read.

use std::io::{self, Write};
use std::path::Path;

use serde_json::Value;

/// Above this a float no longer tells neighbouring whole numbers apart.
pub(crate) const EXACT_FLOAT_LIMIT: f64 = (1u64 << 53) as f64;

/// Writes `bytes` beside `path` and renames the result into place, making folders as needed.
pub fn write_file(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let write = || {
        let folder = path.parent().unwrap_or(path);
        std::fs::create_dir_all(folder)?;
        // Opened as any file is, since a temporary file's permissions would shut out other users.
        let mut file =
            tempfile::Builder::new().make_in(folder, |name| std::fs::File::create_new(name))?;
        file.write_all(bytes)?;
        file.persist(path)?;
        Ok(())
    };
    write().map_err(|error: io::Error| {
        io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
    })
}

/// JSON laid out as a person would write it: what fits on a line stands on one.
pub fn pretty_json(value: &Value) -> String {
    format!("{}\n", lay_out(value, 0))
}

/// The same JSON with `3` for each `3.0`, which is how Godot and serde write whole numbers.
pub fn without_decimal_points(value: Value) -> Value {
    match value {
        Value::Array(items) => items.into_iter().map(without_decimal_points).collect(),
        Value::Object(fields) => {
            fields.into_iter().map(|(key, item)| (key, without_decimal_points(item))).collect()
        }
        _ => match value.as_f64().filter(|_| value.is_f64()) {
            Some(float) if float.fract() == 0.0 && float.abs() <= EXACT_FLOAT_LIMIT => {
                (float as i64).into()
            }
            _ => value,
        },
    }
}

fn lay_out(value: &Value, depth: usize) -> String {
    const LINE_WIDTH: usize = 80;
    let (open, items, close): (_, Vec<_>, _) = match value {
        Value::Array(items) => {
            ('[', items.iter().map(|item| lay_out(item, depth + 1)).collect(), ']')
        }
        Value::Object(fields) => {
            let field = |(key, item): (&String, _)| {
                format!("{}: {}", Value::from(&**key), lay_out(item, depth + 1))
            };
            ('{', fields.iter().map(field).collect(), '}')
        }
        _ => return value.to_string(),
    };
    let (line, indent) = (items.join(", "), "  ".repeat(depth));
    if items.is_empty()
        || depth > 0 && indent.len() + line.len() <= LINE_WIDTH && !line.contains('\n')
    {
        return format!("{open}{line}{close}");
    }
    format!("{open}\n{indent}  {}\n{indent}{close}", items.join(&format!(",\n{indent}  ")))
}
