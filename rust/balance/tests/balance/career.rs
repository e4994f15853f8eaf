//! The rules of progression, on a small campaign of the test's own.

use tigen_data::campaign::{Career, Locked};

use super::*;

fn campaign() -> Value {
    json!({
        "starting_wardens": ["bow"],
        "starting_tokens": 1,
        "replay_share": 0.7,
        "stages": [
            {"level": "a", "tiers": [{"tokens": 1, "unlocks": ["gun"]}, {"loadout": "late", "tokens": 5}]},
            {"level": "b", "tiers": [{"tokens": 2, "unlocks": ["gun"]}, {}]},
            {"level": "c", "after": "a"},
        ],
        "folly": {"level": "d", "after": "b", "tiers": [{}, {}]},
    })
}

fn project(campaign: Value) -> Result<Registry, InputError> {
    let off = json!({"wardens": false, "talents": false, "levels": false});
    let mut files = vec![
        ("project.json", json!({"builtin": off})),
        ("warden_registry.json", json!({"bow": {}, "gun": {}})),
        (
            "talent_registry.json",
            json!({"aim": {"name": "Aim"}, "zeal": {"cost": 3, "requires": ["aim"]}}),
        ),
        ("loadout_registry.json", json!({"late": {"talents": ["aim"]}})),
        ("campaign_registry.json", json!({"mine": campaign})),
    ];
    let levels = ["levels/a.json", "levels/b.json", "levels/c.json", "levels/d.json"];
    files.extend(levels.map(|name| (name, json!({"tiers": [{}]}))));
    registry_of(files)
}

#[test]
fn a_tier_opens_when_the_tier_or_the_stage_before_it_is_won() {
    let registry = project(campaign()).unwrap();
    let (campaign, mut career) = (registry.campaign(None).unwrap(), Career::default());
    let needs = |level: &str| Err(Locked::NeedsWin { level: level.into(), tier: 1 });
    assert_eq!(
        [("a", 2), ("b", 1), ("c", 1)].map(|(l, t)| career.win(campaign, l, t)),
        ["a"; 3].map(needs)
    );
    assert_eq!(career, Career::default());

    career.win(campaign, "a", 1).unwrap();
    assert!(
        [("a", 2), ("b", 1), ("c", 1)]
            .iter()
            .all(|(l, t)| career.may_play(campaign, l, *t).is_ok())
    );
    assert_eq!(career.win(campaign, "d", 1), needs("b"));
    for (level, tier) in [("a", 0), ("a", 3), ("c", 2), ("z", 1)] {
        assert!(matches!(career.win(campaign, level, tier), Err(Locked::Unknown(_))));
    }
}

#[test]
fn the_intended_order_goes_by_loadout_then_tier_then_stage_and_leaves_folly_out() {
    let registry = project(campaign()).unwrap();
    let order = registry.campaign(None).unwrap().intended_order(&registry);
    let order: Vec<_> =
        order.iter().map(|step| format!("{}{}", step.stage.level, step.tier)).collect();
    assert_eq!(order, ["a1", "b1", "c1", "b2", "a2"]);
}

#[test]
fn first_wins_pay_in_full_and_unlock_and_the_shares_of_replays_add_up() {
    let registry = project(campaign()).unwrap();
    let (campaign, mut career) = (registry.campaign(None).unwrap(), Career::default());
    assert_eq!(json!(career.wardens(campaign)), json!(["bow"]));
    let mut win = |level| {
        career.win(campaign, level, 1).unwrap();
        career.tokens_earned(campaign)
    };
    assert_eq!(["a", "a", "a", "b", "b"].map(&mut win), [2, 2, 3, 5, 6]);
    assert_eq!(["b"; 3].map(&mut win)[2], 4 + 7);
    assert_eq!(json!(career.loadout(campaign).wardens), json!(["bow", "gun"]));
}

#[test]
fn a_talent_needs_its_forerunner_and_its_price_and_is_bought_once() {
    let registry = project(campaign()).unwrap();
    let (campaign, mut career) = (registry.campaign(None).unwrap(), Career::default());
    assert_eq!(
        ["zeal", "aim", "aim", "zeal"].map(|talent| career.buy(campaign, &registry, talent)),
        [
            Err(Locked::NeedsTalent("Aim".into())),
            Ok(()),
            Err(Locked::Owned),
            Err(Locked::NeedsTokens { price: 3, in_hand: 0 })
        ]
    );
    ["a", "b"].iter().for_each(|level| career.win(campaign, level, 1).unwrap());
    career.buy(campaign, &registry, "zeal").unwrap();
    assert_eq!(registry.decode(&Document::from_value("save", json!(career))), Ok(career.clone()));
    career.reset_talents();
    assert_eq!(career.tokens_in_hand(campaign, &registry), 4);
}

#[test]
fn a_campaign_that_cannot_be_played_through_is_refused() {
    for (pointer, value, cause) in [
        ("/stages/1/level", json!("a"), "mine.stages.1.level: \"a\" is in an earlier stage"),
        ("/stages/2/after", json!("d"), "mine.stages.2.after"),
        ("/folly/tiers", json!([{}, {}, {}]), "mine.folly.tiers: lists 3, but \"d\" has only 2"),
        ("/stages/0/tiers/0/unlocks/0", json!("gum"), "did you mean \"gun\""),
    ] {
        let mut broken = campaign();
        *broken.pointer_mut(pointer).unwrap() = value;
        let message = project(broken).unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn the_built_in_campaign_goes_with_anything_that_it_needs() {
    for switch in ["levels", "wardens", "talents", "enemies"] {
        let registry =
            registry_of([("project.json", json!({"builtin": {switch: false}}))]).unwrap();
        assert!(registry.campaign(None).unwrap_err().message.contains("no campaign"), "{switch}");
        let keeps_levels = ["wardens", "talents"].contains(&switch);
        assert_eq!(registry.levels.contains_key("the_gauntlet"), keeps_levels, "{switch}");
    }
}
