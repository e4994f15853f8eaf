//! `warden_look_registry.json`.

use std::collections::BTreeMap;

use super::look::{check_opaque, check_textures};
use super::{Color, Texture};
use crate::battle::Warden;
use crate::input::{Checked, unknown};
use crate::{Problem, Registry};

params! {
    /// How the warden with the same id looks. It grows with each upgrade by itself.
    pub struct WardenLook {
        /// Its parts as it is built. What is left out follows from its stats and its id.
        built: WardenParts;
        /// The parts that change at each upgrade, by the upgrade's id. Later upgrades keep them.
        upgrades: BTreeMap<String, WardenParts>;
    }

    /// The parts and colours of a warden.
    pub struct WardenParts {
        /// What stands on the ground.
        base: Option<Base>;
        /// What stands on the base.
        weapon: Option<Weapon>;
        /// How many archers, bolts, barrels, crystals or heads the weapon has. A fire or a cloud
        /// grows instead, and a horn stays single.
        count: Option<u32>, in 1..=3;
        /// What is added around the top of the base.
        crown: Option<Crown>;
        /// The base's height in pixels, before it grows.
        height: Option<u32>, in 4..=48;
        /// The colour of its cloth and paint. Shades and an outline are made from each colour.
        color: Option<Color>;
        /// The colour of its base.
        wall: Option<Color>;
        /// The colour of its magic, its shots and its beam.
        glow: Option<Color>;
        /// What it throws, if its attack is `projectile`.
        shot: Option<Shot>;
        /// What its hit looks like.
        impact: Option<Impact>;
        /// Your own frames of it at rest, in place of the drawn ones.
        texture: Option<Texture>;
        /// Your own frames of it attacking. They are used only with `texture`.
        fire_texture: Option<Texture>;
        /// Where shots leave your `texture`, in pixels from its foot. Up is negative.
        muzzle: Option<[i32; 2]>, each -4096..=4096;
        /// Your own frames of its shot, flying to the right.
        shot_texture: Option<Texture>;
        /// Your own frames of its hit.
        impact_texture: Option<Texture>;
    }
}

choices! {
    /// The part of a warden that stands on the ground.
    pub enum Base {
        /// A slim, round tower.
        Tower = "tower",
        /// A timber platform on legs.
        Stilts = "stilts",
        /// A square keep with battlements.
        Keep = "keep",
        /// A round brick oven.
        Furnace = "furnace",
        /// A heap of rock.
        Crag = "crag",
        /// A mast wound with coils.
        Pylon = "pylon",
        /// A fluted column.
        Column = "column",
        /// A tree stump with roots.
        Stump = "stump",
        /// A striped pavilion.
        Tent = "tent",
    }

    /// The part of a warden that attacks.
    pub enum Weapon {
        /// A hooded archer.
        Archer = "archer",
        /// A marksman with a long gun.
        Rifle = "rifle",
        /// A giant crossbow.
        Ballista = "ballista",
        /// A short, wide cannon.
        Mortar = "mortar",
        /// A bowl of fire.
        Brazier = "brazier",
        /// A cluster of crystals.
        Crystal = "crystal",
        /// An orb that sparks.
        Orb = "orb",
        /// A thundercloud.
        Cloud = "cloud",
        /// A floating gem.
        Gem = "gem",
        /// A flower with jaws.
        Maw = "maw",
        /// A toadstool.
        Toadstool = "toadstool",
        /// A flag on a pole.
        Banner = "banner",
        /// A great horn.
        Horn = "horn",
    }

    /// What is added around the top of a warden's base.
    pub enum Crown {
        /// Nothing.
        None = "none",
        /// A pennant on each side.
        Pennants = "pennants",
        /// Curved spikes.
        Spikes = "spikes",
        /// Leafy boughs.
        Leaves = "leaves",
        /// A pointed roof on posts.
        Roof = "roof",
        /// Sparks that circle it.
        Motes = "motes",
        /// A golden ring with rays.
        Halo = "halo",
    }

    /// What a warden throws.
    pub enum Shot {
        /// An arrow.
        Arrow = "arrow",
        /// A heavy bolt.
        Bolt = "bolt",
        /// A ball of fire, which is lobbed.
        Fireball = "fireball",
        /// A drop of venom.
        Glob = "glob",
        /// A splinter of crystal.
        Shard = "shard",
    }

    /// What a warden's hit looks like.
    pub enum Impact {
        /// A star of sparks.
        Spark = "spark",
        /// A ball of fire that turns to smoke.
        Blast = "blast",
        /// Drops that fly and fall.
        Splat = "splat",
        /// A snowflake that breaks up.
        Frost = "frost",
        /// Forks of lightning.
        Zap = "zap",
    }
}

impl WardenLook {
    /// The parts at an upgrade of `warden`: its own, over those of each upgrade before it.
    pub fn parts(&self, warden: &Warden, upgrade: Option<&str>) -> WardenParts {
        let before = |id: &&str| warden.upgrades.get(*id)?.after.as_deref();
        let steps = std::iter::successors(upgrade, before).filter_map(|id| self.upgrades.get(id));
        steps.chain([&self.built]).cloned().fold(WardenParts::default(), WardenParts::or)
    }
}

impl WardenParts {
    fn or(self, earlier: Self) -> Self {
        Self {
            base: self.base.or(earlier.base),
            weapon: self.weapon.or(earlier.weapon),
            count: self.count.or(earlier.count),
            crown: self.crown.or(earlier.crown),
            height: self.height.or(earlier.height),
            color: self.color.or(earlier.color),
            wall: self.wall.or(earlier.wall),
            glow: self.glow.or(earlier.glow),
            shot: self.shot.or(earlier.shot),
            impact: self.impact.or(earlier.impact),
            // An earlier picture's attack would flash the old tower over the new one.
            fire_texture: self
                .fire_texture
                .or(earlier.fire_texture.filter(|_| self.texture.is_none())),
            texture: self.texture.or(earlier.texture),
            muzzle: self.muzzle.or(earlier.muzzle),
            shot_texture: self.shot_texture.or(earlier.shot_texture),
            impact_texture: self.impact_texture.or(earlier.impact_texture),
        }
    }

    fn check(&self) -> Result<(), Problem> {
        check_opaque(&[("color", self.color), ("wall", self.wall), ("glow", self.glow)])?;
        check_textures(&[
            ("texture", &self.texture),
            ("fire_texture", &self.fire_texture),
            ("shot_texture", &self.shot_texture),
            ("impact_texture", &self.impact_texture),
        ])
    }
}

impl Checked for WardenLook {
    fn check(&self, _: &Registry) -> Result<(), Problem> {
        self.built.check().map_err(|problem| problem.under("built"))?;
        self.upgrades.iter().try_for_each(|(id, parts)| {
            parts.check().map_err(|problem| problem.under(format!("upgrades.{id}")))
        })
    }

    fn check_entry(&self, id: &str, registry: &Registry) -> Result<(), Problem> {
        let known = &registry.get::<Warden>(id)?.upgrades;
        if let Some(upgrade) = self.upgrades.keys().find(|id| !known.contains_key(*id)) {
            let message = unknown("upgrade", upgrade, known.keys().map(String::as_str));
            return Err(Problem::at(format!("upgrades.{upgrade}"), message));
        }
        self.check(registry)
    }
}
