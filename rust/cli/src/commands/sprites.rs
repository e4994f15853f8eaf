//! `tigen sprites`.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde_json::json;
use tigen_art::units::UnitArt;
use tigen_art::{BiomeArt, Canvas};
use tigen_balance::report::ReportFolder;
use tigen_balance::report::words;
use tigen_data::Registry;

use crate::context::{Context, Outcome};

/// The most wardens, upgrades, enemies and talents on one sheet, all of which are in memory at once.
const UNIT_LIMIT: usize = 1000;

#[derive(clap::Args)]
pub struct Args {
    /// The biome [default: the project's]
    #[arg(long, value_name = "ID")]
    biome: Option<String>,
    /// Draw the wardens, enemies and icons, as units.png, instead of a biome
    #[arg(long, conflicts_with = "biome")]
    units: bool,
    /// The folder for the pictures
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let registry = context.registry(None)?;
    if args.units {
        return units(&args.out, &registry, context);
    }
    let biome = args.biome.as_deref().unwrap_or(&registry.project.default_biome);
    let art = BiomeArt::build(&biome.into(), &registry)?;
    let contact_sheet = art.contact_sheet();
    let atlases = art.sheets.iter().map(|sheet| (&*sheet.name, &sheet.image));
    let files = save(&args.out, atlases.chain([("contact_sheet", &contact_sheet)]))?;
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

fn units(folder: &Path, registry: &Registry, context: &Context) -> Result<Outcome> {
    let tiers: usize = registry.wardens.values().map(|warden| warden.tiers().len()).sum();
    let count = tiers + registry.enemies.len() + registry.talents.len();
    ensure!(
        count <= UNIT_LIMIT,
        "there are {count} wardens, upgrades, enemies and talents, and the limit is {UNIT_LIMIT} a sheet"
    );
    let file = &save(folder, [("units", &UnitArt::draw(registry)?.contact_sheet())])?[0];
    let (wardens, enemies) = (registry.wardens.len(), registry.enemies.len());
    let summary = json!({
        "wardens": wardens, "enemies": enemies, "files": [file], "registries": registry.sources,
    });
    context.print(&summary, || {
        let wardens = words::count(wardens as f64, "warden", "wardens");
        format!("Drew {wardens} and {} in {file}", words::count(enemies as f64, "enemy", "enemies"))
    })?;
    Ok(Outcome::Done)
}

/// Writes nothing if one of the names is taken by a picture of the user's, or one that they edited.
fn save<'a>(
    folder: &Path,
    images: impl IntoIterator<Item = (&'a str, &'a Canvas)>,
) -> Result<Vec<String>> {
    let images = Vec::from_iter(images.into_iter().map(|(name, it)| (format!("{name}.png"), it)));
    let names = Vec::from_iter(images.iter().map(|(name, _)| name.as_str()));
    let folder = ReportFolder::open_for_assets(folder, &names)?;
    let write = |(name, image): &(String, &Canvas)| {
        Ok(folder.write(name, &image.to_png()?)?.display().to_string())
    };
    images.iter().map(write).collect()
}
