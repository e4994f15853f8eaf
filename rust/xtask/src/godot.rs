//! Finding Godot and running it.

use std::ffi::OsStr;
use std::io::{Read, Seek};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use wait_timeout::ChildExt;
use xshell::{Shell, cmd};

use crate::cache;

/// A script error can leave Godot running for ever.
const TIME_LIMIT: Duration = Duration::from_secs(600);

/// A Godot 4 editor.
pub struct Godot(PathBuf);

/// What a run of Godot left behind.
pub struct Log {
    pub status: Option<i32>,
    pub text: String,
}

impl Godot {
    /// `$GODOT`, else `godot` on the PATH, else one unpacked from Debian's packages.
    pub fn find(sh: &Shell) -> Result<Self> {
        if let Some(path) = std::env::var_os("GODOT") {
            ensure!(is_new_enough(sh, &path), "GODOT={} is not Godot 4.4 or later", path.display());
            return Ok(Self(path.into()));
        }
        if is_new_enough(sh, "godot".as_ref()) {
            return Ok(Self("godot".into()));
        }
        Self::unpacked(sh)
    }

    /// Debian's Godot, which comes with a matching export template.
    pub fn unpacked(sh: &Shell) -> Result<Self> {
        let folder = cache().join("godot");
        let path = cmd!(sh, "bash rust/xtask/unpack-godot {folder}").read().context(
            "no Godot 4 was found, and none could be unpacked from Debian's packages. Get Godot 4.4 \
             or later from https://godotengine.org/download and set GODOT to its path",
        )?;
        Ok(Self(path.into()))
    }

    /// The release template that lies beside Debian's editor.
    pub fn export_template(&self) -> Option<PathBuf> {
        let template = self.0.canonicalize().ok()?.with_file_name("godot-template-release");
        template.exists().then_some(template)
    }

    /// Imports a project's files, as opening it in the editor does.
    pub fn import(&self, project: &Path) -> Result<()> {
        self.run(project, &["--import"])?.clean().map(drop)
    }

    /// Runs a project in a window, until that is closed.
    pub fn open(&self, project: &Path) -> Result<()> {
        let status = Command::new(&self.0).arg("--path").arg(project).status()?;
        ensure!(status.success(), "Godot ended with {status}");
        Ok(())
    }

    /// Runs a project headless.
    pub fn run(&self, project: &Path, args: &[&str]) -> Result<Log> {
        let mut command = Command::new(&self.0);
        command.arg("--path").arg(project);
        run_headless(command, args)
    }
}

/// Runs an editor or an exported game, apart from the user's own Godot settings.
pub fn run_headless(mut command: Command, args: &[&str]) -> Result<Log> {
    let (home, mut file) = (tempfile::tempdir()?, tempfile::tempfile()?);
    command.args(["--headless", "--audio-driver", "Dummy"]).args(args);
    command.envs(["XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, home.path())));
    let mut child =
        command.stdin(Stdio::null()).stdout(file.try_clone()?).stderr(file.try_clone()?).spawn()?;
    let status = child.wait_timeout(TIME_LIMIT)?;
    if status.is_none() {
        child.kill()?;
        child.wait()?;
    }
    let mut bytes = Vec::new();
    file.rewind()?;
    file.read_to_end(&mut bytes)?;
    let text = String::from_utf8_lossy(&bytes).into();
    let Some(status) = status else { bail!("{text}\nGodot did not end within {TIME_LIMIT:?}") };
    Ok(Log { status: status.code(), text })
}

impl Log {
    /// The output of a run that ended well. Godot's status says nothing of script errors, panics or
    /// leaks, so the log must hold no error or warning but those that TiGen raises on purpose.
    pub fn clean(self) -> Result<String> {
        let is_fault = |line: &&str| {
            (line.contains("ERROR:") || line.contains("WARNING:")) && !line.contains(": TiGen: ")
        };
        if let Some(fault) = self.text.lines().find(is_fault) {
            bail!("{}\nGodot's log holds a fault: {fault}", self.text);
        }
        ensure!(self.status == Some(0), "{}\nGodot ended with status {:?}", self.text, self.status);
        Ok(self.text)
    }
}

fn is_new_enough(sh: &Shell, path: &OsStr) -> bool {
    let version = cmd!(sh, "{path} --version").ignore_stderr().read().unwrap_or_default();
    let numbers: Vec<u32> = version.split('.').map_while(|part| part.parse().ok()).collect();
    numbers >= vec![4, 4]
}
