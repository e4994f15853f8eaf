//! `tigen validate`.

use anyhow::{Result, bail};

use crate::context::{Context, Outcome};

#[derive(clap::Args)]
pub struct Args {}

pub fn run(_args: Args, _context: &Context) -> Result<Outcome> {
    bail!("not built yet")
}
