//! What a sweep comes to, in plain words.

use maud::Markup;

use crate::report::words::{count, number, percent};
use crate::report::{Tone, verdict};
use crate::sweep::labels::{axis_label, setting_label};
use crate::sweep::overview::standing;
use crate::sweep::profile::Profile;
use crate::sweep::{Overview, Shard, VariantSummary};

pub(super) fn opening(overview: &Overview) -> Markup {
    let warnings = overview.warnings();
    let tone = if warnings.is_empty() { Tone::Neutral } else { Tone::Warning };
    verdict(tone, &headline(overview), &[findings(overview), warnings].concat())
}

impl Overview {
    /// What the reader must know before trusting the figures.
    pub fn warnings(&self) -> Vec<String> {
        let runs = |amount: u64| count(amount as f64, "run", "runs");
        let mut warnings = Vec::new();
        if self.shard != Shard::WHOLE {
            warnings.push(format!("This is only shard {}. Join all with tigen merge.", self.shard));
        }
        if let Some(error) = &self.first_error {
            let errors = runs(self.totals.errors);
            warnings.push(format!(
                "{errors} ended in an error, which no figure counts. The first: {error}"
            ));
        }
        if self.totals.time_limits > 0 {
            warnings.push(format!(
                "{} reached the level's time limit without a win.",
                runs(self.totals.time_limits)
            ));
        }
        if let Some((target, missed @ 1..)) = self.target {
            let missed = count(missed as f64, "variant", "variants");
            warnings
                .push(format!("{missed} ran out of seeds before the target error of {target}."));
        }
        if self.game.as_ref().is_some_and(|game| game.time_scale != 1.0) {
            warnings.push(
                "The time scale changed the game's steps, so real play may end otherwise.".into(),
            );
        }
        let idle = self.profiles.iter().filter(|profile| profile.changes_nothing());
        warnings.extend(idle.map(|profile| {
            format!(
                "No value of {} changed any battle. Another setting may override it.",
                profile.axis.path
            )
        }));
        warnings.extend(self.notes.iter().cloned());
        warnings
    }
}

fn headline(overview: &Overview) -> String {
    let Some([worst, best]) = &overview.extremes else {
        return "No run was played to its end.".into();
    };
    let [low, high] = [worst, best].map(|entry| entry.win_rate.unwrap_or_default());
    if overview.variants == 1 {
        let runs = count(best.totals.rate().runs as f64, "run", "runs");
        format!("The bot wins {} of {runs}.", best.win_rate_text().unwrap_or_default())
    } else if low == 1.0 {
        "Every variant wins every run.".into()
    } else if high == 0.0 {
        "No variant wins a run.".into()
    } else if let Some(turn) = turning_point(overview) {
        turn
    } else if percent(low) == percent(high) {
        format!("Every variant wins {} of its runs.", percent(low))
    } else {
        format!("The variants win from {} to {} of their runs.", percent(low), percent(high))
    }
}

/// Where the win rate crosses a half, if it does so just once along a single axis of amounts.
fn turning_point(overview: &Overview) -> Option<String> {
    let [profile] = &overview.profiles[..] else { return None };
    let rate =
        |(at, place): (usize, f64)| Some((place, at, profile.groups[at].estimate(None)?.mean));
    let places = profile.places()?.into_iter().enumerate();
    let mut points: Vec<(f64, usize, f64)> = places.map(rate).collect::<Option<_>>()?;
    points.sort_by(|a, b| a.0.total_cmp(&b.0));
    let turns: Vec<_> =
        points.windows(2).filter(|pair| (pair[0].2 > 0.5) != (pair[1].2 > 0.5)).collect();
    let [&[(_, left, before), (_, right, after)]] = turns[..] else { return None };
    let ([from, _], [_, to]) = (profile.ends(left), profile.ends(right));
    let [from, to] = [from, to].map(|value| setting_label(&profile.axis.path, &value));
    let (way, before, after) =
        (if after > before { "rises" } else { "falls" }, percent(before), percent(after));
    Some(format!("The win rate {way} from {before} at {from} to {after} at {to}."))
}

fn findings(overview: &Overview) -> Vec<String> {
    let mut findings = Vec::new();
    let Some([worst, best]) = overview.extremes.as_ref().filter(|_| overview.variants > 1) else {
        return findings;
    };
    if standing(worst) != standing(best) {
        let ranks = [("Best", best, overview.ties[1]), ("Worst", worst, overview.ties[0])];
        findings.extend(ranks.map(|(rank, entry, ties)| extreme(overview, rank, entry, ties)));
    }
    if let Some(baseline) = &overview.baseline
        && overview.shard == Shard::WHOLE
        && worst.win_rate != best.win_rate
    {
        let baseline = overview.label(baseline);
        let clearly =
            |amount: u64| count(amount as f64, "variant clearly wins", "variants clearly win");
        findings.push(match overview.clear {
            [0, 0] => format!(
                "It takes more seeds to tell any win rate from that of the baseline ({baseline})."
            ),
            [0, more] => format!("{} more often than the baseline ({baseline}).", clearly(more)),
            [less, 0] => format!("{} less often than the baseline ({baseline}).", clearly(less)),
            [less, more] => format!(
                "{} more often than the baseline ({baseline}), and {} less often.",
                clearly(more),
                number(less as f64)
            ),
        });
    }
    let spreads = overview.profiles.iter().map(|profile| (spread(profile), profile));
    if let Some((spread, profile)) = spreads.max_by(|a, b| a.0.total_cmp(&b.0))
        && overview.profiles.len() > 1
        && spread >= 0.01
    {
        let (axis, points) =
            (axis_label(&profile.axis.path), count((100.0 * spread).round(), "point", "points"));
        findings.push(format!(
            "The axis that matters most is {axis}: it moves the win rate by {points}."
        ));
    }
    findings
}

fn extreme(overview: &Overview, rank: &str, entry: &VariantSummary, ties: u64) -> String {
    let figure = |name| entry.means.get(name).map(|figure| figure.mean);
    let detail = match (entry.totals.wins, figure("lives_remaining"), figure("enemies_killed")) {
        (1.., Some(lives), _) => {
            format!(", with {} left on average", count(lives, "life", "lives"))
        }
        (_, _, Some(kills)) => {
            format!(", and kills {} on average", count(kills, "enemy", "enemies"))
        }
        _ => String::new(),
    };
    let rate = percent(entry.win_rate.unwrap_or_default());
    let others =
        (ties > 0).then(|| format!(" (tied with {})", count(ties as f64, "other", "others")));
    let (variant, others) = (overview.label(entry), others.unwrap_or_default());
    format!("{rank}: {variant}{others}. It wins {rate}{detail}.")
}

/// The win rate of an axis's best value less that of its worst.
fn spread(profile: &Profile) -> f64 {
    let rates = profile.groups.iter().map(|group| group.totals.rate()).filter(|rate| rate.runs > 0);
    let shares = rates.map(|rate| rate.share());
    shares.clone().fold(0.0, f64::max) - shares.fold(1.0, f64::min)
}
