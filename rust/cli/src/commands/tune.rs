//! `tigen tune`.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use serde::Serialize;
use serde_json::{Value, json};
use tigen_balance::{Tuned, tune};
use tigen_data::output::{pretty_json, write_file};
use tigen_data::{Document, LevelSpec};

use super::simulate::{PlayArgs, given};
use crate::context::{Context, Outcome};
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

/// The arguments that describe a target.
#[derive(clap::Args)]
#[command(next_help_heading = "Target")]
pub struct TargetArgs {
    /// The share of runs that are won, as 0.6 or 60% [default: 0.6, or 1 with --lives-remaining]
    #[arg(long, value_name = "P", value_parser = share)]
    win_rate: Option<f64>,
    /// How far the win rate may miss [default: 0.1]
    #[arg(long, value_name = "P", value_parser = share, conflicts_with = "margin")]
    tolerance: Option<f64>,
    /// Aim for this margin, within 5%, in place of a win rate
    #[arg(long, value_name = "FACTOR", value_parser = finite, conflicts_with = "win_rate")]
    margin: Option<f64>,
    /// The mean length of the runs that are won, within 10%
    #[arg(long, value_name = "SECONDS", value_parser = finite)]
    duration: Option<f64>,
    /// The mean lives left in the runs that are won, within a tenth of those at the start
    #[arg(long, value_name = "N", value_parser = finite, visible_alias = "lives-left")]
    lives_remaining: Option<f64>,
    /// A weaker loadout, which may win at most one run in ten
    #[arg(long, value_name = "ID")]
    must_lose: Option<String>,
    /// Let the starting gold change too
    #[arg(long)]
    change_gold: bool,
    /// How many fresh seeds confirm the result [default: 200]
    #[arg(long, value_name = "N")]
    seeds: Option<u64>,
}

/// Where levels are written.
#[derive(clap::Args)]
pub struct OutArgs {
    /// The level file to write
    #[arg(long, value_name = "FILE")]
    pub out: PathBuf,
    /// Replace the file even if it is the level that was read, or one that TiGen did not write
    #[arg(long)]
    force: bool,
}

/// A level that has been written.
#[derive(Serialize)]
pub struct Written {
    file: String,
    #[serde(flatten)]
    pub tuned: Tuned,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let registry = context.registry_for(&args.level)?;
    let run = args.play.decode(args.level.as_str().into(), &registry)?;
    let target =
        registry.decode(&Document::from_value("the command line", args.target.to_json()))?;
    args.out.check(&args.out.out, Some(&args.level))?;
    let read = |file: &str| Document::read(Path::new(file));
    let tuned = with_bar("Tuning", |progress| tune(&run, &target, &registry, &read, progress))?;
    let written = Written::to(&args.out.out, tuned)?;
    context.print(&written, || written.to_string())?;
    Ok(if written.tuned.met { Outcome::Done } else { Outcome::NotMet })
}

impl TargetArgs {
    pub fn to_json(&self) -> Value {
        given(json!({
            "win_rate": self.win_rate,
            "tolerance": self.tolerance,
            "margin": self.margin,
            "duration_seconds": self.duration,
            "lives_remaining": self.lives_remaining,
            "must_lose": self.must_lose,
            "change_gold": self.change_gold,
            "seeds": self.seeds,
        }))
    }
}

impl OutArgs {
    /// Refuses, before any work is done, a file whose loss the user may not have meant.
    pub fn check(&self, file: &Path, source: Option<&str>) -> Result<()> {
        let name = file.display();
        if file.is_dir() {
            bail!("{name} is a folder; --out names a level file");
        }
        if self.force || !file.exists() {
            return Ok(());
        }
        if source
            .is_some_and(|source| Path::new(source).canonicalize().ok() == file.canonicalize().ok())
        {
            bail!("{name} is the level that is read; give another --out, or --force to replace it");
        }
        if !has_our_layout(file) {
            bail!(
                "{name} is not a level that TiGen wrote; give another --out, or --force to replace it"
            );
        }
        Ok(())
    }
}

impl Written {
    pub fn to(file: &Path, tuned: Tuned) -> Result<Self> {
        let id = file.file_stem().unwrap_or_default().to_string_lossy();
        write_file(file, tuned.level.file_text(&id).as_bytes())?;
        Ok(Self { file: file.display().to_string(), tuned })
    }
}

impl std::fmt::Display for Written {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{}\n\nWrote {}", self.tuned, self.file)
    }
}

/// Whether a file is a level that is laid out, to the byte, as TiGen writes one.
fn has_our_layout(file: &Path) -> bool {
    let Ok(Document { value, .. }) = Document::read(file) else { return false };
    let is_level = value.as_object().is_some_and(|fields| {
        fields.contains_key("format")
            && fields.keys().all(|key| LevelSpec::group().field(key).is_some())
    });
    is_level && std::fs::read(file).is_ok_and(|bytes| bytes == pretty_json(&value).as_bytes())
}

fn share(text: &str) -> Result<f64, String> {
    let share = match text.trim().strip_suffix('%') {
        Some(percent) => finite(percent)? / 100.0,
        None => finite(text)?,
    };
    let hint = || "expected a share from 0 to 1, such as 0.6, or a percentage such as 60%".into();
    (0.0..=1.0).contains(&share).then_some(share).ok_or_else(hint)
}

/// JSON has no NaN or infinity, so they would otherwise read as left out.
fn finite(text: &str) -> Result<f64, String> {
    text.trim()
        .parse()
        .ok()
        .filter(|number: &f64| number.is_finite())
        .ok_or("expected a number".into())
}
