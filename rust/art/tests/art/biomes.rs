//! What a biome's art holds, and what it is refused for.

use std::collections::BTreeSet;

use serde_json::json;
use tigen_art::{BiomeArt, Canvas, Pixel};
use tigen_data::{Cell, Registry};

use crate::{bare_level, plain_biome, registry_with};

#[test]
fn the_brush_has_all_47_tiles_of_every_terrain_that_has_an_edge() {
    let registry = Registry::builtin();
    for biome in registry.biomes.keys() {
        let art = BiomeArt::build(biome, registry).unwrap();
        for terrain in 1..art.terrains.len() {
            let tiles = art.sheets.iter().flat_map(|sheet| &sheet.tiles);
            let own = tiles.filter(|tile| tile.probability > 0.0).filter_map(|tile| tile.terrain);
            let patterns: BTreeSet<_> =
                own.filter(|t| t.centre == terrain).map(|t| t.peering).collect();
            assert_eq!(patterns.len(), 47, "{} in {biome}", art.terrains[terrain].name);
        }
    }
}

#[test]
fn tiles_and_their_frames_lie_within_their_sheet_and_never_overlap() {
    let registry = Registry::builtin();
    for sheet in registry.biomes.keys().flat_map(|id| BiomeArt::build(id, registry).unwrap().sheets)
    {
        let mut taken = BTreeSet::new();
        for tile in &sheet.tiles {
            let end = tile.atlas + tile.size * Cell::new(tile.frames as i32, 1);
            assert!((end * 16).cmple(sheet.image.size()).all(), "{}", sheet.name);
            for y in tile.atlas.y..end.y {
                assert!((tile.atlas.x..end.x).all(|x| taken.insert((x, y))), "{}", sheet.name);
            }
        }
    }
}

#[test]
fn each_frame_of_a_bank_differs_from_the_one_before() {
    let art = BiomeArt::build(&"pastoral".into(), Registry::builtin()).unwrap();
    let sheet = art.sheets.iter().find(|sheet| sheet.name == "water").unwrap();
    let pond = &sheet.tiles[0];
    let frame = |number: u32| {
        let mut frame = Canvas::new(Pixel::splat(16));
        frame.draw(&sheet.image, -(pond.atlas + Cell::X * (number % pond.frames) as i32) * 16);
        frame
    };
    assert_eq!(pond.frames, 4);
    assert!((0..4).all(|number| frame(number) != frame(number + 1)));
}

#[test]
fn the_key_changes_when_the_art_does_and_not_with_the_level() {
    let mut level = bare_level("pastoral", Cell::splat(8));
    let drawn = |level: &_, files: &[_]| {
        let registry = registry_with(files).unwrap();
        (BiomeArt::key(level, &registry), BiomeArt::for_level(level, &registry).unwrap())
    };
    let (key, art) = drawn(&level, &[]);
    for change in [
        ("biome", json!({"pastoral": {"seed": 99}})),
        ("biome", json!({"pastoral": {"palette": {"leaf": ["#123456"]}}})),
        ("tile", json!({"dirt_road": {"roughness": 3}})),
        ("sprite", json!({"oak": {"size": [30, 30]}})),
    ] {
        let (other_key, other_art) = drawn(&level, std::slice::from_ref(&change));
        assert!(other_key != key && other_art != art, "{change:?}");
    }
    level.seed += 1;
    level.sprites.push("oak".into());
    assert!(drawn(&level, &[("sprite", json!({"unused": {}}))]) == (key, art));
    level.sprites.push("skull".into());
    assert_ne!(drawn(&level, &[]).0, key);
}

#[test]
fn a_ramp_that_the_palette_lacks_is_refused_with_what_needs_it() {
    let misspelt = registry_with(&[("sprite", json!({"oak": {"draw": {"leaves": "laef"}}}))]);
    let message = misspelt.unwrap_err().to_string();
    assert!(
        ["\"oak\"", "draw.leaves", "\"laef\"", "leaf"].iter().all(|word| message.contains(word)),
        "{message}"
    );
    let empty = registry_with(&[("biome", json!({"pastoral": {"palette": {"leaf": []}}}))]);
    assert!(empty.unwrap_err().to_string().contains("at least one colour"));
}

#[test]
fn a_level_cannot_bring_in_a_sprite_whose_colours_its_biome_lacks() {
    let mut level = bare_level("plain", Cell::splat(8));
    level.sprites.push("oak".into());
    let error = BiomeArt::for_level(&level, &registry_with(&plain_biome()).unwrap()).unwrap_err();
    assert!(error.to_string().contains("\"leaf\""), "{error}");
}

#[test]
fn tiles_at_the_ends_of_their_ranges_are_drawn_with_ground_left_opaque() {
    let band = json!({"width": 8, "face": -6, "swell": 4, "relief": 4, "tone": 2});
    let marks: Vec<_> = ["crazing", "clumps", "ripples"]
        .map(|kind| json!({"kind": kind, "count": 16, "tone": -4}))
        .into();
    let most = json!({
        "variants": 64, "roughness": 10, "wobble": 1, "line_width": 15, "frames": 8, "plank_width": 16,
        "verge": [band], "rim": [band], "marks": marks, "rails": "stone", "pad": {"radius": 7, "hole": 6},
    });
    let least = json!({"variants": 1, "line_width": 1, "plank_width": 1, "crisp": true, "pad": {"radius": 1}});
    for tile in [most, least] {
        let [biome, _] = plain_biome();
        let tiles = json!({"bare": tile, "red": tile, "thin": tile, "blue": tile, "deck": tile});
        let art =
            BiomeArt::build(&"plain".into(), &registry_with(&[biome, ("tile", tiles)]).unwrap());
        assert!(art.unwrap().sheets[0].image.bytes().chunks(4).all(|pixel| pixel[3] == 255));
    }
}
