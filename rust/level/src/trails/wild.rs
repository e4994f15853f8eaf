//! The footpaths that a biome lays by itself, between motifs, roads and the map's edges.

use std::f64::consts::PI;

use rand::RngExt;
use tigen_data::scenery::TrailStyle;
use tigen_data::stream::{Stream, stream};
use tigen_data::{Cell, Point};

use super::country::{Country, Port};
use super::router::{Gait, Manners, Router};
use super::{Trail, USUAL_WIDTH, waypoints};
use crate::geometry::Rect;
use crate::mask::SIDES;
use crate::noise::Noise;
use crate::scenery::{Site, count_for};

/// The least and the most cells between a path's ends. With a most, time grows only with area.
const SHORTEST: i32 = 12;
const LONGEST: i32 = 48;

/// How many pairs of ends are drawn, and how many of them routed, for each path that is wanted.
const DRAWS: u32 = 400;
const SEARCHES: u32 = 8;

/// How hard the router tries, before other ends are drawn. See [`Router::patience`].
const PATIENCE: u32 = 6;

/// Something that a path can end at, seen from a cell of it along a step.
#[derive(Clone, Copy)]
struct End {
    kind: EndKind,
    origin: Cell,
    step: Cell,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum EndKind {
    Motif,
    Road,
    Edge,
}

struct Layer<'a> {
    site: &'a Site<'a>,
    country: Country,
    chance: Stream,
}

pub fn lay(site: &Site<'_>) -> Vec<Trail> {
    let mut chance = stream(site.level.seed, "trails");
    let wanted = count_for(site.level.size(), site.biome.trails, &mut chance);
    let mut trails = Vec::new();
    if wanted == 0 {
        return trails;
    }
    let country = Country::new(site, USUAL_WIDTH, &[]);
    let mut layer = Layer { site, country, chance };
    let mut searches = SEARCHES * wanted + 2 * SEARCHES;
    for _ in 0..DRAWS * wanted {
        let Some((from, to)) = layer.pick_ends() else { continue };
        let Some((from, to)) = layer.port(from).zip(layer.port(to)) else { continue };
        if let Some(trail) = layer.route(from, to) {
            layer.country.add(&trail);
            trails.push(trail);
        }
        searches -= 1;
        if searches == 0 || trails.len() == wanted as usize {
            break;
        }
    }
    trails
}

impl Layer<'_> {
    /// Two ends that are a fair way apart, and do not have their backs to each other.
    fn pick_ends(&mut self) -> Option<(End, End)> {
        let size = self.site.level.size();
        let anywhere =
            Cell::new(self.chance.random_range(0..size.x), self.chance.random_range(0..size.y));
        let from =
            if self.chance.random_bool(0.55) { self.at_motif()? } else { self.cast(anywhere)? };
        let offset = Cell::from([(); 2].map(|()| self.chance.random_range(-LONGEST..=LONGEST)));
        let to = if self.chance.random_bool(0.3) {
            self.at_motif()?
        } else {
            self.cast(from.origin + offset)?
        };

        let way = to.origin - from.origin;
        let distance = way.abs().max_element();
        let face = way.dot(from.step) > distance / 3 && way.dot(to.step) < -distance / 3;
        ((SHORTEST..=LONGEST).contains(&distance) && face).then_some((from, to))
    }

    fn any_step(&mut self) -> Cell {
        SIDES[self.chance.random_range(0..SIDES.len())].1
    }

    /// A side of the largest member of any motif.
    fn at_motif(&mut self) -> Option<End> {
        let motifs = &self.site.level.motifs;
        let motif = motifs.get(self.chance.random_range(0..motifs.len().max(1)))?;
        let members =
            self.site.pieces()[motif.props.clone()].iter().map(|piece| piece.ground_cells());
        let Rect { min, max } = members.max_by_key(|cells| cells.size().element_product())?;
        let origin = Cell::new(
            self.chance.random_range(min.x..=max.x),
            self.chance.random_range(min.y..=max.y),
        );
        Some(End { kind: EndKind::Motif, origin, step: self.any_step() })
    }

    /// The road or edge that lies a short way from a cell in some direction.
    fn cast(&mut self, cell: Cell) -> Option<End> {
        let (map, step) = (Rect::of_size(self.site.level.size()), self.any_step());
        let hit = (0..LONGEST).map(|back| cell - step * back).find_map(|origin| {
            let is_road = self.site.road.contains(origin);
            let kind = if is_road { EndKind::Road } else { EndKind::Edge };
            (is_road || !map.contains(origin - step)).then_some(End { kind, origin, step })
        });
        hit.filter(|_| map.contains(cell))
    }

    /// The port of an end.
    fn port(&self, end: End) -> Option<Port> {
        let (origin, country) = (end.origin, &self.country);
        let is_right = match end.kind {
            EndKind::Motif => country.walls.contains(origin),
            EndKind::Road => self.site.road.contains(origin),
            EndKind::Edge => !self.site.level.blocked.get(origin)?,
        };
        let depth = if end.kind == EndKind::Motif { SHORTEST } else { 1 };
        let tip = (0..depth)
            .map(|out| origin + end.step * out)
            .find(|&at| !country.walls.contains(at))?;
        let is_bare = end.kind == EndKind::Road
            || !country.is_taken(tip) && !country.is_taken(tip - end.step);
        let is_inland = end.kind == EndKind::Edge || country.is_inland(tip);
        country.port(tip, end.step).filter(|_| is_right && is_bare && is_inland)
    }

    fn route(&mut self, from: Port, to: Port) -> Option<Trail> {
        let line = meander(from.mouth.into(), to.mouth.into(), &mut self.chance);
        let waypoints = waypoints::along(&self.country, TrailStyle::Footpath, &line, [from, to]);
        let (country, gait) = (&self.country, Gait::of(TrailStyle::Footpath));
        let router = Router { country, gait, manners: Manners::Strict, patience: PATIENCE };
        router.route(from, &waypoints, to)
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
