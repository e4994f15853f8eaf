//! The art's registries, and the looks of units.

use anyhow::{Result, ensure};
use serde::Deserialize;
use serde_json::{Value, json};
use tigen_data::declare::Declared;
use tigen_data::level::ScenerySettings;
use tigen_data::registry::{TABLES, table_named};

use crate::samples::{biome_that_uses, changed_entry, small_level};
use crate::{Project, try_cases};

#[test]
fn any_registry() {
    try_cases("registries", 50, |values, project| {
        let tables: Vec<_> = TABLES.iter().filter(|table| table.file().is_some()).collect();
        let table = values.one_of(&tables).name;
        let (file, id, entries) = changed_entry(values, table);
        let mut level = small_level(values);
        level["biome"] = biome_that_uses(&id).into();
        project.write(&file, entries).write("level.json", level);
        Ok(project.run("generate level.json --png out.png")?.is_accepted())
    });
}

#[test]
fn pinned_motifs_from_any_biome() {
    try_cases("scenery", 16, |values, project| {
        let mut level = small_level(values);
        let motif = values.id("motifs");
        level["biome"] = values.one_of(&[level["biome"].clone(), biome_that_uses(&motif).into()]);
        level["river"] = Value::Null;
        level["path"]["paths"] = json!([{"shape": "custom", "points": [[0, 40], [63, 40]]}]);
        level["scenery"] = json!({"pinned": [{"motif": motif, "at": [30, 18]}]});
        values.disturb(&ScenerySettings::kind(), &mut level["scenery"]);
        let draw = "generate level.json --png out.png";
        Ok(project.write("level.json", level).run_validated("validate level.json", draw)?.is_some())
    });
}

#[test]
fn atlases() {
    try_cases("atlases", 12, |values, project| {
        let table = values.one_of(&["sprites", "sprites", "tiles", "biomes"]);
        let (file, id, entries) = changed_entry(values, table);
        let command = format!("sprites --biome {} --out out", biome_that_uses(&id));
        let reply = project.write(&file, entries).run(&command)?;
        Ok(reply.is_accepted() && has_pictures(project, &reply.json)?)
    });
}

/// What a look leaves out is guessed from the unit's stats, so those are drawn too.
#[test]
fn looks_of_units() {
    try_cases("looks", 40, |values, project| {
        let off = json!({"wardens": false, "enemies": false, "talents": false, "levels": false});
        project.write("registries/project.json", json!({"builtin": off}));
        let pair = values.one_of(&[["wardens", "warden_looks"], ["enemies", "enemy_looks"]]);
        for table in pair.map(|name| table_named(name).expect("a table")) {
            let mut entry = json!({});
            for _ in 0..values.one_of(&[0, 1, 2, 4]) {
                values.disturb(&(table.kind)(), &mut entry);
            }
            let file = format!("registries/{}", table.file().expect("a file"));
            project.write(&file, json!({"<é> a/b": entry}));
        }
        let reply = project.run_validated("validate", "sprites --units --out out")?;
        reply.map_or(Ok(false), |reply| has_pictures(project, &reply.json))
    });
}

fn has_pictures(project: &Project, printed: &Value) -> Result<bool> {
    let files = Vec::<String>::deserialize(&printed["files"])?;
    for file in &files {
        ensure!(std::fs::read(project.path(file))?.starts_with(b"\x89PNG"), "{file} is no picture");
    }
    Ok(!files.is_empty())
}
