//! What a user's looks change, and what they may not hold.

use super::*;

fn refusal(noun: &str, entries: Value) -> String {
    let units = [
        ("enemy", json!({"goblin": {}})),
        ("warden", json!({"turret": {"upgrades": {"heavy": {}}}})),
    ];
    registry_with(&[&units[..], &[(noun, entries)]].concat())
        .expect_err("it is refused")
        .to_string()
}

#[test]
fn a_users_texture_takes_the_place_of_the_drawing_until_an_upgrade_has_its_own() {
    let texture = |name: &str| json!({"path": format!("res://{name}.png"), "frames": 4});
    let registry = registry_with(&[
        ("enemy", json!({"x": {}})),
        ("enemy_look", json!({"x": {"texture": {"path": "res://x.png", "frames": 2, "foot": [5, 30]}}})),
        ("warden", json!({"x": {"upgrades": {"two": {}, "three": {"after": "two"}}}})),
        ("warden_look", json!({"x": {
            "built": {"texture": texture("idle"), "fire_texture": texture("fire"), "shot_texture": texture("shot"), "muzzle": [3, -9]},
            "upgrades": {"three": {"texture": texture("big")}},
        }})),
    ])
    .unwrap();
    let (file, strip) = (|name: &str| Strip::File(format!("res://{name}.png")), Pixel::new(80, 32));
    let enemy = EnemyArt::draw("x", &registry).unwrap();
    assert_eq!(
        (enemy.walk.foot(strip), enemy.walk.frames, enemy.height),
        (Pixel::new(5, 30), 2, 30)
    );
    assert_eq!((enemy.walk.strip, enemy.death), (file("x"), None));

    let [two, three] =
        ["two", "three"].map(|id| WardenArt::draw("x", Some(id), &registry).unwrap());
    assert_eq!(
        [two.right.idle.foot(strip), two.shot.unwrap().foot(strip), two.right.muzzle],
        [[10, 32], [10, 16], [3, -9]].map(Pixel::from)
    );
    let strips =
        [two.right.idle, two.right.fire, three.right.idle, three.right.fire].map(|clip| clip.strip);
    assert_eq!(strips, ["idle", "fire", "big", "big"].map(file));
    assert!(matches!(three.impact.unwrap().strip, Strip::Drawn(_)));
    assert!(UnitArt::draw(&registry).unwrap().contact_sheet().size().y > 0);
}

#[test]
fn a_mistake_in_a_look_is_refused_with_its_place_and_the_nearest_spelling() {
    let cases = [
        (
            "enemy_look",
            json!({"goblin": {"skin": "#00ff0080"}}),
            "goblin.skin: expected a colour with no alpha",
        ),
        (
            "enemy_look",
            json!({"gobiln": {}}),
            r#"gobiln: unknown enemy "gobiln"; did you mean "goblin"?"#,
        ),
        (
            "warden_look",
            json!({"turet": {}}),
            r#"turet: unknown warden "turet"; did you mean "turret"?"#,
        ),
        (
            "warden_look",
            json!({"turret": {"upgrades": {"hevy": {}}}}),
            r#"turret.upgrades.hevy: unknown upgrade "hevy"; did you mean "heavy"?"#,
        ),
        (
            "enemy_look",
            json!({"goblin": {"texture": {"path": "x.png"}}}),
            "goblin.texture.path: expected a path such as",
        ),
        (
            "warden_look",
            json!({"turret": {"built": {"shot_texture": {}}}}),
            "turret.built.shot_texture.path: expected",
        ),
    ];
    for (noun, entries, expected) in cases {
        let message = refusal(noun, entries);
        assert!(message.contains(expected), "{message}");
    }
    let registry =
        registry_with(&[("warden", json!({"turret": {"upgrades": {"heavy": {}}}}))]).unwrap();
    assert!(
        WardenArt::draw("turret", Some("hevy"), &registry)
            .unwrap_err()
            .to_string()
            .contains("\"heavy\"?")
    );
}

#[test]
fn built_in_looks_go_with_the_units_that_a_project_switches_off() {
    for off in ["wardens", "enemies"] {
        let document = Document::from_value("project", json!({"builtin": {off: false}}));
        let registry = Registry::with_files(
            "test",
            vec![RegistryFile { path: "project.json".into(), document }],
        )
        .unwrap();
        let emptied = [registry.warden_looks.is_empty(), registry.enemy_looks.is_empty()];
        assert_eq!(emptied, [off == "wardens", off == "enemies"]);
    }
}
