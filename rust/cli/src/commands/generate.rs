//! `tigen generate`.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde::Serialize;
use serde_json::{Number, json};
use tigen_art::BiomeArt;
use tigen_data::LevelSpec;
use tigen_data::battlefield::route_length;
use tigen_data::output::write_file;
use tigen_level::{LevelDescription, generate};

use crate::arguments::{given, number};
use crate::context::{Context, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// A level's id or file
    level: String,
    /// The map's seed [default: the level's]
    #[arg(long, value_name = "N", value_parser = number)]
    seed: Option<Number>,
    /// Save a picture of the map, as Godot draws it
    #[arg(long, value_name = "FILE")]
    png: Option<PathBuf>,
}

#[derive(Serialize)]
struct Report<'a> {
    name: &'a str,
    #[serde(flatten)]
    map: LevelDescription<'a>,
    registries: &'a [String],
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let (mut spec, registry) = context.level(&args.level)?;
    if let Some(seed) = args.seed {
        spec.seed = registry.decode::<LevelSpec>(&given(json!({"seed": seed})))?.seed;
    }
    let level = generate(&spec, &registry)?;
    if let Some(path) = &args.png {
        let is_png = path.extension().is_some_and(|kind| kind.eq_ignore_ascii_case("png"));
        let holds_work = !is_png && path.metadata().is_ok_and(|old| old.len() > 0);
        ensure!(!holds_work, "{} is there already, and is not a PNG file", path.display());
        let picture = BiomeArt::for_level(&level, &registry)?.picture(&level)?;
        write_file(path, &picture.to_png()?)?;
    }
    let report = Report { name: &spec.name, map: level.describe(), registries: &registry.sources };
    context.print(&report, || {
        let mut text = summary(&report);
        if let Some(path) = &args.png {
            let _ = writeln!(text, "  picture     {}", path.display());
        }
        text
    })?;
    Ok(Outcome::Done)
}

fn summary(Report { name, map, registries }: &Report<'_>) -> String {
    let lengths: Vec<_> =
        map.routes.iter().map(|route| format!("{:.0}", route_length(route))).collect();
    let obstacles = map.props.iter().filter(|prop| prop.radius.is_some()).count();
    let motifs: Vec<_> = map.motifs.iter().map(|placed| placed.motif).collect();
    let rows = [
        ("routes", format!("{} ({} units long)", lengths.len(), lengths.join(", "))),
        (
            "water",
            format!("{} cells, {} of them bridged", map.river_cells.len(), map.bridge_cells.len()),
        ),
        ("scenery", format!("{} props, {obstacles} of them obstacles", map.props.len())),
        ("motifs", if motifs.is_empty() { "none".into() } else { motifs.join(", ") }),
        ("registries", registries.join(", ")),
    ];
    let title =
        format!("{name}: {}, {} x {} cells, seed {}\n", map.biome, map.width, map.height, map.seed);
    rows.iter().fold(title, |text, (label, value)| text + &format!("  {label:<12}{value}\n"))
}
