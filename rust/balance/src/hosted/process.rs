//! One headless Godot, which plays runs one after another.

use std::io::Write;
use std::process::{Child, Stdio};
use std::sync::mpsc::{Receiver, RecvTimeoutError, channel};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use tempfile::TempDir;
use tigen_data::battle::Hosting;

use super::project::HOST_SCENE;
use super::{Answer, HostedRun, Message, Project, message};
use crate::Progress;
use crate::sweep::SweepError;

/// The least seconds that Godot is given to start, however short the runs' time limit is.
const START_LIMIT: f64 = 60.0;

/// How often a wait looks whether the sweep was cancelled.
const GLANCE: Duration = Duration::from_millis(50);

/// Dropping it ends the process.
pub(super) struct Process {
    pub runs: u32,
    child: Child,
    messages: Receiver<Message>,
    reader: Option<JoinHandle<()>>,
    time_limit: f64,
    _home: TempDir,
}

impl Process {
    /// A process that is ready, or else the answer that any run in it would get.
    pub fn start(
        project: &Project,
        game: &Hosting,
        progress: &Progress,
    ) -> Result<Result<Self, Answer>, SweepError> {
        let (mut command, home) = project.command()?;
        command.args(["--disable-render-loop", "--fixed-fps", &game.fixed_fps.to_string()]);
        command.args([
            &format!("res://{HOST_SCENE}"),
            "--",
            &game.adapter,
            &game.time_scale.to_string(),
        ]);
        command.stdin(Stdio::piped()).stderr(Stdio::piped());
        let mut child = command.spawn().map_err(|error| project.cannot_start(&error))?;
        let (sender, messages) = channel();
        let reader =
            child.stderr.take().map(|log| std::thread::spawn(move || message::read(log, &sender)));
        let time_limit = game.time_limit;
        let mut process = Self { runs: 0, child, messages, reader, time_limit, _home: home };
        Ok(match process.next_message(time_limit.max(START_LIMIT), progress)? {
            Message::Ready => Ok(process),
            Message::Ended(answer) => Err(answer),
        })
    }

    /// After any answer but a result, the process is of no more use.
    pub fn play(&mut self, run: &HostedRun, progress: &Progress) -> Result<Answer, SweepError> {
        self.runs += 1;
        let line = format!("{}\n", serde_json::to_string(run).map_err(std::io::Error::from)?);
        // A process that cannot be written to has ended, which the wait finds out.
        let _ = self.child.stdin.as_mut().map(|input| input.write_all(line.as_bytes()));
        Ok(match self.next_message(self.time_limit, progress)? {
            Message::Ended(answer) => answer,
            Message::Ready => Answer::Failed("the game loaded TiGen's host scene again".into()),
        })
    }

    fn next_message(&mut self, seconds: f64, progress: &Progress) -> Result<Message, SweepError> {
        let (start, failed) = (Instant::now(), |why| Ok(Message::Ended(Answer::Failed(why))));
        while start.elapsed().as_secs_f64() < seconds {
            progress.advance(0)?;
            match self.messages.recv_timeout(GLANCE) {
                Ok(message) => return Ok(message),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => match self.child.try_wait()? {
                    Some(status) if status.success() => return failed("the game quit".into()),
                    Some(status) => return failed(format!("Godot crashed or quit ({status})")),
                    None => std::thread::sleep(GLANCE / 10),
                },
            }
        }
        failed(format!("the game had not finished after the time limit of {seconds} real seconds"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Where `godot` is a script that starts the engine, it is the end of input that ends that.
        drop(self.child.stdin.take());
        let _ = self.child.kill().and_then(|()| self.child.wait());
        // The thread must not outlive a library that is unloaded, but a program that the game
        // started may hold its pipe open for ever.
        let start = Instant::now();
        while self.reader.as_ref().is_some_and(|reader| !reader.is_finished())
            && start.elapsed() < 20 * GLANCE
        {
            std::thread::sleep(GLANCE / 50);
        }
    }
}
