//! The fourth stage: woods, groves, outcrops and ridges.

use std::f64::consts::TAU;

use rand::RngExt;
use tigen_data::Point;
use tigen_data::scenery::{Formation, FormationShape, Near};
use tigen_data::stream::{Stream, stream};

use crate::Stage;
use crate::geometry::Rect;
use crate::noise::{Noise, interpolated};
use crate::region::Region;
use crate::scenery::{Site, count_for, happens};

/// The share of a formation's density that it has outside its outline, then in each ring inwards.
const THINNING: [f64; 4] = [0.05, 0.6, 0.85, 1.0];

/// The chance of a fringe plant in a cell of a formation's rim.
const FRINGE: f64 = 0.2;

/// The width in pixels up to which a sprite can stand in every cell without looking heaped up.
const NARROW: f64 = 24.0;

/// How many cells from what it is `near` the middle of a cluster may be.
const NEARNESS: u32 = 4;

/// How many places are tried for a cluster or a clearing before it settles for a crowded one.
const ATTEMPTS: usize = 8;

pub fn build(site: &mut Site<'_>) {
    let clearings = leave_clearings(site);
    let open = (roadside(site) | &clearings | &site.water | &site.kept_clear).inverse();
    let mut fringes = Vec::new();
    for (id, mut chance) in site.streams("formation", &site.biome.formations) {
        let formation = &site.registry[id];
        let mut habitat = site.lying_on(&formation.on);
        habitat = match formation.near {
            Near::Road => habitat - &site.verge - &clearings,
            _ => habitat & &open,
        };
        let area = outline(site, formation, &habitat, &mut chance) & &habitat;
        plant(site, formation, &area, &habitat, &clearings, &mut chance);
        fringes.push((formation, area, chance));
    }

    // Last, so that no fringe ends up under the obstacles of a later formation.
    for (formation, area, mut chance) in fringes {
        let fringe = site.assortment(&formation.fringe, Stage::Formations);
        let thickness = FRINGE * site.settings.formations.min(1.0);
        for cell in (area.grown(1) - &area.shrunk(1)).cells() {
            if happens(thickness, &mut chance)
                && let Some(piece) = fringe.piece(cell, &mut chance)
            {
                site.try_add(piece);
            }
        }
    }
}

/// The verge, widened here and there so that woods do not stop along a ruled line.
fn roadside(site: &Site<'_>) -> Region {
    let noise = Noise::new(&mut stream(site.level.seed, "roadside"), 9.0);
    let widths = interpolated(site.level.size(), 4, |point| noise.at(point));
    [(1, -0.3), (2, 0.0), (4, 0.3)].into_iter().fold(site.verge.clone(), |all, (width, least)| {
        all | &(Region::of(&widths, |&value| value > least) & &site.verge.grown_round(width))
    })
}

/// Picks the clearings. They do not depend on the motifs, which may therefore move no formation.
fn leave_clearings(site: &mut Site<'_>) -> Region {
    let (size, radius) = (site.level.size(), site.biome.clearing_size / 2);
    let mut chance = stream(site.level.seed, "clearings");
    let unfit = site.verge.clone() | &site.water | &site.kept_clear | &Region::rim(size, 2);
    let roomiest = [radius, radius / 2].map(|reach| unfit.grown_round(reach).inverse());
    let places = roomiest[usize::from(roomiest[0].count() == 0)].sampler();

    let mut clearings = Region::empty(size);
    for _ in 0..count_for(size, site.biome.clearings, &mut chance) {
        let mut tries = (0..ATTEMPTS).filter_map(|_| places.pick(&mut chance));
        if let Some(middle) =
            tries.find(|&at| !clearings.touches(Rect::at(at).grown(2 * radius as i32)))
        {
            clearings.fill_disc(middle.as_dvec2() + 0.5, f64::from(radius) + 0.5);
            site.clearings.push(middle);
        }
    }
    clearings
}

/// The cells that all of a formation's clusters spread over.
fn outline(
    site: &Site<'_>,
    formation: &Formation,
    habitat: &Region,
    chance: &mut Stream,
) -> Region {
    let places = site.near(formation.near, NEARNESS, true) & habitat;
    if formation.shape == FormationShape::Fill {
        return places;
    }
    let size = site.level.size();
    let places = places.sampler();
    let mut area = Region::empty(size);
    for _ in 0..count_for(size, formation.count * site.settings.formations, chance) {
        let width = chance.random_range(formation.size[0]..=formation.size[1]);
        let crowding = |&middle: &_| {
            let around = Rect::at(middle).grown(width as i32 / 3 + 1);
            let is_taken = area.touches(around) || site.solid.touches(around);
            2 * u8::from(is_taken) + u8::from(site.verge.touches(around))
        };
        let tries = (0..ATTEMPTS).filter_map(|_| places.pick(chance));
        let Some(middle) = tries.min_by_key(crowding) else { break };
        match formation.shape {
            FormationShape::Ridge => add_ridge(&mut area, middle.as_dvec2() + 0.5, width, chance),
            _ => add_clump(&mut area, middle.as_dvec2() + 0.5, width, chance),
        }
    }
    area
}

fn add_clump(area: &mut Region, middle: Point, width: f64, chance: &mut Stream) {
    area.fill_disc(middle, (width * 0.33).max(0.5));
    for _ in 0..4 {
        let radius = width * chance.random_range(0.16..0.3);
        let direction = Point::from_angle(chance.random_range(0.0..TAU));
        area.fill_disc(middle + direction * (width * 0.55 - radius), radius);
    }
}

fn add_ridge(area: &mut Region, middle: Point, length: f64, chance: &mut Stream) {
    let direction = Point::from_angle(chance.random_range(0.0..TAU));
    let wander = Noise::new(chance, length * 0.6);
    for step in 0..=length as u32 {
        let along = f64::from(step) - length / 2.0;
        let taper = 1.0 - (2.0 * along / length).abs();
        let point =
            middle + direction * along + direction.perp() * wander.along(along) * length * 0.13;
        area.fill_disc(point, 0.8 + 0.8 * taper);
    }
}

/// Stands a formation's members in its area, from the heart outwards.
fn plant(
    site: &mut Site<'_>,
    formation: &Formation,
    area: &Region,
    habitat: &Region,
    clearings: &Region,
    chance: &mut Stream,
) {
    let members = site.assortment(&formation.members, Stage::Formations);
    let (density, heart) = match formation.shape {
        FormationShape::Fill => (formation.density * site.settings.formations, area.shrunk(2)),
        FormationShape::Clump => (formation.density, area.shrunk(2)),
        // A ridge is all rim, and would fall apart if that were thin.
        FormationShape::Ridge => (formation.density, area.clone()),
    };
    let rings = [area.grown_round(2) & habitat, area.clone(), area.shrunk(1) | &heart, heart];
    let mut planted = Region::empty(area.size());
    for (ring, share) in rings.into_iter().zip(THINNING).rev() {
        for cell in (ring.clone() - &planted).cells() {
            let drawn = f64::from(chance.random::<f32>());
            if drawn < density * share
                && let Some(piece) = members.piece(cell, chance)
            {
                let room = (NARROW / f64::from(piece.picture.size().x)).min(1.0);
                if drawn < density * share * room * room
                    && !clearings.touches(piece.picture_cells())
                {
                    site.try_add(piece);
                }
            }
        }
        planted = ring;
    }
}
