//! The generators of circuit-board parts. Their sizes are in pixels.

use super::RampName;
use crate::Problem;
use crate::level::Edge;

variants! {
    /// A generator of circuit-board parts.
    pub enum ElectronicsGenerator by "generator" {
        DipChip(DipChip) = "dip_chip",
        QfpChip(QfpChip) = "qfp_chip",
        ElectrolyticCapacitor(ElectrolyticCapacitor) = "electrolytic_capacitor",
        CeramicCapacitor(CeramicCapacitor) = "ceramic_capacitor",
        Resistor(Resistor) = "resistor",
        Inductor(Inductor) = "inductor",
        Crystal(Crystal) = "crystal",
        Led(Led) = "led",
        HeatSink(HeatSink) = "heat_sink",
        Connector(Connector) = "connector",
        CoinCell(CoinCell) = "coin_cell",
        Designator(Designator) = "designator",
        Fiducial(Fiducial) = "fiducial",
        ViaCluster(ViaCluster) = "via_cluster",
        TraceBus(TraceBus) = "trace_bus",
    }
}

params! {
    /// A chip with a row of pins on each long side.
    pub struct DipChip {
        /// How many pins it has: 8, 14, 16, 20, 28 or 40.
        pin_count: u32 = 14, in 8..=40;
        /// Which way its long side runs. The notch is at the west or the north end.
        orientation: Orientation;
        /// How far each pad reaches out from under the body.
        pad_length: u32 = 2, in 2..=8;
        /// How many pixels of each pad are tarnished: 0 for a new board, 3 for an old one.
        oxidation_count: u32 = 1, in 0..=8;
        /// Up to three letters that start its label, which ends in a number. Empty for no label.
        designator: String = "U".into();
        /// What is etched on it. Its variants take these in turn, and a space starts a new line.
        markings: Vec<String>, in 0..=32;
    }

    /// A square chip with pins on all four sides.
    pub struct QfpChip {
        /// How many pins it has: 16, 24, 32, 40, 48 or 64.
        pin_count: u32 = 64, in 16..=64;
        /// How the corner of pin 1 is marked.
        pin1_style: Pin1Style;
        /// How far one pin is from the next, which sets the size of the chip.
        pitch: u32 = 4, in 4..=8;
        /// The ramp of a metal lid on top of it. It has none if this is left out.
        lid: Option<RampName>;
        /// How many pixels of each pad are tarnished: 0 for a new board, 3 for an old one.
        oxidation_count: u32 = 1, in 0..=8;
        /// Up to three letters that start its label, which ends in a number. Empty for no label.
        designator: String = "U".into();
        /// What is etched on it. Its variants take these in turn, and a space starts a new line.
        markings: Vec<String>, in 0..=32;
    }

    /// A tall can in a coloured sleeve, with a stripe on its negative side.
    pub struct ElectrolyticCapacitor {
        /// The width of the can.
        diameter: u32 = 22, in 10..=64;
        /// The ramp of the sleeve. It is black plastic if this is left out.
        sleeve: Option<RampName>;
        /// The ramp of the can's top.
        metal: RampName = "steel".into();
        /// Up to three letters that start its label, which ends in a number. Empty for no label.
        designator: String = "C".into();
    }

    /// A small block soldered at both ends, or a tight row of them.
    pub struct CeramicCapacitor {
        /// Which way each one lies.
        orientation: Orientation;
        /// How many lie side by side.
        count: u32 = 1, in 1..=16;
        /// The ramp of the ceramic.
        ramp: RampName = "ceramic".into();
        /// The ramp of its end caps.
        metal: RampName = "steel".into();
        /// Up to three letters that start its label, which ends in a number. Empty for no label.
        designator: String = "C".into();
    }

    /// A resistor, or a tight row of them.
    pub struct Resistor {
        /// How it is made.
        style: ResistorStyle;
        /// Which way each one lies.
        orientation: Orientation;
        /// How many lie side by side.
        count: u32 = 1, in 1..=16;
        /// The ramp of an axial body.
        ramp: RampName = "ceramic".into();
        /// The ramp of its leads or end caps.
        metal: RampName = "steel".into();
        /// Up to three letters that start its label, which ends in a number. Empty for no label.
        designator: String = "R".into();
    }

    /// A coil.
    pub struct Inductor {
        /// How it is made.
        style: InductorStyle;
        /// Its width.
        diameter: u32 = 28, in 14..=64;
        /// The ramp of its core or its shield.
        core: RampName = "ferrite".into();
        /// The ramp of its wire.
        wire: RampName = "copper".into();
        /// Up to three letters that start its label, which ends in a number. Empty for no label.
        designator: String = "L".into();
    }

    /// A quartz crystal in an oval can.
    pub struct Crystal {
        /// Which way its long side runs.
        orientation: Orientation;
        /// The ramp of the can.
        metal: RampName = "steel".into();
        /// Up to three letters that start its label, which ends in a number. Empty for no label.
        designator: String = "Y".into();
        /// What is stamped on it. Its variants take these in turn, and a space starts a new line.
        markings: Vec<String>, in 0..=32;
    }

    /// A small domed lamp.
    pub struct Led {
        /// The width of the dome.
        diameter: u32 = 8, in 6..=24;
        /// The ramp of the dome.
        ramp: RampName = "red".into();
        /// Whether it shines on the board around it.
        lit: bool = true;
        /// Up to three letters that start its label, which ends in a number. Empty for no label.
        designator: String = "D".into();
    }

    /// A block of cooling fins, pinned down at two corners.
    pub struct HeatSink {
        /// Which way its fins run.
        orientation: Orientation;
        /// How many fins it has.
        fins: u32 = 9, in 3..=24;
        /// How many pieces each fin is cut into.
        segments: u32 = 3, in 1..=8;
        /// The ramp of its metal.
        metal: RampName = "steel".into();
        /// Up to three letters that start its label, which ends in a number. Empty for no label.
        designator: String = "HS".into();
    }

    /// Something that a cable or a card plugs into.
    pub struct Connector {
        /// How it is made.
        style: ConnectorStyle;
        /// Which way its long side runs.
        orientation: Orientation;
        /// How many pins a row has.
        pins: u32 = 6, in 2..=20;
        /// How many rows of pins it has.
        rows: u32 = 2, in 1..=4;
        /// The ramp of its shell. It is black plastic if this is left out.
        shell: Option<RampName>;
        /// Up to three letters that start its label, which ends in a number. Empty for no label.
        designator: String = "J".into();
    }

    /// A round battery in its holder.
    pub struct CoinCell {
        /// The width of the holder.
        diameter: u32 = 52, in 24..=96;
        /// The ramp of the battery.
        metal: RampName = "steel".into();
        /// Up to three letters that start its label, which ends in a number. Empty for no label.
        designator: String = "BT".into();
        /// What is stamped on it. Its variants take these in turn, and a space starts a new line.
        markings: Vec<String>, in 0..=32;
    }

    /// A silkscreen label that belongs to no part.
    pub struct Designator {
        /// Up to three letters that start the label, which ends in a number.
        designator: String = "TP".into();
        /// Whether it names a round gold pad.
        test_point: bool = true;
    }

    /// An alignment mark: a gold dot in a ring of bare board.
    pub struct Fiducial {
        /// The width of the ring.
        diameter: u32 = 12, in 8..=48;
        /// The ramp of the bare board.
        ramp: RampName = "trace".into();
        /// The ramp of a screw in its middle, which makes it a mounting hole.
        screw: Option<RampName>;
    }

    /// A group of plated holes.
    pub struct ViaCluster {
        /// How they are arranged.
        pattern: ViaPattern;
        /// How many there are. A grid has as many columns as rows, or one more.
        count: u32 = 9, in 1..=36;
        /// How far one is from the next.
        pitch: u32 = 5, in 5..=12;
        /// Which way a row runs.
        orientation: Orientation;
    }

    /// Fine traces that run side by side, bend by 45 degrees and end in vias.
    pub struct TraceBus {
        /// The edge of the map that they run towards.
        heading: Edge = Edge::East;
        /// How many traces there are.
        lanes: u32 = 6, in 1..=16;
        /// How far apart they start.
        pitch: u32 = 6, in 4..=12;
        /// How far apart they end. More than `pitch` makes a fan.
        end_pitch: u32 = 6, in 4..=12;
        /// How far they run.
        length: u32 = 96, in 32..=192;
        /// How far they all step aside on the way, to the left or the right by turns.
        jog: u32, in 0..=96;
        /// Whether they start in vias too, rather than at the pins of a chip.
        start_vias: bool = true;
        /// The ramp of the traces.
        ramp: RampName = "trace".into();
    }
}

