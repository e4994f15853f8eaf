//! `tigen campaign`.

use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use serde_json::json;
use tigen_balance::campaign::{CampaignReport, Options, own_campaigns, play_campaign};
use tigen_balance::report::{PAGE_FILE, ReportFolder, Summary, campaign};
use tigen_data::battle::Run;
use tigen_data::{Document, Registry};

use super::analyze::where_to_read;
use crate::context::{Context, Outcome};
use crate::progress_bar::with_bar;

#[derive(clap::Args)]
pub struct Args {
    /// A campaign's id [default: the project's own, or else main]
    campaign: Option<String>,
    /// The folder for report.html [default: print the findings only]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// Who stands in for the player: kill_zone, adaptive or planner
    #[arg(long, value_name = "ID", default_value = Options::default().bot.name())]
    bot: String,
    /// How many players of each spending style set out
    #[arg(long, value_name = "N", default_value_t = Options::default().players)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=1000))]
    players: u64,
    /// The first player's seed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Leave out what each warden is worth on each level, which takes most of the time
    #[arg(long)]
    quick: bool,
}

#[derive(Serialize)]
struct Output<'a> {
    verdict: &'a Summary,
    report: Option<&'a PathBuf>,
    #[serde(flatten)]
    figures: &'a CampaignReport,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let registry = context.registry(None)?;
    let chosen = registry.campaign(args.campaign.as_deref().or(own_campaign(&registry)))?;
    let typed =
        Document::from_value("the command line", json!({"bot": args.bot, "seed": args.seed}));
    let Run { bot, seed, .. } = registry.decode(&typed)?;
    let folder = args.out.map(|out| ReportFolder::open(&out, &[PAGE_FILE])).transpose()?;
    let options = Options { bot, seed, players: args.players, wardens: !args.quick };
    let figures =
        &with_bar("Playing", |progress| play_campaign(chosen, &registry, options, progress))?;
    let write = |folder: ReportFolder| folder.write(PAGE_FILE, campaign::page(figures).as_bytes());
    let (verdict, report) = (&campaign::summary(figures), folder.map(write).transpose()?);
    context.print(&Output { verdict, report: report.as_ref(), figures }, || {
        let title = format!("{}, played by {}", figures.campaign, bot.name());
        format!("{title}\n\n{verdict}\n{}", where_to_read(report.as_deref()))
    })?;
    Ok(Outcome::Done)
}

/// The campaign that the project has added or changed, if there is just one.
fn own_campaign(registry: &Registry) -> Option<&str> {
    let mut own = own_campaigns(registry);
    own.next().filter(|_| own.next().is_none()).map(|(id, _)| id)
}
