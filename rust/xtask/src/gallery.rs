//! Writes docs/gallery.md, with a picture of each shape and of each setting's effect.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::io::Cursor;
use std::path::Path;

use anyhow::{Context, Result};
use serde_json::Value;
use xshell::{Shell, cmd};

use crate::{build, root};

/// The page's sections: a level, and the changes to it that each get a picture.
const CONTENTS: &str = include_str!("gallery.json");

const COLUMNS: usize = 3;

const INTRODUCTION: &str = "# Gallery

Each picture is what `tigen generate --png` draws for the level above it, with the settings in its
caption. [Levels](levels.md) explains the settings. `cargo xtask gallery` writes this page.
";

pub fn run(sh: &Shell) -> Result<()> {
    cmd!(sh, "cargo build --release --package tigen-cli").run()?;
    let contents: Value = serde_json::from_str(CONTENTS)?;
    let scratch = tempfile::tempdir()?;
    sh.remove_path("docs/gallery")?;

    let mut page = String::from(INTRODUCTION);
    for section in list(&contents, "sections")? {
        let title = section["title"].as_str().context("a section has no title")?;
        let level = changed(&contents["base"], &section["level"])?;
        writeln!(page, "\n## {title}\n\n```json\n{level}\n```\n")?;
        writeln!(page, "|{}\n|{}", " |".repeat(COLUMNS), "---|".repeat(COLUMNS))?;

        let mut cells = Vec::new();
        for (number, changes) in (1..).zip(list(section, "pictures")?) {
            let file = format!("gallery/{}_{number}.png", title.to_lowercase().replace(' ', "_"));
            draw(sh, &changed(&level, changes)?, scratch.path(), &root().join("docs").join(&file))?;
            cells.push(format!("![{title} {number}]({file})<br>{}", caption(changes)));
        }
        for row in cells.chunks(COLUMNS) {
            writeln!(page, "| {} |", row.join(" | "))?;
        }
    }
    Ok(sh.write_file("docs/gallery.md", page)?)
}

fn draw(sh: &Shell, level: &Value, scratch: &Path, picture: &Path) -> Result<()> {
    let (tigen, file) = (build::command(), scratch.join("level.json"));
    sh.write_file(&file, level.to_string())?;
    let command = cmd!(sh, "{tigen} generate {file} --png {picture}");
    command.quiet().ignore_stdout().run().with_context(|| format!("cannot draw {level}"))?;
    Ok(sh.write_file(picture, with_palette(&sh.read_binary_file(picture)?)?)?)
}

/// The same picture with a palette, which takes under half of the bytes.
fn with_palette(file: &[u8]) -> Result<Vec<u8>> {
    let mut reader = png::Decoder::new(Cursor::new(file)).read_info()?;
    let mut bytes = vec![0; reader.output_buffer_size().context("the picture is too large")?];
    let frame = reader.next_frame(&mut bytes)?;
    let colours = || bytes.chunks(4).map(|pixel| &pixel[..3]);
    let palette = Vec::from_iter(colours().collect::<BTreeSet<_>>());
    if frame.color_type != png::ColorType::Rgba || palette.len() > 256 {
        return Ok(file.to_vec());
    }

    let mut small = Vec::new();
    let mut encoder = png::Encoder::new(&mut small, frame.width, frame.height);
    encoder.set_color(png::ColorType::Indexed);
    encoder.set_palette(palette.concat());
    encoder.set_compression(png::Compression::High);
    encoder.set_filter(png::Filter::NoFilter);
    let index = |colour| palette.partition_point(|&other| other < colour) as u8;
    encoder.write_header()?.write_image_data(&colours().map(index).collect::<Vec<_>>())?;
    Ok(small)
}

/// A level with the value at each dotted path of `changes` set.
fn changed(level: &Value, changes: &Value) -> Result<Value> {
    let mut level = level.clone();
    for (path, value) in changes.as_object().context("changes must be an object")? {
        let place = path.split('.').fold(&mut level, |inner, step| match step.parse::<usize>() {
            Ok(index) => &mut inner[index],
            Err(_) => &mut inner[step],
        });
        *place = value.clone();
    }
    Ok(level)
}

/// Each change by the last step of its path.
fn caption(changes: &Value) -> String {
    let changes = changes.as_object().into_iter().flatten();
    let name = |path: &str| path.rsplit('.').next().unwrap_or_default().to_owned();
    let parts: Vec<_> = changes.map(|(path, value)| format!("`{}: {value}`", name(path))).collect();
    if parts.is_empty() { "as above".into() } else { parts.join(" ") }
}

fn list<'a>(object: &'a Value, key: &str) -> Result<&'a Vec<Value>> {
    object[key].as_array().with_context(|| format!("the gallery lacks a list of {key}"))
}
