//! The bot that builds for the lanes and enemies of the coming waves.

mod defence;
mod forecast;

use std::sync::Arc;

use rand::RngExt;
use tigen_data::battle::{CallWave, Command, Tier};
use tigen_data::stream::{Stream, stream};

use self::defence::{Defence, Post, Terrain};
use self::forecast::Forecast;
use super::moves::{Attempt, Board, Move, Purchase};
use super::{Bot, Survey, Wait};
use crate::{Briefing, Game};

/// How many waves it looks ahead, counting the one under way.
const HORIZON: usize = 4;

/// The share by which chance shifts the worth of each option, which settles close calls.
const WHIM: f64 = 0.03;

/// How much less a move is worth for each wave's income that it must wait for. Before the first
/// wave there is no income until something is built.
const SAVING_TOLL: f64 = 0.2;
const OPENING_TOLL: f64 = 4.0;

/// A factor on the gain from replacing a warden, which the forecast sees only a few waves of.
const MOVE_WORTH: f64 = 0.8;

/// The most wardens that it keeps, since each makes every later decision slower.
const WARDEN_LIMIT: usize = 120;

/// How many moves in a row a game may refuse before the bot waits for something to change.
const PATIENCE: u32 = 20;

#[derive(Clone)]
pub(super) struct Adaptive {
    survey: Arc<Survey>,
    chance: Stream,
    pub board: Board,
    /// Its taste for each warden type. The planner varies them.
    pub tastes: Vec<Taste>,
    /// Every move that it has made.
    pub made: Vec<Move>,
    /// The forecast, and the wave in which it was made.
    forecast: Option<(u32, Arc<Forecast>)>,
    /// The move that it is saving for.
    goal: Option<Move>,
    /// Wardens below this number stood before the wave under way started.
    settled: u32,
}

/// Factors on the worth of building and of upgrading one type of warden.
#[derive(Clone, Copy)]
pub(super) struct Taste {
    pub build: f64,
    pub upgrade: f64,
}

impl Default for Taste {
    fn default() -> Self {
        Self { build: 1.0, upgrade: 1.0 }
    }
}

/// A move with its gain and its price.
struct Offer(Move, f64, f64);

impl Bot for Adaptive {
    fn decide(&mut self, game: &mut dyn Game) -> Wait {
        let wanted = self.spend(game);
        call_early(game, wanted)
    }
}

impl Adaptive {
    pub fn new(survey: Arc<Survey>, seed: u64) -> Self {
        Self {
            survey,
            chance: stream(seed, "adaptive"),
            board: Board::default(),
            tastes: Vec::new(),
            made: Vec::new(),
            forecast: None,
            goal: None,
            settled: 0,
        }
    }

    /// Forgets its moves and its goal, and takes other tastes.
    pub fn start_afresh(&mut self, tastes: Vec<Taste>) {
        (self.tastes, self.goal) = (tastes, None);
        self.made.clear();
    }

    /// Makes the best moves while it can afford them. Returns the gold that the next one needs.
    fn spend(&mut self, game: &mut dyn Game) -> f64 {
        let survey = self.survey.clone();
        let atlas = survey.atlas(game);
        let mut refusals = 0;
        while refusals < PATIENCE {
            let forecast = self.forecast(game);
            let goal = self.goal.take().or_else(|| {
                self.board.update(game, atlas);
                let terrain = Terrain {
                    briefing: game.briefing(),
                    atlas,
                    tracks: &survey.tracks,
                    forecast: &forecast,
                };
                self.choose(game, terrain)
            });
            let Some(goal) = goal else { break };
            match self.board.attempt(game, atlas, goal) {
                Attempt::Made => self.made.push(goal),
                Attempt::Impossible => refusals += 1,
                Attempt::Needs(gold) => {
                    self.goal = Some(goal);
                    return gold;
                }
            }
        }
        f64::INFINITY
    }

    /// The forecast for the wave under way. A new one makes it think again about its goal.
    fn forecast(&mut self, game: &dyn Game) -> Arc<Forecast> {
        let wave = game.status().wave;
        if self.forecast.as_ref().is_some_and(|(made, _)| *made != wave) {
            (self.forecast, self.goal) = (None, None);
            self.settled = self.board.wardens.last().map_or(0, |(_, warden)| warden.id + 1);
        }
        let first = wave.saturating_sub(1) as usize;
        let new = || (wave, Arc::new(Forecast::new(game.briefing(), first..first + HORIZON)));
        self.forecast.get_or_insert_with(new).1.clone()
    }

    /// The move with the most gain for its price, less a toll for the time that it takes to afford.
    fn choose(&mut self, game: &dyn Game, terrain: Terrain<'_>) -> Option<Move> {
        let status = game.status();
        let standing = self
            .board
            .wardens
            .iter()
            .map(|(_, warden)| tier_value(terrain.briefing, warden.kind, warden.tier));
        let mut defence =
            Defence::new(terrain, &self.board, standing.sum::<f64>() + status.gold + 1.0);
        let mut offers = self.upgrades(terrain.briefing, &mut defence);
        offers.extend(self.builds(game, terrain, &mut defence));

        let income = terrain.forecast.waves.first().map_or(0.0, |(_, gold)| *gold) + 1e-3;
        let toll = if status.wave == 0 { OPENING_TOLL } else { SAVING_TOLL } / income;
        let mut best = (0.0, None);
        for Offer(option, gain, price) in offers {
            let whim = 1.0 + WHIM * self.chance.random::<f64>();
            let worth = whim * gain / price / (1.0 + toll * (price - status.gold).max(0.0));
            if worth > best.0 {
                best = (worth, Some(option));
            }
        }
        best.1
    }

