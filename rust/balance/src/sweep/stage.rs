//! What plays a sweep's runs: TiGen's own battle, or the user's game.

use std::sync::OnceLock;

use serde::Serialize;
use tigen_data::{Battlefield, InputError};
use tigen_sim::BattleResult;

use super::{Plan, SweepError};
use crate::hosted::{Answer, HostedResult, HostedRun, Hosts};
use crate::{Prepared, Progress};

/// What a run came to. Both kinds have the same keys.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum RunResult {
    /// Of TiGen's own battle.
    Battle(Box<BattleResult>),
    /// Of the user's game.
    Hosted(Box<HostedResult>),
}

/// A variant, ready for any seed.
pub(super) enum Stage<'a> {
    Battle(Prepared),
    Hosted(&'a Hosts<'a>, HostedRun),
    /// Why none of its runs can be played.
    Broken(String),
}

/// What the first of the variants on one map leaves for the others.
#[derive(Default)]
pub(super) struct SharedMap {
    battlefield: OnceLock<Result<Battlefield, String>>,
    first: OnceLock<Prepared>,
}

impl<'a> Stage<'a> {
    pub fn new(plan: &Plan, variant: u64, map: &SharedMap, hosts: Option<&'a Hosts<'a>>) -> Self {
        let stage = match hosts {
            Some(hosts) => {
                plan.hosted_run(variant).map(|run| Self::Hosted(hosts, run)).map_err(text)
            }
            None => prepare(plan, variant, map).map(Self::Battle),
        };
        stage.unwrap_or_else(Self::Broken)
    }

    /// The outer error ends the sweep. The inner one is this run's alone.
    pub fn play(
        &self,
        seed: u64,
        progress: &Progress,
    ) -> Result<Result<RunResult, String>, SweepError> {
        Ok(match self {
            Self::Battle(prepared) => Ok(RunResult::Battle(prepared.play(seed).into())),
            Self::Hosted(hosts, run) => match hosts.play(&run.on_seed(seed), progress)? {
                Answer::Played(result) => Ok(RunResult::Hosted(result)),
                Answer::Failed(message) => Err(message),
                Answer::Refused(message) => return Err(InputError::new("adapter", message).into()),
            },
            Self::Broken(message) => Err(message.clone()),
        })
    }
}

pub(super) fn prepare(plan: &Plan, variant: u64, map: &SharedMap) -> Result<Prepared, String> {
    let setup = plan.setup(variant).map_err(text)?;
    let generate = || tigen_level::battlefield(&setup.level, &setup.registry).map_err(text);
    let scenario = setup.scenario(map.battlefield.get_or_init(generate).clone()?);
    let prepared = match map.first.get() {
        Some(first) => first.beside(scenario, setup.bot, setup.rollouts),
        None => Prepared::new(scenario, setup.bot, setup.rollouts),
    };
    let prepared = prepared.map_err(text)?;
    map.first.get_or_init(|| prepared.clone());
    Ok(prepared)
}

fn text(error: impl ToString) -> String {
    error.to_string()
}
