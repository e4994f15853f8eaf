//! Which wardens dominate a level, and which go unused.
//!
//! Damage alone misjudges wardens that slow or support, and a bot's choices alone misjudge those that
//! it overlooks. So each warden is also judged by what it does to the margin: when it is taken from
//! the player's roster, and when it is the starter's only partner.

use serde::Serialize;
use tigen_data::battle::{BotKind, Loadout};
use tigen_sim::{WardenResult, WardenType};

use crate::arithmetic::share;
use crate::probe::Probe;
use crate::report::words::name_or;
use crate::variant::{for_player, played_by, variant};
use crate::{Cancelled, Prepared, Progress, Setup};

/// A change of margin by less than this share is within the noise of its nine seeds.
pub const NOTICEABLE: f64 = 0.08;

/// A warden dominates if it does half of the damage and the margin falls by this share without it.
const DOMINANT_LOSS: f64 = 0.2;

/// A warden that gets less than this share of the gold counts as not built.
const BUILT_SHARE: f64 = 0.02;

/// The share of the damage at which the starter pulls its weight.
const FAIR_PART: f64 = 0.2;

/// `kill_zone` picks by damage for the price alone, and would call every other virtue useless.
const JUDGE: BotKind = BotKind::Adaptive;

/// The runs from which shares of gold and damage are taken.
const SHARE_SEEDS: u64 = 9;

/// What each warden is worth on one level.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Usefulness {
    /// The bot that judged.
    pub bot: BotKind,
    /// Its margin with the player's whole roster.
    pub margin: f64,
    /// The id of the player's cheapest warden that attacks.
    pub starter: Option<String>,
    /// Each warden that the level allows, owned or not, in the order of their ids.
    pub wardens: Vec<WardenUse>,
}

/// What one warden is worth on one level.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WardenUse {
    /// Its id.
    pub id: String,
    /// The name that players see.
    pub name: String,
    /// What the figures below come to.
    pub standing: Standing,
    /// Its share of the gold that is spent, if the player owns it.
    pub gold_share: Option<f64>,
    /// Its share of the damage that is done, if the player owns it.
    pub damage_share: Option<f64>,
    /// The share by which the margin changes when it is taken away: -0.3 is a loss of 30%.
    pub taken_away: Option<f64>,
    /// The share by which it changes the margin of the starter alone. The starter has none.
    pub beside_starter: Option<f64>,
}

/// A warden's place in the player's roster.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Standing {
    /// There is no other to choose.
    Only,
    /// It does most of the damage, and the others cannot make up for it.
    Dominant,
    /// It is built, and does its part.
    Useful,
    /// It is built, but the bot does better without it.
    Trap,
    /// It helps the starter, but others are built instead.
    Outclassed,
    /// It is not built, and does not help the starter.
    Unused,
    /// The player does not own it.
    Locked,
}

/// Judges each warden that a setup's level allows. `prepared` is that of the setup.
pub fn usefulness(
    setup: &Setup,
    prepared: &Prepared,
    progress: &Progress,
) -> Result<Usefulness, Cancelled> {
    progress.expect(steps(setup));
    measure(setup, prepared, progress)
}

impl Usefulness {
    /// The warden that helps the starter most, if any helps noticeably.
    pub fn best_partner(&self) -> Option<&WardenUse> {
        let helpful = self.wardens.iter().filter(|it| it.beside_starter >= Some(NOTICEABLE));
        helpful.max_by(|a, b| {
            a.beside_starter.unwrap_or(0.0).total_cmp(&b.beside_starter.unwrap_or(0.0))
        })
    }
}

impl WardenUse {
    /// Whether it is noticeably missed when it is taken away, or noticeably helps the starter. The
    /// starter cannot partner itself, so it also counts if it does a fair part of the damage.
    pub fn helps(&self) -> bool {
        self.beside_starter.map_or(self.damage_share >= Some(FAIR_PART), |gain| gain >= NOTICEABLE)
            || self.is_missed()
    }

    /// Whether the margin falls noticeably when it is taken away.
    pub fn is_missed(&self) -> bool {
        self.taken_away.is_some_and(|change| change <= -NOTICEABLE)
    }

    fn judge(&self, owned: bool, roster: usize) -> Standing {
        let change = self.taken_away.unwrap_or(0.0);
        let built = self.gold_share >= Some(BUILT_SHARE) || self.is_missed();
        match () {
            () if !owned => Standing::Locked,
            () if roster == 1 => Standing::Only,
            () if self.damage_share >= Some(0.5) && change <= -DOMINANT_LOSS => Standing::Dominant,
            () if built && change >= NOTICEABLE => Standing::Trap,
            () if built => Standing::Useful,
            () if self.helps() => Standing::Outclassed,
            () => Standing::Unused,
        }
    }
}

pub(crate) fn steps(setup: &Setup) -> u64 {
    let allowed = setup.level.rules.allowed_wardens.as_ref();
    setup.registry.wardens.keys().filter(|id| allowed.is_none_or(|ids| ids.contains(id))).count()
        as u64
}

pub(crate) fn measure(
    setup: &Setup,
    prepared: &Prepared,
    progress: &Progress,
) -> Result<Usefulness, Cancelled> {
    let probe = Probe { first_seed: setup.seed, seeds: SHARE_SEEDS, progress };
    let roster = &played_by(prepared, JUDGE);
    let briefing = roster.arena().briefing();
    let everything = Loadout { wardens: None, ..setup.profile.clone() };
    let all = &for_player(setup, roster, &everything).unwrap_or_else(|| roster.clone());
    let keeping = |from: &Prepared, keep: &dyn Fn(&str) -> bool| {
        variant(from, |scenario| scenario.wardens.retain(|id, _| keep(id)))
    };

    let starter = briefing.starter().map(|kind| kind.id.as_str());
    let alone = keeping(all, &|id| Some(id) == starter);
    let (whole, alone) = rayon::join(|| probe.margin(roster), || alone.map(|it| probe.margin(&it)));
    let (whole, alone) = (whole?, alone.transpose()?);
    // Shares are taken at the margin. Where anything wins, what the bot buys says little.
    let results = probe.play(roster.with_enemy_hp(whole).as_ref().unwrap_or(roster))?;
    let total = |figure: fn(&WardenResult) -> f64, id: Option<&str>| {
        let built = results.iter().flat_map(|result| &result.wardens);
        built.filter(|it| id.is_none_or(|id| it.r#type == id)).fold(0.0, |sum, it| sum + figure(it))
    };

    let wardens =
        probe.each(&all.arena().briefing().warden_types, |WardenType { id, tiers }| {
            let owned = briefing.warden_kind(id).is_some();
            let part =
                |figure| share(total(figure, Some(id)), total(figure, None)).filter(|_| owned);
            let without = owned.then(|| keeping(roster, &|other| other != id)).flatten();
            let partnered = starter.filter(|starter| starter != id);
            let paired = partnered.and_then(|it| keeping(all, &|other| other == id || other == it));
            let mut warden = WardenUse {
                id: id.clone(),
                name: name_or(&tiers[0].stats.name, id).into(),
                standing: Standing::Locked,
                gold_share: part(|built| built.cost),
                damage_share: part(|built| built.damage),
                taken_away: probe.change(whole, without)?,
                beside_starter: probe.change(alone.unwrap_or(0.0), paired)?,
            };
            warden.standing = warden.judge(owned, briefing.warden_types.len());
            Ok(warden)
        })?;
    Ok(Usefulness { bot: JUDGE, margin: whole, starter: starter.map(Into::into), wardens })
}
