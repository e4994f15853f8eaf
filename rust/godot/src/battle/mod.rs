//! `TiGenBattle`: its start, its clock and its signals. `commands` and `queries` hold the rest.

mod commands;
mod crowd;
mod ground;
mod live;
mod motion;
mod news;
mod queries;
mod signals;
mod stage;
mod starting;

use std::collections::VecDeque;
use std::time::Duration;

use godot::classes::INode;
use godot::classes::notify::NodeNotification;
use godot::global::Error;
use godot::prelude::*;
use tigen_sim::TICKS_PER_SECOND;

pub use self::ground::corners;
use self::live::{Live, Recording};
use self::news::News;
use crate::art::TiGenArt;
use crate::failure::{Failure, code_of};
use crate::worker::Job;

/// A live battle for your game, by the very rules that the bots play.
///
/// It advances by itself in each frame, and gives the same battle at any frame rate and `speed`. It
/// draws nothing: add a `TiGenCrowd`, or draw from `get_enemies()`, `get_shots()` and the signals. Each
/// command returns an empty String, or else the reason why it was refused. Positions are in level units.
/// Signals come in order once the ticks of a frame have been played, and their handlers may give commands.
/// A frame's ticks are played before any node's `_process()`.
#[derive(GodotClass)]
#[class(init, base = Node)]
pub struct TiGenBattle {
    /// Game seconds for each real second.
    #[export(range = (0.0, 16.0, or_greater))]
    #[init(val = 1.0)]
    speed: f64,
    /// Stops the clock, but not commands or `advance()`.
    #[export]
    paused: bool,
    live: Option<Live>,
    art: Option<Gd<TiGenArt>>,
    /// A bot that is working out its game. The clock waits for it.
    thinking: Option<Job<Recording>>,
    /// What has happened and has not yet been emitted.
    news: VecDeque<News>,
    base: Base<Node>,
}

#[godot_api]
impl INode for TiGenBattle {
    fn on_notification(&mut self, what: NodeNotification) {
        // A notification borrows the node, and gdext aborts if a handler frees a borrowed one. So the
        // tree's signal is the clock, which also leaves `_process` to a script that extends this class.
        let tree = || (self.base().get_tree(), self.base().callable("_play_frame"));
        match what {
            NodeNotification::ENTER_TREE => {
                let (mut tree, play_frame) = tree();
                tree.connect("process_frame", &play_frame);
            }
            NodeNotification::EXIT_TREE => {
                let (mut tree, play_frame) = tree();
                tree.disconnect("process_frame", &play_frame);
            }
            _ => {}
        }
    }
}

#[godot_api]
impl TiGenBattle {
    /// A battle has begun, or `seek()` has jumped. Whatever was drawn for the old state is out of date.
    #[signal]
    fn reset();

    /// A battle could not be started. The one before it, if any, goes on.
    #[signal]
    fn start_failed(message: GString);

    /// A command was refused, and changed nothing.
    #[signal]
    fn command_refused(reason: GString);

    /// A wave has started. Waves count from 1.
    #[signal]
    fn wave_started(wave: i64);

    /// Wave income, interest or the bonus for an early call has been paid.
    #[signal]
    fn gold_paid(gold: f64);

    /// An enemy has come onto the map. Enemies are numbered from 0 as they spawn.
    #[signal]
    fn enemy_spawned(enemy: i64, enemy_type: GString, position: Vector2);

    /// An enemy has lost HP or shield, overkill not counted.
    #[signal]
    fn enemy_damaged(enemy: i64, warden: i64, position: Vector2, damage: f64);

    /// An enemy has been slowed, stunned, or given damage over time or broken armour.
    #[signal]
    fn enemy_afflicted(enemy: i64, warden: i64, position: Vector2);

    /// An enemy has regained HP or shield.
    #[signal]
    fn enemy_healed(enemy: i64, position: Vector2, amount: f64);

    /// An enemy has died, and its reward has been paid.
    #[signal]
    fn enemy_killed(enemy: i64, enemy_type: GString, position: Vector2, reward: f64);

    /// An enemy has reached its exit.
    #[signal]
    fn enemy_leaked(enemy: i64, enemy_type: GString, position: Vector2, lives_left: i64);

    /// A warden has been built. Wardens are numbered from 0 as they are built.
    #[signal]
    fn warden_built(warden: i64, warden_type: GString, position: Vector2);

    /// A warden has been upgraded.
    #[signal]
    fn warden_upgraded(warden: i64);

    /// A warden has been razed.
    #[signal]
    fn warden_razed(warden: i64);

    /// A warden's targeting has been changed.
    #[signal]
    fn warden_retargeted(warden: i64, targeting: GString);

    /// A warden has attacked. `targets` starts with where its target is. For an attack that takes no
    /// time it goes on with the others that were hurt, in order, as a chain of lightning needs them.
    #[signal]
    fn warden_fired(warden: i64, targets: PackedVector2Array, critical: bool);

    /// A projectile has come down, on its target or where that was last seen.
    #[signal]
    fn shot_landed(warden: i64, position: Vector2);

    /// The battle is won, lost or out of time. `result` is as `SimRunner` gives it.
    #[signal]
    fn ended(result: VarDictionary);

    /// A replay of an unfinished battle has reached its end. `take_over()` plays on from there.
    #[signal]
    fn recording_ended();

