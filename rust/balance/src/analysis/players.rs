//! The level in other hands: other bots, other loadouts, and people.

use serde::Serialize;
use tigen_data::InputError;
use tigen_data::battle::{BotKind, Replay};
use tigen_sim::Battle;

use super::{Focus, Showing, Story, Traffic, encore};
use crate::probe::Probe;
use crate::report::words::name_or;
use crate::variant::{for_player, loadouts_by_price, played_by};
use crate::{Cancelled, Prepared, Setup};

/// How one bot does with one loadout.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct BotShowing {
    /// The bot.
    pub bot: BotKind,
    /// Its runs.
    #[serde(flatten)]
    pub showing: Showing,
    /// The largest enemy-HP multiplier at which it wins most runs.
    pub margin: f64,
}

/// One row of the loadout matrix.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct LoadoutShowing {
    /// Its id.
    pub id: String,
    /// The name that reports show.
    pub name: String,
    /// The tokens that its talents cost.
    pub tokens: u64,
    /// How the bot does with it, or nothing if the level allows none of its wardens.
    pub played: Option<BotShowing>,
}

/// A saved game, to set beside the bots' runs.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct SavedGame {
    /// How it went.
    #[serde(flatten)]
    pub story: Story,
    /// Where its enemies went.
    pub traffic: Traffic,
    /// How its wardens lie.
    pub focus: Focus,
    /// What it was played with that the analysis was not, such as `waves` or `wardens`.
    pub differs_in: Vec<&'static str>,
    /// The largest enemy-HP multiplier at which the same orders win, if the game was finished.
    pub margin: Option<f64>,
    /// The analysed bot on the saved game's own rules, wardens and talents, for a fair comparison.
    pub bot_on_same_terms: BotShowing,
}

pub(super) fn bot_showing(prepared: &Prepared, probe: Probe<'_>) -> Result<BotShowing, Cancelled> {
    let (showing, margin) = (probe.showing(prepared)?, probe.margin(prepared)?);
    Ok(BotShowing { bot: prepared.bot, showing, margin })
}

pub(super) fn other_bots(
    prepared: &Prepared,
    bots: &[BotKind],
    probe: Probe<'_>,
) -> Result<Vec<BotShowing>, Cancelled> {
    probe.each(bots, |bot| bot_showing(&played_by(prepared, *bot), probe))
}

/// Every loadout of the registry, from the one that has spent the fewest tokens.
pub(super) fn loadouts(
    setup: &Setup,
    prepared: &Prepared,
    probe: Probe<'_>,
) -> Result<Vec<LoadoutShowing>, Cancelled> {
    probe.each(&loadouts_by_price(&setup.registry), |(id, loadout, tokens)| {
        let played = for_player(setup, prepared, loadout).map(|it| bot_showing(&it, probe));
        Ok(LoadoutShowing {
            id: id.to_string(),
            name: name_or(&loadout.name, id).into(),
            tokens: *tokens,
            played: played.transpose()?,
        })
    })
}

/// Plays a replay again. It must be true to its recording, and of the same routes as `prepared`.
pub(super) fn restore(
    name: &str,
    replay: &Replay,
    prepared: &Prepared,
) -> Result<Battle, InputError> {
    let (theirs, ours) = (&replay.scenario, prepared.arena().scenario());
    if theirs.battlefield.routes != ours.battlefield.routes {
        let message = match theirs.name == ours.name {
            true => format!("was played on another version of {:?}, with other routes", ours.name),
            false => format!("was played on {:?}, not on {:?}", theirs.name, ours.name),
        };
        return Err(InputError::new(name, message));
    }
    Battle::restore(replay).map_err(|error| InputError::new(name, error))
}

pub(super) fn saved_game(
    name: &str,
    battle: &Battle,
    prepared: &Prepared,
    probe: Probe<'_>,
) -> Result<SavedGame, Cancelled> {
    let (theirs, ours) = (battle.arena().briefing(), prepared.arena().briefing());
    let parts = [
        ("ground", theirs.battlefield != ours.battlefield || theirs.building != ours.building),
        ("rules", theirs.rules != ours.rules),
        ("waves", theirs.waves != ours.waves),
        ("wardens", theirs.warden_types != ours.warden_types),
        ("enemies", theirs.enemy_types != ours.enemy_types),
    ];
    let story = Story::of(name, battle);
    let same_terms = Prepared::in_arena(battle.arena().clone(), prepared.bot, prepared.rollouts);
    Ok(SavedGame {
        margin: story.result.outcome.map(|_| encore::margin(battle, &same_terms)),
        traffic: Traffic::of(battle),
        focus: Focus::of(&story, prepared),
        story,
        differs_in: parts
            .into_iter()
            .filter_map(|(part, differs)| differs.then_some(part))
            .collect(),
        bot_on_same_terms: bot_showing(&same_terms, probe)?,
    })
}
