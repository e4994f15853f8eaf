//! Electronics.

use tigen_data::art::ElectronicsGenerator;

use super::{Commission, Drawn};
use crate::{Canvas, Pixel};

pub(super) fn draw(_generator: &ElectronicsGenerator, _commission: &mut Commission<'_>) -> Drawn {
    Drawn { canvas: Canvas::new(Pixel::ONE), anchor: Pixel::ZERO }
}
