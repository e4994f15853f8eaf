//! `TiGenCareer`.

mod save_file;

use std::sync::Arc;

use godot::prelude::*;
use serde_json::{Value, json};
use tigen_data::Registry;
use tigen_data::campaign::{Campaign, Career, Locked, Stage};

use self::save_file::SaveFile;
use crate::failure::or_report;
use crate::files;
use crate::json::to_dictionary;

/// One player's way through a campaign: wins, tokens, wardens and talents.
///
/// It follows the rules that `tigen campaign` simulates, and writes its file after every change. Get one
/// from `TiGenCareer.open()`. A `locked` field is empty, or else says what stands in the way.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub struct TiGenCareer {
    career: Career,
    campaign: Arc<Campaign>,
    registry: Arc<Registry>,
    file: SaveFile,
    base: Base<RefCounted>,
}

#[godot_api]
impl TiGenCareer {
    /// A win was recorded, or the talents have changed.
    #[signal]
    fn changed();

    /// A change could not be written. It holds all the same, and is written with the next.
    #[signal]
    fn save_failed(message: GString);

    /// The career in a file such as `user://career.json`, or a new one if there is no file. A file that is
    /// damaged, or from a newer version, is renamed and never overwritten: see `get_kept_aside()`.
    /// `campaign` may be left out for `main`, or the only one. It is `null` if there is no such campaign.
    #[func]
    fn open(path: GString, #[opt(default = "")] campaign: GString) -> Option<Gd<Self>> {
        let id = (!campaign.is_empty()).then(|| campaign.to_string());
        let open = || {
            let registry = files::registry()?;
            let campaign = registry.campaign(id.as_deref())?.clone();
            let (file, career) = SaveFile::open(path.to_string(), &registry);
            Ok(Some(Gd::from_init_fn(|base| Self { career, campaign, registry, file, base })))
        };
        or_report(open())
    }

    /// Where `open()` moved a file that it could not use, or an empty String.
    #[func]
    fn get_kept_aside(&self) -> GString {
        self.file.kept_aside.as_deref().unwrap_or_default().into()
    }

    /// The stages in order. Each has its `level`, `name`, `description`, `best_tier` and `tiers`. A tier
    /// has its number as `tier`, its `wins`, `locked`, the `tokens` that a win would pay now, and the
    /// wardens that its first win `unlocks`; and the `loadout` that it is meant for.
    #[func]
    fn get_stages(&self) -> Array<VarDictionary> {
        self.campaign.stages.iter().map(|stage| to_dictionary(&self.describe(stage))).collect()
    }

    /// Folly, in the form of a stage. Empty if the campaign has none.
    #[func]
    fn get_folly(&self) -> VarDictionary {
        to_dictionary(&self.campaign.folly.as_ref().map(|stage| self.describe(stage)))
    }

    /// The `level` and `tier` to try next. Empty once the campaign is complete.
    #[func]
    fn get_next(&self) -> VarDictionary {
        let next = self.career.next_step(&self.campaign, &self.registry);
        to_dictionary(&next.map(|step| json!({"level": step.stage.level, "tier": step.tier})))
    }

    /// What the player owns, as a run's `player_profile`: `wardens` and `talents`.
    #[func]
    fn get_profile(&self) -> VarDictionary {
        to_dictionary(&self.career.loadout(&self.campaign))
    }

    /// The tokens that have not been spent.
    #[func]
    fn get_tokens(&self) -> i64 {
        self.career.tokens_in_hand(&self.campaign, &self.registry) as i64
    }

    /// Every talent by id, with its `name`, `description`, `cost`, `requires`, `owned` and `locked`.
    #[func]
    fn get_talents(&self) -> VarDictionary {
        let mut talents = VarDictionary::new();
        for (id, talent) in &self.registry.talents {
            let locked = self.career.may_buy(&self.campaign, &self.registry, id).err();
            let mut described = to_dictionary(talent);
            described.set("owned", locked == Some(Locked::Owned));
            described.set("locked", self.explain(locked));
            talents.set(&**id, &described);
        }
        talents
    }

    /// Buys a talent. Returns an empty String, or else the reason why not.
    #[func(gd_self)]
    fn buy_talent(this: Gd<Self>, talent: GString) -> GString {
        change(this, |node| node.career.buy(&node.campaign, &node.registry, &talent.to_string()))
    }

    /// Gives up every talent, which frees their tokens.
    #[func(gd_self)]
    fn reset_talents(this: Gd<Self>) {
        change(this, |node| {
            node.career.reset_talents();
            Ok(())
        });
    }

    /// Records a win, and returns what it brought: a number of `tokens` and a list of new `wardens`. For
    /// a tier that is not open, nothing is recorded and `locked` says why.
    #[func(gd_self)]
    fn record_win(this: Gd<Self>, level: GString, tier: i64) -> VarDictionary {
        let (level, tier) = (level.to_string(), u32::try_from(tier).unwrap_or(u32::MAX));
        let mut gains = to_dictionary(&this.bind().gains(&level, tier));
        gains.set("locked", &change(this, |node| node.career.win(&node.campaign, &level, tier)));
        gains
    }
}

impl TiGenCareer {
    fn describe(&self, stage: &Stage) -> Value {
        let (level, career) = (&stage.level, &self.career);
        let tiers = stage.steps().map(|step| {
            json!({
                "tier": step.tier,
                "wins": career.times_won(level, step.tier),
                "locked": self.explain(career.may_play(&self.campaign, level, step.tier).err()),
                "tokens": self.gains(level, step.tier).map_or(step.terms.tokens.into(), |gains| gains["tokens"].clone()),
                "unlocks": step.terms.unlocks,
                "loadout": step.terms.loadout,
            })
        });
        json!({
            "level": level,
            "name": self.registry[level].name,
            "description": stage.description,
            "best_tier": career.best_tier(level),
            "tiers": tiers.collect::<Vec<_>>(),
        })
    }

    /// What a win of a tier would bring now, if it is open.
    fn gains(&self, level: &str, tier: u32) -> Option<Value> {
        let (campaign, before, mut after) = (&*self.campaign, &self.career, self.career.clone());
        after.win(campaign, level, tier).ok()?;
        let (owned, mut wardens) = (before.wardens(campaign), after.wardens(campaign));
        wardens.retain(|warden| !owned.contains(warden));
        let tokens = after.tokens_earned(campaign) - before.tokens_earned(campaign);
        Some(json!({"tokens": tokens, "wardens": wardens}))
    }

    /// The reason for players, who know a level by its name.
    fn explain(&self, locked: Option<Locked>) -> String {
        match locked {
            Some(Locked::NeedsWin { level, tier }) => {
                let name =
                    self.registry.levels.get(&*level).map_or(level, |spec| spec.name.clone());
                Locked::NeedsWin { level: name, tier }.to_string()
            }
            other => other.map(|locked| locked.to_string()).unwrap_or_default(),
        }
    }
}

fn change(
    mut this: Gd<TiGenCareer>,
    change: impl FnOnce(&mut TiGenCareer) -> Result<(), Locked>,
) -> GString {
    let refusal = change(&mut this.bind_mut()).err();
    if refusal.is_some() {
        return GString::from(&this.bind().explain(refusal));
    }
    let written = {
        let node = this.bind();
        node.file.write(&node.career)
    };
    if let Err(failure) = written {
        failure.report();
        this.signals().save_failed().emit(&failure.message);
    }
    this.signals().changed().emit();
    GString::new()
}
