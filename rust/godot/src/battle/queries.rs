//! What a game asks of a `TiGenBattle`. Before a battle has been started, every answer is empty.

use godot::prelude::*;
use tigen_data::battle::{Targeting, Tier};
use tigen_sim::{Battle, Game, TICKS_PER_SECOND, WardenState};

use super::TiGenBattle;
use super::live::Live;
use super::motion::Walker;
use crate::art::TiGenArt;
use crate::json::{to_dictionary, to_godot, to_point, to_vector};

#[godot_api(secondary)]
impl TiGenBattle {
    /// The gold in hand. It may hold a fraction.
    #[func]
    fn get_gold(&self) -> f64 {
        self.ask(|battle| battle.status().gold)
    }

    /// The lives left.
    #[func]
    fn get_lives(&self) -> i64 {
        self.ask(|battle| battle.status().lives.into())
    }

    /// How many waves have started.
    #[func]
    fn get_wave(&self) -> i64 {
        self.ask(|battle| battle.status().wave.into())
    }

    /// How many waves there are.
    #[func]
    fn get_wave_count(&self) -> i64 {
        self.ask(|battle| battle.briefing().waves.len() as i64)
    }

    /// The game seconds to the next wave, or -1 while no countdown is running.
    #[func]
    fn get_countdown(&self) -> f64 {
        self.ask(|battle| battle.status().next_wave_in).unwrap_or(-1.0)
    }

    /// The last tick that has been played. There are 60 to a game second.
    #[func]
    fn get_tick(&self) -> i64 {
        self.ask(|battle| battle.status().tick.into())
    }

    /// The game seconds that have passed, with the fraction of a tick.
    #[func]
    fn get_time(&self) -> f64 {
        let fraction = self.live.as_ref().filter(|_| !self.is_over()).map_or(0.0, Live::blend);
        (self.get_tick() as f64 + fraction) / f64::from(TICKS_PER_SECOND)
    }

    /// Whether the battle is won, lost or out of time.
    #[func]
    fn is_over(&self) -> bool {
        self.ask(|battle| battle.status().outcome.is_some())
    }

    /// What the battle came to, or has come to so far, as `SimRunner` gives it.
    #[func]
    pub fn get_result(&self) -> VarDictionary {
        self.ask(|battle| to_dictionary(&battle.result()))
    }

    /// The level's rules with talents and edicts applied, such as `warden_cap` and `edicts`.
    #[func]
    fn get_rules(&self) -> VarDictionary {
        self.ask(|battle| to_dictionary(&battle.briefing().rules))
    }

    /// The wardens that can be built, by id, from the cheapest. Each has the fields of its registry
    /// entry with talents and edicts applied, and its `damage_per_second`.
    #[func]
    fn get_warden_types(&self) -> VarDictionary {
        self.ask(|battle| {
            let mut kinds = Vec::from_iter(&battle.briefing().warden_types);
            kinds.sort_by(|a, b| a.tiers[0].stats.cost.total_cmp(&b.tiers[0].stats.cost));
            let mut types = VarDictionary::new();
            kinds.iter().for_each(|kind| types.set(kind.id.as_str(), &stats(&kind.tiers[0])));
            types
        })
    }

    /// The price of the next warden of a type, or -1 if it cannot be built in this battle.
    #[func]
    fn get_price(&self, warden_type: GString) -> f64 {
        let kind = |battle: &Battle| battle.briefing().warden_kind(&warden_type.to_string());
        self.ask(|battle| kind(battle).map(|kind| battle.price(kind))).unwrap_or(-1.0)
    }

    /// The numbers of the wardens that stand, in the order in which they were built.
    #[func]
    fn get_warden_ids(&self) -> PackedInt32Array {
        self.ask(|battle| battle.wardens().iter().map(|warden| warden.id as i32).collect())
    }

    /// A warden's `id`, `type`, `position`, `level`, `range` with any aura, `targeting`, `kills`, `damage`
    /// and `refund`; its `stats`, as `get_warden_types()` has them; and the `upgrades` that it can buy
    /// next, each as the stats that it would give, with its id as `upgrade` and its price as `cost`.
    /// Empty if no such warden stands.
    #[func]
    fn get_warden(&self, warden: i64) -> VarDictionary {
        self.ask(|battle| {
            let found = battle.wardens().into_iter().find(|other| i64::from(other.id) == warden);
            found.map(|warden| describe(battle, &warden)).unwrap_or_default()
        })
    }

    /// The number of the warden whose footprint holds a position, or -1.
    #[func]
    fn find_warden(&self, position: Vector2) -> i64 {
        let point = to_point(position);
        let found = self.ask(|battle| {
            let away = |warden: &WardenState| warden.position.distance(point);
            let nearest = battle.wardens().into_iter().min_by(|a, b| away(a).total_cmp(&away(b)));
            nearest.filter(|warden| away(warden) <= battle.briefing().building.footprint)
        });
        found.map_or(-1, |warden| warden.id.into())
    }

    /// The ways in which a warden can choose its target.
    #[func]
    fn get_targetings() -> PackedStringArray {
        Targeting::ALL.iter().map(|targeting| targeting.name().into()).collect()
    }

