//! One copy of a motif, with its chances settled, before it has a place.

use tigen_data::Cell;
use tigen_data::scenery::Motif;
use tigen_data::stream::Stream;

use super::{Piece, Site, happens};
use crate::Stage;
use crate::geometry::Rect;

/// How many times variants are drawn for a motif whose members stand close together.
const ATTEMPTS: usize = 64;

/// A motif's pieces about the anchor `(0, 0)`. No two of their circles overlap.
pub struct Scene {
    /// The required pieces, then the optional ones that turned up.
    pieces: Vec<Piece>,
    required: usize,
    bounds: Rect,
}

impl Scene {
    /// Picks the members that appear, and a variant of each that leaves room for the others. It fails
    /// only if the required members are so cramped that hardly any variants go together.
    pub fn new(site: &mut Site<'_>, motif: &Motif, chance: &mut Stream) -> Option<Self> {
        (0..ATTEMPTS).find_map(|_| Self::attempt(site, motif, chance))
    }

    fn attempt(site: &mut Site<'_>, motif: &Motif, chance: &mut Stream) -> Option<Self> {
        let (required, optional): (Vec<_>, Vec<_>) = motif.members.iter().partition(|m| m.required);
        let mut pieces = Vec::<Piece>::new();
        for member in required.iter().chain(&optional) {
            let template = site.template(&member.sprite, Stage::Motifs);
            let appears = member.required || happens(member.chance, chance);
            let variants = template.variants(member.at, chance).filter(|_| appears);
            let fitting = variants.filter(|piece| !pieces.iter().any(|other| clash(piece, other)));
            let is_repeat = |new: &Piece| {
                pieces.iter().any(|old| (old.sprite, old.variant) == (new.sprite, new.variant))
            };
            match fitting.min_by_key(is_repeat) {
                None if member.required => return None,
                piece => pieces.extend(piece),
            }
        }
        let bounds = pieces.iter().map(Piece::all_cells).reduce(Rect::union);
        Some(Self {
            pieces,
            required: required.len(),
            bounds: bounds.unwrap_or(Rect::at(Cell::ZERO)),
        })
    }

    /// The cells that it spreads over.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The pieces that must all fit, about an anchor.
    pub fn required(&self, anchor: Cell) -> impl Iterator<Item = Piece> {
        self.pieces.iter().take(self.required).map(move |piece| piece.moved(anchor))
    }

    /// The pieces that fit about an anchor.
    pub fn pieces(&self, anchor: Cell, fits: impl Fn(&Piece) -> bool) -> Vec<Piece> {
        self.pieces.iter().map(|piece| piece.moved(anchor)).filter(fits).collect()
    }
}

fn clash(a: &Piece, b: &Piece) -> bool {
    let are_obstacles = a.is_obstacle() && b.is_obstacle();
    (a.cell, a.layer) == (b.cell, b.layer)
        || are_obstacles && (a.foot - b.foot).as_dvec2().length() < a.radius + b.radius
}
