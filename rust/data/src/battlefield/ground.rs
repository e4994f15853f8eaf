//! The one test of whether a warden's footprint fits the ground.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::{Battlefield, CellMap, distance_to_leg};
use crate::declare::COORDINATE_LIMIT;
use crate::level::{BuildMode, Building};
use crate::{Cell, Point};

/// The least side of a bucket of the index, and the most buckets that one segment may span.
const BUCKET_SIZE: f64 = 32.0;
const LONGEST_SPAN: f64 = 64.0;

/// A battlefield, indexed to say quickly where a round footprint fits.
#[derive(Clone, Debug)]
pub struct Ground {
    field: Arc<Battlefield>,
    footprint: f64,
    bucket_size: f64,
    /// What a footprint centred in each bucket might touch.
    buckets: BTreeMap<[i32; 2], Vec<Capsule>>,
}

/// All points nearer than `reach` to a segment.
#[derive(Clone, Copy, Debug)]
struct Capsule {
    from: Point,
    to: Point,
    reach: f64,
}

impl Ground {
    /// Indexes `field` for footprints of this radius.
    pub fn new(field: Arc<Battlefield>, footprint: f64) -> Self {
        let mut capsules = Vec::new();
        let mut add =
            |from, to, radius: f64| capsules.push(Capsule { from, to, reach: radius + footprint });
        if field.road_width > 0.0 {
            let segments = field.routes.iter().flat_map(|route| route.windows(2));
            segments.for_each(|pair| add(pair[0], pair[1], field.road_width / 2.0));
        }
        field
            .no_build
            .iter()
            .flat_map(|polygon| edges(polygon))
            .for_each(|(from, to)| add(from, to, 0.0));
        field
            .obstacles
            .iter()
            .for_each(|circle| add(circle.position, circle.position, circle.radius));

        let extent =
            |capsule: &Capsule| capsule.from.distance(capsule.to) / LONGEST_SPAN + capsule.reach;
        let bucket_size = capsules.iter().map(extent).fold(BUCKET_SIZE, f64::max);
        let mut buckets = BTreeMap::<_, Vec<_>>::new();
        for capsule in capsules {
            let low =
                ((capsule.from.min(capsule.to) - capsule.reach) / bucket_size).floor().as_ivec2();
            let high =
                ((capsule.from.max(capsule.to) + capsule.reach) / bucket_size).floor().as_ivec2();
            for (x, y) in (low.y..=high.y).flat_map(|y| (low.x..=high.x).map(move |x| (x, y))) {
                let centre = (Point::new(x.into(), y.into()) + 0.5) * bucket_size;
                if capsule.distance_to(centre) < capsule.reach + bucket_size {
                    buckets.entry([x, y]).or_default().push(capsule);
                }
            }
        }
        Self { field, footprint, bucket_size, buckets }
    }

    /// The battlefield.
    pub fn field(&self) -> &Arc<Battlefield> {
        &self.field
    }

    /// Closes or opens a cell, which must be on the battlefield's map if it has one.
    pub fn set_closed(&mut self, cell: Cell, is_closed: bool) {
        if let Some(cells) = &mut Arc::make_mut(&mut self.field).cells {
            let x = cell.x as usize;
            cells.rows[cell.y as usize].replace_range(x..=x, if is_closed { "#" } else { "." });
        }
    }

    /// Where a warden built at this point would stand on an empty map: on the slot or in the grid's
    /// square that holds it, or just there. The building's footprint must be this ground's.
    pub fn site(&self, building: &Building, position: Point) -> Option<Point> {
        let slots = &self.field.build_slots;
        if !slots.is_empty() {
            let away = |slot: &&Point| slot.distance_squared(position);
            let nearest = slots.iter().min_by(|a, b| away(a).total_cmp(&away(b)));
            return nearest.filter(|slot| slot.distance(position) <= self.footprint).copied();
        }
        let site = match building.mode {
            BuildMode::Grid => ((position / building.grid_size).floor() + 0.5) * building.grid_size,
            BuildMode::Free | BuildMode::Slots => position,
        };
        // No warden stands farther from the origin than a file can say.
        (site.abs().max_element() <= COORDINATE_LIMIT && self.is_clear(site)).then_some(site)
    }

    /// Whether a footprint centred here is on the map and clear of roads, closed cells, obstacles
    /// and no-build polygons. Touching one is allowed.
    pub fn is_clear(&self, centre: Point) -> bool {
        let bucket = (centre / self.bucket_size).floor().as_ivec2().to_array();
        let near = self.buckets.get(&bucket).map_or(&[][..], Vec::as_slice);
        centre.is_finite()
            && self.field.cells.as_ref().is_none_or(|cells| self.fits_cells(cells, centre))
            && near.iter().all(|capsule| capsule.distance_to(centre) >= capsule.reach)
            && !self.field.no_build.iter().any(|polygon| contains(polygon, centre))
    }

    fn fits_cells(&self, cells: &CellMap, centre: Point) -> bool {
        let size = f64::from(cells.cell_size);
        let (centre, radius) = (centre / size, self.footprint / size);
        let (low, high) = ((centre - radius).floor(), (centre + radius).ceil());
        let width = cells.rows.first().map_or(0, String::len);
        if low.min_element() < 0.0 || high.x > width as f64 || high.y > cells.rows.len() as f64 {
            return false;
        }
        (low.y as usize..high.y as usize).all(|y| {
            (low.x as usize..high.x as usize).all(|x| {
                let corner = Point::new(x as f64, y as f64);
                cells.rows[y].as_bytes()[x] == b'.'
                    || centre.clamp(corner, corner + 1.0).distance(centre) >= radius
            })
        })
    }
}

impl Capsule {
    fn distance_to(&self, point: Point) -> f64 {
        distance_to_leg(point, self.from, self.to)
    }
}

fn edges(polygon: &[Point]) -> impl Iterator<Item = (Point, Point)> {
    polygon.iter().copied().zip(polygon.iter().copied().cycle().skip(1))
}

/// The even-odd rule, as Godot's `Geometry2D.is_point_in_polygon` has it.
fn contains(polygon: &[Point], point: Point) -> bool {
    let crosses = |(a, b): &(Point, Point)| {
        (a.y > point.y) != (b.y > point.y)
            && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
    };
    edges(polygon).filter(crosses).count() % 2 == 1
}
