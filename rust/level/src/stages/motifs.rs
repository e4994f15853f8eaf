//! The sixth stage: composed scenes.
//!
//! A motif moves nothing. It takes away the small things that would show through it, and a pinned
//! one takes away the obstacles in its way too.

use rand::RngExt;
use rand::seq::IndexedRandom;
use tigen_data::level::PinnedMotif;
use tigen_data::scenery::{Motif, Near};
use tigen_data::stream::{Stream, stream};
use tigen_data::{Cell, Id};

use crate::geometry::Rect;
use crate::region::{Region, Sampler};
use crate::scenery::{Piece, Scene, Site, count_for, round_by_chance};
use crate::{GenerateError, PlacedMotif};

/// How many cells from what it is `near` the edge of a motif may be.
const NEARNESS: u32 = 2;

/// How many anchors are tried at random, and how many of those that fit are compared.
const ATTEMPTS: usize = 300;
const COMPARED: usize = 20;

/// The most open cells round a motif, and the most distance from others and from the map's edge,
/// that make one anchor better than another.
const AMPLE_ROOM: i32 = 3;
const AMPLE_SEPARATION: i32 = 30;
const AMPLE_INLAND: i32 = 10;

/// How many of the latest motifs a new one keeps its distance from. With a most, time grows only
/// with area.
const REMEMBERED: usize = 128;

/// The map as motifs find it.
struct Stand {
    /// The cells that the pictures of formations' obstacles hide.
    thickets: Region,
    /// The cells that motifs' pictures hide.
    composed: Region,
    /// The rectangles round whole motifs.
    claimed: Region,
}

pub fn build(site: &mut Site<'_>) -> Result<(), GenerateError> {
    let empty = Region::empty(site.level.size());
    let mut stand = Stand { thickets: empty.clone(), composed: empty.clone(), claimed: empty };
    for (index, pin) in site.settings.pinned.iter().enumerate() {
        let setting = format!("scenery.pinned.{index}.at");
        let mut chance = stream(site.level.seed, &setting);
        stand.pin(site, pin, &mut chance).map_err(|reason| GenerateError::at(setting, reason))?;
    }
    if !site.settings.pinned.is_empty() {
        site.remove(|piece| piece.is_obstacle() && stand.composed.touches(piece.all_cells()));
    }
    for obstacle in site.pieces().iter().filter(|piece| piece.is_obstacle()) {
        stand.thickets.fill(obstacle.picture_cells());
    }
    for (id, mut chance) in site.streams("motif", &site.biome.motifs) {
        stand.scatter(site, id, &mut chance);
    }
    site.remove(|piece| !piece.is_obstacle() && stand.composed.touches(piece.all_cells()));
    Ok(())
}

