//! Sweeps for the usual questions, fitted to any level and any project's registries.

use serde_json::{Value, json};
use tigen_data::Problem;
use tigen_data::input::unknown;

use crate::Setup;

/// Each ready-made sweep's name, and what it varies.
pub const READY_MADE: [(&str, &str); 4] = [
    ("wardens", "each warden that attacks, alone"),
    ("economy", "ten amounts of starting gold, on three seeds"),
    ("warden_count", "a cap of one to ten wardens"),
    ("loadouts", "every loadout"),
];

/// The seeds of a comparison, which leave a win rate of all or none sure to about four points.
const SEEDS: u64 = 100;

/// Starting gold to try, as multiples of the level's own, which is the baseline.
const GOLD_FACTORS: [f64; 10] = [0.5, 0.75, 1.0, 1.25, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0];

/// A ready-made sweep around the run `base`, which `setup` was resolved from.
pub fn ready_made(name: &str, mut base: Value, setup: &Setup) -> Result<Value, Problem> {
    let (registry, own_gold) = (&setup.registry, setup.level.rules.starting_gold);
    let (title, path, values, seeds, baseline) = match name {
        "wardens" => {
            let allowed = setup.level.rules.allowed_wardens.as_ref();
            let armed = registry.wardens.iter().filter(|(id, warden)| {
                warden.damage_per_second() > 0.0 && allowed.is_none_or(|ids| ids.contains(id))
            });
            let mut armed: Vec<_> = armed.collect();
            armed.sort_by(|a, b| a.1.cost.total_cmp(&b.1.cost));
            // A warden that cannot be bought at the start would lose without a shot.
            let gold = armed.iter().map(|(_, warden)| warden.cost).fold(own_gold, f64::max);
            base["level_overrides"]["starting_gold"] = gold.into();
            let alone = armed.iter().map(|(id, _)| json!([id])).collect();
            ("wardens compared", "player_profile.wardens", alone, SEEDS, 1)
        }
        "economy" => {
            let cheapest = registry.wardens.values().map(|warden| warden.cost).reduce(f64::min);
            let usual = if own_gold > 0.0 { own_gold } else { cheapest.unwrap_or(1.0) };
            let whole = |gold: f64| if gold >= 10.0 && gold != usual { gold.round() } else { gold };
            let amounts = GOLD_FACTORS.map(|factor| whole(usual * factor));
            ("starting gold", "level_overrides.starting_gold", json!(amounts), 3, 3)
        }
        "warden_count" => {
            ("warden count", "level_overrides.warden_cap", json!({"from": 1, "to": 10}), SEEDS, 1)
        }
        "loadouts" => ("loadout matrix", "player_profile", json!("*"), SEEDS, 1),
        _ => return Err(Problem::at("", unknown("sweep", name, READY_MADE.map(|(name, _)| name)))),
    };
    Ok(json!({
        "name": format!("{}: {title}", setup.level.name),
        "base": base,
        "axes": {path: values},
        "seeds": seeds,
        "baseline": baseline,
    }))
}
