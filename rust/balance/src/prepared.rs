//! A setup that is ready to be played on any seed.

use std::sync::Arc;

use tigen_data::battle::{BotKind, Modifier, Scenario, Stat};
use tigen_data::{Battlefield, InputError, Problem};
use tigen_level::GenerateError;
use tigen_sim::{Arena, Battle, BattleResult, Bot, Survey, built_in_bot};

/// All that the battles of one setup share. Clones are cheap, and any thread may play.
#[derive(Clone, Debug)]
pub struct Prepared {
    /// Who plays.
    pub bot: BotKind,
    /// The planner's effort.
    pub rollouts: u32,
    arena: Arc<Arena>,
    survey: Arc<Survey>,
}

/// Why a setup cannot be played.
#[derive(Debug, thiserror::Error)]
pub enum PrepareError {
    /// Its map cannot be generated.
    #[error(transparent)]
    Map(#[from] GenerateError),
    /// Its rules do not fit together, or do not fit its map.
    #[error(transparent)]
    Rules(#[from] InputError),
}

impl Prepared {
    /// Compiles a scenario and surveys its map.
    pub fn new(scenario: Scenario, bot: BotKind, rollouts: u32) -> Result<Self, Problem> {
        Ok(Self::in_arena(Arena::new(scenario)?, bot, rollouts))
    }

    /// Surveys the map of a scenario that is already compiled.
    pub fn in_arena(arena: Arc<Arena>, bot: BotKind, rollouts: u32) -> Self {
        let survey = Arc::new(Survey::new(&Battle::new(arena.clone(), 0)));
        Self { bot, rollouts, arena, survey }
    }

    /// Compiles another scenario, and shares this one's survey with it if that would be the same.
    pub fn beside(&self, scenario: Scenario, bot: BotKind, rollouts: u32) -> Result<Self, Problem> {
        let arena = self.arena.beside(scenario)?;
        Ok(match Survey::is_same_for(self.arena.briefing(), arena.briefing()) {
            true => Self { bot, rollouts, arena, survey: self.survey.clone() },
            false => Self::in_arena(arena, bot, rollouts),
        })
    }

    /// Plays one battle with the setup's bot.
    pub fn play(&self, seed: u64) -> BattleResult {
        self.finished_battle(seed).result()
    }

    /// Plays one battle with the caller's own bot.
    pub fn play_with(&self, seed: u64, bot: &mut dyn Bot) -> BattleResult {
        let mut battle = self.battle(seed);
        battle.play(bot);
        battle.result()
    }

    /// The battle that the setup's bot has played to its end, from which a replay can be saved.
    pub fn finished_battle(&self, seed: u64) -> Battle {
        let mut battle = self.battle(seed);
        battle.play(&mut *self.new_bot(seed));
        battle
    }

    /// A battle that has not begun.
    pub fn battle(&self, seed: u64) -> Battle {
        Battle::new(self.arena.clone(), seed)
    }

    /// The setup's bot, for one battle.
    pub fn new_bot(&self, seed: u64) -> Box<dyn Bot + Send> {
        built_in_bot(self.bot, &self.survey, seed, self.rollouts)
    }

    /// The same, with every enemy's HP and shield multiplied.
    pub fn with_enemy_hp(&self, factor: f64) -> Result<Self, Problem> {
        let mut scenario = self.arena.scenario().clone();
        scenario.modifiers.push(Modifier::multiplying(Stat::EnemyHp, factor));
        Ok(Self { arena: self.arena.beside(scenario)?, ..self.clone() })
    }

    /// The rules, as given and as they come out.
    pub fn arena(&self) -> &Arc<Arena> {
        &self.arena
    }

    /// The map.
    pub fn battlefield(&self) -> &Arc<Battlefield> {
        &self.arena.briefing().battlefield
    }

    /// The candidate sites with their scores, the kill zones, and the range that they are for.
    pub fn survey(&self) -> &Arc<Survey> {
        &self.survey
    }
}
