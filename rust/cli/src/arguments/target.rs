//! The arguments that describe a target.

use serde_json::{Number, json};
use tigen_data::Document;

use super::{given, number, seconds, share};

/// How a level should play.
#[derive(clap::Args)]
#[command(next_help_heading = "Target")]
pub struct TargetArgs {
    /// The share of runs that are won, as 0.6 or 60% [default: 0.6, or 1 with --lives-remaining]
    #[arg(long, value_name = "P", value_parser = share)]
    win_rate: Option<f64>,
    /// How far the win rate may miss [default: 0.1]
    #[arg(long, value_name = "P", value_parser = share, conflicts_with = "margin")]
    tolerance: Option<f64>,
    /// Aim for this margin, within 5%, in place of a win rate
    #[arg(long, value_name = "FACTOR", value_parser = number, conflicts_with = "win_rate")]
    margin: Option<Number>,
    /// The mean length of the runs that are won, as 300 or 5:00, within 10%
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    duration: Option<f64>,
    /// The mean lives left in the runs that are won, within a tenth of those at the start
    #[arg(long, value_name = "N", value_parser = number, visible_alias = "lives-left")]
    lives_remaining: Option<Number>,
    /// A weaker loadout, which may win at most one run in ten
    #[arg(long, value_name = "ID")]
    must_lose: Option<String>,
    /// Let the starting gold change too
    #[arg(long)]
    change_gold: bool,
    /// How many fresh seeds confirm the result [default: 200]
    #[arg(long, value_name = "N", value_parser = number)]
    seeds: Option<Number>,
}

impl TargetArgs {
    pub fn document(&self) -> Document {
        given(json!({
            "win_rate": self.win_rate,
            "tolerance": self.tolerance,
            "margin": self.margin,
            "duration_seconds": self.duration,
            "lives_remaining": self.lives_remaining,
            "must_lose": self.must_lose,
            "change_gold": self.change_gold,
            "seeds": self.seeds,
        }))
    }
}
