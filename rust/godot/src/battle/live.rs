//! A battle on a clock that runs in fractions of a tick. Nothing here needs the engine.

use std::sync::Arc;

use tigen_balance::{Prepared, Progress};
use tigen_data::battle::{BotKind, Command, Replay, TimedCommand};
use tigen_sim::{Battle, Game, Refusal, TICKS_PER_SECOND, Tick};

use super::motion::Motion;
use super::news::{News, Reporter};

/// Makes up for the rounding of frame times, so that 144 frames of 1/144 s come to 60 whole ticks.
const SLACK: f64 = 1e-6;

/// The most ticks between two looks at the enemies, which keeps the positions in signals close.
const LONGEST_STEP: Tick = 30;

pub struct Live {
    pub battle: Battle,
    pub motion: Motion,
    /// The commands of a bot or a replay, while one is playing.
    pub recording: Option<Recording>,
    prepared: Prepared,
    /// The ticks that frames have paid for. The battle keeps up with its whole part.
    clock: f64,
    is_played_out: bool,
    reporter: Reporter,
}

/// Every command of a battle from its start, and the tick at which it stops.
pub struct Recording {
    commands: Vec<TimedCommand>,
    pub end: Tick,
}

impl Live {
    pub fn new(prepared: Prepared, seed: u64) -> Self {
        let mut battle = prepared.battle(seed);
        battle.keep_events(true);
        let (motion, reporter) = Default::default();
        Self {
            battle,
            motion,
            recording: None,
            prepared,
            clock: 0.0,
            is_played_out: false,
            reporter,
        }
    }

    /// A replay at its start, once it has been verified to its end.
    pub fn of_replay(replay: &Replay) -> Result<Self, Box<dyn std::error::Error>> {
        let recording = Some(Recording::of(&Battle::restore(replay)?));
        let rollouts = tigen_data::battle::Run::default().rollouts;
        let prepared = Prepared::new(replay.scenario.clone(), BotKind::default(), rollouts)?;
        Ok(Self { recording, ..Self::new(prepared, replay.seed) })
    }

    /// The work of letting a bot play a copy of the battle to its end. A bot that was asked in each
    /// frame instead would play differently at each frame rate.
    pub fn bot_work(&self, bot: BotKind) -> impl FnOnce(Arc<Progress>) -> Recording + Send + use<> {
        let (mut prepared, mut copy) = (self.prepared.clone(), self.battle.clone());
        prepared.bot = bot;
        copy.keep_events(false);
        move |progress| {
            let mut bot = prepared.new_bot(copy.seed());
            bot.hurry_when(Box::new(move || progress.advance(0).is_err()));
            copy.play(&mut *bot);
            Recording::of(&copy)
        }
    }

    /// Pays for more time, which `step` then plays.
    pub fn wind(&mut self, seconds: f64) {
        self.clock += seconds * f64::from(TICKS_PER_SECOND);
    }

    /// Plays some of the time that has been paid for. Gives nothing once none is left.
    pub fn step(&mut self) -> Option<Vec<News>> {
        let status = self.battle.status();
        if status.outcome.is_some() {
            return None;
        }
        let end = self.recording.as_ref().map_or(Tick::MAX, |recording| recording.end);
        self.clock = self.clock.min(end.into());
        let tick = ((self.clock + SLACK) as Tick).min(status.tick + LONGEST_STEP);
        // A recording may end in the tick that the battle is in already, with commands still to give.
        let is_last = tick == end && !std::mem::replace(&mut self.is_played_out, true);
        if tick <= status.tick && !is_last {
            return None;
        }
        if tick > status.tick + 1 {
            self.play_to(tick - 1);
            self.motion.look(&self.battle);
        }
        self.play_to(tick);
        self.motion.look(&self.battle);
        let mut news = self.reporter.report(&mut self.battle, &mut self.motion);
        if is_last && self.battle.status().outcome.is_none() {
            news.push(News::RecordingEnded);
        }
        Some(news)
    }

    /// Goes to a tick of the recording, forwards or back, and reports nothing.
    pub fn seek(&mut self, tick: Tick) {
        let Some(recording) = self.recording.take() else { return };
        let tick = tick.min(recording.end);
        let mut fresh = Self::new(self.prepared.clone(), self.battle.seed());
        if tick > self.battle.status().tick {
            std::mem::swap(&mut fresh.battle, &mut self.battle);
        }
        *self = Self { recording: Some(recording), clock: tick.into(), ..fresh };
        self.battle.keep_events(false);
        self.play_to(tick);
        self.battle.keep_events(true);
        self.motion.look(&self.battle);
    }

    pub fn obey(&mut self, command: &Command) -> Result<Vec<News>, Refusal> {
        self.battle.command(command)?;
        Ok(self.reporter.report(&mut self.battle, &mut self.motion))
    }

    /// The battle as a command would leave it. Asking the rules themselves cannot disagree with them.
    pub fn after(&self, command: &Command) -> Result<Battle, Refusal> {
        let mut copy = self.battle.clone();
        copy.command(command).map(|()| copy)
    }

    /// How far the picture is from the tick before the last to the last, from 0 to 1.
    pub fn blend(&self) -> f64 {
        (self.clock - f64::from(self.battle.status().tick)).clamp(0.0, 1.0)
    }

    /// The moment that the picture shows, in ticks. It runs on after the end, so that the last death
    /// is seen out.
    pub fn shown_tick(&self) -> f64 {
        let status = self.battle.status();
        let now = f64::from(status.tick) + self.blend();
        status.outcome.map_or(now, |_| self.clock) - 1.0
    }

    fn play_to(&mut self, tick: Tick) {
        let given = self.battle.commands().len();
        let recorded = self.recording.as_ref().and_then(|all| all.commands.get(given..));
        // A recording was made by this very battle, so none of its commands is refused.
        self.battle.follow(&mut recorded.unwrap_or_default(), tick);
    }
}

impl Recording {
    fn of(battle: &Battle) -> Self {
        Self { commands: battle.commands().to_vec(), end: battle.status().tick }
    }
}
