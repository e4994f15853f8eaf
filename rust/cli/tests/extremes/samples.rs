//! Good input, for a case to disturb.

use serde_json::{Value, json};
use tigen_data::Registry;
use tigen_data::battle::Run;
use tigen_data::declare::{Declared, fill_defaults};
use tigen_data::registry::table_named;

use crate::Values;

/// A generated level that is quick to play.
pub fn small_level(values: &mut Values) -> Value {
    let shape = values.one_of(&["zigzag", "switchback", "split", "arc", "parallel", "converge"]);
    json!({
        "biome": values.id("biomes"), "width": 64, "height": 44, "river": {}, "scenery": {},
        "path": {"paths": [{"shape": shape}]}, "building": {}, "rules": {}, "composer": {"waves": 4},
    })
}

/// A level that is quicker still, for commands that play thousands of battles.
pub fn tiny_level(values: &mut Values) -> Value {
    let wave = json!({"delay": 2, "groups": [{"enemy": values.id("enemies"), "count": 3}]});
    json!({
        "battlefield": {"routes": [[[0, 0], [200, 0], [200, 150]]]},
        "rules": {"starting_gold": 60, "lives": 3},
        "waves": [wave, wave],
        "tiers": [{"rules": {"lives": 1}}],
    })
}

/// A registry file's name, the id of a built-in entry, and contents that change that entry.
pub fn changed_entry(values: &mut Values, table: &str) -> (String, String, Value) {
    let (table, id) = (table_named(table).expect("a table"), values.id(table));
    let mut entry = Registry::builtin().entry_json(table, &id).expect("a built-in entry");
    for _ in 0..values.one_of(&[1, 1, 3]) {
        values.disturb(&(table.kind)(), &mut entry);
    }
    (format!("registries/{}", table.file().expect("a file")), id.clone(), json!({id: entry}))
}

/// A biome that names an entry, itself or through its scenery; or else any.
pub fn biome_that_uses(id: &str) -> &'static str {
    let registry = Registry::builtin();
    let uses = |(own, biome): &(&tigen_data::Id<_>, &std::sync::Arc<_>)| {
        let sprites = tigen_data::art::sprites_of(biome, registry);
        &***own == id
            || biome.to_json().to_string().contains(&format!("{id:?}"))
            || sprites.iter().any(|sprite| &***sprite == id)
    };
    registry.biomes.iter().find(uses).map_or(&registry.project.default_biome, |(id, _)| id)
}

/// A path that `--set` or an axis may have in a run on this level, and `count` values for it.
pub fn setting(values: &mut Values, level: &Value, count: usize) -> (String, Vec<Value>) {
    let name = values.one_of(&["", "", "wardens", "enemies", "loadouts", "talents"]);
    let (start, kind, mut whole) = match table_named(name) {
        Ok(table) => {
            let id = values.id(name);
            let entry = Registry::builtin().entry_json(table, &id).expect("a built-in entry");
            (vec![name.into(), id], (table.kind)(), entry)
        }
        Err(_) => (vec![], Run::kind(), json!({"level": level, "player_profile": {}})),
    };
    fill_defaults(&kind, &mut whole);
    let (steps, kind) = values.place(&kind, &whole);
    let mut path = [start, steps].concat().join(".");
    if values.rarely() {
        path = values
            .one_of(&["{}.", ".{}", "{}.0", "{}.-1", "{}.99999999999999999999", ""])
            .replace("{}", &path);
    }
    (path, (0..count).map(|_| values.of(kind)).collect())
}
