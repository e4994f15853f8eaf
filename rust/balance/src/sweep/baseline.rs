//! Finding the variant with which the others are compared.

use tigen_data::Problem;
use tigen_data::battle::{NameOr, Sweep};
use tigen_data::input::unknown;

use super::axis::respelled;
use super::layout::Layout;

impl Layout {
    pub(super) fn baseline_of(&self, sweep: &Sweep) -> Result<u64, Problem> {
        let values = match &sweep.baseline {
            NameOr::Name(number) if (1..=self.variants).contains(number) => return Ok(number - 1),
            NameOr::Name(_) => {
                let message = format!("expected a variant's number, from 1 to {}", self.variants);
                return Err(Problem::at("", message));
            }
            NameOr::Inline(values) => values,
        };
        let mut indices = vec![0; self.axes.len()];
        for (written, value) in &values.0 {
            let (path, value) = respelled(sweep, written, value.clone());
            let paths = self.axes.iter().map(|axis| axis.path.as_str());
            let place = (paths.clone().position(|own| own == path))
                .ok_or_else(|| Problem::at(written, unknown("axis", written, paths)))?;
            indices[place] = (self.axes[place].index_of(&value)).ok_or_else(|| {
                Problem::at(written, format!("{value} is not among that axis's values"))
            })?;
        }
        Ok(self.variant(indices))
    }
}
