//! `tigen margin`.

use anyhow::Result;
use tigen_balance::{MARGIN_SEEDS, Margin, margin};

use crate::arguments::RunArgs;
use crate::context::{Context, Outcome};

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    run: RunArgs,
    /// How many seeds to play at each multiplier, counting up from --seed
    #[arg(long, value_name = "N", default_value_t = MARGIN_SEEDS)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=100_000))]
    seeds: u64,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let setup = args.run.resolve(context)?;
    let found = margin(&setup.prepare()?, setup.seed..setup.seed + args.seeds);
    context.print(&found, || describe(&found))?;
    Ok(Outcome::Done)
}

fn describe(&Margin { ref level, bot, margin, lost_at, seeds, .. }: &Margin) -> String {
    let most = format!("most of {seeds} runs");
    let (figure, meaning) = match lost_at {
        None => (
            format!("{margin:.2} or more"),
            format!("It wins {most} at the most HP that was tried."),
        ),
        Some(least) if margin == 0.0 => (
            "0".into(),
            format!("It loses {most} even at {:.1}% of the enemies' HP.", 100.0 * least),
        ),
        Some(_) => (
            format!("{margin:.2}"),
            format!("It wins {most} with enemies at up to {:.0}% of their HP.", 100.0 * margin),
        ),
    };
    format!("{level}, played by {}: margin {figure}\n{meaning}", bot.name())
}
