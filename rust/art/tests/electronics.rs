//! Circuit-board parts, checked pixel by pixel.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Map, Value, json};
use tigen_art::Pixel;
use tigen_art::sprites::{self, Drawn};
use tigen_data::art::{Color, ElectronicsGenerator, Generator, Palette, Sprite};
use tigen_data::declare::Kind;
use tigen_data::{Problem, Registry};

const SILKSCREEN: Color = Color([0xe8, 0xe4, 0xd4, 255]);
const GOLD: Color = Color([0xc9, 0xa4, 0x4a, 255]);
const PLASTIC: Color = Color([0x1a, 0x1a, 0x1a, 255]);
const SHEEN: Color = Color([0x2a, 0x2a, 0x2a, 255]);
const SHADOW: Color = Color([0, 0, 0, 70]);
const CLEAR: Color = Color([0; 4]);

const DIP_PINS: [usize; 6] = [8, 14, 16, 20, 28, 40];
const QFP_PINS: [usize; 6] = [16, 24, 32, 40, 48, 64];
const ORIENTATIONS: [&str; 2] = ["east_west", "north_south"];

/// A drawn part, addressed from its centre.
struct Picture(Drawn);

impl Picture {
    fn of(settings: Value) -> Self {
        let sprite = load(settings).expect("the settings are allowed");
        Self(sprites::draw("part", &sprite, 0, &Palette::new(), 1))
    }

    /// A chip without a label or tarnish, unless `changes` gives it them.
    fn chip(generator: &str, pins: usize, changes: Value) -> Self {
        let mut settings = json!({
            "generator": generator, "pin_count": pins, "oxidation_count": 0, "designator": ""
        });
        for (key, value) in changes.as_object().into_iter().flatten() {
            settings[key] = value.clone();
        }
        Self::of(settings)
    }

    fn at(&self, pixel: Pixel) -> Color {
        self.0.canvas.get(self.0.anchor + pixel)
    }

    fn pixels(&self) -> impl Iterator<Item = Pixel> {
        let (size, anchor) = (self.0.canvas.size(), self.0.anchor);
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Pixel::new(x, y) - anchor))
    }

    fn all(&self, color: Color) -> Vec<Pixel> {
        self.pixels().filter(|&pixel| self.at(pixel) == color).collect()
    }

    /// The groups of pixels of one colour that touch at a side or a corner.
    fn islands(&self, color: Color) -> Vec<Vec<Pixel>> {
        let mut islands: Vec<Vec<Pixel>> = Vec::new();
        for pixel in self.all(color) {
            let touches = |island: &mut Vec<Pixel>| {
                island.iter().any(|other| (other - pixel).abs().max_element() == 1)
            };
            let joined = islands.extract_if(.., touches).flatten().chain([pixel]).collect();
            islands.push(joined);
        }
        islands
    }

    /// The first and last pixel of the black body, whose bottom row is of another shade.
    fn body(&self) -> (Pixel, Pixel) {
        let (min, max) = bounds(&self.all(PLASTIC));
        (min, max + Pixel::Y)
    }
}

fn load(settings: Value) -> Result<Sprite, Vec<Problem>> {
    Registry::default().patched(&Sprite::default(), json!({"draw": settings}))
}

fn bounds(pixels: &[Pixel]) -> (Pixel, Pixel) {
    pixels.iter().fold((Pixel::MAX, Pixel::MIN), |(min, max), &at| (min.min(at), max.max(at)))
}

/// Each DIP with its pin count, and whether it is upright.
fn every_dip() -> impl Iterator<Item = (usize, bool, Picture)> {
    DIP_PINS.into_iter().flat_map(|pins| {
        ORIENTATIONS.map(|way| {
            (
                pins,
                way == "north_south",
                Picture::chip("dip_chip", pins, json!({"orientation": way})),
            )
        })
    })
}

