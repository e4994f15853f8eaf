//! A user's folder, in which the command runs under a cap on memory and time.

use std::cell::RefCell;
use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use serde_json::Value;
use tigen_data::output::write_file;
use wait_timeout::ChildExt;

/// Far beyond what any case needs, so that only a hang or a runaway meets them.
const TIME_LIMIT: Duration = Duration::from_secs(120);
const MEMORY_LIMIT_KB: u32 = 4 << 20;

pub struct Project {
    folder: tempfile::TempDir,
    /// The files and commands so far, with which a fault can be brought about again.
    history: RefCell<String>,
}

/// What a command ended with.
#[derive(Debug, PartialEq)]
pub struct Reply {
    pub status: i32,
    pub json: Value,
}

impl Project {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().expect("a temporary folder"),
            history: RefCell::default(),
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl ToString) -> &Self {
        let text = contents.to_string();
        *self.history.borrow_mut() += &format!("{name}: {text:.2000}\n");
        write_file(&self.path(name), text.as_bytes()).expect("a writable folder");
        self
    }

    pub fn read(&self, name: &str) -> Result<Value> {
        Ok(serde_json::from_slice(&fs::read(self.path(name))?)?)
    }

    pub fn history(&self) -> String {
        self.history.borrow().clone()
    }

    /// Runs a command whose arguments hold no spaces. An error says what it did wrong.
    pub fn run(&self, words: &str) -> Result<Reply> {
        self.run_with(words, &[])
    }

    /// The same, with more arguments, which may hold anything.
    pub fn run_with(&self, words: &str, more: &[String]) -> Result<Reply> {
        *self.history.borrow_mut() += &format!("$ tigen {words} {more:.2000?}\n");
        let [out, err] = ["stdout", "stderr"].map(|name| self.path(name));
        let mut child = Command::new("sh")
            .args(["-c", &format!("ulimit -v {MEMORY_LIMIT_KB}; exec \"$0\" --json \"$@\"")])
            .arg(env!("CARGO_BIN_EXE_tigen"))
            .args(words.split(' '))
            .args(more)
            .current_dir(self.path(""))
            .env("RAYON_NUM_THREADS", "2")
            .stdout(File::create(&out)?)
            .stderr(File::create(&err)?)
            .spawn()?;
        let Some(status) = child.wait_timeout(TIME_LIMIT)? else {
            child.kill().and_then(|()| child.wait())?;
            bail!("it hangs");
        };
        let Some(status @ 0..=2) = status.code() else {
            bail!("{status}: {}", fs::read_to_string(err)?);
        };
        let json = self.read("stdout")?;
        ensure!((status == 2) == json["error"].is_string(), "status {status}: {json}");
        if json.get("economy").is_some() {
            ensure!(is_conserved(&json), "gold or enemies are lost: {json}");
        }
        Ok(Reply { status, json })
    }

    /// Runs a command that must take whatever `tigen validate` passes. Returns what it did take.
    pub fn run_validated(&self, validate: &str, words: &str) -> Result<Option<Reply>> {
        let (is_valid, reply) = (self.run(validate)?.status == 0, self.run(words)?);
        ensure!(reply.is_accepted() || !is_valid, "it is valid, but refused: {}", reply.json);
        Ok(Some(reply).filter(Reply::is_accepted))
    }

    /// Asserts that a command is refused with a message that holds `words`.
    #[track_caller]
    pub fn refuses(&self, command: &str, words: &str) {
        let json = self.run(command).unwrap_or_else(|fault| panic!("{command}: {fault}")).json;
        let message = json["error"].as_str().unwrap_or_default();
        assert!(message.contains(words), "{command}: no {words:?} in {:.500}", json.to_string());
    }

    /// What a command that must succeed prints.
    #[track_caller]
    pub fn takes(&self, command: &str) -> Value {
        let reply = self.run(command).unwrap_or_else(|fault| panic!("{command}: {fault}"));
        assert_eq!(reply.status, 0, "{command}: {}", reply.json);
        reply.json
    }
}

impl Reply {
    pub fn is_accepted(&self) -> bool {
        self.status != 2
    }
}

fn is_conserved(result: &Value) -> bool {
    let sum = |of: &Value, keys: &[&str]| -> f64 {
        keys.iter().map(|key| of[key].as_f64().filter(|n| *n >= 0.0).unwrap_or(f64::NAN)).sum()
    };
    let gained = sum(&result["economy"], &["starting", "earned", "refunded"]);
    let ended = sum(result, &["enemies_killed", "enemies_leaked", "enemies_remaining"]);
    (gained - sum(&result["economy"], &["spent", "final"])).abs() <= 1e-9 * (1.0 + gained)
        && ended == sum(result, &["enemies_spawned"])
}
