//! The options of `tune` and `find`, and the levels that they start from.

use anyhow::{Result, ensure};
use serde_json::{Value, json};
use tigen_data::LevelSpec;
use tigen_data::declare::{Field, Kind};
use tigen_data::target::{Search, Target};

use crate::project::Reply;
use crate::samples::tiny_level;
use crate::{Project, Values, try_cases};

#[test]
fn tuning() {
    try_cases("tune", 20, |values, project| {
        let mut level = tiny_level(values);
        if values.rarely() {
            (level["waves"], level["composer"]) =
                (Value::Null, json!({"waves": 3, "last_budget": 9}));
        }
        let part = values.one_of(&["name", "rules", "waves", "building", "expectations"]);
        values.disturb(&LevelSpec::group().field(part).expect("a field").kind, &mut level[part]);
        let options = options(values, &Target::group().fields);
        let command =
            format!("tune level.json --tier {} --out out.json", values.one_of(&[1, 1, 2]));
        let is_valid = project.write("level.json", level).run("validate level.json")?.status == 0;
        let reply = project.run_with(&command, &options)?;
        Ok(is_valid && is_written(project, &reply)?)
    });
}

#[test]
fn finding() {
    try_cases("find", 8, |values, project| {
        let composer = json!({"waves": 2, "first_budget": 3, "last_budget": 6});
        let [width, height] = [(); 2].map(|()| values.one_of(&[8, 20, 40, 40, 40]));
        let mut level = json!({"width": width, "height": height, "composer": composer});
        let part = values.one_of(&["name", "rules", "path", "scenery", "building", "cell_size"]);
        values.disturb(&LevelSpec::group().field(part).expect("a field").kind, &mut level[part]);
        let fields = values.one_of(&[Target::group(), Search::group()]);
        let command = "find --like level.json --loadout t2_broad --out out.json";
        let reply = project
            .write("level.json", level)
            .run_with(command, &options(values, &fields.fields))?;
        is_written(project, &reply)
    });
}

/// Options for one or two fields. Those that say how much work to do stay small, if they are valid.
fn options(values: &mut Values, fields: &[Field]) -> Vec<String> {
    let mut options = std::collections::BTreeMap::from([("seeds", "=8".to_owned())]);
    for _ in 0..2 {
        let field = values.one_of(&Vec::from_iter(fields));
        let typed = values.typed(&field.kind);
        let value = match (&field.kind, typed.parse()) {
            (Kind::Group(_), _) => continue,
            (Kind::Flag, _) => String::new(),
            (Kind::Integer(range), Ok(number)) if range.contains(&number) => {
                format!("={}", number.min(range.start() + 1))
            }
            _ => format!("={typed}"),
        };
        options.insert(field.name, value);
    }
    let flag =
        |name: &str| name.replace("_seconds", "").replace("shapes", "shape").replace('_', "-");
    options.iter().map(|(name, value)| format!("--{}{value}", flag(name))).collect()
}

/// Whether levels were written. Their status must say if they are on target, and they must be playable.
fn is_written(project: &Project, reply: &Reply) -> Result<bool> {
    if !reply.is_accepted() {
        ensure!(!project.path("out.json").exists(), "a refusal left a file");
        return Ok(false);
    }
    ensure!(reply.json["met"] == (reply.status == 0), "status {}: {}", reply.status, reply.json);
    for level in reply.json["levels"].as_array().unwrap_or(&vec![reply.json.clone()]) {
        let verdict =
            project.run(&format!("validate {}", level["file"].as_str().unwrap_or_default()))?;
        ensure!(verdict.is_accepted(), "what was written is refused: {}", verdict.json);
    }
    Ok(true)
}
