//! Building the library and the command, and putting them into the addon and into projects.

use std::env::consts::{ARCH, DLL_PREFIX, DLL_SUFFIX, EXE_SUFFIX, OS};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use walkdir::WalkDir;
use xshell::{Shell, cmd};

use crate::{root, target};

/// The addon's place in the checkout, and in any project.
pub const ADDON: &str = "addons/tigen";

pub fn run(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo build --locked --release --package tigen-godot --package tigen-cli").run()?;
    // One universal library serves both kinds of Mac.
    let platform = if OS == "macos" { OS.into() } else { format!("{OS}-{ARCH}") };
    let bin = root().join(ADDON).join("bin").join(platform);
    for name in [format!("{DLL_PREFIX}tigen_godot{DLL_SUFFIX}"), format!("tigen{EXE_SUFFIX}")] {
        copy_file(&target().join("release").join(&name), &bin.join(name))?;
    }
    install(&root().join("godot_project"))
}

/// The built `tigen` command.
pub fn command() -> PathBuf {
    target().join(format!("release/tigen{EXE_SUFFIX}"))
}

/// Copies the addon into a project. It is not linked, because links break on Windows.
pub fn install(project: &Path) -> Result<()> {
    let addon = project.join(ADDON);
    if addon.exists() {
        fs::remove_dir_all(&addon)?;
    }
    copy_folder(&root().join(ADDON), &addon)?;
    announce_extension(project)
}

/// Makes Godot load the extension from its first start. Otherwise a first import aborts:
/// <https://github.com/godotengine/godot/issues/111048>.
pub fn announce_extension(project: &Path) -> Result<()> {
    fs::create_dir_all(project.join(".godot"))?;
    Ok(fs::write(
        project.join(".godot/extension_list.cfg"),
        format!("res://{ADDON}/tigen.gdextension\n"),
    )?)
}

/// Every file under a folder, as paths within it, in order.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for entry in WalkDir::new(folder).sort_by_file_name() {
        let entry = entry?;
        if entry.file_type().is_file() {
            files.push(entry.path().strip_prefix(folder)?.into());
        }
    }
    Ok(files)
}

pub fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    files_in(from)?.iter().try_for_each(|file| copy_file(&from.join(file), &to.join(file)))
}

/// Copies by rename, since writing over a library crashes an editor that has it loaded.
pub fn copy_file(from: &Path, to: &Path) -> Result<()> {
    let draft = to.with_extension("part");
    fs::create_dir_all(to.parent().unwrap_or(to))
        .and_then(|()| fs::copy(from, &draft))
        .and_then(|_| fs::rename(&draft, to))
        .with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))
}
