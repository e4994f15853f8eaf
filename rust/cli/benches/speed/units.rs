//! Times of drawing wardens, enemies and icons.

use tigen_art::units::{EnemyArt, UnitArt, WardenArt};
use tigen_data::Registry;

use crate::measure;

pub fn run() {
    let registry = Registry::builtin();
    measure("units/all", |_| UnitArt::draw(registry));
    measure("units/one_warden", |_| WardenArt::draw("sylvan", None, registry));
    measure("units/one_boss", |_| EnemyArt::draw("warlord", registry));
}
