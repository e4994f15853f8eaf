//! A look from an enemy's stats, which show in its body, and its id, which decides the rest.

use rand::RngExt;
use tigen_data::art::{
    Back, Biped, Blob, Body, Color, EnemyLook, Flyer, Garb, Headgear, Held, Quadruped, Spider,
    Spirit, Tail,
};
use tigen_data::battle::Enemy;
use tigen_data::stream::{Stream, stream};

use super::Figure;
use crate::units::dye::vivid;
use crate::units::easel::STEEL;

const YELLOW_EYES: Color = Color([255, 216, 72, 255]);

/// Fills in what a look leaves out.
pub(super) fn figure(id: &str, enemy: &Enemy, look: &EnemyLook) -> Figure {
    let mut chance = stream(0, &format!("enemy_look/{id}"));
    let hue: f32 = chance.random();
    // From 0 at 4 hit points to 1 at 256.
    let toughness = ((libm::log2(enemy.hp + enemy.shield) - 2.0) / 6.0).clamp(0.0, 1.0);
    let body = look.body.clone().unwrap_or_else(|| body(enemy, toughness, &mut chance));
    let tall = if enemy.boss { 42.0 } else { 14.0 + 19.0 * toughness as f32 };
    let is_long = matches!(body, Body::Quadruped(_) | Body::Spider(_) | Body::Flyer(_));
    Figure {
        size: look.size.map_or(tall * if is_long { 1.2 } else { 1.0 }, |size| size as f32).round(),
        colors: [
            look.skin.unwrap_or(vivid(hue)),
            look.coat.unwrap_or(vivid(hue + 0.4)),
            look.metal.unwrap_or(STEEL),
            look.glow.unwrap_or(YELLOW_EYES),
        ],
        body,
    }
}

fn body(enemy: &Enemy, toughness: f64, chance: &mut Stream) -> Body {
    let (heads, tails, roll): (bool, bool, usize) =
        (chance.random(), chance.random(), chance.random_range(0..60u32) as usize);
    let (is_armoured, heals) = (enemy.armour > 0.0, enemy.healing.is_some());
    let bulk = (toughness + chance.random_range(-0.1..0.2)).clamp(0.0, 1.0);
    match &enemy.split {
        _ if enemy.flying => Body::Flyer(Flyer { feathers: heads, upright: tails && !enemy.boss }),
        _ if enemy.stealth || (enemy.shield > 0.0 && !enemy.boss && !heals) => {
            let motes = if enemy.shield > 0.0 { 2 + roll as u32 % 3 } else { 0 };
            Body::Spirit(Spirit { hooded: enemy.stealth, motes })
        }
        Some(split) if enemy.boss => Body::Spider(Spider { pairs: 4, eggs: split.count.min(8) }),
        Some(split) => Body::Blob(Blob { buds: split.count.min(4) }),
        None if !heals && !enemy.boss && (enemy.speed >= 130.0 || roll < 15) => {
            let is_fiery = enemy.resistances.get("fire").is_some_and(|&share| share > 0.0);
            Body::Quadruped(Quadruped {
                bulk,
                legs: (enemy.speed / 150.0).min(1.0),
                back: match (is_armoured, is_fiery) {
                    (true, _) => Back::Plates,
                    (_, true) => Back::Flames,
                    _ => [Back::Mane, Back::None][roll % 2],
                },
                tail: Tail::ALL[roll % 3],
                ears: heads,
                horn: tails,
            })
        }
        None => {
            let (headgear, garb, held) = match () {
                () if heals => (Headgear::Mask, Garb::Robe, Held::Staff),
                () if enemy.boss => {
                    (Headgear::Horns, Garb::Plate, [Held::Axe, Held::Sword][roll % 2])
                }
                () if is_armoured => {
                    (Headgear::Cap, Garb::Plate, [Held::Spear, Held::Sword][roll % 2])
                }
                () => (Headgear::ALL[roll % 4], Garb::ALL[roll / 4 % 2], Held::ALL[roll % 5]),
            };
            Body::Biped(Biped {
                bulk,
                stoop: if enemy.regeneration > 0.0 { 1.0 } else { chance.random_range(0.0..0.4) },
                headgear,
                garb,
                held,
                ears: heads,
                tusks: tails,
                shield: is_armoured && !enemy.boss,
                cape: enemy.boss,
            })
        }
    }
}
