//! Carrying out commands, or refusing them.

use tigen_data::Point;
use tigen_data::battle::{Build, BuyUpgrade, Command, Target, TimedCommand};
use tigen_data::input::unknown;

use super::tower::Tower;
use super::{Action, Event, State};
use crate::units::{Gold, NEVER, Ratio, Tick, seconds};
use crate::{Arena, Refusal};

/// A command that moved gold to or from a warden.
#[derive(Clone, Copy, Debug)]
pub(super) struct Purchase {
    pub tick: Tick,
    pub wave: u32,
    pub action: Action,
    pub warden: u32,
    pub tier: usize,
    pub gold_before: Gold,
    pub gold_after: Gold,
}

impl State {
    pub(super) fn obey(&mut self, arena: &Arena, command: &Command) -> Result<(), Refusal> {
        if self.outcome.is_some() {
            return Err(Refusal::Over);
        }
        match command {
            Command::Build(build) => self.build(arena, build),
            Command::Upgrade(upgrade) => self.upgrade(arena, upgrade),
            Command::Raze(raze) => self.standing_warden(raze.warden).map(|id| self.raze(arena, id)),
            Command::Target(target) => self.retarget(target),
            Command::CallWave(_) => self.call_wave(arena),
        }?;
        self.commands.push(TimedCommand { tick: self.now, command: command.clone() });
        Ok(())
    }

    pub(super) fn price(&self, arena: &Arena, kind: usize) -> Gold {
        let cost = arena.briefing.warden_types[kind].tiers[0].stats.cost;
        let copies = self.standing_towers().filter(|(_, tower)| tower.kind == kind);
        let grown = copies.fold(cost, |price, _| price * (1.0 + arena.briefing.rules.price_growth));
        Gold::new(cost + (grown - cost).round())
    }

    pub(super) fn refund(arena: &Arena, tower: &Tower) -> Gold {
        tower.paid * Ratio::new(arena.briefing.rules.refund)
    }

    pub(super) fn site(&self, arena: &Arena, position: Point) -> Result<Point, Refusal> {
        let site = arena.site(position)?;
        // Slots were placed by someone who meant them, however close together they are.
        let on_slots = !arena.briefing.battlefield.build_slots.is_empty();
        let apart = if on_slots { 1e-6 } else { 2.0 * arena.briefing.building.footprint - 1e-6 };
        let in_the_way =
            |(_, tower): (u32, &Tower)| tower.position.distance_squared(site) < apart * apart;
        if self.standing_towers().any(in_the_way) { Err(Refusal::Occupied) } else { Ok(site) }
    }

    pub(super) fn standing_towers(&self) -> impl Iterator<Item = (u32, &Tower)> {
        self.standing.iter().map(|warden| (*warden, &self.towers[*warden as usize]))
    }

