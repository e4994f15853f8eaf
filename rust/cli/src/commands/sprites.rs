//! `tigen sprites`.

use std::path::PathBuf;

use anyhow::Result;
use serde_json::json;
use tigen_art::BiomeArt;
use tigen_data::output::write_file;

use crate::context::{Context, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// The biome [default: the project's]
    #[arg(long, value_name = "ID")]
    biome: Option<String>,
    /// The folder for the pictures
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let registry = context.registry(None)?;
    let biome = args.biome.as_deref().unwrap_or(&registry.project.default_biome);
    let art = BiomeArt::build(&biome.into(), &registry)?;
    let contact_sheet = art.contact_sheet();
    let atlases = art.sheets.iter().map(|sheet| (&*sheet.name, &sheet.image));
    let mut files = Vec::new();
    for (name, image) in atlases.chain([("contact_sheet", &contact_sheet)]) {
        let path = args.out.join(format!("{name}.png"));
        write_file(&path, &image.to_png()?)?;
        files.push(path.display().to_string());
    }
    let tiles: usize = art.sheets.iter().map(|sheet| sheet.tiles.len()).sum();
    let summary =
        json!({"biome": biome, "tiles": tiles, "files": files, "registries": registry.sources});
    context.print(&summary, || {
        let (atlases, folder) = (art.sheets.len(), args.out.display());
        format!(
            "Wrote {tiles} tiles of {biome} to {folder}: {atlases} atlases and contact_sheet.png"
        )
    })?;
    Ok(Outcome::Done)
}
