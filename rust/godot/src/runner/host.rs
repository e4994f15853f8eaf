//! `TiGenHost`, which plays one run of a user's own game as its frames pass.

use std::cell::Cell;
use std::io::BufRead;
use std::rc::Rc;
use std::sync::mpsc::{Receiver, channel};
use std::sync::{Mutex, OnceLock};

use godot::classes::node::ProcessMode;
use godot::prelude::*;
use tigen_balance::hosted::{Answer, HostedBattle, HostedRun, Message};

use super::adapter::ScriptAdapter;

/// Internal: plays one run of your own game, for `SimRunner.host()` or for a sweep.
#[derive(GodotClass)]
#[class(no_init, base = Node)]
pub struct TiGenHost {
    phase: Phase,
    base: Base<Node>,
}

/// Each step is taken at the start of a physics frame, so that every run keeps the same time.
enum Phase {
    Waiting(ScriptAdapter, HostedRun),
    /// With whether `reset` has ended.
    Resetting(ScriptAdapter, HostedRun, Rc<Cell<bool>>),
    Playing(Box<HostedBattle<ScriptAdapter>>),
    Ended(Answer),
    Answered,
}

#[godot_api]
impl INode for TiGenHost {
    fn physics_process(&mut self, delta: f64) {
        let phase = std::mem::replace(&mut self.phase, Phase::Answered);
        self.phase = phase.next(delta).unwrap_or_else(|why| Phase::Ended(Answer::Failed(why)));
        if matches!(self.phase, Phase::Ended(_)) {
            self.base_mut().set_physics_process(false);
            self.base_mut().call_deferred("emit_signal", vslice!["ended"]);
        }
    }
}

#[godot_api]
impl TiGenHost {
    /// Its run has ended.
    #[signal]
    pub fn ended();

    /// Tells the sweep that started this process that it is ready, or else why it cannot be.
    #[func]
    fn greet_sweep(refusal: GString) {
        match refusal.is_empty() {
            true => Message::Ready.send(),
            false => Message::Ended(Answer::Refused(refusal.to_string())).send(),
        }
    }

    /// Waits for the sweep's next run, and returns its host.
    #[func]
    fn for_next_run(adapter: Gd<Object>) -> Gd<Self> {
        static LINES: OnceLock<Mutex<Receiver<String>>> = OnceLock::new();
        let line = LINES.get_or_init(listen).lock().ok().and_then(|lines| lines.recv().ok());
        let run = serde_json::from_str(&line.unwrap_or_default());
        Self::new(
            adapter,
            run.map_err(|error| format!("the addon and the command do not match: {error}")),
        )
    }

    /// Gives the sweep the answer of a run that has ended.
    #[func]
    fn answer_sweep(&mut self) {
        self.take_answer().into_iter().for_each(|answer| Message::Ended(answer).send());
    }
}

impl TiGenHost {
    /// It starts once it is in the tree.
    pub fn new(adapter: Gd<Object>, run: Result<HostedRun, String>) -> Gd<Self> {
        let waiting = run.and_then(|run| {
            let adapter = ScriptAdapter::new(adapter, &run.settings)?;
            Ok(Phase::Waiting(adapter, run))
        });
        let phase = waiting.unwrap_or_else(|why| Phase::Ended(Answer::Refused(why)));
        let mut host = Gd::from_init_fn(|base| Self { phase, base });
        // Many games pause as they end.
        host.set_process_mode(ProcessMode::ALWAYS);
        host.set_physics_process_priority(i32::MIN);
        host
    }

    pub fn take_answer(&mut self) -> Option<Answer> {
        match std::mem::replace(&mut self.phase, Phase::Answered) {
            Phase::Ended(answer) => Some(answer),
            _ => None,
        }
    }
}

impl Phase {
    fn next(self, delta: f64) -> Result<Self, String> {
        Ok(match self {
            Self::Waiting(adapter, run) => {
                let pending = adapter.reset(run.seed)?;
                let is_reset = Rc::new(Cell::new(pending.is_none()));
                if let Some(end) = pending {
                    let is_reset = is_reset.clone();
                    end.connect(&Callable::from_fn("reset ended", move |_| is_reset.set(true)));
                }
                Self::Resetting(adapter, run, is_reset)
            }
            Self::Resetting(adapter, run, is_reset) if is_reset.get() => {
                Self::Playing(HostedBattle::start(adapter, &run)?.into())
            }
            Self::Playing(mut battle) => match battle.advance(delta)? {
                Some(result) => Self::Ended(Answer::Played(result.into())),
                None => Self::Playing(battle),
            },
            other => other,
        })
    }
}

/// Reads on a thread of its own, which ends the process when the sweep has gone, even if the game
/// hangs.
fn listen() -> Mutex<Receiver<String>> {
    let (sender, lines) = channel();
    std::thread::spawn(move || {
        std::io::stdin()
            .lock()
            .lines()
            .map_while(Result::ok)
            .for_each(|line| drop(sender.send(line)));
        std::process::exit(0);
    });
    lines.into()
}
