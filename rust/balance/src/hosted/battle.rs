//! A bot's play of the user's own game, frame by frame.

use std::sync::Arc;

use serde_json::Number;
use tigen_data::Problem;
use tigen_sim::{Action, Bot, Economy, Game, Outcome, Survey, Wait, built_in_bot};
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::game::HostedGame;
use super::{Adapter, HostedResult, HostedRun, HostedWave, Question};

/// The game seconds between looks at the state, less a little so that six frames of 60 are enough.
const LOOK_INTERVAL: f64 = 0.099;

/// The game seconds after which a game is taken never to end. That is soon found where frames pass
/// as fast as they can.
const GAME_TIME_LIMIT: f64 = 14_400.0;

/// One run of a game that has just been reset.
pub struct HostedBattle<A> {
    game: HostedGame<A>,
    bot: Box<dyn Bot + Send>,
    seed: u64,
    starting_gold: f64,
    waves: Option<Vec<HostedWave>>,
    hash: u64,
    last_look: f64,
    /// What the bot waits for, and since when.
    wait: (Wait, f64),
}

impl<A: Adapter> HostedBattle<A> {
    /// Surveys the game, and lets the bot make its opening. An error names the adapter's fault.
    pub fn start(adapter: A, run: &HostedRun) -> Result<Self, String> {
        let game = HostedGame::new(adapter)?;
        let survey = Arc::new(Survey::new(&game));
        if survey.sites.is_empty() {
            let nowhere = Problem::at("", "is false everywhere near the routes");
            let nowhere = Question::CanBuild(Default::default()).fault([nowhere]);
            return Err(game.fault.into_inner().unwrap_or(nowhere));
        }
        let mut battle = Self {
            bot: built_in_bot(run.bot, &survey, run.seed, 0),
            seed: run.seed,
            starting_gold: game.gold(),
            waves: None,
            hash: 0,
            last_look: 0.0,
            wait: (Wait::default(), 0.0),
            game,
        };
        battle.note_state();
        battle.decide()?;
        Ok(battle)
    }

    /// Takes note that `delta` game seconds have passed. Returns the result once there is one.
    pub fn advance(&mut self, delta: f64) -> Result<Option<HostedResult>, String> {
        self.game.seconds += delta;
        let is_finished = Question::IsFinished.yes_or_no(&self.game.adapter)?;
        if !is_finished && self.game.seconds > GAME_TIME_LIMIT {
            return Err("the game had not finished after four game hours".into());
        }
        if !is_finished && self.game.seconds - self.last_look < LOOK_INTERVAL {
            return Ok(None);
        }
        let news = |game: &HostedGame<A>| {
            (game.status().wave, game.wardens().len(), game.state.accepts_commands)
        };
        let (gold, old) = (self.game.gold(), news(&self.game));
        self.game.look()?;
        self.note_state();
        if is_finished {
            return self.result().map(Some);
        }
        let ((wait, since), game) = (self.wait, &self.game);
        if (game.gold() > gold && game.gold() >= wait.gold)
            || wait.seconds.is_some_and(|patience| game.seconds >= since + patience)
            || news(game) != old
        {
            self.decide()?;
        }
        Ok(None)
    }

    fn decide(&mut self) -> Result<(), String> {
        if self.game.state.accepts_commands {
            self.wait = (self.bot.decide(&mut self.game), self.game.seconds);
        }
        self.game.fault.take().map_or(Ok(()), Err)
    }

    fn note_state(&mut self) {
        self.game.note_work();
        let HostedGame { state, seconds, .. } = &self.game;
        self.last_look = *seconds;
        self.hash = fold(self.hash, &(seconds, state));
        let Some(wave) = state.wave else { return };
        let waves = self.waves.get_or_insert_default();
        if wave > waves.last().map_or(0, |last| last.wave) {
            let (gold, lives) = (self.game.gold(), state.lives.and_then(number));
            waves.push(HostedWave { wave, start_seconds: tidy(*seconds), gold, lives });
        }
    }

    fn result(&self) -> Result<HostedResult, String> {
        let HostedGame { state, placements, .. } = &self.game;
        let undecided =
            Problem::at("", "needs \"victory\", true or false, once the game has finished");
        let victory = state.victory.ok_or_else(|| Question::State.fault([undecided]))?;
        let gained = |razing: bool| {
            let moves = placements.iter().filter(|made| (made.action == Action::Raze) == razing);
            moves.fold(0.0, |sum, made| sum + made.gold_after - made.gold_before)
        };
        let (starting, spent, refunded) = (self.starting_gold, 0.0 - gained(false), gained(true));
        let r#final = self.game.gold();
        let remaining = || {
            state
                .enemies_spawned?
                .checked_sub(state.enemies_killed?)?
                .checked_sub(state.enemies_leaked?)
        };
        Ok(HostedResult {
            level: self.game.description.name.clone(),
            seed: self.seed,
            victory,
            outcome: if victory { Outcome::Victory } else { Outcome::Defeat },
            lives_remaining: state.lives.and_then(number),
            enemies_spawned: state.enemies_spawned,
            enemies_killed: state.enemies_killed,
            enemies_leaked: state.enemies_leaked,
            enemies_remaining: remaining(),
            duration_seconds: tidy(self.game.seconds),
            wardens: self.game.wardens.iter().map(|(warden, ..)| warden.clone()).collect(),
            placements: placements.clone(),
            economy: Economy {
                starting,
                earned: tidy(r#final - starting + spent - refunded),
                spent,
                refunded,
                r#final,
            },
            waves: self.waves.clone(),
            state_hash: format!("{:016x}", fold(self.hash, placements)),
            registries: Vec::new(),
        })
    }
}

fn fold(hash: u64, value: &impl serde::Serialize) -> u64 {
    xxh3_64_with_seed(&serde_json::to_vec(value).unwrap_or_default(), hash)
}

/// Without what is left over from adding up thousands of floats.
fn tidy(sum: f64) -> f64 {
    (sum * 1e6).round() / 1e6
}

fn number(value: f64) -> Option<Number> {
    if value.fract() == 0.0 { Some((value as i64).into()) } else { Number::from_f64(value) }
}
