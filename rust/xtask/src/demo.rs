//! The README's first command.

use anyhow::Result;
use xshell::Shell;

use crate::godot::Godot;
use crate::{build, root, target};

pub fn run(sh: &Shell) -> Result<()> {
    let godot = Godot::find(sh)?;
    build::run(sh)?;
    let project = root().join("godot_project");
    godot.import(&project)?;
    let picture = target().join("demo.png");
    print!("{}", godot.run(&project, &["--", "--picture", &picture.to_string_lossy()])?.clean()?);
    Ok(())
}
