//! `tigen find`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use serde_json::{Number, Value, json};
use tigen_balance::find;
use tigen_data::target::Search;

use crate::arguments::{OutArgs, PlayArgs, TargetArgs, Written, given, number};
use crate::context::{Context, Outcome, read_level};
use crate::progress_bar::with_bar;

#[derive(clap::Args)]
#[command(mut_arg("seed", |arg| arg.help("Picks which levels are found [default: 0]")))]
#[command(mut_arg("tier", |arg| arg.help("The tier of --like to start from [default: 1]")))]
pub struct Args {
    #[command(flatten)]
    out: OutArgs,
    /// How many levels. Several are numbered, as in FILE_1.json [default: 1]
    #[arg(long, value_name = "N", value_parser = number)]
    count: Option<Number>,
    /// Their biome [default: that of --like, else any]
    #[arg(long, value_name = "ID")]
    biome: Option<String>,
    /// The shapes of road to choose from, such as zigzag,split [default: all but custom]
    #[arg(long, value_name = "SHAPES", value_delimiter = ',')]
    shape: Option<Vec<String>>,
    /// A warden that should do more for the player than any other that they own
    #[arg(long, value_name = "ID", alias = "favors")]
    favours: Option<String>,
    /// A level whose size, rules and composer the new ones share [default: {}]
    #[arg(long, value_name = "LEVEL")]
    like: Option<String>,
    #[command(flatten)]
    play: PlayArgs,
    #[command(flatten)]
    target: TargetArgs,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let registry = context.registry_for(args.like.as_deref().unwrap_or_default())?;
    let run = args.play.decode(args.like.as_deref().map_or(json!({}), Value::from), &registry)?;
    let search = given(json!({
        "target": args.target.document().value,
        "count": args.count,
        "biome": args.biome,
        "shapes": args.shape,
        "favours": args.favours,
    }));
    let search: Search = registry.decode(&search)?;
    let files = numbered(&args.out.out, search.count);
    files.iter().try_for_each(|file| args.out.check(file, args.like.as_deref(), context))?;

    let found =
        with_bar("Searching", |progress| find(&run, &search, &registry, &read_level, progress))?;
    let levels = files.iter().zip(found).map(|(file, tuned)| Written::to(file, tuned));
    let levels = levels.collect::<Result<Vec<_>>>()?;
    let met = levels.iter().all(|level| level.tuned.met);
    context.print(&json!({"met": met, "levels": levels}), || {
        Vec::from_iter(levels.iter().map(ToString::to_string)).join("\n\n")
    })?;
    Ok(Outcome::done_if(met))
}

fn numbered(file: &Path, count: u32) -> Vec<PathBuf> {
    let with_number = |number| {
        let mut name = file.file_stem().unwrap_or_default().to_owned();
        name.push(format!("_{number}."));
        name.push(file.extension().unwrap_or("json".as_ref()));
        file.with_file_name(name)
    };
    if count == 1 { vec![file.into()] } else { (1..=count).map(with_number).collect() }
}
