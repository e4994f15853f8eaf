//! Rules that every level of a biome must obey, and what its entries alone say about them.

use super::{Biome, Motif, MotifMember, Pick};
use crate::art::Sprite;
use crate::{Id, Problem, Registry};

variants! {
    /// A rule that every level of a biome must obey.
    pub enum Constraint by "rule" {
        Count(CountRule) = "count",
        Cluster(ClusterRule) = "cluster",
        Share(ShareRule) = "share",
        Trails(TrailsRule) = "trails",
        Density(DensityRule) = "density",
    }
}

params! {
    /// Bounds how many of some sprites a level has. Only motifs may place them.
    pub struct CountRule {
        /// The sprites, which are counted together.
        sprites: Vec<Id<Sprite>>, in 1..=256;
        /// The least that a level has, unless it thins its scenery or lacks `room`.
        at_least: u32, in 0..=10_000;
        /// The most that a level has.
        at_most: u32 = 10_000, in 0..=10_000;
        /// The side, in cells, of the square without road or water that a map needs for them.
        room: u32 = 24, in 1..=256;
    }

    /// Keeps some sprites close to others. Only motifs that also hold one of those may place them.
    pub struct ClusterRule {
        /// The sprites that must not stand alone.
        sprites: Vec<Id<Sprite>>, in 1..=256;
        /// The sprites that they keep close to.
        around: Vec<Id<Sprite>>, in 1..=256;
        /// How many cells away, in x and in y, the nearest of those may be, from centre to centre.
        within: u32 = 8, in 1..=128;
    }

    /// Makes some sprites outnumber others.
    pub struct ShareRule {
        /// The sprites that prevail.
        sprites: Vec<Id<Sprite>>, in 1..=256;
        /// The sprites that they prevail over.
        over: Vec<Id<Sprite>>, in 1..=256;
        /// The least share that `sprites` have of the two kinds together.
        at_least: f64 = 0.5, in 0..=1;
    }

    /// Asks for many decorative paths.
    pub struct TrailsRule {
        /// The least that a level has for 120 by 68 cells of open ground, unless it names its own.
        at_least: u32 = 1, in 0..=256;
    }

    /// Keeps some sprites sparse.
    pub struct DensityRule {
        /// The sprites, which are counted together.
        sprites: Vec<Id<Sprite>>, in 1..=256;
        /// The most that there are to a cell.
        at_most: f64 = 0.02, in 0..=1;
    }
}

/// Finds a constraint that the biome's own entries break.
pub(crate) fn check_constraints(biome: &Biome, registry: &Registry) -> Result<(), Problem> {
    let scenery = Scenery { biome, registry };
    biome.constraints.iter().enumerate().try_for_each(|(index, constraint)| {
        let verdict = match constraint {
            Constraint::Count(rule) => scenery.check_count(rule),
            Constraint::Cluster(rule) => scenery.check_cluster(rule),
            Constraint::Share(rule) => scenery.check_share(rule),
            Constraint::Trails(rule) => scenery.check_trails(rule),
            Constraint::Density(rule) => scenery.check_density(rule),
        };
        verdict.map_err(|reason| {
            let message = format!("the {} rule is broken: {reason}", constraint.name());
            Problem::at(format!("constraints.{index}"), message)
        })
    })
}

/// Names a group of sprites in a message.
pub fn any_of(sprites: &[Id<Sprite>]) -> String {
    let names: Vec<&str> = sprites.iter().map(|id| &**id).collect();
    names.join(" or ")
}

/// Everything that a biome places.
struct Scenery<'a> {
    biome: &'a Biome,
    registry: &'a Registry,
}

/// Why a rule is broken, if it is.
type Verdict = Result<(), String>;

