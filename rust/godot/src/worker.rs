//! Work on another thread, whose plain Rust result the main thread picks up.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;

use godot::classes::object::ConnectFlags;
use godot::classes::{Engine, SceneTree};
use godot::global::Error;
use godot::prelude::*;
use rayon::ThreadPoolBuilder;
use tigen_balance::Progress;

use crate::failure::Failure;

/// Every thread that may still run, with the way to stop it. None may outlive the library's code.
static THREADS: Mutex<Vec<(JoinHandle<()>, Arc<Progress>)>> = Mutex::new(Vec::new());

/// A result to come. Dropping it cancels the work without waiting for it.
pub struct Job<T> {
    result: Receiver<Result<T, Failure>>,
    progress: Arc<Progress>,
}

impl<T: Send + 'static> Job<T> {
    /// Starts work that is short, and needs one thread.
    pub fn start(work: impl FnOnce() -> Result<T, Failure> + Send + 'static) -> Self {
        Self::spawn(|_| work())
    }

    /// Starts work that uses rayon, on this many threads, or with 0 on every core.
    pub fn start_parallel(
        threads: usize,
        work: impl FnOnce(&Progress) -> Result<T, Failure> + Send + 'static,
    ) -> Self {
        // Rayon's global pool never ends, and would outlive the library. This one is joined.
        Self::spawn(move |progress| {
            let pool = ThreadPoolBuilder::new().num_threads(threads);
            pool.build_scoped(|thread| thread.run(), |pool| pool.install(|| work(progress)))?
        })
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    /// The result, once there is one.
    pub fn finished(&self) -> Option<Result<T, Failure>> {
        match self.result.try_recv() {
            Ok(result) => Some(result),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => {
                Some(Err(Failure::new(Error::FAILED, "a worker thread stopped")))
            }
        }
    }

    /// Starts work that needs one thread, and that looks now and then whether it is cancelled.
    pub fn spawn(work: impl FnOnce(&Arc<Progress>) -> Result<T, Failure> + Send + 'static) -> Self {
        let ((sender, result), progress) = (channel(), Arc::<Progress>::default());
        let shared = progress.clone();
        let thread = std::thread::Builder::new().spawn(move || drop(sender.send(work(&shared))));
        let mut threads = THREADS.lock().unwrap_or_else(PoisonError::into_inner);
        threads.retain(|(thread, _)| !thread.is_finished());
        threads.extend(thread.map(|thread| (thread, progress.clone())));
        Self { result, progress }
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

/// Calls an object's `_poll` method on the next frame, even if it is paused or outside the tree.
pub fn poll_next_frame<T: Inherits<Object>>(object: &Gd<T>) {
    let poll = Callable::from_object_method(object, "_poll");
    // A script that is the main loop has none yet in its `_init()`.
    let Some(main_loop) = Engine::singleton().get_main_loop() else {
        return poll.call_deferred(&[]);
    };
    let tree = main_loop.try_cast::<SceneTree>().ok();
    if let Some(mut tree) = tree.filter(|tree| !tree.is_connected("process_frame", &poll)) {
        tree.connect_flags("process_frame", &poll, ConnectFlags::ONE_SHOT | ConnectFlags::DEFERRED);
    }
}

/// Stops every worker and waits for it, before the library is unloaded.
pub fn join_all() {
    let threads = std::mem::take(&mut *THREADS.lock().unwrap_or_else(PoisonError::into_inner));
    threads.iter().for_each(|(_, progress)| progress.cancel());
    threads.into_iter().for_each(|(thread, _)| drop(thread.join()));
}