    /// The enemies of this battle, by id. Each has the fields of its registry entry, with talents and
    /// edicts applied. The `kinds` of `get_enemies()` count along these.
    #[func]
    fn get_enemy_types(&self) -> VarDictionary {
        self.ask(|battle| {
            let mut types = VarDictionary::new();
            for kind in &battle.briefing().enemy_types {
                types.set(kind.id.as_str(), &to_godot(&kind.stats));
            }
            types
        })
    }

    /// The pictures of this battle's wardens and enemies. A replay's are drawn even if this project's
    /// registries do not have them.
    #[func]
    fn get_art(&self) -> Option<Gd<TiGenArt>> {
        self.art.clone()
    }

    /// What a wave brings: each enemy `type` with its `count` and its `hp` in that wave. Waves count from
    /// 1, so the next is `get_wave() + 1`. Empty if there is no such wave.
    #[func]
    fn get_wave_preview(&self, wave: i64) -> Array<VarDictionary> {
        self.ask(|battle| {
            let briefing = battle.briefing();
            let index = usize::try_from(wave).ok().and_then(|wave| wave.checked_sub(1));
            let Some(index) = index.filter(|index| *index < briefing.waves.len()) else {
                return Array::new();
            };
            let [growth, ..] = briefing.growth(index);
            let preview = briefing.enemy_types.iter().filter_map(|kind| {
                let groups = briefing.waves[index].groups.iter();
                let own = groups.filter(|group| *group.enemy == *kind.id);
                let (count, hp): (u32, _) = (own.map(|g| g.count).sum(), kind.stats.hp * growth);
                (count > 0).then(|| vdict! {"type" => &*kind.id, "count" => count, "hp" => hp})
            });
            preview.collect()
        })
    }

    /// The enemies on the map as packed arrays of one length, in the order in which they spawned: `ids`,
    /// `kinds`, `positions` between the last two ticks, `headings` of length 1, `health` and `shields` as
    /// shares of full HP, `flashes` from 1 at a hard hit to 0, and `conditions`: 1 if slowed, 2 if
    /// stunned and 4 if taking damage over time, added up.
    #[func]
    fn get_enemies(&self) -> VarDictionary {
        let (walkers, blend, tick) = self.live.as_ref().map_or((&[][..], 0.0, 0.0), |live| {
            (&live.motion.walkers[..], live.blend(), live.shown_tick())
        });
        let conditions = |Walker { state, .. }: &Walker| {
            u8::from(state.slowed)
                | u8::from(state.stunned) << 1
                | u8::from(state.damage_over_time > 0.0) << 2
        };
        vdict! {
            "ids" => &packed(walkers, |walker| walker.state.id as i32),
            "kinds" => &packed(walkers, |walker| walker.state.kind as i32),
            "positions" => &packed(walkers, |walker| to_vector(walker.position(blend))),
            "headings" => &packed(walkers, |walker| to_vector(walker.heading)),
            "health" => &packed(walkers, |walker| (walker.state.hp / walker.state.max_hp) as f32),
            "shields" => &packed(walkers, |walker| (walker.state.shield / walker.state.max_hp) as f32),
            "flashes" => &packed(walkers, |walker| walker.flash(tick) as f32),
            "conditions" => &packed(walkers, conditions),
        }
    }

    /// The projectiles in flight as packed arrays of one length: the `wardens` that fired them, their
    /// `positions` between the last two ticks, `headings` of length 1, and `progress` from 0 to 1.
    #[func]
    fn get_shots(&self) -> VarDictionary {
        let shots = if self.is_over() { Vec::new() } else { self.ask(Battle::shots) };
        // A tick ahead of the enemies, so that a shot is seen to arrive before it is gone.
        let tick = self.live.as_ref().map_or(0.0, Live::shown_tick) + 1.0;
        let progress = |shot: &tigen_sim::ShotState| {
            (tick - f64::from(shot.fired)) / f64::from((shot.impact - shot.fired).max(1))
        };
        vdict! {
            "wardens" => &packed(&shots, |shot| shot.warden as i32),
            "positions" => &packed(&shots, |shot| to_vector(shot.from.lerp(shot.to, progress(shot)))),
            "headings" => &packed(&shots, |shot| to_vector((shot.to - shot.from).normalize_or_zero())),
            "progress" => &packed(&shots, |shot| progress(shot) as f32),
        }
    }
}

impl TiGenBattle {
    pub(super) fn ask<T: Default>(&self, question: impl FnOnce(&Battle) -> T) -> T {
        self.live.as_ref().map(|live| question(&live.battle)).unwrap_or_default()
    }
}

fn describe(battle: &Battle, warden: &WardenState) -> VarDictionary {
    let kind = &battle.briefing().warden_types[warden.kind];
    let tier = &kind.tiers[warden.tier];
    let upgrades: Array<_> = tier.next.iter().map(|next| stats(&kind.tiers[*next])).collect();
    let mut described = to_dictionary(warden);
    described.set("type", kind.id.as_str());
    described.set("position", to_vector(warden.position));
    described.set("stats", &stats(tier));
    described.set("upgrades", &upgrades);
    described
}

fn stats(tier: &Tier) -> VarDictionary {
    let mut stats = to_dictionary(tier);
    stats.set("damage_per_second", tier.stats.damage_per_second());
    stats
}

/// Goes through a `Vec`, since a packed array that grows item by item calls the engine each time.
fn packed<T, Item: godot::meta::PackedElement>(
    items: &[T],
    part: impl Fn(&T) -> Item,
) -> PackedArray<Item> {
    items.iter().map(part).collect::<Vec<_>>().into()
}
