//! `tigen replay`.

use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;
use serde_json::json;
use tigen_data::battle::Replay;
use tigen_sim::{Battle, BattleResult, ReplayError};

use crate::battle_text::summary;
use crate::context::{Context, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// A replay, as `tigen simulate --replay` saves it
    file: PathBuf,
}

#[derive(Serialize)]
struct Verified<'a> {
    verified: bool,
    #[serde(flatten)]
    result: &'a BattleResult,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let document = Replay::read(&args.file)?;
    let replay = Replay::decode(&document)?;
    match Battle::restore(&replay) {
        Ok(battle) => {
            let (result, count) = (&battle.result(), replay.checkpoints.len());
            context.print(&Verified { verified: true, result }, || {
                format!(
                    "{}, verified at all {count} checkpoints\n{}",
                    result.level,
                    summary(result)
                )
            })?;
            Ok(Outcome::Done)
        }
        Err(ReplayError::Mismatch(mismatch)) => {
            context.print(&json!({"verified": false, "mismatch": mismatch}), || {
                format!("The replay does not match its recording: {mismatch}")
            })?;
            Ok(Outcome::NotMet)
        }
        Err(ReplayError::Invalid(problem)) => Err(document.error(vec![problem]).into()),
    }
}
