//! Turning what the workers have finished into signals.
//!
//! Any handler may cancel, start more work or free the runner, so nothing is kept across a signal.

use std::time::{Duration, Instant};

use godot::global::Error;
use godot::prelude::*;

use super::SimRunner;
use super::run::{announce, finish};
use super::script_bot::ScriptBot;
use super::sweeping::{Ending, News, PAUSE};
use crate::failure::Failure;
use crate::json::to_dictionary;
use crate::serializer::Serializer;

/// How much of a frame may go to a sweep's signals.
const FRAME_SHARE: Duration = Duration::from_millis(8);

/// Answers the single runs that have finished, in the order in which they were started.
pub fn poll_runs(this: &Gd<SimRunner>) {
    // Counted first, so that a handler which starts another run cannot hold up the frame for ever.
    let waiting = this.bind().started.len();
    for _ in 0..waiting {
        let first = this.is_instance_valid().then(|| this.bind().started.front()?.0.finished());
        let Some(work) = first.flatten() else { return };
        let (bot, done, total) = this.clone().bind_mut().take_first();
        announce(this, work.and_then(|work| finish(work, bot)));
        if this.is_instance_valid() {
            this.signals().progressed().emit(done, total);
        }
    }
}

/// Announces the oldest sweep's runs. Returns its code if it has ended.
pub fn poll_sweep(this: &Gd<SimRunner>) -> Option<Error> {
    let is_heard = this.is_instance_valid().then(|| this.has_connections("simulation_complete"))?;
    this.bind().sweeps.iter().for_each(|sweep| sweep.send_results(is_heard));
    let (start, mut serializer) = (Instant::now(), Serializer::default());
    while this.is_instance_valid() && start.elapsed() < FRAME_SHARE {
        let news = this.bind().sweeps.front()?.next();
        match news {
            Some(News::Run(Ok(result))) => {
                this.signals().simulation_complete().emit(&serializer.dictionary(&result))
            }
            Some(News::Run(Err(message))) => this.signals().simulation_failed().emit(&message),
            Some(News::End(ending)) => return Some(end_sweep(this, ending)),
            None => break,
        }
    }
    let counts = this.is_instance_valid().then(|| this.clone().bind_mut().new_counts()).flatten();
    counts.into_iter().for_each(|(done, total)| this.signals().progressed().emit(done, total));
    None
}

/// Blocks until no sweep is left. Returns the last one's code.
pub fn finish_sweeps(this: &Gd<SimRunner>) -> Error {
    let mut code = Error::FAILED;
    while this.is_instance_valid() && !this.bind().sweeps.is_empty() {
        match poll_sweep(this) {
            Some(ended) => code = ended,
            None => std::thread::sleep(PAUSE),
        }
    }
    code
}

fn end_sweep(this: &Gd<SimRunner>, ending: Result<Ending, Failure>) -> Error {
    let counts = this.clone().bind_mut().new_counts();
    this.clone().bind_mut().sweeps.pop_front();
    let announced = ending.and_then(|ending| {
        counts.into_iter().for_each(|(done, total)| this.signals().progressed().emit(done, total));
        // The summary of very many variants is large, and is read only for someone who listens.
        if this.is_instance_valid() && this.has_connections("sweep_complete") {
            this.signals().sweep_complete().emit(&to_dictionary(&ending.summary()?));
        }
        Ok(if ending.is_complete { Error::OK } else { Error::ERR_SKIP })
    });
    announced.unwrap_or_else(|failure| {
        let code = failure.code;
        announce(this, Err(failure));
        code
    })
}

impl SimRunner {
    /// Takes the first run off the queue. Returns its bot, and how many of how many are done.
    fn take_first(&mut self) -> (Option<ScriptBot>, i64, i64) {
        let bot = self.started.pop_front().and_then(|(_, bot)| bot);
        let (done, left) = (self.answered + 1, self.started.len() as i64);
        self.answered = if left == 0 { 0 } else { done };
        (bot, done, done + left)
    }

    /// How many of how many runs the oldest sweep has done, if that is news.
    fn new_counts(&mut self) -> Option<(i64, i64)> {
        let sweep = self.sweeps.front_mut()?;
        let (done, total) = sweep.counts();
        (done > std::mem::replace(&mut sweep.announced, done))
            .then_some((done as i64, total as i64))
    }
}
