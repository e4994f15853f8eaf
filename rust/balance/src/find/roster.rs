//! Drawing a level's enemies by chance.

use rand::RngExt;
use rand::seq::IndexedRandom;
use tigen_data::LevelSpec;
use tigen_data::battle::{Composer, Warden};
use tigen_data::stream::Stream;

use crate::Setup;
use crate::composer::usual_roster;

/// Names a few enemies in the level's composer, unless the base level names its own. Flyers and those
/// with stealth are among the choices only if `answer` is a warden that can aim at them.
pub(super) fn draw(
    level: &mut LevelSpec,
    base: &Setup,
    answer: Option<&Warden>,
    chance: &mut Stream,
) {
    let (composer, registry) = (&base.level.composer, &*base.registry);
    // With waves to spare, no troop is left out for want of a debut.
    let roomy = Composer { waves: 1000, ..composer.clone() };
    let Some([troops, bosses]) =
        usual_roster(&roomy, registry).filter(|_| composer.enemies.is_none())
    else {
        return;
    };
    let elusive = registry.enemies.iter().filter(|(_, enemy)| {
        let can_aim =
            |it: &Warden| (it.hits_air || !enemy.flying) && (it.detects_stealth || !enemy.stealth);
        (enemy.flying || enemy.stealth) && !enemy.boss && answer.is_some_and(can_aim)
    });
    let others = Vec::from_iter(troops[1..].iter().copied().chain(elusive.map(|(id, _)| id)));
    let count = if answer.is_some() {
        chance.random_range(1..=3u32)
    } else {
        chance.random_range(3..=5u32)
    };
    let bosses = bosses.into_iter().filter(|_| chance.random_bool(0.6)).collect::<Vec<_>>();
    // The cheapest always comes, since budgets are counted in it.
    let ids =
        [troops[0]].into_iter().chain(others.sample(chance, count as usize).copied()).chain(bosses);
    level.composer.enemies = Some(ids.cloned().collect());
}