    fn upgrades(&self, briefing: &Briefing, defence: &mut Defence<'_>) -> Vec<Offer> {
        let mut offers = Vec::new();
        for (index, &(site, ref warden)) in self.board.wardens.iter().enumerate() {
            let (kind, tiers) = (warden.kind, &briefing.warden_types[warden.kind].tiers);
            for (branch, &tier) in tiers[warden.tier].next.iter().enumerate() {
                let option = Move { site, purchase: Purchase::Upgrade(branch), raze: None };
                for (tier, price) in worth_saving_for(tiers, tier) {
                    let gain = defence.gain(Some(index), Some(Post { site, kind, tier }));
                    offers.push(Offer(option, gain * self.taste(kind).upgrade, price));
                }
            }
        }
        offers
    }

    /// Each type on the best open site of each of its rankings, and in place of the idlest warden.
    fn builds(
        &mut self,
        game: &dyn Game,
        terrain: Terrain<'_>,
        defence: &mut Defence<'_>,
    ) -> Vec<Offer> {
        let room = self.room(terrain);
        let idlest = self.idlest(terrain.briefing, defence);
        let mut offers = Vec::new();
        for (kind, rankings) in terrain.atlas.rankings.iter().enumerate() {
            let (price, taste) = (game.price(kind), self.taste(kind).build);
            let mut open = |ranking: &Vec<usize>| {
                ranking.iter().copied().find(|site| self.board.is_open(game, terrain.atlas, *site))
            };
            let mut sites: Vec<usize> = rankings.iter().filter_map(&mut open).collect();
            sites.sort_unstable();
            sites.dedup();
            let post = |site| Some(Post { site, kind, tier: 0 });
            let build = |site, raze| Move { site, purchase: Purchase::Build(kind, None), raze };
            let gains = sites.into_iter().map(|site| (defence.gain(None, post(site)), site));
            let best = gains.max_by(|a, b| a.0.total_cmp(&b.0));
            if let (Some((gain, site)), Some(rent)) = (best, room) {
                offers.push(Offer(build(site, None), gain * taste * price / (price + rent), price));
            }
            let Some(index) = idlest else { continue };
            let (old_site, old) = self.board.wardens[index];
            // A move must cost something, or it could be made back and forth for ever.
            let net = (price - old.refund).max(price / 2.0);
            for site in best.map(|(_, site)| site).into_iter().chain([old_site]) {
                let gain = defence.gain(Some(index), post(site));
                offers.push(Offer(build(site, Some(old_site)), gain * taste * MOVE_WORTH, net));
            }
        }
        offers
    }

    /// Nothing if the cap is reached. Else what taking up one of the places that are left is worth in
    /// gold, which keeps a few places from all going to cheap wardens.
    fn room(&self, terrain: Terrain<'_>) -> Option<f64> {
        let cap = terrain.briefing.rules.warden_cap.map_or(usize::MAX, |cap| cap as usize);
        let left = cap
            .min(WARDEN_LIMIT)
            .min(terrain.atlas.sites.len())
            .checked_sub(self.board.wardens.len() + 1)?
            + 1;
        let coming: f64 = terrain.forecast.waves.iter().map(|(_, gold)| gold).sum();
        Some(coming / left as f64)
    }

    /// The warden whose loss would matter least for its price, of those from earlier waves.
    fn idlest(&self, briefing: &Briefing, defence: &mut Defence<'_>) -> Option<usize> {
        let wardens = self.board.wardens.iter().enumerate();
        let losses = wardens.filter(|(_, (_, warden))| warden.id < self.settled).map(
            |(index, (_, warden))| {
                (
                    -defence.gain(Some(index), None)
                        / tier_value(briefing, warden.kind, warden.tier),
                    index,
                )
            },
        );
        losses.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, index)| index)
    }

    fn taste(&self, kind: usize) -> Taste {
        self.tastes.get(kind).copied().unwrap_or_default()
    }
}

/// Calls the next wave when the map is clear, if that pays. Until then it must hear of every kill.
pub(super) fn call_early(game: &mut dyn Game, wanted_gold: f64) -> Wait {
    if game.briefing().rules.early_call_bonus == 0.0 {
        return Wait::for_gold(wanted_gold);
    }
    let status = game.status();
    if status.enemies_on_map == 0 && status.next_wave_in.is_some() {
        // A game that cannot call waves refuses, which loses nothing.
        let _ = game.command(&Command::CallWave(CallWave {}));
    }
    Wait::default()
}

/// An upgrade with its price, and each later one that first reaches flyers or stealth, with the price
/// of the whole way there. Against such enemies, the steps that lead to it gain nothing by themselves.
fn worth_saving_for(tiers: &[Tier], first: usize) -> Vec<(usize, f64)> {
    let reach = |tier: usize| (tiers[tier].stats.hits_air, tiers[tier].stats.detects_stealth);
    let mut found = vec![(first, tiers[first].stats.cost)];
    let mut open = found.clone();
    while let Some((tier, price)) = open.pop() {
        for &next in &tiers[tier].next {
            let list = if reach(next) == reach(tier) { &mut open } else { &mut found };
            list.push((next, price + tiers[next].stats.cost));
        }
    }
    found
}

/// The list price of a warden with all its upgrades up to a tier.
fn tier_value(briefing: &Briefing, kind: usize, tier: usize) -> f64 {
    let tiers = &briefing.warden_types[kind].tiers;
    let before = |tier: &usize| tiers[..*tier].iter().position(|other| other.next.contains(tier));
    std::iter::successors(Some(tier), before).map(|tier| tiers[tier].stats.cost).sum()
}
