//! A biome's constraints, on the circuit board that declares one of each kind.

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use serde_json::{Value, json};
use tigen_data::registry::{EntryPatches, RegistryFile, table_named};
use tigen_data::{Cell, Document, LevelSpec, Registry};
use tigen_level::constraints::violations;
use tigen_level::{GenerateError, LevelModel, Prop, generate};

const DOMINANT_CHIPS: [&str; 2] = ["pcb_processor", "pcb_chipset"];

fn attempt(mut level: Value) -> Result<LevelModel, GenerateError> {
    level["biome"] = json!("pcb");
    let registry = Registry::builtin();
    let spec: LevelSpec =
        registry.decode(&Document::from_value("test", level)).expect("it is valid");
    generate(&spec, registry)
}

fn board(level: Value) -> LevelModel {
    attempt(level).expect("it fits")
}

fn broken(level: &LevelModel) -> Vec<String> {
    violations(level, Registry::builtin())
}

/// The one violation that a level is expected to have.
fn only_violation(level: &LevelModel) -> String {
    let [violation] = broken(level).try_into().expect("exactly one rule is broken");
    violation
}

/// The props whose sprites' ids start with one of these.
fn props(level: &LevelModel, starts: &[&str]) -> Vec<Prop> {
    let is_wanted = |prop: &Prop| {
        starts.iter().any(|start| level.sprites[usize::from(prop.sprite)].starts_with(start))
    };
    level.props.iter().copied().filter(is_wanted).collect()
}

/// Adds copies of a sprite in a cell.
fn add(level: &mut LevelModel, sprite: &str, cell: Cell, copies: usize) {
    let prop = Prop { sprite: level.sprites.len() as u16, cell, ..level.props[0] };
    level.sprites.push(sprite.into());
    level.props.extend(vec![prop; copies]);
}

/// What loading says of a change to one of the built-in entries.
fn refusal(table: &str, id: &str, change: Value) -> String {
    let (table, patches) = (table_named(table).expect("it is a table"), vec![change]);
    let changed = Registry::builtin().with_patches(vec![EntryPatches { table, id, patches }]);
    changed.expect_err("it breaks a rule").1[0].to_string()
}

#[test]
fn boards_of_the_usual_size_keep_all_five_rules_when_counted_directly() {
    for seed in 0..100 {
        let level = board(json!({"seed": seed}));
        assert_eq!(broken(&level), [""; 0], "seed {seed}");

        assert!((1..=3).contains(&props(&level, &DOMINANT_CHIPS).len()), "seed {seed}");
        let chips = props(&level, &["pcb_processor", "pcb_chipset", "pcb_qfp", "pcb_dip"]);
        for part in props(&level, &["pcb_ceramic", "pcb_resistor"]) {
            assert!(chips.iter().any(|chip| chip.cell.chebyshev_distance(part.cell) <= 6));
        }
        let vias = props(&level, &["pcb_vias"]).len();
        assert!(vias > 4 * props(&level, &["pcb_vias_random"]).len(), "seed {seed}");
        assert!(level.trails.len() >= 36, "seed {seed}");
        assert!((1..=120 * 68 / 50).contains(&props(&level, &["pcb_test_point"]).len()));
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default()
    })]

    #[test]
    fn boards_of_any_size_and_shape_keep_the_rules(
        seed: u32,
        width in prop_oneof![8..48, 48..200],
        height in prop_oneof![8..40, 40..120],
        shape in proptest::sample::select(&[
            "zigzag", "switchback", "split", "arc", "diagonal", "parallel", "converge", "dual",
        ]),
        road_width in 1..=5,
        river in proptest::option::of(proptest::sample::select(&["creek", "river"])),
    ) {
        let level = attempt(json!({
            "seed": seed, "width": width, "height": height,
            "path": {"width": road_width, "paths": [{"shape": shape}]},
            "river": river.map(|kind| json!({"type": kind})),
        }));
        prop_assume!(level.is_ok());
        prop_assert_eq!(broken(&level?), [""; 0]);
    }
}

#[test]
fn a_dip_socket_is_a_chip_four_capacitors_and_two_resistors() {
    let level = board(json!({}));
    let socket = level.motifs.iter().find(|motif| &*motif.id == "pcb_dip_socket").unwrap();
    let members = LevelModel { props: level.props[socket.props.clone()].to_vec(), ..level.clone() };
    let count = |start| props(&members, &[start]).len();
    assert_eq!(["pcb_", "pcb_dip", "pcb_ceramic", "pcb_resistor"].map(count), [7, 1, 4, 2]);
}

#[test]
fn a_level_that_asks_for_less_is_not_reported() {
    let everything = json!([{"at": [0, 0], "size": [120, 68]}]);
    for scenery in [json!({"motifs": 0}), json!({"verge": 32}), json!({"keep_clear": everything})] {
        let level = board(json!({"scenery": scenery}));
        assert!(props(&level, &DOMINANT_CHIPS).is_empty());
        assert_eq!(broken(&level), [""; 0]);
    }
    let level = board(json!({"path": {"decorative_paths": []}, "scenery": {"decorations": 0}}));
    assert_eq!((level.trails.len(), broken(&level)), (0, vec![]));
}

