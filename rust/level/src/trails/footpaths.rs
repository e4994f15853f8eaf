//! The footpaths that a biome lays by itself, between motifs, roads and the map's edges.

use std::f64::consts::PI;

use rand::RngExt;
use rand::seq::IndexedRandom;
use tigen_data::scenery::TrailStyle;
use tigen_data::stream::{Stream, stream};
use tigen_data::{Cell, Point};

use super::country::{Country, Port};
use super::gait::{Gait, Manners};
use super::router::Router;
use super::{Trail, USUAL_WIDTH, waypoints};
use crate::PlacedMotif;
use crate::geometry::Rect;
use crate::mask::SIDES;
use crate::noise::Noise;
use crate::scenery::{Site, count_for};

/// The least and the most cells between a path's ends. With a most, time grows only with area.
const SHORTEST: i32 = 8;
const LONGEST: i32 = 44;

/// How many pairs of ends are drawn, and how many of them routed, for each path that is wanted.
const DRAWS: usize = 120;
const SEARCHES: usize = 5;

/// How hard the router tries, before other ends are drawn. See [`Router::patience`].
const PATIENCE: u32 = 6;

struct Walker<'a> {
    site: &'a Site<'a>,
    country: Country,
    chance: Stream,
}

pub fn lay(site: &Site<'_>) -> Vec<Trail> {
    let mut chance = stream(site.level.seed, "trails");
    let wanted = count_for(site.level.size(), site.biome.trails, &mut chance) as usize;
    if wanted == 0 {
        return Vec::new();
    }
    let mut walker = Walker { site, country: Country::new(site, USUAL_WIDTH, &[]), chance };
    // Each motif gets a path before any runs from nowhere in particular.
    let homes = site.level.motifs.iter().map(Some).chain(std::iter::repeat_n(None, wanted + 2));
    homes.filter_map(|home| walker.lay_from(home)).take(wanted).collect()
}

impl Walker<'_> {
    fn lay_from(&mut self, home: Option<&PlacedMotif>) -> Option<Trail> {
        let mut searches = 0..SEARCHES;
        for _ in 0..DRAWS {
            let Some((from, to)) = self.pick_ends(home) else { continue };
            searches.next()?;
            if let Some(trail) = self.route(from, to) {
                self.country.add(&trail);
                return Some(trail);
            }
        }
        None
    }

    /// Two ports that are a fair way apart and face each other.
    fn pick_ends(&mut self, home: Option<&PlacedMotif>) -> Option<(Port, Port)> {
        let from = match home {
            Some(motif) => self.beside(motif)?,
            None => {
                let anywhere =
                    self.site.level.size().to_array().map(|side| self.chance.random_range(0..side));
                self.cast(anywhere.into())?
            }
        };
        let to = match self.site.level.motifs.choose(&mut self.chance) {
            Some(motif) if self.chance.random_bool(0.3) => self.beside(motif)?,
            _ => {
                let ahead = self.chance.random_range(SHORTEST / 2..LONGEST / 2);
                let aside = self.chance.random_range(-LONGEST / 2..=LONGEST / 2);
                self.cast(from.mouth + from.step * ahead + from.step.perp() * aside)?
            }
        };
        let way = to.mouth - from.mouth;
        let distance = way.abs().max_element();
        let face = way.dot(from.step) > distance / 3 && way.dot(to.step) < -distance / 3;
        ((SHORTEST..=LONGEST).contains(&distance) && face).then_some((from, to))
    }

    /// A port just outside the largest member of a motif.
    fn beside(&mut self, motif: &PlacedMotif) -> Option<Port> {
        let members =
            self.site.pieces()[motif.props.clone()].iter().map(|piece| piece.ground_cells());
        let Rect { min, max } = members.max_by_key(|cells| cells.size().element_product())?;
        let inside = Cell::from([0, 1].map(|axis| self.chance.random_range(min[axis]..=max[axis])));
        let (step, country) = (self.any_step(), &self.country);
        let tip = (0..LONGEST / 3)
            .map(|out| inside + step * out)
            .find(|&at| !country.walls.contains(at))?;
        country.is_open(tip).then(|| country.port(tip, step))?
    }

    /// A port on the road, path or edge that lies some way from a cell. Where the map is so empty
    /// that there is none, the path just fades out at the cell.
    fn cast(&mut self, cell: Cell) -> Option<Port> {
        let (step, country) = (self.any_step(), &self.country);
        let map = Rect::of_size(self.site.level.size());
        let is_way = |at: Cell| country.is_taken(at) && !self.site.water.contains(at);
        let mut behind = (0..LONGEST).map(|back| cell - step * back);
        let tip = behind.find(|&at| is_way(at) || !map.contains(at - step));
        let is_remote = || !self.site.road.touches(Rect::at(cell).grown(LONGEST));
        country.is_open(cell).then(|| country.port(tip.or(is_remote().then_some(cell))?, step))?
    }

    fn any_step(&mut self) -> Cell {
        SIDES[self.chance.random_range(0..SIDES.len())].1
    }

    fn route(&mut self, from: Port, to: Port) -> Option<Trail> {
        let (country, style) = (&self.country, TrailStyle::Footpath);
        let line = meander(from.mouth.into(), to.mouth.into(), &mut self.chance);
        let (gait, manners) = (Gait::of(style), Manners::Strict);
        let router = Router { country, gait, manners, patience: PATIENCE, insists: false };
        router.route(from, &waypoints::along(country, style, &line, [from, to]), to)
    }
}

/// A line between two points that wanders as a walker does.
fn meander(from: Point, to: Point, chance: &mut Stream) -> Vec<Point> {
    const PIECES: u32 = 16;
    let (noise, length) = (Noise::new(chance, 14.0), from.distance(to));
    let point = |piece| {
        let t = f64::from(piece) / f64::from(PIECES);
        from.lerp(to, t) + (to - from).perp() * 0.16 * libm::sin(PI * t) * noise.along(t * length)
    };
    (0..=PIECES).map(point).collect()
}
