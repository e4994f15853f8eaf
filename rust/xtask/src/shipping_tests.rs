//! What a user does with TiGen's releases: unzip the addon, export a game, install the command.

use std::env::consts::{ARCH, OS};
use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};
use zip::ZipArchive;

use crate::build::{self, announce_extension, copy_folder};
use crate::godot::{Godot, run_headless};
use crate::{demo, package, root, target};

pub fn run(sh: &Shell, godot: &Godot) -> Result<()> {
    demo::headless(sh, godot)?;
    println!("test the_demo_runs ... ok");
    let project = tempfile::Builder::new().prefix("my gáme ").tempdir()?;
    let hash = unzipped_addon_plays_the_main_job(sh, godot, project.path())?;
    println!("test unzipped_addon_plays_the_main_job ... ok");
    exported_game_plays_it_too(sh, project.path(), &hash)?;
    println!("test exported_game_plays_it_too ... ok");
    command_installs_from_git(sh)?;
    println!("test command_installs_from_git ... ok\n4 passed, 0 failed");
    Ok(())
}

/// Returns the line that the game prints, which holds the hash that the zip's own command gives.
fn unzipped_addon_plays_the_main_job(sh: &Shell, godot: &Godot, project: &Path) -> Result<String> {
    ZipArchive::new(File::open(package::run()?)?)?.extract(project)?;
    let (tigen, _in_project) =
        (project.join(format!("{}/bin/{OS}-{ARCH}/tigen", build::ADDON)), sh.push_dir(project));
    cmd!(sh, "{tigen} init").quiet().ignore_stdout().run()?;
    copy_folder(&root().join("tests/shipping/game"), project)?;
    let result: Value = serde_json::from_str(
        &cmd!(sh, "{tigen} simulate maps/park.json --loadout slingers --json").read()?,
    )?;
    let line =
        format!("played {}", result["state_hash"].as_str().context("the result has a hash")?);

    announce_extension(project)?;
    godot.import(project)?;
    let log = godot.run(project, &[])?.clean()?;
    ensure!(log.contains(&line), "{log}\nthe game did not print {line:?}");
    Ok(line)
}

/// The preset selects only the scene, so the registries and the level come with the export plugin.
fn exported_game_plays_it_too(sh: &Shell, project: &Path, line: &str) -> Result<()> {
    let godot = Godot::unpacked(sh)?;
    let template = godot.export_template().context("Debian's Godot has no export template")?;
    let presets = project.join("export_presets.cfg");
    let architecture = if ARCH == "aarch64" { "arm64" } else { ARCH };
    let text = fs::read_to_string(&presets)?.replace("TEMPLATE", &template.to_string_lossy());
    fs::write(&presets, text.replace("ARCHITECTURE", architecture))?;

    let out = tempfile::tempdir()?;
    let game = out.path().join("game.bin");
    godot.run(project, &["--export-release", "Linux", &game.to_string_lossy()])?.clean()?;
    let mut command = Command::new(&game);
    command.current_dir(out.path());
    let log = run_headless(command, &[])?.clean()?;
    ensure!(log.contains(line), "{log}\nthe exported game did not print {line:?}");
    let pack = fs::read(game.with_extension("pck"))?;
    ensure!(!pack.windows(14).any(|bytes| bytes == b"not for player"), "other JSON was packed");

    let log = godot
        .run(project, &["--export-pack", "Web", &out.path().join("web.pck").to_string_lossy()])?
        .text;
    ensure!(
        log.contains("TiGen has no library for this platform"),
        "{log}\nthe export did not warn"
    );
    Ok(())
}

fn command_installs_from_git(sh: &Shell) -> Result<()> {
    let (prefix, url, cache) =
        (tempfile::tempdir()?, format!("file://{}", root().display()), target().join("install"));
    let prefix = prefix.path();
    cmd!(sh, "cargo install --quiet --locked --debug --git {url} --root {prefix} --target-dir {cache} tigen-cli").run()?;
    let _elsewhere = sh.push_dir(prefix);
    let levels = cmd!(sh, "{prefix}/bin/tigen list levels").read()?;
    ensure!(levels.contains("haven_meadow"), "the installed command has no built-in levels");
    Ok(())
}
