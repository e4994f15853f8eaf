//! The tests that run inside a real Godot.

use std::path::Path;

use anyhow::{Result, ensure};
use tempfile::TempDir;

use crate::build::{self, copy_folder};
use crate::godot::Godot;
use crate::root;

/// Runs `tests/game/` as a game.
pub fn in_game(godot: &Godot, filter: &str) -> Result<()> {
    run(godot, project(godot)?.path(), &["res://run_game_tests.tscn"], filter)
}

/// Runs `tests/editor/` in the editor.
pub fn in_editor(godot: &Godot, filter: &str) -> Result<()> {
    run(godot, project(godot)?.path(), &["--editor"], filter)
}

/// An imported copy of `tests/` with the addon, which tests may write into.
pub fn project(godot: &Godot) -> Result<TempDir> {
    let project = tempfile::Builder::new().prefix("tigen tésts ").tempdir()?;
    copy_folder(&root().join("tests"), project.path())?;
    for other_project in ["bench", "hedgewatch", "shipping"] {
        std::fs::remove_dir_all(project.path().join(other_project))?;
    }
    build::install(project.path())?;
    // A project of its own, which this one must not import, and which has never been opened.
    let examples = project.path().join("examples");
    copy_folder(&root().join("examples/lantern_road"), &examples.join("lantern_road"))?;
    copy_folder(&root().join(build::ADDON), &examples.join("lantern_road").join(build::ADDON))?;
    std::fs::write(examples.join(".gdignore"), "")?;
    for page in build::files_in(&root().join("docs"))? {
        if page.extension().is_some_and(|extension| extension == "md") {
            let copy = project.path().join("manual").join(&page);
            build::copy_file(&root().join("docs").join(page), &copy)?;
        }
    }
    godot.import(project.path())?;
    Ok(project)
}

/// Runs a project's tests, and prints their report.
pub fn run(godot: &Godot, project: &Path, args: &[&str], filter: &str) -> Result<()> {
    let command = format!("--command={}", build::command().display());
    let filter = format!("--filter={filter}");
    let log =
        godot.run(project, &[args, &["--", "--run-tests", &command, &filter]].concat())?.clean()?;
    let report: Vec<_> =
        log.lines().filter(|line| line.starts_with("test ") || line.ends_with(" failed")).collect();
    let closed = report
        .last()
        .is_some_and(|line| line.ends_with(" passed, 0 failed") && !line.starts_with("0 "));
    ensure!(closed, "{log}\nthe tests did not reach their closing line");
    println!("{}", report.join("\n"));
    Ok(())
}
