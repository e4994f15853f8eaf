//! The zip that users unpack into their project.

use std::fs::{self, File};
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::build::{ADDON, files_in};
use crate::{root, target};

/// Packs `addons/tigen/` as it stands, with the licence and the manual inside it, where they
/// cannot replace a project's own.
pub fn run() -> Result<PathBuf> {
    let path = target().join(format!("package/tigen-{}.zip", env!("CARGO_PKG_VERSION")));
    fs::create_dir_all(target().join("package"))?;
    let mut zip = ZipWriter::new(File::create(&path)?);

    let addon = files_in(&root().join(ADDON))?
        .into_iter()
        .map(|file| (root().join(ADDON).join(&file), file));
    let manual =
        files_in(&root().join("docs"))?.into_iter().map(|file| PathBuf::from("docs").join(file));
    let papers = manual.chain(["LICENSE", "README.md", "CHANGELOG.md"].map(PathBuf::from));
    for (source, name) in addon.chain(papers.map(|file| (root().join(&file), file))) {
        let mode = if name.starts_with("bin") { 0o755 } else { 0o644 };
        let options = SimpleFileOptions::default().unix_permissions(mode);
        zip.start_file_from_path(PathBuf::from(ADDON).join(name), options)?;
        zip.write_all(&fs::read(source)?)?;
    }
    // Keeps Godot from importing the manual's pictures into every game.
    zip.start_file(format!("{ADDON}/docs/.gdignore"), SimpleFileOptions::default())?;
    zip.finish()?;
    Ok(path)
}
