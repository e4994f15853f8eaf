//! From a run to the level, the rules and the player that it stands for.

use std::collections::BTreeMap;
use std::sync::Arc;

use tigen_data::battle::{
    BotKind, Enemy, LevelOverrides, Loadout, Modifier, NameOr, Rules, Run, Scenario, Warden, Wave,
};
use tigen_data::declare::Patch;
use tigen_data::level::ReadLevel;
use tigen_data::{Battlefield, Id, InputError, LevelSpec, Problem, Registry};

use crate::set::Changes;
use crate::{PrepareError, Prepared, compose};

/// A run with everything looked up and applied. Nothing is generated yet.
#[derive(Clone, Debug)]
pub struct Setup {
    /// The level at the run's tier, with `set` and `level_overrides` applied and its waves written out.
    pub level: LevelSpec,
    /// Which of its tiers that is.
    pub tier: u32,
    /// The registry, with `set` applied.
    pub registry: Arc<Registry>,
    /// What the player owns.
    pub profile: Loadout,
    /// The id of that loadout, if it is one of the registry's as it stands.
    pub loadout: Option<Id<Loadout>>,
    /// The run's multipliers.
    pub multipliers: Modifier,
    /// Who plays.
    pub bot: BotKind,
    /// The planner's effort.
    pub rollouts: u32,
    /// The run's seed.
    pub seed: u64,
    /// What errors call the level.
    origin: String,
}

impl Setup {
    /// Resolves a run that `registry` decoded. Values apply in this order: registry, level, tier,
    /// `set`, `level_overrides`, and then talents, edicts and multipliers.
    pub fn resolve(
        run: &Run,
        registry: &Registry,
        read_level: ReadLevel<'_>,
    ) -> Result<Self, InputError> {
        Self::resolve_variant(run, &Patch::default(), registry, read_level)
    }

    /// The same, with a sweep's values on top of the run's `set`.
    pub(crate) fn resolve_variant(
        run: &Run,
        values: &Patch,
        registry: &Registry,
        read_level: ReadLevel<'_>,
    ) -> Result<Self, InputError> {
        let changes = Changes::new(&[&run.set, values])?;
        let changed = Arc::new(changes.registry(registry)?);
        let run = changes.run(run, &changed)?;
        let (origin, level) = level_of(&run, &changed, read_level)?;
        let refuse = |problems| InputError { origin: origin.clone(), problems };

        let player = (run.player_profile.clone())
            .unwrap_or_else(|| or_default(level.intended_loadout(run.tier), &changed));
        let (loadout, owned) = match player {
            NameOr::Name(id) => (Some(id.clone()), changed[&id].clone()),
            NameOr::Inline(profile) => (None, *profile),
        };
        let profile = changes.profile(owned.clone(), &changed)?;

        let mut level =
            changes.level(at_tier(level, run.tier, &changed).map_err(refuse)?, &changed)?;
        override_rules(&mut level.rules, &run.level_overrides);
        // From the enemies as they were, or the budget would undo a change to one of them.
        write_out_waves(&mut level, registry).map_err(|problem| refuse(vec![problem]))?;
        let setup = Self {
            level,
            tier: run.tier,
            loadout: loadout.filter(|_| profile == owned),
            profile,
            registry: changed,
            multipliers: Modifier {
                multiply: run.level_overrides.multipliers,
                ..Modifier::default()
            },
            bot: run.bot,
            rollouts: run.rollouts,
            seed: run.seed,
            origin,
        };
        if setup.wardens().next().is_none() {
            return Err(setup.error(setup.why_no_wardens()));
        }
        Ok(setup)
    }

    /// The same run on another level. Its waves are composed if it has none.
    pub(crate) fn on_level(&self, mut level: LevelSpec) -> Result<Self, InputError> {
        write_out_waves(&mut level, &self.registry).map_err(|problem| self.error(problem))?;
        Ok(Self { level, ..self.clone() })
    }

    /// What errors call the level.
    pub fn origin(&self) -> &str {
        &self.origin
    }

    /// Generates the battlefield, and works out all that battles on it share.
    pub fn prepare(&self) -> Result<Prepared, PrepareError> {
        let battlefield = tigen_level::battlefield(&self.level, &self.registry)?;
        Prepared::new(self.scenario(battlefield), self.bot, self.rollouts)
            .map_err(|problem| self.error(problem).into())
    }

    /// All that a battle of this setup depends on, when it is fought on `battlefield`.
    pub fn scenario(&self, battlefield: Battlefield) -> Scenario {
        let (level, registry) = (&self.level, &*self.registry);
        let talents = self.profile.talents.iter().flat_map(|id| &registry[id].modifiers);
        let edicts = level.rules.edicts.iter().flat_map(|id| &registry[id].modifiers);
        let waves = level.waves.clone().unwrap_or_default();
        Scenario {
            name: level.name.clone(),
            registries: registry.sources.clone(),
            map: map_settings(level, registry),
            battlefield,
            building: level.building.clone(),
            rules: level.rules.clone(),
            wardens: self.wardens().map(|id| (id.clone(), registry[id].clone())).collect(),
            enemies: enemies_of(&waves, registry),
            waves,
            modifiers: talents.chain(edicts).chain([&self.multipliers]).cloned().collect(),
        }
    }

