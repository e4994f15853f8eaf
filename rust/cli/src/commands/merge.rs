//! `tigen merge`.

use std::path::PathBuf;

use anyhow::Result;
use tigen_balance::sweep::{SUMMARY_FILE, merge};

use super::sweep::tell;
use crate::context::{Context, Outcome};
use crate::progress_bar::with_bar;

#[derive(clap::Args)]
pub struct Args {
    /// The folder of each shard, in any order
    #[arg(required = true, value_name = "DIR")]
    shards: Vec<PathBuf>,
    /// The folder for the whole sweep's runs.csv, summary.json and report.html
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// Replace the results of a different sweep in that folder
    #[arg(long)]
    fresh: bool,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    context.keep_out_of_registries(&args.out.join(SUMMARY_FILE))?;
    let overview =
        with_bar("Merge", |progress| merge(&args.shards, &args.out, args.fresh, progress))?;
    tell(&overview, &args.out, 0, context)
}
