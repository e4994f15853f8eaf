//! Every natural generator, at any size and in any palette.

use serde_json::{Value, json};
use tigen_art::sprites::{Drawn, draw};
use tigen_data::Registry;
use tigen_data::art::{Color, Generator, NatureGenerator, Palette, Sprite};
use tigen_data::declare::Kind;

/// Each generator with its defaults, with every option on and at its most, and at its least.
fn generators() -> Vec<Value> {
    let forms = NatureGenerator::variants().forms.iter();
    let settings = forms.flat_map(|(name, group)| {
        [None, Some(false), Some(true)].map(|most| {
            let mut settings = json!({"generator": name});
            for field in &group.fields {
                settings[field.name] = match (&field.kind, most) {
                    (Kind::Optional(_), Some(true)) => json!("leaf"),
                    (Kind::Flag, Some(most)) => json!(most),
                    (Kind::Integer(range), Some(most)) => {
                        json!(if most { range.end() } else { range.start() })
                    }
                    (Kind::Number(range), Some(most)) => {
                        json!(if most { range.end() } else { range.start() })
                    }
                    _ => continue,
                };
            }
            settings
        })
    });
    let mut settings: Vec<_> = settings.collect();
    settings.dedup();
    settings
}

fn drawn(settings: &Value, size: [u32; 2], variant: u32, palette: &Palette) -> Drawn {
    let draw_with =
        Generator::Nature(serde_json::from_value(settings.clone()).expect("valid settings"));
    draw("test", &Sprite { draw: draw_with, size, ..Sprite::default() }, variant, palette, 5)
}

fn solid_pixels(drawn: &Drawn) -> impl Iterator<Item = (u32, &[u8])> {
    (0..).zip(drawn.canvas.bytes().chunks(4)).filter(|(_, pixel)| pixel[3] == 255)
}

fn palette() -> Palette {
    Registry::builtin().biomes["pastoral"].palette.clone()
}

#[test]
fn any_size_is_drawn_in_the_palettes_own_colours_however_short_its_ramps() {
    let grey = Color([9, 9, 9, 255]);
    let palette: Palette = palette()
        .into_keys()
        .filter(|name| name != "shadow")
        .map(|name| (name, vec![grey]))
        .collect();
    for settings in generators() {
        for (variant, size) in
            (0..).zip([[1, 1], [2, 3], [5, 4], [1, 192], [192, 1], [16, 16], [192, 192]])
        {
            let drawn = drawn(&settings, size, variant, &palette);
            assert!(
                solid_pixels(&drawn).all(|(_, pixel)| pixel == grey.0),
                "{settings} at {size:?}"
            );
            assert!(
                size[0].min(size[1]) < 16 || solid_pixels(&drawn).count() > 0,
                "{settings} at {size:?}"
            );
        }
    }
}

#[test]
fn built_in_sprites_look_about_as_large_as_they_say() {
    let (registry, palette) = (Registry::builtin(), palette());
    let natural =
        registry.sprites.iter().filter(|(_, sprite)| matches!(sprite.draw, Generator::Nature(_)));
    for (id, sprite) in natural {
        let drawn = draw(id, sprite, 0, &palette, 0);
        let width = drawn.canvas.size().x as u32;
        for (axis, wanted) in sprite.size.into_iter().enumerate() {
            let places: Vec<_> =
                solid_pixels(&drawn).map(|(n, _)| [n % width, n / width][axis]).collect();
            let span = places.iter().max().unwrap() - places.iter().min().unwrap() + 1;
            assert!(span <= wanted * 4 / 3 + 8 && span >= wanted / 3, "{id}: {span} for {wanted}");
        }
    }
}

#[test]
fn the_same_variant_is_drawn_alike_and_the_next_one_differently() {
    let palette = palette();
    for generator in
        ["broadleaf", "conifer", "sparse_canopy", "dead_tree", "rock", "bush", "flowers", "ruin"]
    {
        let variant = |number| drawn(&json!({"generator": generator}), [32, 32], number, &palette);
        assert!(variant(0) == variant(0) && variant(0) != variant(1), "{generator}");
    }
}

#[test]
fn light_comes_from_the_left_and_shadows_fall_to_the_right() {
    let palette = palette();
    for generator in ["broadleaf", "conifer", "bush", "rock", "haystack", "tower"] {
        let drawn = drawn(&json!({"generator": generator}), [40, 44], 0, &palette);
        let x = |n: u32| n as i32 % drawn.canvas.size().x - drawn.anchor.x;
        let brightness = |side: i32| {
            let half = solid_pixels(&drawn).filter(|&(n, _)| x(n).signum() == side);
            let greens: Vec<_> = half.map(|(_, pixel)| usize::from(pixel[1])).collect();
            greens.iter().sum::<usize>() / greens.len()
        };
        let pixels = (0..).zip(drawn.canvas.bytes().chunks(4));
        let shadow: i32 =
            pixels.filter(|(_, pixel)| (1..255).contains(&pixel[3])).map(|(n, _)| x(n)).sum();
        assert!(brightness(-1) > brightness(1) && shadow > 0, "{generator}");
    }
}
