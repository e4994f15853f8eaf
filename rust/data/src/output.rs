//! Writing files so that a failure never leaves half of one.

use std::io::{self, Write};
use std::path::Path;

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
