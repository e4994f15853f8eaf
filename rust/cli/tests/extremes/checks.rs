//! Expectations and baselines.

use anyhow::ensure;
use serde_json::json;
use tigen_data::baseline::Baseline;
use tigen_data::declare::Declared;
use tigen_data::level::Expectation;

use crate::samples::tiny_level;
use crate::try_cases;

const CHECK: &str = "check level.json --seeds 20";

#[test]
fn a_level_with_any_expectations_matches_its_own_baseline() {
    try_cases("expectations", 24, |values, project| {
        let mut level = tiny_level(values);
        let mut expected = json!({"tier": values.one_of(&[1, 2])});
        for _ in 0..2 {
            values.disturb(&Expectation::kind(), &mut expected);
        }
        // The planner's hundreds of rollouts would only make the case slow.
        if expected["bot"] == "planner" {
            expected["bot"] = "adaptive".into();
        }
        level["expectations"] = json!([expected, expected, {}]);
        project.write("level.json", level);
        let Some(first) =
            project.run_validated("validate level.json", &format!("{CHECK} --update"))?
        else {
            return Ok(false);
        };
        let again = project.run(CHECK)?;
        ensure!(again.status == first.status, "nothing changed, but: {}", again.json);
        Ok(true)
    });
}

#[test]
fn baselines() {
    try_cases("baselines", 24, |values, project| {
        project.write("level.json", tiny_level(values)).run(&format!("{CHECK} --update"))?;
        let mut baseline = project.read("balance_baseline.json")?;
        for _ in 0..2 {
            values.disturb(&Baseline::kind(), &mut baseline);
        }
        project.write("balance_baseline.json", baseline);
        let command = format!("{CHECK}{}", values.one_of(&["", "", " --update"]));
        Ok(project.run_validated("validate balance_baseline.json", &command)?.is_some())
    });
}
