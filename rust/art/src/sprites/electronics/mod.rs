//! Circuit-board parts, seen from above. Each is composed from the primitives of [`Part`].

mod ceramic_capacitor;
mod coin_cell;
mod connector;
mod crystal;
mod designator;
mod dip;
mod electrolytic_capacitor;
mod fiducial;
mod finish;
mod heat_sink;
mod inductor;
mod led;
mod part;
mod primitives;
mod qfp;
mod resistor;
mod shape;
mod surface_mount;
mod trace_bus;
mod vias;

use tigen_data::art::ElectronicsGenerator;

use self::part::Part;
use super::{Commission, Drawn};

pub(super) fn draw(generator: &ElectronicsGenerator, commission: &mut Commission<'_>) -> Drawn {
    use ElectronicsGenerator as Kind;
    let part = match generator {
        Kind::DipChip(chip) => dip::draw(chip, commission),
        Kind::QfpChip(chip) => qfp::draw(chip, commission),
        Kind::ElectrolyticCapacitor(can) => electrolytic_capacitor::draw(can, commission),
        Kind::CeramicCapacitor(capacitor) => ceramic_capacitor::draw(capacitor, commission),
        Kind::Resistor(resistor) => resistor::draw(resistor, commission),
        Kind::Inductor(inductor) => inductor::draw(inductor, commission),
        Kind::Crystal(crystal) => crystal::draw(crystal, commission),
        Kind::Led(led) => led::draw(led, commission),
        Kind::HeatSink(sink) => heat_sink::draw(sink, commission),
        Kind::Connector(connector) => connector::draw(connector, commission),
        Kind::CoinCell(cell) => coin_cell::draw(cell, commission),
        Kind::Designator(label) => designator::draw(label, commission),
        Kind::Fiducial(mark) => fiducial::draw(mark, commission),
        Kind::ViaCluster(cluster) => vias::draw(cluster, commission),
        Kind::TraceBus(bus) => trace_bus::draw(bus, commission),
    };
    part.into_drawn()
}
