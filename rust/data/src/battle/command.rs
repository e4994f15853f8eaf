//! What a player, a bot or a replay can tell a battle to do.

use super::Targeting;
use crate::Point;
use crate::input::Checked;

variants! {
    /// An order to a battle.
    pub enum Command by "action" {
        Build(Build) = "build",
        Upgrade(BuyUpgrade) = "upgrade",
        Raze(Raze) = "raze",
        Target(Target) = "target",
        CallWave(CallWave) = "call_wave",
    }
}

params! {
    /// Builds a warden.
    pub struct Build {
        /// The id of its type.
        r#type: String;
        /// Where. On a grid or on slots, it goes to the square or slot that holds this point.
        position: Point;
    }

    /// Upgrades a warden.
    pub struct BuyUpgrade {
        /// The warden's number: wardens are counted from 0 as they are built.
        warden: Option<u32>, in 0..=1_000_000_000;
        /// The upgrade's id. It may be left out when there is only one to choose.
        upgrade: Option<String>;
    }

    /// Removes a warden, for a refund.
    pub struct Raze {
        /// The warden's number.
        warden: Option<u32>, in 0..=1_000_000_000;
    }

    /// Changes which enemy a warden attacks.
    pub struct Target {
        /// The warden's number.
        warden: Option<u32>, in 0..=1_000_000_000;
        /// Its new targeting.
        targeting: Targeting;
    }

    /// Starts the next wave now, for a bonus.
    pub struct CallWave {}
}

impl Command {
    /// Builds a warden of this type.
    pub fn build(r#type: &str, position: Point) -> Self {
        Self::Build(Build { r#type: r#type.into(), position })
    }

    /// Buys an upgrade for a warden.
    pub fn upgrade(warden: u32, upgrade: Option<&str>) -> Self {
        Self::Upgrade(BuyUpgrade { warden: Some(warden), upgrade: upgrade.map(Into::into) })
    }

    /// Razes a warden.
    pub fn raze(warden: u32) -> Self {
        Self::Raze(Raze { warden: Some(warden) })
    }
}

impl Checked for Command {}