    /// The wardens that the player owns and the level allows.
    fn wardens(&self) -> impl Iterator<Item = &Id<Warden>> {
        let lists = [&self.profile.wardens, &self.level.rules.allowed_wardens];
        let listed =
            move |id: &&Id<Warden>| lists.into_iter().flatten().all(|ids| ids.contains(id));
        self.registry.wardens.keys().filter(listed)
    }

    fn why_no_wardens(&self) -> Problem {
        match (&self.profile.wardens, &self.level.rules.allowed_wardens) {
            (Some(owned), Some(allowed)) => Problem::at(
                "rules.allowed_wardens",
                format!(
                    "allows only {allowed:?}, and the player owns only {owned:?}; choose another loadout"
                ),
            ),
            _ => Problem::at("", "there is no warden to build; add one to warden_registry.json"),
        }
    }

    fn error(&self, problem: Problem) -> InputError {
        InputError { origin: self.origin.clone(), problems: vec![problem] }
    }
}

/// A run's level as it is given, with what errors call it.
pub(crate) fn level_of(
    run: &Run,
    registry: &Registry,
    read_level: ReadLevel<'_>,
) -> Result<(String, LevelSpec), InputError> {
    Ok(match &run.level {
        NameOr::Name(name) => (name.clone(), registry.level(name, read_level)?),
        NameOr::Inline(level) => ("level".into(), LevelSpec::clone(level)),
    })
}

/// The run of one tier of a level with a loadout. With none, the player is the project's default one,
/// whatever the level expects.
pub fn tier_run(level: &str, tier: u32, loadout: Option<&Id<Loadout>>, registry: &Registry) -> Run {
    let player_profile = Some(or_default(loadout, registry));
    Run { level: NameOr::Name(level.into()), tier, player_profile, ..Run::default() }
}

/// A loadout, or else the project's default, or else a player who owns every warden.
fn or_default(loadout: Option<&Id<Loadout>>, registry: &Registry) -> NameOr<Id<Loadout>, Loadout> {
    let loadout = loadout.or(registry.project.default_loadout.as_ref());
    loadout.cloned().map_or_else(|| NameOr::Inline(Box::default()), NameOr::Name)
}

fn write_out_waves(level: &mut LevelSpec, registry: &Registry) -> Result<(), Problem> {
    if level.waves.is_none() {
        let waves = compose(&level.composer, level.seed, registry);
        level.waves = Some(waves.map_err(|problem| problem.under("composer"))?);
    }
    Ok(())
}

fn map_settings(level: &LevelSpec, registry: &Registry) -> Patch {
    let LevelSpec { seed, width, height, cell_size, path, river, scenery, building, .. } = level;
    let settings = serde_json::json!({
        "biome": level.biome_id(registry), "seed": seed, "width": width, "height": height,
        "cell_size": cell_size, "path": path, "river": river, "scenery": scenery, "building": building,
    });
    serde_json::from_value(settings).unwrap_or_default()
}

fn at_tier(level: LevelSpec, tier: u32, registry: &Registry) -> Result<LevelSpec, Vec<Problem>> {
    let Some(index) = (tier as usize).checked_sub(2) else { return Ok(level) };
    let Some(patch) = level.tiers.get(index) else {
        let last = level.tiers.len() + 1;
        return Err(vec![Problem::at(
            "tiers",
            format!("there is no tier {tier}; the last is {last}"),
        )]);
    };
    registry.patched(&level, patch.0.clone().into()).map_err(|problems| {
        problems.into_iter().map(|problem| problem.under(format!("tiers.{index}"))).collect()
    })
}

fn override_rules(rules: &mut Rules, overrides: &LevelOverrides) {
    let LevelOverrides {
        starting_gold,
        lives,
        warden_cap,
        allowed_wardens,
        edicts,
        multipliers: _,
    } = overrides.clone();
    rules.starting_gold = starting_gold.unwrap_or(rules.starting_gold);
    rules.lives = lives.unwrap_or(rules.lives);
    rules.warden_cap = warden_cap.or(rules.warden_cap);
    rules.allowed_wardens = allowed_wardens.or(rules.allowed_wardens.take());
    rules.edicts = edicts.unwrap_or(std::mem::take(&mut rules.edicts));
}

/// The enemies that the waves spawn, and those that they split into.
fn enemies_of(waves: &[Wave], registry: &Registry) -> BTreeMap<Id<Enemy>, Enemy> {
    let mut enemies = BTreeMap::new();
    for group in waves.iter().flat_map(|wave| &wave.groups) {
        let mut next = Some(&group.enemy);
        while let Some(id) = next.filter(|id| !enemies.contains_key(*id)) {
            enemies.insert(id.clone(), registry[id].clone());
            next = registry[id].split.as_ref().map(|split| &split.enemy);
        }
    }
    enemies
}
