//! All that a battle depends on, with nothing left to look up.

use std::collections::BTreeMap;

use super::{Enemy, Modifier, Rules, Warden, Wave, check_waves};
use crate::declare::Patch;
use crate::input::unknown;
use crate::level::Building;
use crate::{Battlefield, Id, Problem};

params! {
    /// All that a battle depends on. It holds its own copy of each registry entry that it uses.
    pub struct Scenario {
        /// The level's name.
        name: String;
        /// The registries that its entries came from.
        registries: Vec<String>;
        /// The level's settings that shape its map. A battle ignores them; a game draws a replay with them.
        map: Patch;
        /// The map.
        battlefield: Battlefield;
        /// Where wardens may stand.
        building: Building;
        /// Gold, lives and limits, before modifiers.
        rules: Rules;
        /// The waves.
        waves: Vec<Wave>, in 1..=10_000;
        /// The wardens that the player can build.
        wardens: BTreeMap<Id<Warden>, Warden>;
        /// The enemies of the waves, and those that they split into.
        enemies: BTreeMap<Id<Enemy>, Enemy>;
        /// The modifiers of all talents, edicts and multipliers.
        modifiers: Vec<Modifier>;
    }
}

impl Scenario {
    /// Finds the first broken rule that spans several fields.
    pub fn check(&self) -> Result<(), Problem> {
        self.battlefield.check().map_err(|problem| problem.under("battlefield"))?;
        self.building.check(&self.battlefield).map_err(|problem| problem.under("building"))?;
        for (id, warden) in &self.wardens {
            warden.check_alone().map_err(|problem| problem.under(format!("wardens.{id}")))?;
        }

        let spawned = self.waves.iter().flat_map(|wave| &wave.groups).map(|group| &group.enemy);
        let splits = self.enemies.values().filter_map(|enemy| Some(&enemy.split.as_ref()?.enemy));
        if let Some(id) = spawned.chain(splits).find(|id| !self.enemies.contains_key(*id)) {
            let known = self.enemies.keys().map(|id| &**id);
            return Err(Problem::at("enemies", unknown("enemy", id, known)));
        }
        let find = |id: &Id<Enemy>| &self.enemies[id];
        for (id, enemy) in &self.enemies {
            enemy.check_split(find).map_err(|problem| problem.under(format!("enemies.{id}")))?;
        }
        let routes = self.battlefield.routes.len();
        check_waves(&self.waves, Some(routes), find).map_err(|problem| problem.under("waves"))
    }
}
