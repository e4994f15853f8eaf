//! What a player brings to a level, and what a level imposes.

use std::collections::{BTreeMap, BTreeSet};

use super::{Modifier, Warden};
use crate::input::Checked;
use crate::{Id, Problem, Registry};

params! {
    /// A lasting bonus that a player buys with tokens.
    pub struct Talent {
        /// The name that players see.
        name: String;
        /// What it does, in a sentence.
        description: String;
        /// Its price in tokens.
        cost: u32 = 1, in 0..=1_000_000;
        /// The talents that must be bought first.
        requires: Vec<Id<Talent>>, in 0..=100;
        /// What it changes.
        modifiers: Vec<Modifier>, in 0..=100;
    }

    /// A named change to a level.
    pub struct Edict {
        /// The name that players see.
        name: String;
        /// What it does, in a sentence.
        description: String;
        /// What it changes.
        modifiers: Vec<Modifier>, in 0..=100;
    }

    /// What a player owns.
    pub struct Loadout {
        /// The name that reports show.
        name: String;
        /// The kind of player that it stands for.
        description: String;
        /// The wardens that the player can build. Left out, all of them.
        wardens: Option<Vec<Id<Warden>>>, in 1..=10_000;
        /// The talents that the player has bought.
        talents: Vec<Id<Talent>>, in 0..=10_000;
        /// The tokens that the player has earned, which must cover the talents. Left out, enough.
        tokens: Option<u32>, in 0..=1_000_000_000;
    }
}

impl Checked for Talent {
    fn check(&self, _: &Registry) -> Result<(), Problem> {
        Modifier::check_all(&self.modifiers)
    }

    /// Searches in depth, and passes each talent once, since a tree may have thousands.
    fn check_table(registry: &Registry) -> Result<(), (&str, Problem)> {
        // A talent is `false` while those that it requires are being searched.
        let mut is_done = BTreeMap::new();
        let mut stack = vec![(None, Vec::from_iter(registry.talents.keys().rev()))];
        while let Some((talent, waiting)) = stack.last_mut() {
            let talent: Option<&Id<Self>> = *talent;
            let Some(next) = waiting.pop() else {
                is_done.extend(talent.map(|id| (id, true)));
                stack.pop();
                continue;
            };
            match is_done.get(next) {
                Some(true) => {}
                Some(false) => {
                    let message = format!("goes in a circle back to {next:?}");
                    return Err((next, Problem::at("requires", message)));
                }
                None => {
                    is_done.insert(next, false);
                    stack.push((Some(next), registry[next].requires.iter().collect()));
                }
            }
        }
        Ok(())
    }
}

impl Checked for Edict {
    fn check(&self, _: &Registry) -> Result<(), Problem> {
        Modifier::check_all(&self.modifiers)
    }
}

impl Checked for Loadout {
    fn check(&self, registry: &Registry) -> Result<(), Problem> {
        let (owned, mut seen) = (BTreeSet::from_iter(&self.talents), BTreeSet::new());
        for (index, id) in self.talents.iter().enumerate() {
            let refuse = |message| Err(Problem::at(format!("talents.{index}"), message));
            if !seen.insert(id) {
                return refuse(format!("{id:?} is listed twice"));
            }
            if let Some(first) = registry[id].requires.iter().find(|id| !owned.contains(id)) {
                return refuse(format!("{id:?} needs the talent {first:?}"));
            }
        }
        let cost: u64 = self.talents.iter().map(|id| u64::from(registry[id].cost)).sum();
        match self.tokens {
            Some(tokens) if cost > tokens.into() => Err(Problem::at(
                "tokens",
                format!("the talents cost {cost} tokens, but there are only {tokens}"),
            )),
            _ => Ok(()),
        }
    }
}
