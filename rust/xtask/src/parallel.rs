//! GNU parallel, with which the tests spread a sweep over shards.

use std::env::{join_paths, split_paths};

use anyhow::{Context, Result};
use xshell::{Shell, cmd};

use crate::cache;

/// Puts it on the shell's PATH, from Debian's package if this machine has none.
pub fn provide(sh: &Shell) -> Result<()> {
    // moreutils has another program of the same name.
    let version = cmd!(sh, "parallel --version").ignore_stderr().read().unwrap_or_default();
    if version.starts_with("GNU parallel") || cfg!(windows) {
        return Ok(());
    }
    let folder = cache().join("parallel");
    let bin = cmd!(sh, "bash rust/xtask/unpack-parallel {folder}").read().context(
        "GNU parallel was not found, and could not be unpacked with apt. Install the package \"parallel\"",
    )?;
    let path = sh.var_os("PATH").unwrap_or_default();
    sh.set_var("PATH", join_paths([bin.into()].into_iter().chain(split_paths(&path)))?);
    Ok(())
}
