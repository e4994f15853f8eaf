//! The generators of trees, rocks, plants and buildings. Each takes its scale from the sprite's size.

use super::RampName;

params! {
    /// A boulder, a crag, a standing stone or a scatter of small stones.
    pub struct Rock {
        /// The stone's colours.
        ramp: RampName = "stone".into();
        /// Moss, snow or ash on its top.
        cap: Option<RampName>;
        /// The number of smaller stones at its foot.
        pieces: u32 = 1, in 0..=12;
        /// The height of its layers in pixels, as in sandstone. With 0 it has none.
        strata: u32, in 0..=16;
        /// The colours of a sign that is carved in its face.
        rune: Option<RampName>;
    }

    /// A cluster of sharp crystals, of obsidian or of ice.
    pub struct Spire {
        /// Its colours.
        ramp: RampName = "stone".into();
        /// The number of crystals.
        shards: u32 = 4, in 1..=12;
    }

    /// A cone with a glowing crater.
    pub struct Vent {
        /// The cone's colours.
        ramp: RampName = "stone".into();
        /// The colours of what wells up and runs down it.
        glow: RampName = "fire".into();
    }

    /// A fir or a pine, in tiers of boughs.
    pub struct Conifer {
        /// The needles' colours.
        leaves: RampName = "leaf".into();
        /// The trunk's colours.
        bark: RampName = "bark".into();
        /// Snow on its boughs.
        snow: Option<RampName>;
    }

    /// A tree with a full, round crown.
    pub struct Broadleaf {
        /// The leaves' colours.
        leaves: RampName = "leaf".into();
        /// The trunk's colours.
        bark: RampName = "bark".into();
        /// Fruit or blossom.
        fruit: Option<RampName>;
    }

    /// A tree whose branches show between flat tufts of leaves.
    pub struct SparseCanopy {
        /// The leaves' colours.
        leaves: RampName = "leaf".into();
        /// The trunk's colours.
        bark: RampName = "bark".into();
    }

    /// A bare, crooked tree.
    pub struct DeadTree {
        /// Its colours.
        bark: RampName = "bark".into();
        /// Embers in its trunk.
        embers: Option<RampName>;
    }

    /// A shrub.
    pub struct Bush {
        /// The leaves' colours.
        leaves: RampName = "leaf".into();
        /// Berries or blossom.
        fruit: Option<RampName>;
    }

    /// A clump of grass or reeds.
    pub struct Grass {
        /// The blades' colours.
        ramp: RampName = "leaf".into();
        /// Seed heads on its tallest blades.
        heads: Option<RampName>;
        /// How far the blades fan out.
        spread: f64 = 0.5, in 0..=1;
    }

    /// A rosette of arching fronds.
    pub struct Fern {
        /// Its colours.
        ramp: RampName = "leaf".into();
    }

    /// A few flowers.
    pub struct Flowers {
        /// The petals' colours.
        petals: RampName = "bloom".into();
        /// The colours of stalks and leaves.
        leaves: RampName = "leaf".into();
    }

    /// A toadstool, with smaller ones beside it.
    pub struct Mushrooms {
        /// The caps' colours.
        cap: RampName = "bloom".into();
        /// The colours of stalks and spots.
        stalk: RampName = "bone".into();
    }

    /// Round leaves that float.
    pub struct LilyPads {
        /// The leaves' colours.
        leaves: RampName = "leaf".into();
        /// A flower, which every other variant has.
        petals: Option<RampName>;
    }

    /// A ribbed cactus, with arms if it is tall.
    pub struct Cactus {
        /// Its colours.
        ramp: RampName = "leaf".into();
        /// A flower on its top.
        petals: Option<RampName>;
    }

    /// A fallen trunk, or a stump if it is no more than half again as wide as it is tall.
    pub struct Log {
        /// The bark's colours.
        bark: RampName = "bark".into();
        /// The colours of its cut end.
        wood: RampName = "wood".into();
        /// Moss or snow on its top.
        cap: Option<RampName>;
    }

    /// A horned skull, with a spine and ribs if it is twice as wide as it is tall.
    pub struct Bones {
        /// Their colours.
        ramp: RampName = "bone".into();
    }

    /// A round tower: a ruin, a keep or a windmill.
    pub struct Tower {
        /// The walls' colours.
        ramp: RampName = "stone".into();
        /// Its pointed roof. Without one it is a ruin.
        roof: Option<RampName>;
        /// The cloth of a windmill's sails.
        sails: Option<RampName>;
        /// The colours of its door and spars.
        wood: RampName = "wood".into();
        /// Ivy on its walls.
        ivy: Option<RampName>;
    }

    /// A stretch of ruined wall, or a broken column if it is taller than it is wide.
    pub struct Ruin {
        /// The stone's colours.
        ramp: RampName = "stone".into();
        /// Ivy on it.
        ivy: Option<RampName>;
    }

    /// A well under a little roof.
    pub struct Well {
        /// The stone's colours.
        ramp: RampName = "stone".into();
        /// The colours of its posts.
        wood: RampName = "wood".into();
        /// The roof's colours.
        roof: RampName = "wood".into();
    }

    /// A house with a chimney.
    pub struct Cottage {
        /// The plaster between its timbers. Without it, the walls are of logs.
        plaster: Option<RampName>;
        /// The roof's colours.
        roof: RampName = "wood".into();
        /// The colours of its timbers and door.
        wood: RampName = "wood".into();
        /// The colours of its chimney and footing.
        stone: RampName = "stone".into();
        /// The colours of its windows.
        windows: RampName = "fire".into();
    }

    /// A length of fence, which runs north and south if it is taller than it is wide.
    pub struct Fence {
        /// Its colours.
        wood: RampName = "wood".into();
    }

    /// A tilled plot, seen from above.
    pub struct Field {
        /// The soil's colours.
        soil: RampName = "bark".into();
        /// The crop's colours.
        crop: RampName = "leaf".into();
        /// Whether the crop stands in stalks, as grain does, rather than in heads.
        grain: bool;
    }

    /// Trodden earth or broken paving, seen from above, on which a scene stands.
    pub struct Yard {
        /// Its colours.
        ramp: RampName = "dirt".into();
        /// Whether it is paved with slabs.
        paved: bool;
    }

    /// A sheep, which grazes in every other variant.
    pub struct Sheep {
        /// The fleece's colours.
        wool: RampName = "bone".into();
        /// The colours of its face and legs.
        skin: RampName = "bark".into();
    }

    /// A haystack.
    pub struct Haystack {
        /// Its colours.
        ramp: RampName = "wood".into();
    }

    /// A ridge tent, or a round yurt.
    pub struct Tent {
        /// The cloth's colours.
        cloth: RampName = "bone".into();
        /// The colours of its trim.
        trim: RampName = "wood".into();
        /// Whether it is a yurt.
        round: bool;
    }

    /// A fire in a ring of stones.
    pub struct Campfire {
        /// The flames' colours.
        flame: RampName = "fire".into();
        /// The stones' colours.
        stone: RampName = "stone".into();
        /// The colours of the firewood.
        wood: RampName = "bark".into();
    }

    /// A barrel in even variants, and a crate in odd ones.
    pub struct Stores {
        /// The wood's colours.
        wood: RampName = "wood".into();
        /// The hoops' colours.
        iron: RampName = "stone".into();
    }
}

