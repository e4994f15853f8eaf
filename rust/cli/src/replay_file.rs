//! Saving a replay where the user says.

use std::path::Path;

use anyhow::{Result, ensure};
use tigen_data::battle::Replay;
use tigen_data::output::write_file;
use tigen_sim::Battle;

use crate::context::Context;

/// Replaces no file but a replay, and writes none that could not be read again.
pub fn save_replay(file: &Path, battle: &Battle, context: &Context) -> Result<()> {
    let name = file.display();
    context.keep_out_of_registries(file)?;
    let is_free = file.metadata().map_or(true, |old| old.len() == 0);
    ensure!(
        is_free || Replay::read(file).is_ok_and(|old| Replay::is_in(&old)),
        "{name} is there already, and is not a replay; give --replay another name"
    );
    let bytes = serde_json::to_vec(&battle.save())?;
    Replay::check_size(&name.to_string(), bytes.len())?;
    Ok(write_file(file, &bytes)?)
}
