//! `enemy_look_registry.json`.

use super::look::{check_opaque, check_textures};
use super::{Color, Texture};
use crate::battle::Enemy;
use crate::input::Checked;
use crate::{Problem, Registry};

params! {
    /// How the enemy with the same id looks. What is left out follows from its stats and its id.
    pub struct EnemyLook {
        /// Its body plan, with that plan's settings.
        body: Option<Body>;
        /// Its size in pixels: about its height, or its length if it is longer than tall, without
        /// horns, weapons or tail.
        size: Option<u32>, in 8..=96;
        /// The colour of its skin, fur or scales. Shades and an outline are made from each colour.
        skin: Option<Color>;
        /// The colour of its clothes, mane, wings or markings.
        coat: Option<Color>;
        /// The colour of its armour and blades.
        metal: Option<Color>;
        /// The colour of its eyes and its magic.
        glow: Option<Color>;
        /// Your own frames of it walking to the right, in place of the drawn ones.
        texture: Option<Texture>;
        /// Your own frames of its death.
        death_texture: Option<Texture>;
    }

    /// A goblin, an ogre, a knight or a priest.
    pub struct Biped {
        /// From 0, all twigs and head, to 1, all shoulders.
        bulk: f64 = 0.4, in 0..=1;
        /// How far it hunches, with its knuckles near the ground.
        stoop: f64, in 0..=1;
        /// What is on its head.
        headgear: Headgear;
        /// What it wears.
        garb: Garb;
        /// What it carries.
        held: Held;
        /// Whether it has long, pointed ears.
        ears: bool;
        /// Whether it has tusks.
        tusks: bool;
        /// Whether it carries a shield.
        shield: bool;
        /// Whether it wears a cape.
        cape: bool;
    }

    /// A wolf, a lizard or an armoured beast.
    pub struct Quadruped {
        /// From 0, lean, to 1, a barrel.
        bulk: f64 = 0.4, in 0..=1;
        /// From 0, which crawls on its belly, to 1, which bounds.
        legs: f64 = 0.7, in 0..=1;
        /// What grows on its back.
        back: Back;
        /// Its tail.
        tail: Tail;
        /// Whether it has pointed ears and a muzzle.
        ears: bool;
        /// Whether it has a horn on its nose.
        horn: bool;
    }

    /// A slime, which hops.
    pub struct Blob {
        /// How many smaller ones bud from it.
        buds: u32, in 0..=4;
    }

    /// A bird, a bat or a dragon.
    pub struct Flyer {
        /// Whether its wings have feathers, rather than skin.
        feathers: bool;
        /// Whether it is upright, with a face and hair, rather than long, with a snout and a tail.
        upright: bool;
    }

    /// A flame or a ghost, which floats.
    pub struct Spirit {
        /// Whether it is a hooded cloak with claws, rather than a flame.
        hooded: bool;
        /// How many sparks circle it.
        motes: u32, in 0..=6;
    }

    /// A spider or a beetle.
    pub struct Spider {
        /// Its pairs of legs.
        pairs: u32 = 4, in 2..=5;
        /// How many eggs glow on its back.
        eggs: u32, in 0..=8;
    }
}

variants! {
    /// The build of an enemy.
    pub enum Body by "plan" {
        Biped(Biped) = "biped",
        Quadruped(Quadruped) = "quadruped",
        Blob(Blob) = "blob",
        Flyer(Flyer) = "flyer",
        Spirit(Spirit) = "spirit",
        Spider(Spider) = "spider",
    }
}

choices! {
    /// What is on a biped's head.
    pub enum Headgear {
        /// Nothing.
        None = "none",
        /// A sprig of leaves.
        Leaves = "leaves",
        /// An iron cap.
        Cap = "cap",
        /// Wild hair that runs down its back.
        Mane = "mane",
        /// A bone mask with feathers.
        Mask = "mask",
        /// A closed helmet with horns.
        Horns = "horns",
    }

    /// What a biped wears.
    pub enum Garb {
        /// A loincloth.
        Loincloth = "loincloth",
        /// A belted tunic.
        Tunic = "tunic",
        /// A robe to the ground.
        Robe = "robe",
        /// Plate armour.
        Plate = "plate",
        /// Nothing.
        None = "none",
    }

    /// What a biped carries.
    pub enum Held {
        /// Nothing.
        None = "none",
        /// A sword.
        Sword = "sword",
        /// A spear.
        Spear = "spear",
        /// A studded club.
        Club = "club",
        /// A great axe.
        Axe = "axe",
        /// A staff with a light on it.
        Staff = "staff",
    }

    /// What grows on a quadruped's back.
    pub enum Back {
        /// Nothing.
        None = "none",
        /// Bristling fur.
        Mane = "mane",
        /// Bands of armour.
        Plates = "plates",
        /// A crest of fire.
        Flames = "flames",
    }

    /// A quadruped's tail.
    pub enum Tail {
        /// A short one.
        Stub = "stub",
        /// A brush.
        Bushy = "bushy",
        /// A long, tapering one.
        Long = "long",
    }
}

impl Checked for EnemyLook {
    fn check(&self, _: &Registry) -> Result<(), Problem> {
        check_opaque(&[
            ("skin", self.skin),
            ("coat", self.coat),
            ("metal", self.metal),
            ("glow", self.glow),
        ])?;
        check_textures(&[("texture", &self.texture), ("death_texture", &self.death_texture)])
    }

    fn check_entry(&self, id: &str, registry: &Registry) -> Result<(), Problem> {
        registry.get::<Enemy>(id)?;
        self.check(registry)
    }
}
