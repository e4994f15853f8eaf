//! One case's measurements, each made when it is first needed.

use super::sample::Sample;
use crate::probe::Probe;
use crate::{Cancelled, Prepared, Rate};

pub(super) struct Trial<'a> {
    prepared: &'a Prepared,
    probe: Probe<'a>,
    sample: Option<Sample>,
    margin: Option<f64>,
}

impl<'a> Trial<'a> {
    pub fn new(prepared: &'a Prepared, probe: Probe<'a>) -> Self {
        Self { prepared, probe, sample: None, margin: None }
    }

    /// The same case on this many times the seeds. Its margin stays that of nine.
    pub fn widened(&self, times: u64) -> Self {
        let probe = Probe { seeds: self.probe.seeds * times, ..self.probe };
        Self { probe, sample: None, ..*self }
    }

    pub fn sample(&mut self) -> Result<&Sample, Cancelled> {
        let play = || Sample::play(self.prepared, self.probe);
        let sample = self.sample.take().map_or_else(play, Ok)?;
        Ok(self.sample.insert(sample))
    }

    pub fn margin(&mut self) -> Result<f64, Cancelled> {
        let margin = self.margin.map_or_else(|| self.probe.margin(self.prepared), Ok)?;
        Ok(*self.margin.insert(margin))
    }

    /// The win rate with every enemy's HP multiplied. HP beyond its range counts as a defeat.
    pub fn rate_at(&self, factor: f64) -> Result<Rate, Cancelled> {
        match self.prepared.with_enemy_hp(factor) {
            Ok(scaled) => Ok(Sample::play(&scaled, self.probe)?.rate),
            Err(_) => Ok(self.probe.seeds(self.prepared.bot).map(|_| false).collect()),
        }
    }
}
