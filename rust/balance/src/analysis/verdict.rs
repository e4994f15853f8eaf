//! How hard a level is, in a word.

use serde::Serialize;

use super::{BotShowing, HeadCount};

/// How hard a level is for one bot and loadout. People play better than `kill_zone`, so a level that
/// it only just wins is a fair one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Difficulty {
    /// It is won without building anything.
    Trivial,
    /// It is won with a margin of 1.5 or more.
    Easy,
    /// It is won with a margin above 1.15.
    Comfortable,
    /// It is only just won.
    Tight,
    /// It is lost, but another bot wins it or the margin is 0.87 or more.
    Hard,
    /// It is lost by every bot that played, and clearly by this one.
    TooHard,
    /// It is lost, and in a typical run no warden does any damage.
    Undefended,
    /// Most runs are stopped at the time limit.
    Unfinished,
}

impl Difficulty {
    /// The margin up to which a win is a tight one.
    pub const TIGHT: f64 = 1.15;

    /// The margin from which a level is easy.
    pub const EASY: f64 = 1.5;

    pub(super) fn of(
        played: &BotShowing,
        timed_out: u64,
        defenceless: bool,
        others: &[BotShowing],
        head_count: &HeadCount,
    ) -> Self {
        let BotShowing { showing, margin, .. } = *played;
        let another_wins = others.iter().any(|other| other.showing.mostly_won());
        match showing.mostly_won() {
            true if head_count.fewest_to_win == Some(0) => Self::Trivial,
            true if margin >= Self::EASY => Self::Easy,
            true if margin > Self::TIGHT => Self::Comfortable,
            true => Self::Tight,
            false if 2 * timed_out >= showing.rate.runs => Self::Unfinished,
            false if another_wins || margin >= 1.0 / Self::TIGHT => Self::Hard,
            false if defenceless => Self::Undefended,
            false => Self::TooHard,
        }
    }
}
