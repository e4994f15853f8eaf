//! Journeys through a campaign of three stages.

use tigen_balance::Progress;
use tigen_balance::campaign::*;
use tigen_balance::report::{Tone, campaign};

use super::*;

/// Two archers do 60 damage, and 120 with `might`. The cliff's walker has 105 HP.
fn three_stages(price_of_might: u32, replay_share: f64) -> Registry {
    let level = |name: &str, hp: f64| {
        let mut level = road(40);
        level["name"] = json!(name);
        level["waves"][0]["hp_multiplier"] = json!(hp);
        level
    };
    let mut tower = level("<i>Tower", 0.5);
    tower["tiers"] =
        [1.0, 1.5, 2.0].map(|hp| json!({"waves": {"0": {"hp_multiplier": hp}}})).into();
    project(json!({
        "talent_registry.json": {
            "might": {"cost": price_of_might, "modifiers": [{"multiply": {"warden_damage": 2}}]},
            "purse": {"cost": 1, "modifiers": [{"add": {"starting_gold": 1}}]},
        },
        "loadout_registry.json": {"bare": {}, "mighty": {"talents": ["might"]}},
        "levels/meadow.json": level("Meadow", 0.5),
        "levels/cliff.json": level("<i>Cliff", 1.5),
        "levels/home.json": level("Home", 0.5),
        "levels/tower.json": tower,
        "campaign_registry.json": {"own": {
            "starting_wardens": ["archer"],
            "replay_share": replay_share,
            "stages": [
                {"level": "meadow", "tiers": [{"loadout": "bare", "tokens": 2}]},
                {"level": "cliff", "tiers": [{"loadout": "mighty", "tokens": 1}]},
                {"level": "home", "tiers": [{"loadout": "mighty"}]},
            ],
            "folly": {"level": "tower", "tiers": [{}, {}, {}, {}]},
        }},
    }))
}

fn play(registry: &Registry) -> CampaignReport {
    let (options, progress) = (Options { players: 2, ..Options::default() }, Progress::default());
    let report = play_campaign(&registry.campaigns["own"], registry, options, &progress);
    assert_eq!(progress.counts().0, progress.counts().1);
    report.expect("a report")
}

#[test]
fn players_grind_exactly_as_long_as_the_talent_takes() {
    // The first win pays 2 and each replay 1. Only Firepower goes for might without buying the purse.
    let report = play(&three_stages(6, 0.5));
    let replays: Vec<_> =
        report.styles.iter().map(|it| (it.spending, it.finished, it.replays)).collect();
    use Spending::*;
    assert_eq!(
        replays,
        [
            (Broad, 2, 5.0),
            (Firepower, 2, 4.0),
            (Economy, 2, 5.0),
            (Fortitude, 2, 5.0),
            (NoTalents, 0, 0.0)
        ]
    );
    let cliff = report.styles[1].tolls[1].unwrap();
    assert_eq!((cliff.defeats, cliff.replays, cliff.is_wall()), (PATIENCE.into(), 4.0, true));
    assert_eq!((report.styles[4].typical().stuck_at, report.styles[4].tolls[2]), (Some(1), None));

    let summary = campaign::summary(&report).to_string();
    assert!(summary.contains("is grinding") && summary.contains("held up: <i>Cliff."), "{summary}");
    assert!(summary.contains("cannot yet own the intended loadout"), "{summary}");
}

#[test]
fn where_replays_pay_nothing_the_wall_is_final() {
    let report = play(&three_stages(6, 0.0));
    assert!(
        report.styles.iter().all(|style| (style.finished, style.tiers_won, style.defeats)
            == (0, 1.0, PERSISTENCE.into()))
    );
    assert_eq!(campaign::summary(&report).tone, Tone::Bad);
}

#[test]
fn a_campaign_that_pays_enough_has_no_wall() {
    let report = play(&three_stages(1, 0.5));
    assert!(
        report.styles[..4].iter().all(|it| (it.finished, it.defeats, it.replays) == (2, 0.0, 0.0))
    );
    assert_eq!(campaign::summary(&report).tone, Tone::Good);
}

#[test]
fn the_curve_and_the_economy_follow_from_the_files() {
    let report = play(&three_stages(6, 0.5));
    let tokens: Vec<_> =
        report.steps.iter().map(|it| (it.tokens_earned, it.tokens_intended)).collect();
    assert_eq!((tokens, report.tokens_for_all_talents), (vec![(0, 0), (2, 6), (3, 6)], 7));
    assert_near(report.steps[0].margin, 60.0 / 35.0, 0.01);
    assert_near(report.steps[1].demand().unwrap(), 105.0 / 120.0, 0.01);
}

#[test]
fn each_loadout_climbs_folly_as_far_as_its_damage_reaches() {
    let folly = play(&three_stages(6, 0.5)).folly.unwrap();
    let climbs: Vec<_> =
        folly.climbs.iter().map(|it| (&*it.id, it.highest, it.rates.len())).collect();
    assert_eq!(climbs, [("bare", 1, 2), ("mighty", 3, 4)]);
}

#[test]
fn the_page_keeps_names_as_text_and_is_the_same_on_any_thread_count() {
    let registry = three_stages(6, 0.5);
    let [one, three] =
        [1, 3].map(|threads| campaign::page(&on_threads(threads, || play(&registry))));
    assert!(
        one == three
            && !one.contains("<i>")
            && one.contains("&lt;i&gt;Tower")
            && !one.contains("NaN")
    );
}
