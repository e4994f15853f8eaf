//! What a tile's outline depends on: its neighbours, and where the outline crosses its sides.
//!
//! A surface's edge runs inside its own cells. A corner of a tile is *full* when all four cells
//! around it hold the surface. The edge crosses each side that has one full corner, at one of four
//! *levels* of inset, and the two tiles that share the side agree on the level. A side that joins
//! two cells but has no full corner is a *link*: the surface is one cell wide there.

use tigen_level::NEIGHBORS;

/// The state of a side that nothing has moved. Godot's brush paints only with these.
pub(crate) const USUAL: u8 = 1;
/// A link that lies nearer to the corner before it, going clockwise.
pub(crate) const LINK_BEFORE: u8 = 0;
/// A link that lies nearer to the corner after it.
pub(crate) const LINK_AFTER: u8 = 2;
/// A link that is crossed at a slant, and so is wider.
pub(crate) const LINK_SLANTED: u8 = 3;
/// A link from the road to a decorative path, which is as wide as that.
pub(crate) const LINK_TO_TRAIL: u8 = 4;

/// One bit for each of [`NEIGHBORS`], where a corner's is set only if the corner is full.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Mask(pub u8);

/// What passes through one side of a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    /// Nothing: the neighbour is outside the surface.
    Open,
    /// The surface, from corner to corner.
    Full,
    /// The edge. It says whether the full corner is the one after the side, going clockwise.
    Crossed(bool),
    /// A strip with an edge on each hand.
    Link,
}

/// The outline of one tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Form {
    pub mask: Mask,
    /// The level of each crossed side and the state of each link, clockwise from the right.
    pub sides: [u8; 4],
}

/// How much of a surface bends to follow a curve. Each step costs more tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Bending {
    None,
    Edges,
    EdgesAndLinks,
}

impl Mask {
    pub const FULL: Self = Self(u8::MAX);

    /// Drops the corners that are not full.
    pub fn of_neighbors(bits: u8) -> Self {
        Self(bits & (0x55 | bits.rotate_left(1) & bits.rotate_right(1)))
    }

    /// All 47.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).map(Self).filter(|mask| Self::of_neighbors(mask.0) == *mask)
    }

    pub fn has(self, neighbor: usize) -> bool {
        self.0 >> (neighbor % 8) & 1 == 1
    }

    pub fn full_corners(self) -> u32 {
        (self.0 & 0xaa).count_ones()
    }

    pub fn side(self, side: usize) -> Side {
        match (self.has(2 * side + 7), self.has(2 * side), self.has(2 * side + 1)) {
            (_, false, _) => Side::Open,
            (true, _, true) => Side::Full,
            (false, _, false) => Side::Link,
            (_, _, after) => Side::Crossed(after),
        }
    }

    pub fn links(self) -> impl Iterator<Item = usize> {
        (0..4).filter(move |&side| self.side(side) == Side::Link)
    }

    /// Whether its sides can be moved to follow a curve.
    pub fn bends(self, bending: Bending) -> bool {
        match bending {
            Bending::None => false,
            Bending::Edges => self.is_simple() && self.full_corners() > 0,
            Bending::EdgesAndLinks => self.is_simple(),
        }
    }

    /// Whether just one edge, or one strip, passes through.
    pub fn is_simple(self) -> bool {
        let (before, after) = (self.0.rotate_left(1), self.0.rotate_right(1));
        (self.0 & 0x55 & !(before & after)).count_ones() == 2
    }

    /// Which way a strip turns behind `side`: 1 towards the side after it, -1 towards the one before.
    pub fn turn(self, side: usize) -> i32 {
        i32::from(self.has(2 * side + 2)) - i32::from(self.has(2 * side + 6))
    }

    /// The states that following a curve can give a side.
    fn states(self, side: usize) -> &'static [u8] {
        match (self.side(side), self.full_corners(), self.turn(side)) {
            (Side::Crossed(_), 1, _) => &[1, 2, 3],
            (Side::Crossed(_), 2, _) => &[0, 1, 2, 3],
            (Side::Crossed(_), ..) => &[0, 1],
            (Side::Link, _, 0) => &[LINK_BEFORE, USUAL, LINK_AFTER],
            (Side::Link, _, 1) => &[USUAL, LINK_AFTER, LINK_SLANTED],
            (Side::Link, ..) => &[LINK_BEFORE, USUAL, LINK_SLANTED],
            _ => &[USUAL],
        }
    }
}

impl Form {
    /// The form that nothing has moved.
    pub fn usual(mask: Mask) -> Self {
        Self { mask, sides: [USUAL; 4] }
    }

    /// Every form that laying can ask of a surface, in order.
    pub fn all(bending: Bending, joins_trails: bool) -> Vec<Self> {
        let mut forms = Vec::new();
        for mask in Mask::all() {
            let mut partial = vec![Self::usual(mask)];
            for side in 0..4 {
                let bends = if mask.bends(bending) { mask.states(side) } else { &[USUAL] };
                let join = (joins_trails && mask.side(side) == Side::Link).then_some(LINK_TO_TRAIL);
                let with_each = |form: Self| {
                    bends.iter().copied().chain(join).map(move |state| {
                        let mut form = form;
                        form.sides[side] = state;
                        form
                    })
                };
                partial = partial.into_iter().flat_map(with_each).collect();
            }
            forms.extend(partial.into_iter().filter(|form| form.can_occur()));
        }
        forms
    }

    /// A straight edge never climbs all the levels within one tile, nor stays at the last.
    fn can_occur(self) -> bool {
        let at = |level| self.sides.iter().filter(|&&state| state == level).count();
        self.mask.full_corners() != 2 || at(3) == 0 || at(3) + at(0) == 1
    }
}

/// The step to the neighbour beyond a side.
pub(crate) fn outward(side: usize) -> glam::IVec2 {
    NEIGHBORS[2 * side % 8]
}
