//! Purchases named by site, so that they keep their meaning when a plan around them changes.

use tigen_data::battle::{Command, Target, Targeting};

use super::atlas::Atlas;
use crate::{Game, WardenState};

/// One purchase, which a raze may pay for or make room for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Move {
    pub site: usize,
    pub purchase: Purchase,
    /// The site of a warden to raze first.
    pub raze: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purchase {
    /// A warden of a type, with other targeting than its own if that is given.
    Build(usize, Option<Targeting>),
    /// The next upgrade, along this branch if there are several.
    Upgrade(usize),
}

/// What came of trying a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Attempt {
    Made,
    /// It must wait until there is this much gold.
    Needs(f64),
    Impossible,
}

/// The wardens that stand, with their sites.
#[derive(Clone, Debug, Default)]
pub(super) struct Board {
    pub wardens: Vec<(usize, WardenState)>,
    /// Sites that the game has refused since the last raze, or that a warden is in the way of.
    closed: Vec<bool>,
}

impl Board {
    /// Catches up with the game.
    pub fn update(&mut self, game: &dyn Game, atlas: &Atlas) {
        let known = std::mem::take(&mut self.wardens);
        let site_of = |warden: &WardenState| match known
            .binary_search_by_key(&warden.id, |(_, old)| old.id)
        {
            Ok(index) => Some(known[index].0),
            Err(_) => atlas.nearest(warden.position),
        };
        self.wardens =
            game.wardens().iter().filter_map(|warden| Some((site_of(warden)?, *warden))).collect();
        self.closed.resize(atlas.sites.len(), false);
    }

    pub fn at(&self, site: usize) -> Option<&WardenState> {
        self.wardens.iter().find(|(other, _)| *other == site).map(|(_, warden)| warden)
    }

    /// Whether a warden could be built on a site now.
    pub fn is_open(&mut self, game: &dyn Game, atlas: &Atlas, site: usize) -> bool {
        self.closed[site] = self.closed[site] || game.site(atlas.sites[site]).is_err();
        !self.closed[site]
    }

    /// Makes a move if there is gold for it.
    pub fn attempt(&mut self, game: &mut dyn Game, atlas: &Atlas, wanted: Move) -> Attempt {
        let razed = wanted.raze.and_then(|site| self.at(site)).copied();
        let Some((command, price)) = self.order(game, atlas, wanted) else {
            return Attempt::Impossible;
        };
        let needed = price - razed.map_or(0.0, |warden| warden.refund);
        // The slack is far below a battle's least amount of gold, and covers the subtraction.
        if game.status().gold < needed - 1e-7 {
            return Attempt::Needs(needed);
        }
        if razed.is_some_and(|warden| game.command(&Command::raze(warden.id)).is_ok()) {
            self.closed.fill(false);
        }
        let made = game.command(&command).is_ok();
        self.update(game, atlas);
        if !made {
            self.closed[wanted.site] = true;
            return Attempt::Impossible;
        }
        if let Purchase::Build(_, Some(targeting)) = wanted.purchase {
            let warden = self.at(wanted.site).map(|warden| warden.id);
            // A game that has no choice of targeting refuses, and the warden keeps its own.
            let _ = game.command(&Command::Target(Target { warden, targeting }));
        }
        Attempt::Made
    }

    fn order(&self, game: &dyn Game, atlas: &Atlas, wanted: Move) -> Option<(Command, f64)> {
        let types = &game.briefing().warden_types;
        match wanted.purchase {
            Purchase::Build(kind, _) => {
                Some((Command::build(&types[kind].id, atlas.sites[wanted.site]), game.price(kind)))
            }
            Purchase::Upgrade(branch) => {
                let warden = self.at(wanted.site)?;
                let tiers = &types[warden.kind].tiers;
                let options = &tiers[warden.tier].next;
                let tier = &tiers[options[branch.checked_rem(options.len())?]];
                Some((Command::upgrade(warden.id, tier.upgrade.as_deref()), tier.stats.cost))
            }
        }
    }
}
