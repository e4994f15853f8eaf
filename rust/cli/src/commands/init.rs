//! `tigen init`.

use std::fs::DirEntry;
use std::path::{Path, PathBuf};

use anyhow::Result;
use include_dir::{Dir, include_dir};
use serde_json::json;
use tigen_data::output::{pretty_json, write_file};
use tigen_data::registry::schemas;

use crate::context::{Context, Outcome};
use crate::shell::quoted;

static STARTER: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/starter");

#[derive(clap::Args)]
pub struct Args {
    /// The project's folder, in which registries/ is made [default: the working folder]
    project: Option<PathBuf>,
}

/// The examples refer to one another, so they go only into a folder that has no registries yet.
pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let folder = context
        .registries
        .clone()
        .unwrap_or_else(|| args.project.unwrap_or_default().join("registries"));
    let is_hidden = |entry: DirEntry| entry.file_name().as_encoded_bytes().starts_with(b".");
    let is_new = folder.read_dir().map_or(true, |entries| entries.flatten().all(is_hidden));
    let mut written = Vec::new();
    let mut write = |name: PathBuf, contents: &[u8]| {
        written.push(folder.join(&name).display().to_string());
        write_file(&folder.join(name), contents)
    };
    if is_new {
        for file in STARTER.files().chain(STARTER.dirs().flat_map(Dir::files)) {
            write(file.path().into(), file.contents())?;
        }
    }
    for (name, schema) in schemas() {
        write(PathBuf::from("schemas").join(name), pretty_json(&schema).as_bytes())?;
    }
    context.print(&json!({"written": written}), || {
        let name = folder.display();
        if !is_new {
            return format!("{name} is there already. Its schemas are now up to date.");
        }
        let is_usual = folder.strip_prefix(".").unwrap_or(&folder) == Path::new("registries");
        let option = if is_usual { String::new() } else { format!(" --registries {}", quoted(&folder)) };
        format!(
            "Started {name} with an example of each kind of entry, and schemas for your text editor.\n\
             Next: tigen generate first_level --png first_level.png{option}\n      \
             tigen simulate first_level{option}"
        )
    })?;
    Ok(Outcome::Done)
}
