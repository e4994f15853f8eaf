//! What is derived from the declarations agrees with the loader.

use serde_json::{Value, json};
use tigen_data::art::{Sprite, Tile};
use tigen_data::battle::Run;
use tigen_data::declare::{
    Declared, Field, Form, Group, Kind, Variants, json_schema, strip_defaults,
};
use tigen_data::input::{merge, patch_at};
use tigen_data::output::pretty_json;
use tigen_data::registry::{TABLES, schemas};
use tigen_data::{Document, LevelSpec, Registry};

/// An independent validator's verdict.
fn conforms(schema: &Value, value: &Value) -> Result<(), String> {
    let (mut compiler, mut compiled) = (boon::Compiler::new(), boon::Schemas::new());
    compiler.add_resource("urn:schema", schema.clone()).expect("a schema is a resource");
    let index = compiler.compile("urn:schema", &mut compiled).expect("the schema is valid");
    compiled.validate(value, index).map_err(|error| format!("{error:#}"))
}

fn decode(value: Value) -> Result<LevelSpec, tigen_data::InputError> {
    Registry::builtin().decode(&Document::from_value("test", value))
}

#[test]
fn every_built_in_file_matches_its_schema() {
    let (schemas, mut count) = (schemas(), 0);
    for entry in walkdir::WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../../registries")) {
        let path = entry.unwrap().into_path();
        if path.is_file() {
            let stem = path.file_stem().unwrap().to_str().unwrap();
            let noun = if path.parent().unwrap().ends_with("levels") {
                "level"
            } else {
                stem.trim_end_matches("_registry")
            };
            let (_, schema) =
                schemas.iter().find(|(name, _)| *name == format!("{noun}.schema.json")).unwrap();
            assert_eq!(conforms(schema, &Document::read(&path).unwrap().value), Ok(()), "{path:?}");
            count += 1;
        }
    }
    assert!(count > TABLES.len());
}

#[test]
fn the_schema_and_the_loader_accept_the_same_levels() {
    let schema = json_schema(&LevelSpec::kind());
    let cases = [
        (json!({}), true),
        (
            json!({"width": 8, "river": {"type": "river"}, "path": {"paths": [{"start": "north"}]}}),
            true,
        ),
        (json!({"width": 7}), false),
        (json!({"wide": 8}), false),
        (json!({"format": 2}), false),
        (json!({"path": {"paths": []}}), false),
        (json!({"path": {"paths": [{"shape": "arc", "winding": 1}]}}), false),
        (json!({"battlefield": {"routes": [[[0, 0], [9]]]}}), false),
    ];
    for (level, is_valid) in cases {
        assert_eq!(conforms(&schema, &level).is_ok(), is_valid, "{level}");
        assert_eq!(decode(level.clone()).is_ok(), is_valid, "{level}");
    }
}

#[test]
fn every_number_is_declared_with_a_range() {
    fn visit(kind: &Kind, place: &str, seen: &mut Vec<&'static str>) {
        let groups = match kind {
            Kind::Number(range) => return assert!(*range.end() < f64::MAX, "{place}"),
            Kind::Integer(range) => {
                return assert!(
                    ![i32::MAX.into(), u32::MAX.into()].contains(range.end()),
                    "{place}"
                );
            }
            Kind::Optional(inner)
            | Kind::List(inner, _)
            | Kind::Map(_, inner)
            | Kind::TextOr(_, inner) => {
                return visit(inner, place, seen);
            }
            Kind::Group(group) => vec![group()],
            Kind::Variants(variants) => variants().forms.iter().map(|(_, group)| *group).collect(),
            _ => Vec::new(),
        };
        for group in groups {
            if !seen.contains(&group.name) {
                seen.push(group.name);
                group.fields.iter().for_each(|field| {
                    visit(&field.kind, &format!("{}.{}", group.name, field.name), seen)
                });
            }
        }
    }
    let mut seen = Vec::new();
    TABLES
        .iter()
        .map(|table| (table.kind)())
        .chain([Run::kind()])
        .for_each(|kind| visit(&kind, "", &mut seen));
    assert!(seen.contains(&"Zigzag"));
}