#[test]
fn a_map_without_room_for_a_dominant_chip_is_not_reported() {
    let small = json!({"width": 20, "height": 14, "path": {"paths": [{"shape": "arc"}]}});
    let crowded = json!({"path": {"paths": [{"shape": "switchback", "winding": 7}]}});
    for level in [small, crowded].map(board) {
        assert!(props(&level, &DOMINANT_CHIPS).is_empty());
        assert_eq!(broken(&level), [""; 0]);
    }
}

#[test]
fn too_many_or_no_dominant_chips_are_reported() {
    let crowded = board(json!({"width": 240, "height": 136, "scenery": {"motifs": 2}}));
    assert!(only_violation(&crowded).contains("count rule at biomes.pcb.constraints.0"));

    let mut bare = board(json!({}));
    bare.props.clear();
    assert!(only_violation(&bare).contains("it has 0 of pcb_processor or pcb_chipset, not 1 to 3"));
}

#[test]
fn a_small_part_is_reported_one_cell_beyond_its_reach() {
    let mut level = board(json!({"scenery": {"motifs": 0}}));
    add(&mut level, "pcb_dip_8", Cell::new(30, 30), 1);
    add(&mut level, "pcb_ceramic", Cell::new(36, 24), 1);
    assert_eq!(broken(&level), [""; 0]);
    add(&mut level, "pcb_ceramic", Cell::new(37, 30), 1);
    let violation = only_violation(&level);
    assert!(violation.contains("cluster rule") && violation.contains("[37, 30]"), "{violation}");
}

#[test]
fn scattered_vias_are_reported_once_chance_cannot_explain_them() {
    let with_random = |copies| {
        let mut level = board(json!({"scenery": {"motifs": 0}}));
        add(&mut level, "pcb_vias_grid", Cell::ZERO, 100 - copies);
        add(&mut level, "pcb_vias_random", Cell::ZERO, copies);
        level.props.drain(..level.props.len() - 100);
        level
    };
    // Of 100, the rule asks for 75 in patterns, and chance accounts for 11.
    assert_eq!(broken(&with_random(36)), [""; 0]);
    assert!(only_violation(&with_random(37)).contains("a share of 0.630, below 0.75"));
}

#[test]
fn too_few_traces_are_reported() {
    let mut level = board(json!({}));
    level.trails.truncate(5);
    assert!(only_violation(&level).contains("it has 5 decorative paths"));
}

#[test]
fn stray_designators_are_reported_above_one_in_fifty_cells() {
    let mut level = board(json!({"width": 100, "height": 50, "scenery": {"decorations": 0}}));
    add(&mut level, "pcb_test_point", Cell::ZERO, 100);
    assert_eq!(broken(&level), [""; 0]);
    add(&mut level, "pcb_test_point", Cell::ZERO, 1);
    assert!(only_violation(&level).contains("a density of 0.0202, above 0.02"));
}

#[test]
fn entries_that_break_a_rule_are_refused_when_they_load() {
    let lone = json!({"members": [{"sprite": "pcb_resistor"}]});
    let noise = json!({"members": [{"sprite": "pcb_vias_grid"}, {"sprite": "pcb_vias_random"}]});
    let noisy = json!({"members": [{"sprite": "pcb_vias_random"}]});
    let cases = [
        ("motifs", "pcb_chipset_socket", json!({"count": [1, 3]}), "place 2 to 4 of pcb_processor"),
        ("biomes", "pcb", json!({"motifs": ["pcb_dip_socket"]}), "place 0 to 0 of pcb_processor"),
        ("motifs", "pcb_processor_socket", json!({"by_area": true}), "more on a larger map"),
        ("motifs", "pcb_mounting_hole", lone, "pcb_resistor at [0, 0] has no required"),
        ("decorations", "pcb_vias", noise, "a share of 0.500, below 0.75"),
        ("motifs", "pcb_mounting_hole", noisy, "a share of 0.000, below 0.75"),
        ("biomes", "pcb", json!({"trails": 23}), "trails is 23, below 24"),
        ("decorations", "pcb_designators", json!({"density": 0.021}), "0.0210, above 0.02"),
    ];
    for (table, id, change, reason) in cases {
        let refusal = refusal(table, id, change);
        assert!(refusal.contains("constraints.") && refusal.contains(reason), "{refusal}");
    }
}

#[test]
fn a_formation_may_scatter_neither_counted_nor_clustered_sprites() {
    for (sprite, rule) in [("pcb_chipset", "count"), ("pcb_ceramic", "cluster")] {
        let files = [
            ("formation_registry.json", json!({"heap": {"members": [{"sprite": sprite}]}})),
            ("biome_registry.json", json!({"pcb": {"formations": ["heap"]}})),
        ];
        let files = files.map(|(name, value)| RegistryFile {
            path: name.into(),
            document: Document::from_value(name, value),
        });
        let error = Registry::with_files("test", files.into()).unwrap_err().to_string();
        let reason = format!("the {rule} rule is broken: the formation \"heap\" scatters {sprite}");
        assert!(error.contains(&reason), "{error}");
    }
}
