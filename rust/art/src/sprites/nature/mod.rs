//! Nature.

use tigen_data::art::NatureGenerator;

use super::{Commission, Drawn};
use crate::{Canvas, Pixel};

pub(super) fn draw(_generator: &NatureGenerator, _commission: &mut Commission<'_>) -> Drawn {
    Drawn { canvas: Canvas::new(Pixel::ONE), anchor: Pixel::ZERO }
}
