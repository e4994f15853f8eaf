//! A level's say in its scenery.

params! {
    /// How much scenery there is, and where it goes.
    pub struct ScenerySettings {
        /// Scales the biome's groves, outcrops and ridges.
        formations: f64 = 1.0, in 0..=4;
        /// Scales the biome's small detail.
        decorations: f64 = 1.0, in 0..=4;
    }
}
