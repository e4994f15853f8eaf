//! The ceramic capacitor.

use tigen_data::art::CeramicCapacitor;

use super::finish::Finish;
use super::{Part, surface_mount};
use crate::sprites::Commission;

pub fn draw(capacitor: &CeramicCapacitor, commission: &mut Commission<'_>) -> Part {
    let ceramic = Finish::of(&capacitor.ramp, commission.palette);
    let metal = Finish::of(&capacitor.metal, commission.palette);
    let (mut part, extent) =
        surface_mount::draw_row(capacitor.count, capacitor.orientation, ceramic, metal);
    part.draw_silkscreen_designator(&capacitor.designator, extent, commission);
    part
}
