//! The README's first command.

use std::env::{consts::OS, var_os};

use anyhow::Result;
use xshell::Shell;

use crate::godot::Godot;
use crate::{build, root, target};

/// The game, within the checkout.
pub const GAME: &str = "godot_project";

/// Lets a bot play headless, and then opens the game if there is a display.
pub fn run(sh: &Shell) -> Result<()> {
    let godot = Godot::find(sh)?;
    headless(sh, &godot)?;
    if has_display() {
        println!("Opening the game");
        godot.open(&root().join(GAME))?;
    }
    Ok(())
}

pub fn headless(sh: &Shell, godot: &Godot) -> Result<()> {
    build::run(sh)?;
    let project = root().join(GAME);
    godot.import(&project)?;
    let picture = target().join("demo.png");
    print!("{}", godot.run(&project, &["--", "--picture", &picture.to_string_lossy()])?.clean()?);
    Ok(())
}

/// Windows and macOS always have one, but on a CI machine nobody would close the window.
fn has_display() -> bool {
    let is_set = |name| var_os(name).is_some_and(|value| !value.is_empty());
    !is_set("CI") && (OS != "linux" || is_set("DISPLAY") || is_set("WAYLAND_DISPLAY"))
}
