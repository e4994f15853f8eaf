//! Sweeps, their shards and what merges them.

use anyhow::{Result, ensure};
use serde_json::{Map, Value, json};
use tigen_data::battle::{Run, Steps, Sweep};
use tigen_data::declare::Declared;

use crate::samples::{setting, tiny_level};
use crate::{Project, Values, try_cases};

/// A sweep that asks for more runs than this is only checked, since it is meant to take long.
const PLAYED_RUNS: f64 = 3000.0;

#[test]
fn shards_of_a_sweep_saved_in_any_order_merge_into_the_whole() {
    try_cases("sweeps", 30, |values, project| {
        let mut sweep = any_sweep(values);
        let validated = project.write("sweep.json", &sweep).run("validate sweep.json")?;
        if !validated.is_accepted() || most_runs(&sweep) > PLAYED_RUNS {
            return Ok(false);
        }
        let whole = project.run("sweep sweep.json --out whole")?;
        let is_playable = whole.is_accepted() && whole.json["errors"] == 0;
        ensure!(is_playable == (validated.status == 0), "validate disagrees: {}", whole.json);
        if !whole.is_accepted() {
            return Ok(false);
        }
        check_rows(values, project, &whole.json)?;

        let count = values.one_of(&[1, 2, 5]);
        for number in 1..=count {
            project.write("sweep.json", &sweep);
            let shard = project
                .run(&format!("sweep sweep.json --shard {number}/{count} --out {number}"))?;
            ensure!(shard.is_accepted(), "{}", shard.json);
            let axes = sweep["axes"].as_object().into_iter().flatten().rev();
            sweep["axes"] = axes.map(|(path, list)| (path.clone(), list.clone())).collect();
        }
        let shards = Vec::from_iter((1..=count).rev().map(|number| number.to_string()));
        ensure!(
            project.run_with("merge --out merged", &shards)? == whole,
            "the merged summary differs"
        );
        let [a, b] =
            ["whole", "merged"].map(|out| std::fs::read(project.path(out).join("runs.csv")));
        ensure!(a? == b?, "the merged rows differ");
        Ok(true)
    });
}

#[test]
fn options_of_a_sweep() {
    try_cases("sweep options", 30, |values, project| {
        let field = values.one_of(&["seeds", "target_error", "shard", "threads", "row"]);
        let number = Run::group().field("tier").expect("a run's field");
        let mut typed = values.typed(&Sweep::group().field(field).unwrap_or(number).kind);
        if field == "shard" {
            typed = format!("{}/{typed}", values.typed(&number.kind));
        }
        let command = match field {
            "seeds" | "target_error" => "sweep sweep.json --print",
            "row" => "sweep out",
            _ => "sweep sweep.json --out other",
        };
        let sweep = json!({"base": {"level": tiny_level(values)}, "seeds": 20});
        project.write("sweep.json", sweep).run("sweep sweep.json --out out")?;
        let option = format!("--{}={typed}", field.replace('_', "-"));
        Ok(project.run_with(command, &[option])?.is_accepted())
    });
}

/// A shard's folder has come from another machine, and may have been damaged on the way.
#[test]
fn damaged_shards() {
    try_cases("shards", 20, |values, project| {
        let axes = json!({"level_overrides.multipliers.warden_range": [1, 9000], "tier": [1, 2]});
        project.write(
            "sweep.json",
            json!({"base": {"level": tiny_level(values)}, "axes": axes, "seeds": 4}),
        );
        for part in [1, 2] {
            project.run(&format!("sweep sweep.json --shard {part}/2 --out {part}"))?;
        }
        let name = values.one_of(&["manifest.json", "manifest.json", "runs.bin", "errors.txt"]);
        let file = format!("1/sweep_state/{name}");
        if name == "manifest.json" {
            let mut manifest = project.read(&file)?;
            values.disturb(&Sweep::kind(), &mut manifest["sweep"]);
            project.write(&file, manifest);
        } else {
            let mut bytes = std::fs::read(project.path(&file))?;
            bytes.truncate(values.one_of(&[0, 1, 100, bytes.len() - 1]));
            std::fs::write(project.path(&file), bytes)?;
        }
        project.run("merge 1 2 --out merged")?;
        project.run("sweep 1 --row 1")?;
        // Whatever the damage, playing the shard again mends it.
        project.run("sweep sweep.json --shard 1/2 --out 1 --fresh")?;
        let merged = project.run("merge 1 2 --out merged --fresh")?;
        ensure!(merged.json["runs"] == 16, "{}", merged.json);
        Ok(true)
    });
}

fn any_sweep(values: &mut Values) -> Value {
    let level = tiny_level(values);
    let count = values.one_of(&[1, 1, 2]);
    let axis = |_| {
        let count = if values.rarely() { 0 } else { values.one_of(&[1, 2, 3]) };
        let (path, listed) = setting(values, &level, count);
        let written = match values.one_of(&[0, 1, 1, 1, 1, 1]) {
            0 if listed.iter().all(Value::is_number) => values.of(&Steps::kind()),
            0 => json!("*"),
            _ => listed.into(),
        };
        (path, written)
    };
    let mut axes: Map<_, _> = (0..count).map(axis).collect();
    axes.insert("level_overrides.lives".into(), json!({"from": 1, "to": 2}));
    let mut sweep = json!({"base": {"level": level, "rollouts": 4}, "axes": axes, "seeds": 3});
    let field = values.one_of(&["name", "name", "seeds", "target_error", "baseline", "base"]);
    values.disturb(&Sweep::group().field(field).expect("a sweep's field").kind, &mut sweep[field]);
    sweep
}

fn most_runs(sweep: &Value) -> f64 {
    let number = |value: &Value, default| value.as_f64().unwrap_or(default);
    let length = |axis: &Value| match axis {
        Value::Array(listed) => listed.len() as f64,
        Value::Object(_) => {
            (number(&axis["to"], 0.0) - number(&axis["from"], 0.0)) / number(&axis["step"], 1.0)
                + 1.0
        }
        _ => 20.0,
    };
    let axes = sweep["axes"].as_object().into_iter().flat_map(Map::values);
    axes.map(length).product::<f64>() * number(&sweep["seeds"], 1.0)
}

/// The table agrees with the summary, and one of its rows with the battle that it stands for.
fn check_rows(values: &mut Values, project: &Project, summary: &Value) -> Result<()> {
    let mut table = csv::Reader::from_path(project.path("whole/runs.csv"))?;
    let outcome = table.headers()?.iter().position(|name| name == "outcome").expect("a column");
    let rows: Vec<_> = table.records().collect::<Result<_, _>>()?;
    let wins = rows.iter().filter(|row| &row[outcome] == "victory").count();
    ensure!(summary["runs"] == rows.len() && summary["wins"] == wins, "the rows are not {summary}");
    let row = values.one_of(&rows);
    if &row[outcome] != "error" {
        let again = project.run(&format!("sweep whole --row {} --replay row.json", &row[0]))?;
        ensure!(again.status == 0, "{row:?} plays differently: {}", again.json);
        ensure!(project.run("replay row.json")?.status == 0, "its replay does not verify");
    }
    Ok(())
}
