//! `tigen tune`.

use anyhow::Result;
use tigen_balance::tune;

use crate::arguments::{OutArgs, PlayArgs, TargetArgs, Written};
use crate::context::{Context, Outcome, read_level};
use crate::progress_bar::with_bar;

#[derive(clap::Args)]
#[command(mut_arg("seed", |arg| arg.help("Picks the seeds that are played [default: 0]")))]
pub struct Args {
    /// A level's id or file
    level: String,
    #[command(flatten)]
    out: OutArgs,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    target: TargetArgs,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let registry = context.registry_for(&args.level)?;
    let run = args.play.decode(args.level.as_str().into(), &registry)?;
    let target = registry.decode(&args.target.document())?;
    args.out.check(&args.out.out, Some(&args.level), context)?;
    let tuned =
        with_bar("Tuning", |progress| tune(&run, &target, &registry, &read_level, progress))?;
    let written = Written::to(&args.out.out, tuned)?;
    context.print(&written, || written.to_string())?;
    Ok(Outcome::done_if(written.tuned.met))
}