#[test]
fn a_level_written_without_its_defaults_reads_back_whole() {
    let paths = json!([{"shape": "dual"}, {"shape": "custom", "points": [[0, 1.5], [9, 9]]}]);
    let unusual = decode(
        json!({"name": "\"a\"\n", "river": {}, "path": {"paths": paths, "decorative_paths": []}}),
    )
    .unwrap();
    for level in Registry::builtin().levels.values().map(|level| &**level).chain([&unusual]) {
        let mut json = level.to_json();
        strip_defaults(&LevelSpec::kind(), &mut json);
        assert!(json.to_string().len() < level.to_json().to_string().len());
        let reread = Document::parse("test", pretty_json(&json).as_bytes()).unwrap();
        assert_eq!(decode(reread.value).as_ref(), Ok(level));
    }
}

#[test]
fn a_patch_changes_one_item_and_a_new_shape_keeps_what_it_shares() {
    let level =
        decode(json!({"path": {"paths": [{"start": "n", "winding": 5}, {"winding": 2}]}})).unwrap();
    let patched = |path, value| Registry::builtin().patched(&level, patch_at(path, value));
    let expected =
        decode(json!({"path": {"paths": [{"shape": "arc", "start": "n"}, {"winding": 2}]}}));
    assert_eq!(patched("path.paths.0.shape", json!("arc")).ok(), expected.ok());
    assert!(
        patched("path.paths.2.winding", json!(1)).unwrap_err()[0].message.contains("its 2 items")
    );
}

#[test]
fn a_form_grows_and_loses_rows_with_its_value() {
    let mut form = Form::new(LevelSpec::group(), json!({}));
    assert!(form.row("river/winding").is_none());
    for (row, value) in [
        ("river/type", json!("creek")),
        ("river/winding", json!(2)),
        ("path/paths_count", json!(2)),
    ] {
        form.set(row, value).unwrap();
    }
    let expected = json!({"river": {"type": "creek", "winding": 2}, "path": {"paths": [{}, {}]}});
    assert_eq!(decode(form.value().clone()), decode(expected));
    form.set("river/type", json!("none")).unwrap();
    assert!(form.set("river/winding", json!(2)).is_err());
    assert!(form.set("path/paths_count", json!(65)).is_err());
}

#[test]
fn a_form_that_is_named_afresh_takes_nothing_from_the_default_form() {
    fn fields_of_variants(group: &'static Group) -> Vec<(&'static Field, &'static Variants)> {
        let of = |field: &'static Field| match field.kind {
            Kind::Variants(variants) => Some((field, variants())),
            _ => None,
        };
        group.fields.iter().filter_map(of).collect()
    }
    let mut shared = 0;
    for (kind, group) in [(Sprite::kind(), Sprite::group()), (Tile::kind(), Tile::group())] {
        for (field, variants) in fields_of_variants(group) {
            for (word, form) in &variants.forms {
                let (mut merged, patch) = (json!({}), json!({field.name: {variants.tag: word}}));
                merge(&kind, &mut merged, patch.clone()).unwrap();
                assert_eq!(merged, patch);
                let differs =
                    |own: &&Field| field.default.get(own.name).is_some_and(|it| *it != own.default);
                shared += form.fields.iter().filter(differs).count();
            }
        }
    }
    assert!(shared > 0, "no form shares a field with the default one, so nothing was shown");
}

#[test]
fn a_key_in_another_spelling_changes_the_value_that_is_there() {
    let registry = Registry::builtin();
    let run = |multipliers| json!({"level_overrides": {"multipliers": multipliers}});
    let decoded = |json| registry.decode::<Run>(&Document::from_value("test", json)).unwrap();
    let patched =
        registry.patched(&decoded(run(json!({"enemy_hp": 2}))), run(json!({"Enemy HP": 3})));
    assert_eq!(patched, Ok(decoded(run(json!({"enemy_hp": 3})))));
}
