//! Where one could build on a map, and how much road each place sees.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use serde::Serialize;
use tigen_data::Point;
use tigen_data::battle::{Tier, Warden};

use super::atlas::Atlas;
use crate::track::Track;
use crate::units::{STEPS_PER_UNIT, Steps};
use crate::{Briefing, Game, Refusal};

/// The level units between candidates along a route, and the grid on which they are made distinct.
const STEP: f64 = 40.0;
const GRID: f64 = 20.0;

/// The most steps along all routes together. Where there would be more, they are longer.
const STEP_LIMIT: Steps = 4000;

/// How many positions, each a little further from a route, are tried for one that is clear. They
/// reach past the widest road that is made of cells.
const RETREATS: u32 = 40;

/// How many ranges apart kill zones are.
const ZONE_SPACING: f64 = 2.5;

/// What bots know of a map. It depends on no seed, so all runs on the map share one.
#[derive(Debug)]
pub struct Survey {
    /// The range by which sites are scored and zones spaced: that of the cheapest warden that attacks.
    pub range: f64,
    /// The candidate sites, best first.
    pub sites: Vec<Site>,
    /// The kill zones, best first.
    pub zones: Vec<Zone>,
    /// Each route's road, then each one's flight route.
    pub(super) tracks: Vec<Track>,
    atlas: OnceLock<Atlas>,
}

/// A place where a warden can be built.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Site {
    /// Where it is.
    pub position: Point,
    /// The length of road in range, summed over all routes.
    pub score: f64,
}

/// A cluster of sites.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Zone {
    /// The position of its best site.
    pub centre: Point,
    /// The sites that are nearer to it than to any other, as indices: those within range of the
    /// centre, best first, and then the rest.
    pub sites: Vec<usize>,
}

impl Survey {
    /// The score that a site would have at any position.
    pub fn score(&self, position: Point) -> f64 {
        coverage(self.roads(), position, self.range)
    }

    /// Surveys a game in which nothing is built yet.
    pub fn new(game: &dyn Game) -> Self {
        let briefing = game.briefing();
        let field = &briefing.battlefield;
        let flights = (0..field.routes.len()).map(|route| Track::new(&field.flight_route(route)));
        let tracks = field.routes.iter().map(|road| Track::new(road)).chain(flights).collect();
        let range = scoring_range(briefing);

        let mut survey =
            Self { range, sites: Vec::new(), zones: Vec::new(), tracks, atlas: OnceLock::new() };
        let scored = |position| Site { position, score: coverage(survey.roads(), position, range) };
        survey.sites = candidates(game, survey.roads(), &[0.0]).into_iter().map(scored).collect();
        survey.sites.sort_by(|a, b| b.score.total_cmp(&a.score));
        survey.zones = zones(&survey.sites, range);
        survey
    }

    /// Whether two games agree in all that a survey and its atlas are made from.
    pub fn is_same_for(a: &Briefing, b: &Briefing) -> bool {
        let [sights_a, sights_b] = [a, b].map(|briefing| {
            let tiers = briefing.warden_types.iter().flat_map(|kind| &kind.tiers);
            let sight = |Tier { level, stats, .. }: &Tier| {
                (*level, stats.range, stats.hits_ground, stats.hits_air)
            };
            let any_flyer = briefing.enemy_types.iter().any(|kind| kind.stats.flying);
            (tiers.map(sight).collect::<Vec<_>>(), scoring_range(briefing), any_flyer)
        });
        sights_a == sights_b && a.building == b.building && a.battlefield == b.battlefield
    }

    /// The length of road that a warden would see from a position, or of flight routes if it only
    /// hits the air.
    pub(super) fn coverage(&self, position: Point, warden: &Warden) -> f64 {
        let (roads, flights) = self.tracks.split_at(self.tracks.len() / 2);
        coverage(if warden.hits_ground { roads } else { flights }, position, warden.range)
    }

    /// The finer survey, which is made when a bot first needs it.
    pub(super) fn atlas(&self, game: &dyn Game) -> &Atlas {
        self.atlas.get_or_init(|| Atlas::new(game, &self.tracks))
    }

    fn roads(&self) -> &[Track] {
        &self.tracks[..self.tracks.len() / 2]
    }
}

/// The slots, or else clear places on both sides of every track: for each of `setbacks`, a row that
/// many footprints behind the nearest place.
pub(super) fn candidates(game: &dyn Game, tracks: &[Track], setbacks: &[f64]) -> Vec<Point> {
    let Briefing { battlefield, building, .. } = game.briefing();
    if !battlefield.build_slots.is_empty() {
        return battlefield.build_slots.clone();
    }
    let length = tracks.iter().map(|track| track.length).sum::<Steps>() * setbacks.len() as Steps;
    let step = ((STEP * STEPS_PER_UNIT) as Steps).max(length / STEP_LIMIT);
    let nearest = battlefield.road_width / 2.0 + building.footprint * 1.125;
    let cell_size = battlefield.cells.as_ref().map_or(0, |cells| cells.cell_size);
    let retreat = building.footprint.max(cell_size.into()) / 4.0;
    // Another warden in the way says nothing against the ground.
    let site = |position: Point| match game.site(position) {
        Err(Refusal::Occupied) => Some(position),
        answer => answer.ok(),
    };

    let (mut found, mut taken) = (Vec::new(), BTreeSet::new());
    for track in tracks {
        let at = |left: Steps| Point::from(track.spot(left.min(track.length)));
        for left in (0..=track.length / step).map(|count| track.length - count * step) {
            let across = (at(left - step / 8) - at(left + step / 8)).normalize_or(Point::X).perp();
            for side in [across, -across] {
                let offsets = (0..=RETREATS).map(|count| nearest + retreat * f64::from(count));
                let Some(front) = offsets.map(|offset| at(left) + side * offset).find_map(site)
                else {
                    continue;
                };
                let row = setbacks
                    .iter()
                    .filter_map(|back| site(front + side * back * building.footprint));
                found.extend(
                    row.filter(|site| taken.insert((*site / GRID).round().as_ivec2().to_array())),
                );
            }
        }
    }
    found
}

fn scoring_range(briefing: &Briefing) -> f64 {
    briefing.starter().map_or(Warden::default().range, |kind| kind.tiers[0].stats.range)
}

fn coverage(tracks: &[Track], position: Point, range: f64) -> f64 {
    tracks.iter().map(|track| track.coverage(position, range)).sum()
}

fn zones(sites: &[Site], range: f64) -> Vec<Zone> {
    let mut zones: Vec<Zone> = Vec::new();
    for site in sites {
        if zones.iter().all(|zone| zone.centre.distance(site.position) >= ZONE_SPACING * range) {
            zones.push(Zone { centre: site.position, sites: Vec::new() });
        }
    }
    for (index, site) in sites.iter().enumerate() {
        let away = |zone: &Zone| zone.centre.distance_squared(site.position);
        if let Some(nearest) = zones.iter_mut().min_by(|a, b| away(a).total_cmp(&away(b))) {
            nearest.sites.push(index);
        }
    }
    for Zone { centre, sites: members } in &mut zones {
        members.sort_by_key(|index| sites[*index].position.distance(*centre) > range);
    }
    zones
}
