//! Formatters and linters, for Rust and for GDScript.

use std::path::PathBuf;

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::cache;

const GDTOOLKIT_VERSION: &str = "4.5.0";

/// The yardstick is linted but not formatted: it has to stay as it is, byte for byte.
const YARDSTICK: &str = "tests/bench/baseline/battle.gd";

pub fn check(sh: &Shell) -> Result<()> {
    let (tools, scripts) = (gdtoolkit(sh)?, &scripts(sh)?);
    cmd!(sh, "cargo fmt --all --check").run()?;
    cmd!(sh, "{tools}/gdformat --check {scripts...}").quiet().run()?;
    cmd!(sh, "{tools}/gdlint {scripts...} {YARDSTICK}").quiet().run()?;
    Ok(cmd!(sh, "cargo clippy --locked --workspace --all-targets -- --deny warnings").run()?)
}

pub fn format(sh: &Shell) -> Result<()> {
    let (tools, scripts) = (gdtoolkit(sh)?, scripts(sh)?);
    cmd!(sh, "cargo fmt --all").run()?;
    Ok(cmd!(sh, "{tools}/gdformat {scripts...}").quiet().run()?)
}

fn scripts(sh: &Shell) -> Result<Vec<String>> {
    let files = cmd!(sh, "git ls-files --cached --others --exclude-standard *.gd").read()?;
    Ok(files
        .lines()
        .filter(|file| *file != YARDSTICK && sh.path_exists(file))
        .map(Into::into)
        .collect())
}

/// The folder that holds gdformat and gdlint, which are installed on first use.
fn gdtoolkit(sh: &Shell) -> Result<PathBuf> {
    let venv = cache().join(format!("gdtoolkit-{GDTOOLKIT_VERSION}"));
    let (python, bin) = if cfg!(windows) { ("python", "Scripts") } else { ("python3", "bin") };
    let bin = venv.join(bin);
    if !bin.join("gdlint").with_extension(std::env::consts::EXE_EXTENSION).exists() {
        cmd!(sh, "{python} -m venv {venv}").run().context("gdtoolkit needs Python 3 with venv")?;
        cmd!(sh, "{bin}/pip install --quiet gdtoolkit=={GDTOOLKIT_VERSION}").run()?;
    }
    Ok(bin)
}
