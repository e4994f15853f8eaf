//! Small pictures for an interface.

use tigen_data::Registry;
use tigen_data::art::Color;
use tigen_data::battle::{Stat, Talent};

use super::easel::{Easel, Room, STEEL};
use super::pen::{DARK, INK, LIT, MID, Paints, SHADE, SHINE};
use crate::stamp::Stamp;
use crate::{ArtError, Canvas, Pixel};

/// The side of every icon, in pixels.
pub const ICON_SIZE: i32 = 16;

const RED: Color = Color([224, 56, 64, 255]);
const BLUE: Color = Color([88, 180, 240, 255]);
const VIOLET: Color = Color([160, 96, 224, 255]);

/// The pictures, each under a line that names it. See [`drawn`] for the characters.
const SHAPES: &str = include_str!("icons.txt");

/// A sign of the interface.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    /// Gold.
    Coin,
    /// Lives.
    Heart,
    /// What talents are bought with.
    Token,
    /// A level won.
    Star,
    /// What is not yet open.
    Lock,
    /// A wave.
    Wave,
}

impl Icon {
    /// Every icon, with its name.
    pub const ALL: &[(&str, Self)] = &[
        ("coin", Self::Coin),
        ("heart", Self::Heart),
        ("token", Self::Token),
        ("star", Self::Star),
        ("lock", Self::Lock),
        ("wave", Self::Wave),
    ];

    /// Its picture.
    pub fn draw(self) -> Canvas {
        drawn(Self::ALL[self as usize].0)
    }
}

/// The icon of a talent, which shows the first stat that it changes.
pub fn talent_icon(id: &str, registry: &Registry) -> Result<Canvas, ArtError> {
    let talent = registry.get::<Talent>(id).map_err(ArtError::Unknown)?;
    let mut stats =
        talent.modifiers.iter().flat_map(|change| change.add.keys().chain(change.multiply.keys()));
    Ok(drawn(stats.next().map_or("star", |stat| match stat {
        Stat::WardenDamage => "sword",
        Stat::WardenFireRate => "chevrons",
        Stat::WardenRange => "eye",
        Stat::CriticalChance => "target",
        Stat::CriticalMultiplier | Stat::EnemyHp | Stat::EnemyRegeneration => "wave",
        Stat::SplashRadius => "flame",
        Stat::ChainJumps => "lightning",
        Stat::SlowAmount => "snowflake",
        Stat::EnemySpeed => "boot",
        Stat::DamageOverTime => "drop",
        Stat::EffectDuration | Stat::EarlyCallBonus => "hourglass",
        Stat::WardenCost | Stat::UpgradeCost | Stat::PriceGrowth | Stat::Refund => "hammer",
        Stat::EnemyArmour => "shield",
        Stat::GoldReward | Stat::WaveIncome => "coin",
        Stat::StartingGold | Stat::Interest => "purse",
        Stat::Lives => "heart",
        Stat::WardenCap => "tower",
    })))
}

/// Five characters in a row are the shades of one colour, from dark to light.
fn drawn(name: &str) -> Canvas {
    let mut shapes =
        SHAPES.split('#').filter_map(|shape| shape.trim().split_once(char::is_whitespace));
    let (_, rows) = shapes.find(|shape| shape.0 == name).expect("icons.txt has every icon");
    let size = Stamp(rows).size().as_vec2();
    let picture = Easel::new([RED, VIOLET, STEEL, BLUE], Room::around(10.0)).frame(0.0, |pen| {
        let Paints { body, coat, metal, glow, wood, bone, gold, leaf, .. } = pen.paints;
        let ramps = [
            ("12345", gold),
            ("abcde", body),
            ("fghij", metal),
            ("klmno", glow),
            ("pqrst", coat),
            ("ABCDE", wood),
            ("FGHIJ", bone),
            ("KLMNO", leaf),
        ];
        let inks = ramps.iter().flat_map(|&(characters, paint)| {
            let shades = characters.chars().zip([DARK, SHADE, MID, LIT, SHINE]);
            shades.map(move |(character, light)| (character, paint, light))
        });
        pen.stamp(-(size / 2.0).ceil(), rows, &inks.chain([('x', metal, INK)]).collect::<Vec<_>>());
    });
    let mut canvas = Canvas::new(Pixel::splat(ICON_SIZE));
    canvas.draw(&picture.canvas, ICON_SIZE / 2 - picture.anchor);
    canvas
}