choices! {
    /// Which way a part's long side runs.
    pub enum Orientation {
        /// From left to right.
        EastWest = "east_west" | "horizontal",
        /// From top to bottom.
        NorthSouth = "north_south" | "vertical",
    }

    /// How a chip shows which pin is the first.
    pub enum Pin1Style {
        /// A white dot on the body.
        Dot = "dot",
        /// A cut corner in the silkscreen.
        CornerBevel = "corner_bevel",
    }

    /// The make of a resistor.
    pub enum ResistorStyle {
        /// A small black block.
        SurfaceMount = "surface_mount",
        /// A banded body with a lead at each end.
        Axial = "axial",
    }

    /// The make of an inductor.
    pub enum InductorStyle {
        /// A ring wound with wire.
        Toroid = "toroid",
        /// A bobbin whose winding shows around its cap.
        Drum = "drum",
        /// A closed block with its value on top.
        Shielded = "shielded",
    }

    /// The make of a connector.
    pub enum ConnectorStyle {
        /// Bare gold pins on a strip.
        Header = "header",
        /// A block with a square well for each pin, and a latch.
        Socket = "socket",
        /// A keyed groove for a card.
        Slot = "slot",
        /// A closed metal shell, open at one side.
        Port = "port",
    }

    /// The arrangement of a group of vias.
    pub enum ViaPattern {
        /// Rows and columns.
        Grid = "grid",
        /// One line.
        Row = "row",
        /// A circle.
        Ring = "ring",
        /// A loose scatter.
        Random = "random",
    }
}