impl Scenery<'_> {
    fn check_count(&self, rule: &CountRule) -> Verdict {
        self.check_never_scattered(&rule.sprites)?;
        let (mut least, mut most) = (0, 0);
        for (id, motif) in self.motifs() {
            for member in members(motif, &rule.sprites) {
                if motif.by_area {
                    let sprite = &member.sprite;
                    return Err(format!(
                        "the motif {id:?} has {sprite}, and places more on a larger map"
                    ));
                }
                least += motif.count[0] * u32::from(member.required);
                most += motif.count[1];
            }
        }
        if least >= rule.at_least && most <= rule.at_most {
            return Ok(());
        }
        let (names, CountRule { at_least, at_most, .. }) = (any_of(&rule.sprites), rule);
        Err(format!("the motifs place {least} to {most} of {names}, not {at_least} to {at_most}"))
    }

    fn check_cluster(&self, rule: &ClusterRule) -> Verdict {
        self.check_never_scattered(&rule.sprites)?;
        for (id, motif) in self.motifs() {
            let is_alone = |member: &&MotifMember| {
                let mut hosts = members(motif, &rule.around).filter(|host| host.required);
                !hosts.any(|host| host.at.chebyshev_distance(member.at) <= rule.within)
            };
            if let Some(MotifMember { sprite, at, .. }) =
                members(motif, &rule.sprites).find(is_alone)
            {
                return Err(format!(
                    "in the motif {id:?}, {sprite} at {at} has no required {} within {} cells",
                    any_of(&rule.around),
                    rule.within
                ));
            }
        }
        Ok(())
    }

    /// If each source of the sprites keeps to the share, any mix of them does.
    fn check_share(&self, rule: &ShareRule) -> Verdict {
        let sides = [&rule.sprites, &rule.over];
        let scattered =
            self.scatters().map(|(name, picks)| (name, sides.map(|s| weight(picks, s))));
        let composed = self.motifs().map(|(id, motif)| {
            let likelihood =
                |member: &MotifMember| if member.required { 1.0 } else { member.chance };
            (format!("the motif {id:?}"), sides.map(|s| members(motif, s).map(likelihood).sum()))
        });
        for (name, [ours, theirs]) in scattered.chain(composed) {
            // An empty sum is minus zero, which would be printed with its sign.
            let share = f64::abs(ours / (ours + theirs));
            if share < rule.at_least {
                let (names, least) = (any_of(&rule.sprites), rule.at_least);
                return Err(format!("{name} gives {names} a share of {share:.3}, below {least}"));
            }
        }
        Ok(())
    }

    fn check_trails(&self, rule: &TrailsRule) -> Verdict {
        if self.biome.trails >= f64::from(rule.at_least) {
            return Ok(());
        }
        Err(format!("the biome's trails is {}, below {}", self.biome.trails, rule.at_least))
    }

    fn check_density(&self, rule: &DensityRule) -> Verdict {
        let decorations = self.biome.decorations.iter().map(|id| &self.registry[id]);
        let densities = decorations.map(|decoration| {
            let all: f64 = decoration.members.iter().map(|pick| pick.weight).sum();
            decoration.density * (weight(&decoration.members, &rule.sprites) / all)
        });
        let density: f64 = densities.sum();
        if density <= rule.at_most {
            return Ok(());
        }
        let (names, most) = (any_of(&rule.sprites), rule.at_most);
        Err(format!("the decorations give {names} a density of {density:.4}, above {most}"))
    }

    /// Scattering promises neither how many there are nor where they land.
    fn check_never_scattered(&self, sprites: &[Id<Sprite>]) -> Verdict {
        for (name, picks) in self.scatters() {
            if let Some(Pick { sprite, .. }) = picks.iter().find(|p| sprites.contains(&p.sprite)) {
                return Err(format!("{name} scatters {sprite}, which only a motif may place"));
            }
        }
        Ok(())
    }

    /// Each list from which sprites are picked by chance, with the name of its owner.
    fn scatters(&self) -> impl Iterator<Item = (String, &[Pick])> {
        let formations = self.biome.formations.iter().flat_map(|id| {
            let formation = &self.registry[id];
            [&formation.members, &formation.fringe]
                .map(|picks| (format!("the formation {id:?}"), picks.as_slice()))
        });
        let decorations = (self.biome.decorations.iter())
            .map(|id| (format!("the decoration {id:?}"), self.registry[id].members.as_slice()));
        formations.chain(decorations)
    }

    fn motifs(&self) -> impl Iterator<Item = (&Id<Motif>, &Motif)> {
        self.biome.motifs.iter().map(|id| (id, &self.registry[id]))
    }
}

fn members<'a>(motif: &'a Motif, of: &[Id<Sprite>]) -> impl Iterator<Item = &'a MotifMember> {
    motif.members.iter().filter(|member| of.contains(&member.sprite))
}

fn weight(picks: &[Pick], of: &[Id<Sprite>]) -> f64 {
    picks.iter().filter(|pick| of.contains(&pick.sprite)).map(|pick| pick.weight).sum()
}