#[test]
fn a_dip_has_half_its_pads_on_each_long_side_two_pixels_proud() {
    for (pins, upright, chip) in every_dip() {
        let across = |pixel: Pixel| if upright { pixel.x } else { pixel.y };
        let (min, max) = chip.body();
        let mut depths = Vec::new();
        for pad in chip.islands(GOLD) {
            let (low, high) = bounds(&pad);
            depths.push((across(low), across(high)));
        }
        depths.sort_unstable();
        let near = vec![(across(min) - 2, across(min) - 1); pins / 2];
        let far = vec![(across(max) + 1, across(max) + 2); pins / 2];
        assert_eq!(depths, [near, far].concat(), "{pins} pins");
        assert_eq!(upright, (max - min).y > (max - min).x);
    }
}

#[test]
fn a_dips_notch_is_clear_and_its_outline_opens_there_only() {
    for (_, upright, chip) in every_dip() {
        let (min, max) = chip.body();
        let (inward, notch, far_end) = match upright {
            true => (Pixel::Y, Pixel::new(0, min.y), Pixel::new(0, max.y)),
            false => (Pixel::X, Pixel::new(min.x, 0), Pixel::new(max.x, 0)),
        };
        let through = [-2, -1, 0, 1, 2].map(|step| chip.at(notch + inward * step));
        assert_eq!(through, [CLEAR, CLEAR, CLEAR, CLEAR, PLASTIC]);
        assert_eq!(chip.at(notch - 2 * inward + 6 * inward.perp()), SILKSCREEN);
        assert_eq!([1, 2].map(|step| chip.at(far_end + inward * step)), [SHADOW, SILKSCREEN]);
    }
}

#[test]
fn a_dip_has_a_two_by_two_dot_in_the_corner_of_pin_1() {
    for (_, upright, chip) in every_dip() {
        let (min, max) = chip.body();
        let mut dot = chip.all(SILKSCREEN);
        dot.retain(|at| at.cmpge(min).all() && at.cmple(max).all());
        let (low, high) = bounds(&dot);
        assert_eq!((dot.len(), high - low), (4, Pixel::ONE));
        let corner = if upright { min } else { Pixel::new(min.x, max.y) };
        assert!((low - corner).abs().max_element() <= 4);
    }
}

#[test]
fn a_chip_has_a_line_of_sheen_near_its_top_and_a_darker_bottom_edge() {
    let chip = Picture::chip("dip_chip", 14, json!({}));
    let (min, max) = chip.body();
    assert_eq!(bounds(&chip.all(SHEEN)), (min + 1, Pixel::new(max.x - 1, min.y + 1)));
    let Color([red, .., alpha]) = chip.at(Pixel::new(0, max.y));
    assert!(red < 0x1a && alpha == 255);
}

#[test]
fn oxidation_darkens_that_many_pixels_of_each_pad_and_nothing_else() {
    for (generator, counts) in [("dip_chip", DIP_PINS), ("qfp_chip", QFP_PINS)] {
        for (pins, count) in counts.into_iter().zip([1, 2, 3, 3, 5, 8]) {
            let new = Picture::chip(generator, pins, json!({}));
            let old = Picture::chip(generator, pins, json!({"oxidation_count": count}));
            let changed: Vec<_> = old.pixels().filter(|&at| old.at(at) != new.at(at)).collect();
            assert_eq!(changed.len(), pins * count);
            assert!(changed.iter().all(|&at| new.at(at) == GOLD && old.at(at).0[0] < GOLD.0[0]));
            for pad in new.islands(GOLD) {
                assert_eq!(pad.iter().filter(|at| changed.contains(at)).count(), count);
            }
        }
    }
}

#[test]
fn a_label_stands_just_above_its_chip() {
    for (pins, upright, bare) in every_dip() {
        let way = ORIENTATIONS[usize::from(upright)];
        let chip = Picture::chip("dip_chip", pins, json!({"orientation": way, "designator": "U"}));
        let label: Vec<_> = chip.pixels().filter(|&at| chip.at(at) != bare.at(at)).collect();
        let (low, high) = bounds(&label);
        assert_eq!((low.y, high.y), (-bare.0.anchor.y - 6, -bare.0.anchor.y - 2));
        let row = |y| [0, 1, 2].map(|x| chip.at(low + Pixel::new(x, y)) == SILKSCREEN);
        assert_eq!([row(0), row(4)], [[true, false, true], [true; 3]], "it starts with a U");
    }
}

