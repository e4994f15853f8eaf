//! Runs the `tigen` command as a user does, in an empty folder.

mod art;
mod battle;
mod design;
mod files;
mod manual;
mod project;
mod reports;
mod sweep;

use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;

/// A user's working folder, with a space and an accent in its name.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::Builder::new().prefix("my gáme ").tempdir().expect("a temporary folder"))
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        tigen_data::output::write_file(&self.path(name), contents.as_ref())
            .expect("a writable folder");
        self
    }

    fn run(&self, args: &[&str]) -> Output {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tigen"));
        command.args(args).current_dir(self.0.path()).output().expect("tigen starts")
    }

    /// What a command that must succeed prints for people.
    #[track_caller]
    fn text(&self, args: &[&str]) -> String {
        let output = self.run(args);
        assert!(output.status.success(), "{args:?}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8_lossy(&output.stdout).into()
    }

    /// What a command that must succeed prints under `--json`.
    #[track_caller]
    fn json(&self, args: &[&str]) -> Value {
        serde_json::from_str(&self.text(&[args, &["--json"]].concat())).expect("one JSON document")
    }

    /// Asserts that a command exits with status 2 and a message that holds each of `words`.
    #[track_caller]
    fn refuses(&self, args: &[&str], words: &[&str]) {
        let output = self.run(args);
        let message = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(2), "{args:?}: {message}");
        for word in words {
            assert!(message.contains(word), "{args:?}: no {word:?} in {message}");
        }
    }
}
