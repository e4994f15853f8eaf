//! Campaigns, and the careers of their players.

use anyhow::ensure;
use serde_json::{Value, json};
use tigen_data::campaign::{Campaign, Career};
use tigen_data::declare::Declared;
use tigen_data::{Document, Registry};

use crate::samples::tiny_level;
use crate::{Project, Values, try_cases};

const LEVELS: [&str; 4] = ["a", "b", "c", "d"];

#[test]
fn campaigns() {
    try_cases("campaigns", 20, |values, project| {
        start(values, project);
        let command = format!(
            "campaign --players 1 --out out{}",
            if values.rarely() { "" } else { " --quick" }
        );
        Ok(project.run_validated("validate", &command)?.is_some())
    });
}

#[test]
fn any_career_can_be_played_to_the_end() {
    try_cases("careers", 40, |values, project| {
        start(values, project);
        let counts = |values: &mut Values| values.of(&Vec::<u32>::kind());
        let wins = json!({"a": counts(values), "c": counts(values), "gone": counts(values)});
        let mut saved = json!({"wins": wins, "talents": []});
        values.disturb(&Career::kind(), &mut saved);
        let is_valid = project.write("career.json", saved).run("validate career.json")?.status == 0;

        let Ok(registry) = Registry::with_folder(&project.path("registries")) else {
            return Ok(false);
        };
        let decoded = registry.decode::<Career>(&Document::read(&project.path("career.json"))?);
        ensure!(decoded.is_ok() == is_valid, "validate disagrees with {decoded:?}");
        let (Ok(mut career), campaign) = (decoded, registry.campaign(None)?) else {
            return Ok(false);
        };
        for _ in campaign.stages.iter().flat_map(|stage| stage.steps()) {
            let Some(step) = career.next_step(campaign, &registry) else { break };
            let before = career.tokens_earned(campaign);
            career.win(campaign, &step.stage.level, step.tier)?;
            ensure!(career.tokens_earned(campaign) == before + u64::from(step.terms.tokens));
            let _ = career.buy(campaign, &registry, &values.id("talents"));
        }
        ensure!(career.next_step(campaign, &registry).is_none(), "it does not end: {career:?}");
        let reread = registry.decode::<Career>(&Document::from_value("saved", career.to_json()))?;
        ensure!(reread == career);
        Ok(true)
    });
}

/// A project with its own few levels, and a disturbed campaign of them.
fn start(values: &mut Values, project: &Project) {
    project.write("registries/project.json", json!({"builtin": {"levels": false}}));
    for id in LEVELS {
        project.write(&format!("registries/levels/{id}.json"), tiny_level(values));
    }
    values.own_ids = Some(("levels", LEVELS.into()));
    let mut stage = |level: &str| -> Value {
        let first = json!({"tokens": 2, "unlocks": [values.id("wardens")]});
        json!({"level": level, "tiers": [first, {"loadout": values.id("loadouts")}]})
    };
    let (stages, folly) = (["a", "b"].map(&mut stage), stage("c"));
    let mut campaign =
        json!({"starting_wardens": [values.id("wardens")], "stages": stages, "folly": folly});
    for _ in 0..values.one_of(&[1, 2]) {
        values.disturb(&Campaign::kind(), &mut campaign);
    }
    project.write("registries/campaign_registry.json", json!({"mine": campaign}));
}
