//! A saved game's orders, given again against tougher enemies.

use tigen_data::battle::TimedCommand;
use tigen_sim::{Battle, Bot, Game, Outcome, Refusal, TICKS_PER_SECOND, Wait};

use crate::Prepared;
use crate::margin::margin_of;

/// Gives the orders in turn, none before its time, and waits for the gold where kills now come later.
struct Encore<'a>(&'a [TimedCommand]);

impl Bot for Encore<'_> {
    fn decide(&mut self, game: &mut dyn Game) -> Wait {
        while let Some((next, rest)) = self.0.split_first() {
            let early = next.tick.saturating_sub(game.status().tick);
            if early > 0 {
                let seconds = Some(f64::from(early) / f64::from(TICKS_PER_SECOND));
                return Wait { gold: f64::INFINITY, seconds };
            }
            if let Err(Refusal::TooDear { price, .. }) = game.command(&next.command) {
                return Wait::for_gold(price);
            }
            self.0 = rest;
        }
        Wait::for_gold(f64::INFINITY)
    }
}

/// The largest enemy-HP multiplier at which a battle's orders win, on its own seed. The player would
/// have adapted, so theirs is likely higher. `prepared` is that of the battle's arena.
pub(super) fn margin(battle: &Battle, prepared: &Prepared) -> f64 {
    margin_of(prepared, &|scaled| {
        let mut again = scaled.battle(battle.seed());
        again.play(&mut Encore(battle.commands()));
        again.status().outcome == Some(Outcome::Victory)
    })
}

#[cfg(test)]
mod tests {
    use tigen_data::battle::{BotKind, Run};
    use tigen_data::{InputError, Registry};

    use super::*;
    use crate::Setup;

    #[test]
    fn against_the_same_enemies_it_is_the_same_battle() {
        let run = Run { bot: BotKind::Adaptive, ..Run::default() };
        let setup =
            Setup::resolve(&run, Registry::builtin(), &|file| Err(InputError::new(file, "")));
        let prepared = setup.unwrap().prepare().unwrap();
        let (battle, mut again) = (prepared.finished_battle(5), prepared.battle(5));
        again.play(&mut Encore(battle.commands()));
        assert!(battle.commands().len() > 3);
        assert_eq!(again.state_hash(), battle.state_hash());
    }
}