impl DipChip {
    /// Each pin count, with the length and width of its body and its pads on one side.
    pub const PIN_TABLE: [(u32, [i32; 3]); 6] = [
        (8, [34, 22, 4]),
        (14, [58, 22, 7]),
        (16, [66, 22, 8]),
        (20, [82, 24, 10]),
        (28, [114, 34, 14]),
        (40, [162, 38, 20]),
    ];
}

impl QfpChip {
    /// The pin counts that it is made in.
    pub const PIN_COUNTS: [u32; 6] = [16, 24, 32, 40, 48, 64];
}

impl ElectronicsGenerator {
    /// The most letters that start a label.
    pub const DESIGNATOR_LETTERS: usize = 3;

    /// The letters that start its label, which are empty if it has none.
    pub fn designator(&self) -> &str {
        match self {
            Self::DipChip(DipChip { designator, .. })
            | Self::QfpChip(QfpChip { designator, .. })
            | Self::ElectrolyticCapacitor(ElectrolyticCapacitor { designator, .. })
            | Self::CeramicCapacitor(CeramicCapacitor { designator, .. })
            | Self::Resistor(Resistor { designator, .. })
            | Self::Inductor(Inductor { designator, .. })
            | Self::Crystal(Crystal { designator, .. })
            | Self::Led(Led { designator, .. })
            | Self::HeatSink(HeatSink { designator, .. })
            | Self::Connector(Connector { designator, .. })
            | Self::CoinCell(CoinCell { designator, .. })
            | Self::Designator(Designator { designator, .. }) => designator,
            Self::Fiducial(_) | Self::ViaCluster(_) | Self::TraceBus(_) => "",
        }
    }

    /// Checks what a range cannot say.
    pub(crate) fn check(&self) -> Result<(), Problem> {
        if self.designator().chars().count() > Self::DESIGNATOR_LETTERS {
            let message = format!("expected at most {} letters", Self::DESIGNATOR_LETTERS);
            return Err(Problem::at("designator", message));
        }
        match self {
            Self::DipChip(chip) => check_pins(chip.pin_count, DipChip::PIN_TABLE.map(|row| row.0)),
            Self::QfpChip(chip) => check_pins(chip.pin_count, QfpChip::PIN_COUNTS),
            Self::Designator(label) if label.designator.trim().is_empty() => {
                Err(Problem::at("designator", "a label needs at least one letter"))
            }
            Self::TraceBus(bus) if bus.widest_step() + TraceBus::STRAIGHT > bus.length => {
                let (step, needed) = (bus.widest_step(), bus.widest_step() + TraceBus::STRAIGHT);
                let message = format!("traces that step {step} aside need a length of {needed}");
                Err(Problem::at("length", message))
            }
            _ => Ok(()),
        }
    }
}

impl TraceBus {
    /// The least length that is left for running straight, before and after the bend.
    const STRAIGHT: u32 = 24;

    /// How far the outermost trace steps aside.
    pub fn widest_step(&self) -> u32 {
        self.jog + (self.lanes.saturating_sub(1) * self.pitch.abs_diff(self.end_pitch)).div_ceil(2)
    }
}

fn check_pins(count: u32, allowed: [u32; 6]) -> Result<(), Problem> {
    if allowed.contains(&count) {
        return Ok(());
    }
    let allowed = allowed.map(|count| count.to_string()).join(", ");
    Err(Problem::at("pin_count", format!("expected one of {allowed}, found {count}")))
}
