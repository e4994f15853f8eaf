//! A tuned level in words, for the command and the editor alike.

use std::fmt::{self, Display, Formatter};

use super::{Confirmation, Figure, Goal, Tuned};
use crate::report::words::{clock, count, number, percent};

impl Display for Tuned {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let tier = if self.level.tiers.is_empty() {
            String::new()
        } else {
            format!(", tier {}", self.tier)
        };
        let loadout = self.loadout.as_ref().map_or(String::new(), |id| format!(" with {id}"));
        let verdict = if self.met { "on target" } else { "off target; this is the nearest found" };
        writeln!(
            f,
            "{}{tier}, played by {}{loadout}: {verdict}\n",
            self.level.name,
            self.bot.name()
        )?;
        if !self.changes.is_empty() {
            writeln!(f, "Changed")?;
            for change in &self.changes {
                writeln!(
                    f,
                    "  {:28}{} -> {}",
                    change.what,
                    number(change.before),
                    number(change.after)
                )?;
            }
            writeln!(f)?;
        }
        write!(f, "{}", self.confirmation)?;
        if !self.missed_expectations.is_empty() {
            write!(f, "\n\nUpdate the level's expectations, or tigen check will fail:")?;
            self.missed_expectations.iter().try_for_each(|missed| write!(f, "\n  {missed}"))?;
        }
        self.defenceless
            .iter()
            .try_for_each(|why| write!(f, "\n\nNo waves would help, since {why}."))
    }
}

impl Display for Confirmation {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let [low, high] = self.win_rate_interval.map(percent);
        write!(
            f,
            "On {} fresh seeds it won {} (95% sure: {low} to {high})",
            self.rate.runs, self.rate.wins
        )?;
        if let Some((seconds, lives)) = self.duration_seconds.zip(self.lives_remaining) {
            write!(f, ", in {} with {} left", clock(seconds), count(lives, "life", "lives"))?;
        }
        self.goals.iter().try_for_each(|goal| write!(f, "\n  {goal}"))
    }
}

impl Display for Goal {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let (label, write): (_, fn(f64) -> String) = match self.figure {
            Figure::WinRate => ("win rate", |share| percent(share.clamp(0.0, 1.0))),
            Figure::Margin => ("margin", number),
            Figure::DurationSeconds => ("duration", clock),
            Figure::LivesRemaining => ("lives left", |lives| number(lives.max(0.0))),
            Figure::MustLose => ("the weaker loadout wins", |share| percent(share.max(0.0))),
            Figure::Favours => ("the favoured warden's lead", |lead| format!("{lead:.2}x")),
        };
        let wanted = match self.max {
            Some(max) => format!("{} to {}", write(self.min), write(max)),
            None => format!("{} or more", write(self.min)),
        };
        let (measured, mark) =
            (self.measured.map_or("no win".into(), write), if self.met { "ok" } else { "MISSED" });
        write!(f, "{label:28}{measured:8}{mark:8}wanted {wanted}")
    }
}