variants! {
    /// A generator of natural scenery.
    pub enum NatureGenerator by "generator" {
        Rock(Rock) = "rock",
        Spire(Spire) = "spire",
        Vent(Vent) = "vent",
        Conifer(Conifer) = "conifer",
        Broadleaf(Broadleaf) = "broadleaf",
        SparseCanopy(SparseCanopy) = "sparse_canopy",
        DeadTree(DeadTree) = "dead_tree",
        Bush(Bush) = "bush",
        Grass(Grass) = "grass",
        Fern(Fern) = "fern",
        Flowers(Flowers) = "flowers",
        Mushrooms(Mushrooms) = "mushrooms",
        LilyPads(LilyPads) = "lily_pads",
        Cactus(Cactus) = "cactus",
        Log(Log) = "log",
        Bones(Bones) = "bones",
        Tower(Tower) = "tower",
        Ruin(Ruin) = "ruin",
        Well(Well) = "well",
        Cottage(Cottage) = "cottage",
        Fence(Fence) = "fence",
        Field(Field) = "field",
        Yard(Yard) = "yard",
        Sheep(Sheep) = "sheep",
        Haystack(Haystack) = "haystack",
        Tent(Tent) = "tent",
        Campfire(Campfire) = "campfire",
        Stores(Stores) = "stores",
    }
}