    fn build(&mut self, arena: &Arena, build: &Build) -> Result<(), Refusal> {
        let briefing = &arena.briefing;
        let kind = briefing.warden_kind(&build.r#type).ok_or_else(|| {
            let known = briefing.warden_types.iter().map(|kind| kind.id.as_str());
            Refusal::Unknown(unknown("warden type", &build.r#type, known))
        })?;
        if let Some(cap) =
            briefing.rules.warden_cap.filter(|cap| self.standing.len() >= *cap as usize)
        {
            return Err(Refusal::Cap(cap));
        }
        let position = self.site(arena, build.position)?;
        let paid = self.afford(self.price(arena, kind))?;

        let targeting = briefing.warden_types[kind].tiers[0].stats.targeting;
        let warden = self.alarms.add(NEVER);
        self.towers.push(Tower {
            kind,
            position,
            spot: position.into(),
            targeting,
            paid,
            ..Tower::default()
        });
        self.standing.push(warden);
        self.journal.note(self.now, Event::Built { warden, kind, position });
        self.settle(arena, Action::Build, warden, self.gold - paid);
        Ok(())
    }

    fn upgrade(&mut self, arena: &Arena, order: &BuyUpgrade) -> Result<(), Refusal> {
        let warden = self.standing_warden(order.warden)?;
        let tower = &self.towers[warden as usize];
        let tiers = &arena.briefing.warden_types[tower.kind].tiers;
        let options = &tower.tier(arena).next[..];
        let names = || options.iter().filter_map(|next| tiers[*next].upgrade.as_deref());
        let tier = match (options, &order.upgrade) {
            ([], _) => return Err(Refusal::FullyUpgraded),
            ([only], None) => *only,
            (_, None) => {
                let names = names().collect::<Vec<_>>().join(", ");
                return Err(Refusal::Unknown(format!("name the upgrade to buy: one of {names}")));
            }
            (_, Some(name)) => {
                *(options.iter().find(|next| tiers[**next].upgrade == order.upgrade))
                    .ok_or_else(|| Refusal::Unknown(unknown("next upgrade", name, names())))?
            }
        };
        let price = self.afford(Gold::new(tiers[tier].stats.cost))?;

        let tower = &mut self.towers[warden as usize];
        tower.tier = tier;
        tower.paid += price;
        self.journal.note(self.now, Event::Upgraded { warden, tier });
        self.settle(arena, Action::Upgrade, warden, self.gold - price);
        Ok(())
    }

    fn raze(&mut self, arena: &Arena, warden: u32) {
        let tower = &mut self.towers[warden as usize];
        let refund = Self::refund(arena, tower);
        (tower.razed, tower.reach) = (true, Vec::new());
        self.standing.retain(|other| *other != warden);
        self.alarms.remove(warden);
        self.journal.note(self.now, Event::Razed { warden });
        self.settle(arena, Action::Raze, warden, self.gold + refund);
    }

    fn retarget(&mut self, &Target { warden, targeting }: &Target) -> Result<(), Refusal> {
        let warden = self.standing_warden(warden)?;
        let tower = &mut self.towers[warden as usize];
        (tower.targeting, tower.lock) = (targeting, None);
        self.journal.note(self.now, Event::Retargeted { warden, targeting });
        Ok(())
    }

    fn call_wave(&mut self, arena: &Arena) -> Result<(), Refusal> {
        if self.spawner.awaits_clear_map && self.tallies.len() < arena.waves.len() {
            self.count_down(arena);
        }
        if self.spawner.next_wave == NEVER {
            return Err(Refusal::NoWaveWaiting);
        }
        let skipped = seconds(self.spawner.next_wave - (self.now + 1));
        self.spawner.next_wave = self.now + 1;
        self.pay(Gold::new(skipped * arena.briefing.rules.early_call_bonus));
        Ok(())
    }

    fn standing_warden(&self, warden: Option<u32>) -> Result<u32, Refusal> {
        match warden {
            Some(warden) if self.standing.binary_search(&warden).is_ok() => Ok(warden),
            Some(warden) => {
                Err(Refusal::Unknown(format!("no warden with the number {warden} stands")))
            }
            None => Err(Refusal::Unknown("the command needs \"warden\": a warden's number".into())),
        }
    }

    fn afford(&self, price: Gold) -> Result<Gold, Refusal> {
        if price > self.gold {
            return Err(Refusal::TooDear { price: price.into(), gold: self.gold.into() });
        }
        Ok(price)
    }

    /// Moves the gold for a change to a warden, and brings the change into force.
    fn settle(&mut self, arena: &Arena, action: Action, warden: u32, gold_after: Gold) {
        self.purchases.push(Purchase {
            tick: self.now,
            wave: self.tallies.len() as u32,
            action,
            warden,
            tier: self.towers[warden as usize].tier,
            gold_before: self.gold,
            gold_after,
        });
        self.gold = gold_after;
        self.journal.fold(gold_after.0 as u64, 0);
        self.refit_around(arena, warden);
    }
}