#[test]
fn a_qfp_has_a_quarter_of_its_pads_on_each_side() {
    for (pins, pitch) in QFP_PINS.into_iter().flat_map(|pins| (4..=8).map(move |p| (pins, p))) {
        for style in ["dot", "corner_bevel"] {
            let chip =
                Picture::chip("qfp_chip", pins, json!({"pitch": pitch, "pin1_style": style}));
            let ((min, max), pads) = (chip.body(), chip.islands(GOLD));
            let beyond = |pad: &Vec<Pixel>| {
                [pad[0].x < min.x, pad[0].x > max.x, pad[0].y < min.y, pad[0].y > max.y]
            };
            let sides =
                [0, 1, 2, 3].map(|side| pads.iter().filter(|pad| beyond(pad)[side]).count());
            assert_eq!(sides, [pins / 4; 4]);
            assert!(pads.iter().all(|pad| pad.len() == pitch * (pitch / 2)), "no pad is cut");
        }
    }
}

#[test]
fn a_qfp_of_64_pins_covers_five_tiles_by_five() {
    let (min, max) = bounds(&Picture::chip("qfp_chip", 64, json!({})).all(GOLD));
    assert_eq!(max - min + 1, Pixel::splat(5 * 16));
}

#[test]
fn a_bevel_replaces_the_dot_and_grows_with_the_chip() {
    let cut_of = |pins| {
        let dotted = Picture::chip("qfp_chip", pins, json!({"pin1_style": "dot"}));
        let bevelled = Picture::chip("qfp_chip", pins, json!({"pin1_style": "corner_bevel"}));
        let (min, _) = dotted.body();
        assert_eq!([dotted.at(min - 2), dotted.at(min + 3)], [SILKSCREEN; 2]);
        assert_eq!([bevelled.at(min - 2), bevelled.at(min + 3)], [CLEAR, PLASTIC]);
        let cut =
            (0..20).take_while(|&x| bevelled.at(min - 2 + Pixel::X * x) == CLEAR).count() as i32;
        assert!((0..=cut).all(|x| bevelled.at(min - 2 + Pixel::new(x, cut - x)) == SILKSCREEN));
        cut
    };
    assert!(cut_of(16) < cut_of(64));
}

#[test]
fn vias_stand_apart_in_their_pattern() {
    let centres = |pattern: &str, count: usize| {
        let settings = json!({"generator": "via_cluster", "pattern": pattern, "count": count});
        let holes = Picture::of(settings).islands(PLASTIC);
        assert_eq!(holes.len(), count, "{pattern}");
        holes.iter().map(|hole| bounds(hole).1).collect::<Vec<_>>()
    };
    let lines = |points: Vec<Pixel>| {
        [0, 1].map(|axis| points.iter().map(|at| at[axis]).collect::<BTreeSet<_>>().len())
    };
    assert_eq!(lines(centres("grid", 9)), [3, 3]);
    assert_eq!(lines(centres("grid", 12)), [4, 3]);
    assert_eq!(lines(centres("row", 6)), [6, 1]);
    assert!(lines(centres("random", 9)).iter().all(|&lines| lines > 4));
    // Six points that are 6 apart lie on a circle of radius 6.
    assert!(centres("ring", 6).iter().all(|at| (at.as_dvec2().length() - 6.0).abs() < 0.5));
}

#[test]
fn every_lane_of_a_bus_ends_in_a_via() {
    for (start_vias, vias) in [(false, 7), (true, 14)] {
        let bus =
            json!({"generator": "trace_bus", "lanes": 7, "jog": 24, "start_vias": start_vias});
        assert_eq!(Picture::of(bus).islands(GOLD).len(), vias);
    }
}

