//! Whether a defence is gathered where it counts, or spread thin.

use serde::Serialize;
use tigen_data::Point;
use tigen_data::battlefield::distance_to_leg;

use super::Story;
use crate::Prepared;
use crate::arithmetic::{mean, share};

/// How the wardens that stand at a battle's end lie on the map.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Focus {
    /// How many there are.
    pub wardens: usize,
    /// How many of the map's kill zones hold one.
    pub zones_used: usize,
    /// How many kill zones the map has.
    pub zones: usize,
    /// How much road their sites see on average, as a share of what the best site sees.
    pub site_quality: Option<f64>,
    /// How many of them reach more than one route.
    pub on_several_routes: usize,
    /// How many of them reach each route.
    pub by_route: Vec<usize>,
}

impl Focus {
    /// Looks at a battle that was fought on this map.
    pub fn of(story: &Story, prepared: &Prepared) -> Self {
        let (routes, survey) = (&prepared.battlefield().routes, prepared.survey());
        let mut by_route = vec![0; routes.len()];
        let (mut on_several_routes, mut zones) = (0, Vec::new());
        for (position, range) in story.standing() {
            let reached = routes.iter().zip(&mut by_route);
            let reached = reached.filter(|(route, _)| distance(position, route) <= range);
            on_several_routes += usize::from(reached.map(|(_, count)| *count += 1).count() > 1);
            let away = |zone: &usize| survey.zones[*zone].centre.distance(position);
            zones.extend((0..survey.zones.len()).min_by(|a, b| away(a).total_cmp(&away(b))));
        }
        zones.sort_unstable();
        zones.dedup();
        let scores: Vec<_> = story.standing().map(|(position, _)| survey.score(position)).collect();
        let sites = survey.sites.first().map(|site| site.score);
        let best = scores.iter().copied().chain(sites).fold(0.0, f64::max);
        Self {
            wardens: scores.len(),
            zones_used: zones.len(),
            zones: survey.zones.len(),
            site_quality: share(mean(scores), best),
            on_several_routes,
            by_route,
        }
    }
}

fn distance(point: Point, route: &[Point]) -> f64 {
    let to_leg = |leg: &[Point]| distance_to_leg(point, leg[0], leg[1]);
    route.windows(2).map(to_leg).fold(f64::INFINITY, f64::min)
}
