//! The file in which a career is kept.

use godot::classes::{DirAccess, FileAccess};
use godot::global::Error;
use tigen_data::Registry;
use tigen_data::campaign::Career;
use tigen_data::declare::Declared;
use tigen_data::output::pretty_json;

use crate::failure::{Failure, warn};
use crate::files;

#[derive(Default)]
pub struct SaveFile {
    path: String,
    /// Where a file that could not be used has been moved.
    pub kept_aside: Option<String>,
    /// Such a file could not be moved, and so nothing may be written.
    is_in_the_way: bool,
}

impl SaveFile {
    /// The career at a path. It is a new one if the file is missing, damaged or of a newer format.
    pub fn open(path: String, registry: &Registry) -> (Self, Career) {
        let mut file = Self { path, ..Self::default() };
        if !FileAccess::file_exists(&file.path) {
            return (file, Career::default());
        }
        let career = files::read(&file.path).and_then(|document| registry.decode(&document));
        let career = career.inspect_err(|error| file.keep_aside(&error.to_string()));
        (file, career.unwrap_or_default())
    }

    pub fn write(&self, career: &Career) -> Result<(), Failure> {
        if self.is_in_the_way {
            let message = format!("{} can be neither read nor moved, so it stays", self.path);
            return Err(Failure::new(Error::ERR_FILE_CANT_WRITE, message));
        }
        files::write(&self.path, &pretty_json(&career.to_json()))
    }

    fn keep_aside(&mut self, fault: &str) {
        let mut names = (1..=u32::MAX).map(|number| format!("{}.kept-{number}", self.path));
        let free = names.find(|name| !FileAccess::file_exists(name));
        self.kept_aside =
            free.filter(|name| DirAccess::rename_absolute(&self.path, name) == Error::OK);
        self.is_in_the_way = self.kept_aside.is_none();
        let place = self.kept_aside.as_ref().unwrap_or(&self.path);
        warn(&format!("{fault}; it is kept as {place}, and a new career starts"));
    }
}
