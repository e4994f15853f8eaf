//! What a sweep keeps of one run.

use tigen_sim::{BattleResult, Outcome};
use xxhash_rust::xxh3::xxh3_64;

use super::RunResult;
use crate::hosted::HostedResult;

/// The figures of a run, as the output names them.
pub(super) const FIGURES: [&str; 10] = [
    "lives_remaining",
    "enemies_spawned",
    "enemies_killed",
    "enemies_leaked",
    "duration_seconds",
    "waves_started",
    "wardens_built",
    "gold_earned",
    "gold_spent",
    "gold_final",
];

/// The endings by their stored codes. Code 0 is a place that nothing has been written to.
const ENDINGS: [Option<Outcome>; 4] =
    [None, Some(Outcome::Victory), Some(Outcome::Defeat), Some(Outcome::TimeLimit)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Record {
    /// How it ended, or nothing if it could not be played.
    pub outcome: Option<Outcome>,
    /// Those that are unavailable are `None`.
    pub figures: [Option<f64>; FIGURES.len()],
    /// The battle's hash, or else where the journal has the error's message.
    pub mark: u64,
}

impl Record {
    /// The stored bytes: the figures, the mark, the ending's code and a checksum, little-endian.
    pub const SIZE: usize = 8 * FIGURES.len() + 16;

    pub fn of(result: &RunResult) -> Self {
        let (outcome, figures, hash) = match result {
            RunResult::Battle(result) => (result.outcome, own_figures(result), &result.state_hash),
            RunResult::Hosted(result) => {
                (Some(result.outcome), hosted_figures(result), &result.state_hash)
            }
        };
        Self { outcome, figures, mark: u64::from_str_radix(hash, 16).unwrap_or_default() }
    }

    pub fn error(message_at: u64) -> Self {
        Self { outcome: None, figures: [None; _], mark: message_at }
    }

    /// Whether it was won, if it was played.
    pub fn victory(&self) -> Option<bool> {
        self.outcome.map(|outcome| outcome == Outcome::Victory)
    }

    pub fn encode(&self, bytes: &mut Vec<u8>) {
        let start = bytes.len();
        bytes.extend(self.figures.iter().flat_map(|value| value.unwrap_or(f64::NAN).to_le_bytes()));
        bytes.extend(self.mark.to_le_bytes());
        let code = ENDINGS.iter().position(|ending| *ending == self.outcome).unwrap_or_default();
        bytes.extend((code as u32 + 1).to_le_bytes());
        bytes.extend((xxh3_64(&bytes[start..]) as u32).to_le_bytes());
    }

    /// Nothing for an empty place, or for one whose writing was cut short.
    pub fn decode(bytes: &[u8; Self::SIZE]) -> Option<Self> {
        let (body, checksum) = bytes.split_last_chunk::<4>()?;
        let (words, code) = body.split_last_chunk::<4>()?;
        let outcome = *ENDINGS.get((u32::from_le_bytes(*code) as usize).checked_sub(1)?)?;
        let (mark, figures) = words.as_chunks::<8>().0.split_last()?;
        let figure = |at: usize| Some(f64::from_le_bytes(figures[at])).filter(|f| !f.is_nan());
        (xxh3_64(body) as u32 == u32::from_le_bytes(*checksum)).then(|| Self {
            outcome,
            figures: std::array::from_fn(figure),
            mark: u64::from_le_bytes(*mark),
        })
    }
}

fn own_figures(result: &BattleResult) -> [Option<f64>; FIGURES.len()] {
    let figures = [
        result.lives_remaining.into(),
        result.enemies_spawned.into(),
        result.enemies_killed.into(),
        result.enemies_leaked.into(),
        result.duration_seconds,
        result.waves.len() as f64,
        result.wardens.len() as f64,
        result.economy.earned,
        result.economy.spent,
        result.economy.r#final,
    ];
    figures.map(Some)
}

fn hosted_figures(result: &HostedResult) -> [Option<f64>; FIGURES.len()] {
    [
        result.lives_remaining.as_ref().and_then(serde_json::Number::as_f64),
        result.enemies_spawned.map(f64::from),
        result.enemies_killed.map(f64::from),
        result.enemies_leaked.map(f64::from),
        Some(result.duration_seconds),
        result.waves.as_ref().map(|waves| waves.last().map_or(0.0, |last| last.wave.into())),
        Some(result.wardens.len() as f64),
        Some(result.economy.earned),
        Some(result.economy.spent),
        Some(result.economy.r#final),
    ]
}
