//! `tigen generate` and `tigen sprites`.

use std::fs;

use crate::Folder;

const FROZEN_LAKE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../examples/frozen_lake/registries");

/// The width and height in a PNG file's header.
fn png_size(file: &[u8]) -> [u32; 2] {
    assert!(file.starts_with(b"\x89PNG"));
    [16, 20].map(|at| u32::from_be_bytes(file[at..at + 4].try_into().expect("four bytes")))
}

#[test]
fn generate_saves_a_picture_of_16_pixels_a_cell_that_the_seed_decides() {
    let folder = Folder::new();
    folder.write("level.json", r#"{"width": 60, "height": 40, "cell_size": 32, "seed": 5}"#);
    let picture = |seed: &[&str]| {
        folder.text(&[&["generate", "level.json", "--png", "out/map.png"], seed].concat());
        fs::read(folder.path("out/map.png")).unwrap()
    };
    let own = picture(&[]);
    assert_eq!(png_size(&own), [960, 640]);
    assert!(own == picture(&["--seed", "5"]) && own != picture(&["--seed", "6"]));
}

#[test]
fn generate_describes_the_map_as_json_and_names_its_registries() {
    let map = Folder::new().write("level.json", "{}").json(&["generate", "level.json"]);
    assert_eq!([&map["width"], &map["height"], &map["cell_size"]], [120, 68, 16]);
    assert_eq!(map["registries"][0], "built-in");
    for list in ["routes", "path_cells", "blocked_cells", "props"] {
        assert!(!map[list].as_array().unwrap().is_empty(), "{list}");
    }
}

#[test]
fn generate_refuses_a_picture_that_cannot_be_held_or_written() {
    let folder = Folder::new();
    folder.write("huge.json", r#"{"width": 1024, "height": 513}"#).write("level.json", "{}");
    folder.refuses(&["generate", "huge.json", "--png", "map.png"], &["1024 by 513", "too large"]);
    assert!(!folder.path("map.png").exists());
    folder.refuses(&["generate", "level.json", "--png", "level.json/map.png"], &["cannot write"]);
}

#[test]
fn sprites_writes_each_atlas_and_a_contact_sheet() {
    let folder = Folder::new();
    let report = folder.json(&["sprites", "--biome", "steppes", "--out", "art"]);
    // The folder also has the list of what TiGen wrote.
    assert_eq!(
        report["files"].as_array().unwrap().len(),
        fs::read_dir(folder.path("art")).unwrap().count() - 1
    );
    for name in ["ground", "water", "road", "sprites_1"] {
        let size = png_size(&fs::read(folder.path(format!("art/{name}.png"))).unwrap());
        assert_eq!(size.map(|side| side % 16), [0, 0], "{name}");
    }
    assert!(folder.path("art/contact_sheet.png").exists());
    folder.refuses(&["sprites", "--biome", "stepes", "--out", "art"], &["stepes", "steppes"]);
}

#[test]
fn the_frozen_lake_is_a_biome_from_a_users_registries_alone() {
    let folder = Folder::new();
    let map =
        folder.json(&["generate", "thin_ice", "--registries", FROZEN_LAKE, "--png", "lake.png"]);
    assert_eq!(map["biome"], "frozen_lake");
    assert!(map["decorative_cells"].as_array().unwrap().len() > 200);
    folder.refuses(&["sprites", "--biome", "frozen_lake", "--out", "art"], &["unknown biome"]);
}

#[test]
fn sprites_draws_a_projects_own_units_on_one_sheet() {
    let folder = Folder::new();
    let sheet = || {
        let report = folder.json(&["sprites", "--units", "--out", "art"]);
        (report["enemies"].as_u64().unwrap(), fs::read(folder.path("art/units.png")).unwrap())
    };
    let (built_in, before) = sheet();
    folder.write("registries/enemy_registry.json", r#"{"boar": {}}"#);
    let (count, after) = sheet();
    assert!(count == built_in + 1 && after != before && png_size(&after)[1] > 400);
    folder.write("registries/enemy_look_registry.json", r#"{"baor": {}}"#);
    folder.refuses(&["sprites", "--units", "--out", "art"], &["baor", "\"boar\"?"]);
}

#[test]
fn sprites_replaces_its_own_pictures_but_not_one_that_was_painted_on() {
    let (folder, args) = (Folder::new(), ["sprites", "--biome", "pcb", "--out", "art"]);
    assert_eq!(folder.json(&args), folder.json(&args));
    folder.write("art/contact_sheet.png", "mine").refuses(&args, &["contact_sheet.png", "changed"]);
    assert_eq!(std::fs::read(folder.path("art/contact_sheet.png")).unwrap(), b"mine");
    assert!(!folder.path("art/.gdignore").exists());
}