impl Stand {
    fn pin(
        &mut self,
        site: &mut Site<'_>,
        pin: &PinnedMotif,
        chance: &mut Stream,
    ) -> Result<(), String> {
        let scene = Scene::new(site, &site.registry[&pin.motif], chance).ok_or_else(|| {
            format!("the required members of the motif {:?} stand on each other", pin.motif)
        })?;
        let objection = |site: &Site<'_>, piece: &Piece| {
            let is_crowded = self.composed.touches(piece.all_cells());
            site.objection(piece).or(is_crowded.then_some("overlap an earlier pinned motif"))
        };
        let objection_at =
            |anchor| scene.required(anchor).find_map(|piece| objection(site, &piece));
        if let Some(objection) = objection_at(pin.at) {
            let anchors = Rect::of_size(site.level.size()).cells();
            let nearest = anchors
                .filter(|&anchor| objection_at(anchor).is_none())
                .min_by_key(|anchor| anchor.distance_squared(pin.at))
                .map_or("it fits nowhere on this map".into(), |at| {
                    format!("the nearest cell that fits is {at}")
                });
            return Err(format!(
                "at {} the motif {:?} would {objection}; {nearest}",
                pin.at, pin.motif
            ));
        }
        let pieces = scene.pieces(pin.at, |piece| objection(site, piece).is_none());
        self.place(site, &pin.motif, pin.at, pieces);
        Ok(())
    }

    /// Places as many of a motif as the level is to have, counting those that it has already.
    fn scatter(&mut self, site: &mut Site<'_>, id: &Id<Motif>, chance: &mut Stream) {
        let motif = &site.registry[id];
        let count = f64::from(chance.random_range(motif.count[0]..=motif.count[1]));
        let wanted = match count * site.settings.motifs {
            count if motif.by_area => count_for(site.level.size(), count, chance),
            count => round_by_chance(count, chance),
        } as usize;
        let placed = site.level.motifs.iter().filter(|placed| placed.id == *id).count();

        let mut near = motif.near;
        let mut anchors = None;
        let mut left = wanted.saturating_sub(placed);
        while left > 0 {
            let Some(scene) = Scene::new(site, motif, chance) else { return };
            let anchors_near = anchors.get_or_insert_with(|| {
                let reach = scene.bounds().size().max_element() as u32 / 2 + NEARNESS;
                (site.near(near, reach, true) - &site.road).sampler()
            });
            if let Some(anchor) = self.best_anchor(site, &scene, anchors_near, near, chance) {
                let pieces = scene.pieces(anchor, |piece| self.admits(site, piece));
                self.place(site, id, anchor, pieces);
                left -= 1;
            } else if matches!(near, Near::Anywhere | Near::Water) {
                return;
            } else {
                // Better elsewhere than missing, unless it makes no sense away from water.
                (near, anchors) = (Near::Anywhere, None);
            }
        }
    }

    fn best_anchor(
        &self,
        site: &Site<'_>,
        scene: &Scene,
        sampler: &Sampler,
        near: Near,
        chance: &mut Stream,
    ) -> Option<Cell> {
        let anchors = &sampler.region;
        let fits = |&anchor: &Cell| {
            anchors.contains(anchor)
                && !self.claimed.touches(scene.bounds().moved(anchor))
                && scene.required(anchor).all(|piece| self.admits(site, &piece))
        };
        let middle = (scene.bounds().min + scene.bounds().max) / 2;
        let clearings = site.clearings.sample(chance, COMPARED / 2).map(|&at| at - middle);
        let others = (0..ATTEMPTS).filter_map(|_| sampler.pick(chance));
        let compared =
            clearings.collect::<Vec<_>>().into_iter().chain(others).filter(fits).take(COMPARED);
        let appeal = |&anchor: &Cell| self.appeal(site, scene.bounds().moved(anchor), near);
        compared.max_by_key(appeal).or_else(|| anchors.cells().filter(fits).max_by_key(appeal))
    }

    fn admits(&self, site: &Site<'_>, piece: &Piece) -> bool {
        let cells = piece.all_cells();
        !self.thickets.touches(piece.ground_cells())
            && !self.composed.touches(cells)
            && Rect::of_size(site.level.size()).holds(cells)
            && site.admits(piece)
    }

    /// How well a motif would show within these bounds: in the open, inland and away from others.
    fn appeal(&self, site: &Site<'_>, bounds: Rect, near: Near) -> i32 {
        let is_open = |border: &i32| {
            let around = bounds.grown(*border);
            let is_wet = near != Near::Water && site.water.touches(around);
            !(is_wet || self.thickets.touches(around) || site.road.touches(around))
        };
        let room = (0..=AMPLE_ROOM).take_while(is_open).count() as i32;
        let middle = (bounds.min + bounds.max) / 2;
        let separation = site
            .level
            .motifs
            .iter()
            .rev()
            .take(REMEMBERED)
            .map(|other| (other.anchor - middle).abs().max_element());
        let inland =
            bounds.min.min(site.level.size() - 1 - bounds.max).min_element().min(AMPLE_INLAND);
        let inland = if near == Near::Border { -inland } else { inland };
        8 * room + separation.fold(AMPLE_SEPARATION, i32::min) + 2 * inland
    }

    fn place(&mut self, site: &mut Site<'_>, id: &Id<Motif>, anchor: Cell, pieces: Vec<Piece>) {
        let first = site.pieces().len();
        let bounds = pieces.iter().map(Piece::all_cells).fold(Rect::at(anchor), Rect::union);
        self.claimed.fill(bounds.grown(1));
        for piece in pieces {
            self.composed.fill(piece.all_cells());
            site.add(piece);
        }
        let props = first..site.pieces().len();
        site.level.motifs.push(PlacedMotif { id: id.clone(), anchor, props });
    }
}
