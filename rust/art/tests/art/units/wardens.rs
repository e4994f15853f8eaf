//! Wardens: their growth, attacks and parts.

use super::*;

#[test]
fn a_warden_grows_with_each_upgrade_and_keeps_to_its_footprint() {
    for tiers in BUILT_IN.wardens.chunk_by(|a, b| a.0 == b.0) {
        let shape = |index: usize| first(&tiers[index].2.right.idle);
        for (index, tier) in Registry::builtin().wardens[&*tiers[0].0].tiers().iter().enumerate() {
            let name = &tier.stats.name;
            assert!(tier.next.iter().all(|&next| shape(next).len() > shape(index).len()), "{name}");
            // The radius is 12, and the outline adds a pixel.
            assert!(shape(index).iter().all(|&[x, y]| y < 0 || (-13..13).contains(&x)), "{name}");
        }
    }
}

#[test]
fn a_warden_moves_at_rest_and_in_attack_and_mirrors_its_muzzle() {
    for (id, _, WardenArt { right, left, .. }) in &BUILT_IN.wardens {
        let idle = right.idle.pictures();
        assert!(idle.iter().any(|frame| *frame != idle[0]), "{id}");
        assert!(first(&right.fire) != first(&right.idle), "{id}");
        if let Some(left) = left {
            assert!(right.muzzle.x > 0 && left.muzzle == right.muzzle * Pixel::new(-1, 1), "{id}");
        }
    }
}

#[test]
fn every_weapon_is_drawn_whole_on_every_base_at_the_ends_of_its_ranges() {
    let mut chance = stream(1, "wardens");
    let after = |step: u32| (step > 0).then(|| (step - 1).to_string());
    let upgrades: Value =
        (0..9).map(|step| (step.to_string(), json!({"after": after(step)}))).collect();
    let warden = json!({"x": {"upgrades": upgrades, "effects": {"splash": {"radius": 100_000}}}});
    for (index, (weapon, base)) in
        Weapon::ALL.iter().flat_map(|w| Base::ALL.iter().map(move |b| (w, b))).enumerate()
    {
        let mut parts = extreme(WardenParts::group(), &mut chance);
        (parts["weapon"], parts["base"]) = (weapon.to_json(), base.to_json());
        parts["crown"] = Crown::ALL[index % Crown::ALL.len()].to_json();
        let registry = registry_with(&[
            ("warden", warden.clone()),
            ("warden_look", json!({"x": {"built": parts}})),
        ])
        .unwrap();
        for upgrade in [None, Some("8")] {
            assert_whole(
                warden_clips(&WardenArt::draw("x", upgrade, &registry).unwrap()),
                &parts.to_string(),
            );
        }
    }
}

#[test]
fn a_warden_without_a_look_shows_its_attack_and_its_branch() {
    let wardens = json!({
        "a": {"upgrades": {"left": {}, "right": {}}}, "b": {"effects": {"splash": {}}},
        "c": {"attack": "instant"}, "d": {"attack": "instant", "effects": {"chain": {}}},
        "e": {"attack": "beam"}, "f": {"attack": "pulse"}, "g": {"attack": "none"},
    });
    let registry = registry_with(&[("warden", wardens)]).unwrap();
    let drawn = |id, upgrade| WardenArt::draw(id, upgrade, &registry).unwrap();
    let attacks = ["a", "b", "c", "d", "e", "f", "g"].map(|id| drawn(id, None));
    let expected = [
        (Trace::Straight, true, true),
        (Trace::Lobbed, true, true),
        (Trace::Tracer, false, true),
        (Trace::Lightning, false, true),
        (Trace::Beam, false, true),
        (Trace::Ring, false, true),
        (Trace::None, false, false),
    ];
    assert_eq!(attacks.map(|art| (art.trace, art.shot.is_some(), art.impact.is_some())), expected);
    assert!(
        first(&drawn("a", Some("left")).right.idle) != first(&drawn("a", Some("right")).right.idle)
    );
}
