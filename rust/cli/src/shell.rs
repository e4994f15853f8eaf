//! Commands that are printed for the user to type.

use std::path::Path;

/// A folder as one word of a command: for a POSIX shell, or on Windows for PowerShell.
pub fn quoted(folder: &Path) -> String {
    let path = folder.to_string_lossy();
    let path = if path.starts_with('-') { format!("./{path}") } else { path.into() };
    let is_plain =
        |c: char| c.is_ascii_alphanumeric() || "/._-:".contains(c) || (cfg!(windows) && c == '\\');
    if path.chars().all(is_plain) {
        return path;
    }
    format!("'{}'", path.replace('\'', if cfg!(windows) { "''" } else { r"'\''" }))
}
