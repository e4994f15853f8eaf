//! Work on another thread, whose plain Rust result the main thread picks up.

use std::sync::mpsc::{Receiver, TryRecvError, channel};
use std::sync::{Mutex, PoisonError};
use std::thread::JoinHandle;

use godot::classes::object::ConnectFlags;
use godot::classes::{Engine, SceneTree};
use godot::global::Error;
use godot::prelude::*;

use crate::failure::Failure;

/// Every thread that may still run. None may outlive the library's code.
static THREADS: Mutex<Vec<JoinHandle<()>>> = Mutex::new(Vec::new());

/// A result to come. Dropping it abandons the work without waiting for it.
pub struct Job<T>(Receiver<Result<T, Failure>>);

impl<T: Send + 'static> Job<T> {
    pub fn start(work: impl FnOnce() -> Result<T, Failure> + Send + 'static) -> Self {
        let (sender, receiver) = channel();
        let thread = std::thread::Builder::new().spawn(move || drop(sender.send(work())));
        let mut threads = THREADS.lock().unwrap_or_else(PoisonError::into_inner);
        threads.retain(|thread| !thread.is_finished());
        threads.extend(thread);
        Self(receiver)
    }

    /// The result, once there is one.
    pub fn finished(&self) -> Option<Result<T, Failure>> {
        match self.0.try_recv() {
            Ok(result) => Some(result),
            Err(TryRecvError::Empty) => None,
            Err(TryRecvError::Disconnected) => {
                Some(Err(Failure::new(Error::FAILED, "a worker thread stopped")))
            }
        }
    }
}

/// Calls an object's `_poll` method on the next frame, even if it is paused or outside the tree.
pub fn poll_next_frame<T: Inherits<Object>>(object: &Gd<T>) {
    let tree =
        Engine::singleton().get_main_loop().and_then(|main| main.try_cast::<SceneTree>().ok());
    let poll = Callable::from_object_method(object, "_poll");
    if let Some(mut tree) = tree.filter(|tree| !tree.is_connected("process_frame", &poll)) {
        tree.connect_flags("process_frame", &poll, ConnectFlags::ONE_SHOT | ConnectFlags::DEFERRED);
    }
}

/// Waits for every worker, before the library is unloaded.
pub fn join_all() {
    let threads = std::mem::take(&mut *THREADS.lock().unwrap_or_else(PoisonError::into_inner));
    threads.into_iter().for_each(|thread| drop(thread.join()));
}
