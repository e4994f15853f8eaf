//! Where sprites land in a level's picture.

use serde_json::json;
use tigen_art::sprites::draw;
use tigen_art::{ArtError, BiomeArt, Canvas, Pixel};
use tigen_data::{Cell, Registry};
use tigen_level::{LevelModel, Prop, Stage};

use crate::{bare_level, plain_biome, registry_with, tile_of};

fn registry() -> Registry {
    let [biome, tiles] = plain_biome();
    let sprites = json!({
        "red_rock": {"draw": {"ramp": "red"}, "size": [40, 40], "radius": 9, "jitter": 7},
        "blue_rock": {"draw": {"ramp": "blue"}, "size": [33, 40], "jitter": 7},
    });
    registry_with(&[biome, tiles, ("sprite", sprites)]).expect("valid entries")
}

/// A level with one variant of each rock, in these cells.
fn level(registry: &Registry, variant: u8, cells: [Cell; 2]) -> LevelModel {
    let mut level = bare_level("plain", Cell::splat(9));
    level.sprites = vec!["red_rock".into(), "blue_rock".into()];
    for ((sprite, id), cell) in (0..).zip(&level.sprites).zip(cells) {
        let position = (cell * 16 + 8 + registry[id].offsets(id)[usize::from(variant)]).as_dvec2();
        let (layer, radius) = (registry[id].layer(), registry[id].radius);
        level.props.push(Prop {
            sprite,
            variant,
            layer,
            cell,
            position,
            radius,
            stage: Stage::Motifs,
        });
    }
    level
}

#[test]
fn sprites_stand_on_their_positions_with_the_nearer_foot_in_front() {
    let registry = registry();
    for (variant, row) in (0..4).flat_map(|variant| (3..6).map(move |row| (variant, row))) {
        let mut level = level(&registry, variant, [Cell::new(4, 4), Cell::new(5, row)]);
        let picture = BiomeArt::for_level(&level, &registry).unwrap().picture(&level).unwrap();
        let palette = &registry.biomes["plain"].palette;
        let mut wanted = Canvas::new(picture.size());
        wanted.fill(Pixel::ZERO, picture.size(), palette["grass"][0]);
        level.props.sort_by_key(|prop| prop.position.y as i32);
        for prop in &level.props {
            let id = &level.sprites[usize::from(prop.sprite)];
            let drawn = draw(id, &registry[id], variant.into(), palette, 0);
            wanted.draw(&drawn.canvas, prop.position.as_ivec2() - drawn.anchor);
        }
        assert!(picture == wanted, "variant {variant} in row {row}");
    }
}

#[test]
fn only_an_obstacle_collides_and_its_circle_is_the_levels() {
    let registry = registry();
    let level = level(&registry, 2, [Cell::new(4, 4), Cell::new(6, 1)]);
    let art = BiomeArt::for_level(&level, &registry).unwrap();
    let [.., obstacles, props] = art.lay(&level);
    let circle = tile_of(&art, &obstacles[0]).collision.unwrap();
    assert_eq!((circle.centre.as_dvec2() + 72.0, circle.radius), (level.props[0].position, 9.0));
    assert_eq!(tile_of(&art, &props[0]).collision, None);
}

#[test]
fn a_picture_that_would_not_fit_in_memory_is_refused() {
    let level = bare_level("plain", Cell::splat(2048));
    let picture = BiomeArt::for_level(&level, &registry()).unwrap().picture(&level);
    assert!(matches!(picture, Err(ArtError::TooLarge { .. })));
}