    /// Starts a battle in place of any other. `run` is as `SimRunner` takes it, so its `level` may be the
    /// `to_level()` of a `TiGenLevel` or a `TiGenBattlefield`. If it names a `bot`, that bot plays.
    #[func(gd_self)]
    fn start(this: Gd<Self>, run: AnyDictionary) -> Error {
        starting::begin(this, starting::of_run(&run))
    }

    /// Starts to play a replay file, having verified it. It may come from `save_replay()`, the `tigen`
    /// command or a sweep.
    #[func(gd_self)]
    fn start_replay(this: Gd<Self>, path: GString) -> Error {
        starting::begin(this, starting::of_replay(&path.to_string()))
    }

    /// Writes the battle so far, ended or not, as a replay. It will not replace any other kind of file.
    #[func]
    fn save_replay(&self, path: GString) -> Error {
        code_of(self.started().and_then(|live| starting::save(live, &path.to_string())))
    }

    /// Hands the battle, as it stands, to a built-in bot. From the start, the bot plays exactly as it
    /// does for `SimRunner`.
    #[func]
    fn let_bot_play(&mut self, bot: GString) -> Error {
        code_of(starting::bot_named(&bot.to_string()).and_then(|bot| self.hand_to(bot)))
    }

    /// Takes the battle, as it stands, from a bot or a replay, so that it accepts commands.
    #[func]
    fn take_over(&mut self) {
        self.thinking = None;
        self.live.iter_mut().for_each(|live| live.recording = None);
    }

    /// Whether a bot or a replay is giving the commands.
    #[func]
    fn is_watching(&self) -> bool {
        self.is_thinking() || self.live.as_ref().is_some_and(|live| live.recording.is_some())
    }

    /// Whether the clock is waiting for a bot, which works out its game on another thread. Only the
    /// planner takes long enough to notice.
    #[func]
    fn is_thinking(&self) -> bool {
        self.thinking.is_some()
    }

    /// The game seconds that the bot's game or the replay lasts, or 0 if neither is playing.
    #[func]
    fn get_length(&self) -> f64 {
        let recording = self.live.as_ref().and_then(|live| live.recording.as_ref());
        recording.map_or(0.0, |recording| f64::from(recording.end) / f64::from(TICKS_PER_SECOND))
    }

    /// Jumps to a time of the bot's game or the replay, forwards or back. It emits `reset`, and no
    /// signal for what lies between, `ended` included.
    #[func(gd_self)]
    fn seek(mut this: Gd<Self>, seconds: f64) -> Error {
        let sought = this.bind_mut().jump_to(seconds);
        code_of(sought.map(|()| this.signals().reset().emit()))
    }

    /// Plays this many game seconds at once, with their signals, paused or not. Fractions of a tick
    /// add up. It waits for a bot that is thinking.
    #[func(gd_self)]
    fn advance(mut this: Gd<Self>, seconds: f64) {
        this.bind_mut().await_recording();
        if seconds > 0.0 {
            play(this, seconds);
        }
    }

    /// Internal: plays a frame's time.
    #[func(gd_self)]
    fn _play_frame(mut this: Gd<Self>) {
        // An earlier listener of this frame may have taken the node out of the tree.
        if this.is_inside_tree() && this.can_process() {
            let seconds = this.get_process_delta_time() * this.bind_mut().pace();
            if seconds > 0.0 {
                play(this, seconds);
            }
        }
    }
}

impl TiGenBattle {
    fn started(&self) -> Result<&Live, Failure> {
        let failure = || Failure::new(Error::ERR_UNCONFIGURED, "no battle has been started");
        self.live.as_ref().ok_or_else(failure)
    }

    fn hand_to(&mut self, bot: tigen_data::battle::BotKind) -> Result<(), Failure> {
        let work = self.started()?.bot_work(bot);
        self.thinking = Some(Job::spawn(|progress| Ok(work(progress.clone()))));
        Ok(())
    }

    fn collect_recording(&mut self) {
        let Some(recording) = self.thinking.as_ref().and_then(Job::finished) else { return };
        self.thinking = None;
        if let Some(live) = &mut self.live {
            live.recording = recording.inspect_err(|failure| _ = failure.report()).ok();
        }
    }

    /// Game seconds for each real second, which is none while a bot thinks.
    fn pace(&mut self) -> f64 {
        self.collect_recording();
        if self.paused || self.is_thinking() { 0.0 } else { self.speed }
    }

    fn await_recording(&mut self) {
        while self.thinking.is_some() {
            std::thread::sleep(Duration::from_micros(100));
            self.collect_recording();
        }
    }

    fn jump_to(&mut self, seconds: f64) -> Result<(), Failure> {
        self.await_recording();
        let live = self.live.as_mut().filter(|live| live.recording.is_some()).ok_or_else(|| {
            Failure::new(Error::ERR_UNAVAILABLE, "only a bot's game or a replay can be sought in")
        })?;
        live.seek((seconds * f64::from(TICKS_PER_SECOND)).round() as u32);
        self.news.clear();
        Ok(())
    }

    /// Plays a part of the time that is owed, and says whether there was any.
    fn step(&mut self) -> bool {
        let live = self.live.as_mut().filter(|_| self.thinking.is_none());
        live.and_then(Live::step).map(|news| self.news.extend(news)).is_some()
    }
}

fn play(mut this: Gd<TiGenBattle>, seconds: f64) {
    this.bind_mut().live.iter_mut().for_each(|live| live.wind(seconds));
    // A handler may have freed the battle.
    while this.is_instance_valid() && this.bind_mut().step() {
        signals::announce(this.clone());
    }
}
