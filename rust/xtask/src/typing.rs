//! Has Godot compile all GDScript source with untyped declarations as errors.

use std::fs;

use anyhow::{Result, ensure};

use crate::build::{self, copy_folder};
use crate::demo::GAME;
use crate::godot::Godot;
use crate::root;

/// Each gets the addon too, whose scripts are checked with it.
const PROJECTS: [&str; 2] = [GAME, "examples/lantern_road"];

/// Godot leaves addons out of its warnings, by one setting before 4.6 and by another since.
const STRICT: &str = "[debug]
gdscript/warnings/untyped_declaration=2
gdscript/warnings/exclude_addons=false
gdscript/warnings/directory_rules={}
";

pub fn check(godot: &Godot) -> Result<()> {
    let script = root().join("tests/support/compile_all.gd");
    for source in PROJECTS {
        let project = tempfile::tempdir()?;
        let project = project.path();
        copy_folder(&root().join(source), project)?;
        build::install(project)?;
        fs::write(project.join("override.cfg"), STRICT)?;
        godot.import(project)?;
        let compile = || godot.run(project, &["--script", &script.to_string_lossy()])?.clean();
        ensure!(compile()?.contains("compiled "), "the scripts of {source} were not compiled");

        fs::write(project.join(build::ADDON).join("untyped.gd"), "extends Node\nvar count = 1\n")?;
        ensure!(compile().is_err(), "an untyped declaration in the addon went unnoticed");
        println!("test {source} is statically typed ... ok");
    }
    Ok(())
}
