//! `tigen init`.

use std::path::PathBuf;

use anyhow::Result;
use include_dir::{Dir, include_dir};
use serde_json::json;
use tigen_data::output::{pretty_json, write_file};
use tigen_data::registry::schemas;

use crate::context::{Context, Outcome};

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
    let is_new = folder.read_dir().map_or(true, |mut entries| entries.next().is_none());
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
    context.print(&json!({"written": written}), || match is_new {
        true => format!(
            "Started {} with an example of each kind of entry, and schemas for your text editor.\n\
             Next: tigen generate first_level --png first_level.png\n      tigen simulate first_level",
            folder.display()
        ),
        false => format!("{} is there already. Its schemas are now up to date.", folder.display()),
    })?;
    Ok(Outcome::Done)
}
