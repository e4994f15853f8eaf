//! The folder that a report is written to.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tigen_data::output::write_file;
use xxhash_rust::xxh3::Xxh3;

/// Lists the hash and the name of each file that TiGen wrote here.
const LEDGER: &str = ".tigen_files";

/// Keeps Godot from importing what is in a folder.
const GODOT_IGNORE: &str = ".gdignore";

/// A folder in which TiGen replaces only the files that it wrote, and only while they are unchanged.
#[derive(Clone, Debug)]
pub struct ReportFolder(PathBuf);

impl ReportFolder {
    /// Makes the folder if need be, and fails now, before any long work, if one of `names` is
    /// someone else's file.
    ///
    /// Only a new or empty folder gets a `.gdignore`, which would hide the user's own files from
    /// Godot too.
    pub fn open(path: &Path, names: &[&str]) -> io::Result<Self> {
        if !fs::read_dir(path).is_ok_and(|mut entries| entries.next().is_some()) {
            fs::create_dir_all(path).map_err(|error| cannot_write(path, &error))?;
            write_file(&path.join(GODOT_IGNORE), b"")?;
        }
        Self::open_for_assets(path, names)
    }

    /// The same, for files that Godot is meant to import.
    pub fn open_for_assets(path: &Path, names: &[&str]) -> io::Result<Self> {
        let folder = Self(path.into());
        fs::create_dir_all(path).map_err(|error| cannot_write(path, &error))?;
        names.iter().try_for_each(|name| folder.own_entry(name).map(drop))?;
        Ok(folder)
    }

    /// Where it is.
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Writes a file by rename, and returns its path.
    pub fn write(&self, name: &str, bytes: &[u8]) -> io::Result<PathBuf> {
        self.write_with(name, |file| file.write_all(bytes))
    }

    /// The same, for a file that is too large to hold in memory.
    pub fn write_with(
        &self,
        name: &str,
        fill: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<PathBuf> {
        let path = self.0.join(name);
        let draft = || {
            let mut file = tempfile::Builder::new().make_in(&self.0, |at| File::create_new(at))?;
            let mut buffered = BufWriter::new(&mut file);
            fill(&mut buffered)?;
            buffered.into_inner()?;
            Ok((entry(file.path(), name)?, file))
        };
        let (new, file) = draft().map_err(|error| cannot_write(&path, &error))?;

        // The old file stays listed, so that a kill before the rename leaves it TiGen's.
        let (old, ledger) = (self.own_entry(name)?, self.ledger()?);
        let others =
            ledger.lines().filter(|line| line.split_once(' ').is_some_and(|l| l.1 != name));
        let lines: Vec<_> = others.chain(old.as_deref()).chain([new.as_str(), ""]).collect();
        write_file(&self.0.join(LEDGER), lines.join("\n").as_bytes())?;
        file.persist(&path).map_err(|error| cannot_write(&path, &error.error))?;
        Ok(path)
    }

    /// The ledger's line for a file, or nothing if there is no such file.
    fn own_entry(&self, name: &str) -> io::Result<Option<String>> {
        let path = self.0.join(name);
        match entry(&path, name) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            Err(error) => Err(cannot_write(&path, &error)),
            Ok(entry) if self.ledger()?.lines().any(|line| line == entry) => Ok(Some(entry)),
            Ok(_) => Err(io::Error::new(
                ErrorKind::AlreadyExists,
                format!(
                    "{} was not written by TiGen, or was changed since; move it, or choose another folder",
                    path.display()
                ),
            )),
        }
    }

    fn ledger(&self) -> io::Result<String> {
        match fs::read_to_string(self.0.join(LEDGER)) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(String::new()),
            read => read,
        }
    }
}

fn entry(path: &Path, name: &str) -> io::Result<String> {
    let mut hash = Xxh3::new();
    io::copy(&mut File::open(path)?, &mut hash)?;
    Ok(format!("{:016x} {name}", hash.digest()))
}

fn cannot_write(path: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write {}: {error}", path.display()))
}
