//! The finer survey that the cleverer bots use: more sites, and what each warden sees of each track.

use std::sync::OnceLock;

use tigen_data::Point;

use super::survey::candidates;
use crate::Game;
use crate::track::Track;
use crate::units::STEPS_PER_UNIT;

/// How far behind the front row each row of sites is, in footprints.
const SETBACKS: [f64; 3] = [0.0, 2.1, 4.2];

/// The most sites that are kept in one ranking.
const RANKING_LENGTH: usize = 400;

#[derive(Debug)]
pub(super) struct Atlas {
    pub sites: Vec<Point>,
    /// For each warden type, sites from best to worst: for all roads together, and then for each
    /// track that it can hit an enemy on.
    pub rankings: Vec<Vec<Vec<usize>>>,
    /// Every range that some tier has.
    ranges: Vec<f64>,
    /// For each site and range, the view of each track. Most are never asked for.
    views: Vec<OnceLock<Box<[View]>>>,
}

/// What a warden sees of one track, in level units.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct View {
    /// The length in range.
    pub length: f64,
    /// How many times the track leaves the range and comes back.
    pub returns: f64,
    /// The length that it spends outside in between.
    pub away: f64,
}

impl Atlas {
    /// `tracks` holds each road and then each flight route.
    pub fn new(game: &dyn Game, tracks: &[Track]) -> Self {
        let briefing = game.briefing();
        let roads = tracks.len() / 2;
        let any_flyer = briefing.enemy_types.iter().any(|kind| kind.stats.flying);
        let used = if any_flyer { tracks } else { &tracks[..roads] };
        let sites = candidates(game, used, &SETBACKS);
        let tiers = briefing.warden_types.iter().flat_map(|kind| &kind.tiers);
        let mut ranges: Vec<f64> = tiers.map(|tier| tier.stats.range).collect();
        ranges.sort_by(f64::total_cmp);
        ranges.dedup();
        let views = (0..sites.len() * ranges.len()).map(|_| OnceLock::new()).collect();

        let mut atlas = Self { sites, rankings: Vec::new(), ranges, views };
        for stats in briefing.warden_types.iter().map(|kind| &kind.tiers[0].stats) {
            let hit =
                |track: &usize| if *track < roads { stats.hits_ground } else { stats.hits_air };
            let singly = (0..used.len()).filter(hit).map(|track| track..track + 1);
            let rank = |favoured| atlas.ranking(tracks, stats.range, favoured);
            let mut rankings: Vec<_> = std::iter::once(0..roads).chain(singly).map(rank).collect();
            rankings.dedup();
            atlas.rankings.push(rankings);
        }
        atlas
    }

    /// What a site sees of each track, at the range of some tier.
    pub fn views(&self, tracks: &[Track], site: usize, range: f64) -> &[View] {
        let index = site * self.ranges.len() + self.ranges.partition_point(|other| *other < range);
        let view = |track| View::new(track, self.sites[site], range);
        self.views[index].get_or_init(|| tracks.iter().map(view).collect())
    }

    /// The site that is nearest to a position.
    pub fn nearest(&self, position: Point) -> Option<usize> {
        let away = |site: &usize| self.sites[*site].distance_squared(position);
        (0..self.sites.len()).min_by(|a, b| away(a).total_cmp(&away(b)))
    }

    /// Ranks sites by what they see of some tracks, and a little by what they see of the roads.
    fn ranking(
        &self,
        tracks: &[Track],
        range: f64,
        favoured: std::ops::Range<usize>,
    ) -> Vec<usize> {
        let worth = |views: &[View]| -> f64 {
            views.iter().map(|view| view.length + view.away.min(view.returns * range)).sum()
        };
        let scored = (0..self.sites.len()).map(|site| {
            let views = self.views(tracks, site, range);
            (worth(&views[favoured.clone()]) + 0.2 * worth(&views[..tracks.len() / 2]), site)
        });
        let mut scored: Vec<_> = scored.collect();
        scored.sort_by(|a, b| b.0.total_cmp(&a.0));
        scored.into_iter().take(RANKING_LENGTH).map(|(_, site)| site).collect()
    }
}

impl View {
    fn new(track: &Track, centre: Point, range: f64) -> Self {
        let (mut view, mut last_end) = (Self::default(), None);
        track.stretches(centre, range, |near, far| {
            let length = (far - near) as f64 / STEPS_PER_UNIT;
            view.length += length;
            // A stretch that only grazes the range is no second chance.
            if length > range / 2.0
                && let Some(end) = last_end.replace(far)
            {
                view.returns += 1.0;
                view.away += (near - end) as f64 / STEPS_PER_UNIT;
            }
        });
        view
    }
}
