//! The baseline bot, which fills the places that see the most road.

use std::cmp::Reverse;
use std::sync::Arc;

use tigen_data::Point;
use tigen_data::battle::Command;
use tigen_data::stream::{Stream, stream};

use super::{Bot, Survey, Wait};
use crate::battle::draw;
use crate::{Game, WardenState};

/// How many wardens must stand before any is upgraded, and the most that go into a zone at a time.
const GROUP: usize = 3;

/// A zone gets a third warden only if the site scores this share of the zone's best.
const THIRD_SITE_SHARE: f64 = 0.75;

/// Sites that score this share of the best free one are as good, and chance picks among them.
const NEAR_EQUAL: f64 = 0.97;

pub(super) struct KillZone {
    survey: Arc<Survey>,
    chance: Stream,
    /// The zone that is being filled, and how many wardens it has had this time round.
    zone: usize,
    built_in_zone: usize,
    /// Where the next warden goes, once that has been chosen.
    site: Option<Point>,
    out_of_sites: bool,
}

impl Bot for KillZone {
    fn decide(&mut self, game: &mut dyn Game) -> Wait {
        loop {
            let mut wanted = f64::INFINITY;
            let Some(command) = self.choose(game, &mut wanted) else {
                return Wait::for_gold(wanted);
            };
            if let Command::Build(_) = command {
                self.site = None;
                self.built_in_zone += 1;
            }
            if game.command(&command).is_err() {
                return Wait::default();
            }
        }
    }
}

impl KillZone {
    pub fn new(survey: Arc<Survey>, seed: u64) -> Self {
        let chance = stream(seed, "kill_zone");
        Self { survey, chance, zone: 0, built_in_zone: 0, site: None, out_of_sites: false }
    }

    /// The next command. `wanted` falls to the least price of what it would buy but cannot afford.
    fn choose(&mut self, game: &dyn Game, wanted: &mut f64) -> Option<Command> {
        let (gold, wardens) = (game.status().gold, game.wardens());
        let mut affordable = |price: f64| {
            *wanted = wanted.min(price);
            price <= gold
        };
        let capped =
            game.briefing().rules.warden_cap.is_some_and(|cap| wardens.len() >= cap as usize);
        if !capped && !self.out_of_sites && self.site.is_none() {
            self.site = self.next_site(game);
            self.out_of_sites = self.site.is_none();
        }
        let site = self.site.filter(|_| !capped);
        let may_upgrade = wardens.len() >= GROUP || site.is_none();
        (may_upgrade.then(|| best_upgrade(game, &wardens, &mut affordable)).flatten())
            .or_else(|| self.best_build(game, site?, &mut affordable))
    }

    /// The affordable type with the best coverage times damage a second for its price.
    fn best_build(
        &self,
        game: &dyn Game,
        site: Point,
        affordable: &mut impl FnMut(f64) -> bool,
    ) -> Option<Command> {
        let types = game.briefing().warden_types.iter().enumerate();
        let offers = types.filter_map(|(index, kind)| {
            let (stats, price) = (&kind.tiers[0].stats, game.price(index));
            let worth = || self.survey.coverage(site, stats) * stats.damage_per_second() / price;
            (stats.damage_per_second() > 0.0 && affordable(price)).then(|| (worth(), &kind.id))
        });
        let (_, id) = offers.min_by(|a, b| b.0.total_cmp(&a.0))?;
        Some(Command::build(id, site))
    }

    /// Goes through the zones from the best, two or three wardens at a time, and then round again.
    fn next_site(&mut self, game: &dyn Game) -> Option<Point> {
        let Survey { sites, zones, .. } = &*self.survey;
        for _ in 0..=zones.len() {
            let members = zones.get(self.zone)?.sites.iter().map(|index| sites[*index]);
            let top = members.clone().next().map_or(0.0, |site| site.score);
            let mut rest = members.skip_while(|site| game.site(site.position).is_err());
            if let Some(best) = rest.next()
                && self.built_in_zone
                    < if best.score >= THIRD_SITE_SHARE * top { GROUP } else { GROUP - 1 }
            {
                let equal = rest.take_while(|site| {
                    (NEAR_EQUAL * best.score..=best.score).contains(&site.score)
                });
                let mut choices = vec![best];
                choices.extend(equal.filter(|site| game.site(site.position).is_ok()));
                return Some(
                    choices[draw(&mut self.chance, choices.len() as u32) as usize].position,
                );
            }
            (self.zone, self.built_in_zone) = ((self.zone + 1) % zones.len(), 0);
        }
        None
    }
}

/// An upgrade for the highest-level warden that has an affordable one. At a branch, the stronger.
fn best_upgrade(
    game: &dyn Game,
    wardens: &[WardenState],
    affordable: &mut impl FnMut(f64) -> bool,
) -> Option<Command> {
    let offers = wardens.iter().flat_map(|warden| {
        let tiers = &game.briefing().warden_types[warden.kind].tiers;
        tiers[warden.tier].next.iter().map(move |next| (warden, &tiers[*next]))
    });
    let (warden, tier) =
        offers.filter(|(_, tier)| affordable(tier.stats.cost)).min_by(|a, b| {
            let rank = |warden: &WardenState| (Reverse(warden.level), warden.id);
            let stronger =
                || b.1.stats.damage_per_second().total_cmp(&a.1.stats.damage_per_second());
            rank(a.0).cmp(&rank(b.0)).then_with(stronger)
        })?;
    Some(Command::upgrade(warden.id, tier.upgrade.as_deref()))
}