#[test]
fn settings_that_cannot_be_drawn_are_refused() {
    let refusal = |settings| load(settings).expect_err("it is not allowed")[0].to_string();
    let dip = refusal(json!({"generator": "dip_chip", "pin_count": 12}));
    assert!(dip.contains("draw.pin_count") && dip.contains("8, 14, 16, 20, 28, 40"), "{dip}");
    assert!(refusal(json!({"generator": "qfp_chip", "pin_count": 20})).contains("16, 24, 32"));
    assert!(refusal(json!({"generator": "led", "designator": "LAMP"})).contains("3 letters"));
    assert!(refusal(json!({"generator": "designator", "designator": ""})).contains("one letter"));
    assert!(refusal(json!({"generator": "trace_bus", "jog": 90})).contains("length of 114"));
}

/// One of the values that a kind allows, often at an end of its range.
fn allowed(kind: &Kind, pick: usize) -> Value {
    match kind {
        Kind::Flag => json!(pick.is_multiple_of(2)),
        Kind::Integer(range) => {
            let (min, max) = (*range.start() as usize, *range.end() as usize);
            json!([min, max, min + pick / 3 % (max - min + 1)][pick % 3])
        }
        Kind::Choice(choices) => json!(choices[pick % choices.len()].names[0]),
        Kind::Optional(inner) if pick.is_multiple_of(2) => allowed(inner, pick / 2),
        Kind::Optional(_) => Value::Null,
        Kind::List(..) => vec![["", " ", "é ü", "LONG", "A "][pick % 5].repeat(99)].into(),
        Kind::Text => json!(["", "U", "WWW"][pick % 3]),
        Kind::Id(_) => json!(["one", "two"][pick % 2]),
        other => panic!("no part has a setting like {other:?}"),
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 150, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn every_allowed_setting_draws_something(picks: [u16; 12], seed: u64) {
        let ramps = Palette::from([("one".into(), vec![GOLD]), ("two".into(), vec![PLASTIC, SHEEN])]);
        for (generator, group) in &ElectronicsGenerator::variants().forms {
            let mut settings = Map::from_iter([("generator".into(), json!(generator))]);
            for (field, pick) in group.fields.iter().zip(picks.map(usize::from)) {
                let value = match (*generator, field.name) {
                    ("dip_chip", "pin_count") => json!(DIP_PINS[pick % 6]),
                    ("qfp_chip", "pin_count") => json!(QFP_PINS[pick % 6]),
                    ("designator", "designator") => json!("TP"),
                    _ => allowed(&field.kind, pick),
                };
                settings.insert(field.name.into(), value);
            }
            match load(settings.into()) {
                Ok(sprite) => {
                    let drawn = sprites::draw("part", &sprite, 1, &ramps, seed);
                    prop_assert!(drawn.canvas.bytes().iter().any(|&byte| byte > 0), "{:?}", sprite);
                }
                Err(problems) => prop_assert_eq!(&problems[0].path, "draw.length"),
            }
        }
    }
}

/// Each built-in part, with all its variants.
fn built_in_parts() -> impl Iterator<Item = (&'static str, &'static Sprite, Vec<Drawn>)> {
    let registry = Registry::builtin();
    let biome = &registry.biomes["pcb"];
    let parts =
        registry.sprites.iter().filter(|(_, s)| matches!(s.draw, Generator::Electronics(_)));
    parts.map(|(id, sprite)| {
        let draw = |variant| sprites::draw(id, sprite, variant, &biome.palette, biome.seed);
        (&**id, &**sprite, (0..sprite.variants).map(draw).collect())
    })
}

#[test]
fn each_built_in_part_declares_the_size_that_it_is_drawn_at() {
    for (id, sprite, variants) in built_in_parts() {
        let reaches =
            variants.iter().map(|drawn| drawn.anchor.max(drawn.canvas.size() - drawn.anchor));
        let reach = reaches.fold(Pixel::ZERO, Pixel::max);
        assert_eq!((2 * reach).as_uvec2().to_array(), sprite.size, "{id}");
        assert!(sprite.flat, "{id}");
    }
}

#[test]
fn no_two_variants_of_a_built_in_part_are_alike() {
    for (id, _, variants) in built_in_parts() {
        let pictures: BTreeSet<_> = variants.iter().map(|drawn| drawn.canvas.bytes()).collect();
        assert_eq!(pictures.len(), variants.len(), "{id}");
    }
}
