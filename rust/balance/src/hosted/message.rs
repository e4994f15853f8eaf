//! What a headless Godot and its sweep say to each other.
//!
//! The process reads a run from each line of its standard input. It answers on standard error,
//! where Godot writes script errors too, so that each of those is known to belong to the run that it
//! precedes.

use std::io::{BufRead, BufReader, Write};
use std::process::ChildStderr;
use std::sync::mpsc::Sender;

use serde::{Deserialize, Serialize};

use super::HostedResult;

/// What starts a line that is a [`Message`].
const MARK: &str = "@tigen ";

/// How a run ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    /// In victory or defeat.
    Played(Box<HostedResult>),
    /// In an error, which other runs may not meet.
    Failed(String),
    /// It does not fit the adapter, and so the sweep is wrong.
    Refused(String),
}

/// What a process tells its sweep.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Message {
    /// It has loaded the adapter.
    Ready,
    /// It has ended a run, or cannot start any.
    Ended(Answer),
}

impl Message {
    /// Sends it, from inside the process.
    pub fn send(&self) {
        let line = format!("\n{MARK}{}\n", serde_json::to_string(self).unwrap_or_default());
        // If no sweep is listening, the process is about to end.
        let _ = std::io::stderr().write_all(line.as_bytes());
    }
}

/// Passes on the messages in a log, and each script error with its place.
pub(super) fn read(log: ChildStderr, sender: &Sender<Message>) {
    let lines = BufReader::new(log).split(b'\n').map_while(Result::ok);
    let mut lines = lines.map(|line| String::from_utf8_lossy(&line).trim().to_owned());
    while let Some(line) = lines.next() {
        let message = if let Some(json) = line.strip_prefix(MARK) {
            let garbled = |error| {
                Message::Ended(Answer::Failed(format!(
                    "the addon and the command do not match: {error}"
                )))
            };
            serde_json::from_str(json).unwrap_or_else(garbled)
        } else if let Some((_, error)) = line.split_once("SCRIPT ERROR: ") {
            let place = lines.next().filter(|next| next.starts_with("at: ")).unwrap_or_default();
            Message::Ended(Answer::Failed(format!("script error: {error} {place}").trim().into()))
        } else {
            continue;
        };
        if sender.send(message).is_err() {
            return;
        }
    }
}
