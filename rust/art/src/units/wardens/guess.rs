//! A warden's parts from its stats, which show in its weapon, and its id, which decides the rest.

use rand::RngExt;
use tigen_data::art::{Base, Color, Crown, Impact, Shot, WardenParts, Weapon};
use tigen_data::battle::{Attack, Tier, Warden};
use tigen_data::stream::stream;

use super::Build;
use crate::units::dye::{ramp, vivid};

/// The most upgrades for which a warden grows.
const RANK_LIMIT: u32 = 6;

const TIMBER: Color = Color([168, 116, 68, 255]);
const CANVAS: Color = Color([224, 216, 204, 255]);
const WALLS: [Color; 4] = [
    Color([144, 148, 168, 255]),
    Color([196, 172, 136, 255]),
    Color([168, 108, 84, 255]),
    Color([108, 104, 132, 255]),
];

/// Fills in what `parts` leave out at one of a warden's tiers. With `marks_branches`, each branch
/// gets a crown of its own.
pub(super) fn build(
    id: &str,
    tiers: &[Tier],
    tier: usize,
    parts: &WardenParts,
    marks_branches: bool,
) -> Build {
    let mut chance = stream(0, &format!("warden_look/{id}"));
    let (hue, roll): (f32, usize) = (chance.random(), chance.random_range(0..36u32) as usize);
    let weapon = parts.weapon.unwrap_or_else(|| weapon(&tiers[0].stats, roll));
    let base = parts.base.unwrap_or(match weapon {
        Weapon::Archer | Weapon::Rifle => [Base::Tower, Base::Stilts, Base::Keep][roll % 3],
        Weapon::Ballista | Weapon::Mortar => [Base::Keep, Base::Furnace, Base::Stilts][roll % 3],
        Weapon::Maw | Weapon::Toadstool => [Base::Stump, Base::Crag][roll % 2],
        Weapon::Orb | Weapon::Cloud => [Base::Pylon, Base::Tower, Base::Column][roll % 3],
        Weapon::Banner => [Base::Tent, Base::Keep][roll % 2],
        Weapon::Horn => [Base::Stilts, Base::Tower][roll % 2],
        _ => [Base::Column, Base::Tower, Base::Crag][roll % 3],
    });
    let usual_height = match base {
        Base::Tower | Base::Pylon | Base::Tent => 19,
        Base::Stilts | Base::Column => 14,
        Base::Keep | Base::Furnace => 12,
        Base::Crag | Base::Stump => 7,
    };
    let (shot, impact) = match weapon {
        Weapon::Archer | Weapon::Rifle | Weapon::Banner | Weapon::Horn => {
            (Shot::Arrow, Impact::Spark)
        }
        Weapon::Ballista => (Shot::Bolt, Impact::Spark),
        Weapon::Mortar | Weapon::Brazier => (Shot::Fireball, Impact::Blast),
        Weapon::Crystal => (Shot::Shard, Impact::Frost),
        Weapon::Orb | Weapon::Cloud => (Shot::Shard, Impact::Zap),
        Weapon::Gem => (Shot::Shard, Impact::Spark),
        Weapon::Maw | Weapon::Toadstool => (Shot::Glob, Impact::Splat),
    };
    let color = parts.color.unwrap_or(vivid(hue));
    let rank = (tiers[tier].level - 1).min(RANK_LIMIT);
    let branch = branch(tiers, tier).filter(|_| marks_branches);
    let crowns: &[Crown] = match weapon {
        Weapon::Archer | Weapon::Rifle => {
            &[Crown::Roof, Crown::Spikes, Crown::Pennants, Crown::Leaves]
        }
        Weapon::Ballista | Weapon::Mortar | Weapon::Horn | Weapon::Banner => {
            &[Crown::Spikes, Crown::Pennants, Crown::Leaves, Crown::Motes]
        }
        _ => &[Crown::Halo, Crown::Spikes, Crown::Motes, Crown::Leaves],
    };
    let usual_wall = match base {
        Base::Stilts | Base::Stump => TIMBER,
        Base::Tent => CANVAS,
        _ => WALLS[roll / 9],
    };
    Build {
        base,
        weapon,
        count: parts.count.unwrap_or(1),
        crown: parts
            .crown
            .or(branch.map(|n| crowns[(roll + n) % crowns.len()]))
            .unwrap_or_default(),
        height: (parts.height.unwrap_or(usual_height) + 3 * rank) as f32,
        rank,
        wall: parts.wall.unwrap_or(usual_wall),
        color,
        glow: parts.glow.unwrap_or(match impact {
            Impact::Blast => Color([255, 152, 40, 255]),
            Impact::Frost => Color([104, 204, 244, 255]),
            _ => ramp(color)[4],
        }),
        shot: parts.shot.unwrap_or(shot),
        impact: parts.impact.unwrap_or(impact),
    }
}

fn weapon(stats: &Warden, roll: usize) -> Weapon {
    let (effects, either) = (&stats.effects, |pair: [Weapon; 2]| pair[roll / 3 % 2]);
    match stats.attack {
        Attack::None => either([Weapon::Banner, Weapon::Horn]),
        Attack::Beam => Weapon::Gem,
        _ if effects.slow.is_some() => Weapon::Crystal,
        _ if effects.chain.is_some() => either([Weapon::Orb, Weapon::Cloud]),
        Attack::Pulse => either([Weapon::Brazier, Weapon::Orb]),
        _ if effects.splash.is_some() => Weapon::Mortar,
        _ if effects.damage_over_time.is_some() => either([Weapon::Maw, Weapon::Toadstool]),
        Attack::Instant => Weapon::Rifle,
        _ if effects.pierce.is_some() || stats.fire_rate < 1.0 => Weapon::Ballista,
        _ => Weapon::Archer,
    }
}

/// The tier at which the way to `tier` last took one branch of several.
fn branch(tiers: &[Tier], tier: usize) -> Option<usize> {
    let parent = tiers.iter().position(|parent| parent.next.contains(&tier))?;
    if tiers[parent].next.len() > 1 { Some(tier) } else { branch(tiers, parent) }
}
