//! The generators of circuit-board parts.

params! {
    /// A chip with a row of pins on each long side.
    pub struct DipChip {}
}

variants! {
    /// A generator of circuit-board parts.
    pub enum ElectronicsGenerator by "generator" {
        DipChip(DipChip) = "dip_chip",
    }
}
