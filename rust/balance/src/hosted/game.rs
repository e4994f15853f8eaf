//! The user's own game, behind the interface through which bots play.

use std::cell::OnceCell;

use tigen_data::battle::{Command, GameDescription, GameState};
use tigen_data::battlefield::Ground;
use tigen_data::{Point, Problem};
use tigen_sim::{
    Action, Briefing, EnemyState, Game, Placement, Refusal, Status, TICKS_PER_SECOND, WardenState,
};

use super::{Adapter, HostedWarden, Order, Question, briefing};

/// The game seconds that are taken for a wave where a game does not count them.
const ASSUMED_WAVE_LENGTH: f64 = 20.0;

/// The refund where a game does not raze, which makes a move cost more than anyone has.
const NO_REFUND: f64 = -1e18;

/// It keeps the books on wardens itself, so that an adapter need not.
pub(super) struct HostedGame<A> {
    pub adapter: A,
    pub description: GameDescription,
    pub state: GameState,
    pub seconds: f64,
    /// Every warden that was built, with the index of its type and of its tier.
    pub wardens: Vec<(HostedWarden, usize, usize)>,
    pub placements: Vec<Placement>,
    /// The first thing that went wrong while a bot was looking, which is no refusal.
    pub fault: OnceCell<String>,
    briefing: Briefing,
    ground: Ground,
}

impl<A: Adapter> HostedGame<A> {
    pub fn new(adapter: A) -> Result<Self, String> {
        let (description, briefing) = briefing::describe(&adapter)?;
        let mut game = Self {
            ground: Ground::new(briefing.battlefield.clone(), description.footprint),
            adapter,
            description,
            briefing,
            state: GameState::default(),
            seconds: 0.0,
            wardens: Vec::new(),
            placements: Vec::new(),
            fault: OnceCell::new(),
        };
        game.look()?;
        Ok(game)
    }

    /// Asks how things stand.
    pub fn look(&mut self) -> Result<(), String> {
        let question = Question::State;
        self.state = question.decode(self.adapter.ask(question)?)?;
        if self.state.gold.is_none() {
            return Err(question.fault([Problem::at("", "needs \"gold\": a number")]));
        }
        if let Some(id) =
            self.state.prices.keys().find(|id| self.briefing.warden_kind(id).is_none())
        {
            let known = self.description.wardens.keys().map(String::as_str);
            let message = tigen_data::input::unknown("warden", id, known);
            return Err(question.fault([Problem::at("prices", message)]));
        }
        Ok(())
    }

    /// Takes in what the state says of the wardens. It is not done straight after a command, which
    /// a game may need a frame to show.
    pub fn note_work(&mut self) {
        let Some(listed) = &self.state.wardens else { return };
        for (warden, ..) in self.wardens.iter_mut().filter(|(warden, ..)| !warden.razed) {
            let works = listed.iter().map(|work| (work.position.distance(warden.position), work));
            match works.min_by(|a, b| a.0.total_cmp(&b.0)) {
                Some((away, work)) if away <= self.description.footprint => {
                    (warden.kills, warden.damage) = (work.kills, work.damage);
                }
                _ => warden.razed = true,
            }
        }
    }

    pub fn gold(&self) -> f64 {
        self.state.gold.unwrap_or_default()
    }

    fn agrees(&self, question: Question<'_>) -> bool {
        let answer = self.fault.get().is_none().then(|| question.yes_or_no(&self.adapter));
        answer.is_some_and(|answer| answer.map_err(|fault| self.fault.set(fault)).unwrap_or(false))
    }

    /// The warden that a command is for, with its type and the tier that it is to have.
    fn subject(&self, command: &Command) -> Result<(Action, usize, Point, usize, usize), Refusal> {
        let unknown = || Refusal::Unknown("there is no such warden".into());
        let standing = |id: Option<u32>| {
            let (warden, kind, tier) = self.wardens.get(id? as usize)?;
            (!warden.razed).then_some((id? as usize, warden.position, *kind, *tier))
        };
        match command {
            Command::Build(build) => {
                let kind = self.briefing.warden_kind(&build.r#type).ok_or_else(unknown)?;
                Ok((Action::Build, self.wardens.len(), self.site(build.position)?, kind, 0))
            }
            Command::Upgrade(order) => {
                let (id, position, kind, tier) = standing(order.warden).ok_or_else(unknown)?;
                let tiers = &self.briefing.warden_types[kind].tiers;
                let next =
                    tiers[tier].next.iter().find(|next| tiers[**next].upgrade == order.upgrade);
                Ok((Action::Upgrade, id, position, kind, *next.ok_or(Refusal::FullyUpgraded)?))
            }
            Command::Raze(order) => {
                let (id, position, kind, tier) = standing(order.warden).ok_or_else(unknown)?;
                Ok((Action::Raze, id, position, kind, tier))
            }
            Command::Target(_) | Command::CallWave(_) => {
                Err(Refusal::Other("a hosted game only builds, upgrades and razes".into()))
            }
        }
    }

    /// Writes down an order that the game has carried out.
    fn enter(&mut self, order: Order, id: usize, [kind, tier]: [usize; 2], gold_before: f64) {
        let Order { action, r#type, position, level, upgrade, .. } = order;
        let (gold_after, razed) = (self.gold(), action == Action::Raze);
        let old = self.wardens.get(id).map(|(warden, ..)| warden);
        let warden = HostedWarden {
            r#type: r#type.clone(),
            position,
            level,
            upgrade,
            kills: old.and_then(|old| old.kills),
            damage: old.and_then(|old| old.damage),
            cost: old.map_or(0.0, |old| old.cost)
                + if razed { 0.0 } else { gold_before - gold_after },
            razed,
        };
        match self.wardens.get_mut(id) {
            Some(entry) => *entry = (warden, kind, tier),
            None => self.wardens.push((warden, kind, tier)),
        }
        self.placements.push(Placement {
            wave: self.state.wave.unwrap_or_default(),
            tick: self.status().tick,
            action,
            warden: id as u32,
            r#type,
            position,
            level,
            gold_before,
            gold_after,
        });
    }
}

impl<A: Adapter> Game for HostedGame<A> {
    fn briefing(&self) -> &Briefing {
        &self.briefing
    }

    fn status(&self) -> Status {
        let wave = self.state.wave.unwrap_or((self.seconds / ASSUMED_WAVE_LENGTH).ceil() as u32);
        Status {
            tick: (self.seconds * f64::from(TICKS_PER_SECOND)).round() as u32,
            gold: self.gold(),
            lives: self.state.lives.unwrap_or(1.0) as u32,
            // An endless game goes on with waves like its last.
            wave: wave.min(self.briefing.waves.len() as u32),
            ..Status::default()
        }
    }

    fn wardens(&self) -> Vec<WardenState> {
        let standing = self.wardens.iter().zip(0..).filter(|((warden, ..), _)| !warden.razed);
        let state = |(&(ref warden, kind, tier), id): (&(HostedWarden, usize, usize), u32)| {
            let stats = &self.briefing.warden_types[kind].tiers[tier].stats;
            WardenState {
                id,
                kind,
                tier,
                level: warden.level,
                position: warden.position,
                range: stats.range,
                targeting: stats.targeting,
                kills: warden.kills.unwrap_or_default(),
                damage: warden.damage.unwrap_or_default(),
                refund: self.description.refund.map_or(NO_REFUND, |share| share * warden.cost),
            }
        };
        standing.map(state).collect()
    }

    /// No bot that can play a hosted game looks at single enemies, so adapters are not asked.
    fn enemies(&self) -> Vec<EnemyState> {
        Vec::new()
    }

    fn price(&self, kind: usize) -> f64 {
        let kind = &self.briefing.warden_types[kind];
        self.state.prices.get(&kind.id).copied().unwrap_or(kind.tiers[0].stats.cost)
    }

    fn site(&self, position: Point) -> Result<Point, Refusal> {
        let site = self.ground.site(&self.briefing.building, position).ok_or(Refusal::NoSlot)?;
        let apart =
            if self.description.slots.is_empty() { 2.0 * self.description.footprint } else { 1e-6 };
        if self
            .wardens
            .iter()
            .any(|(other, ..)| !other.razed && other.position.distance(site) < apart)
        {
            return Err(Refusal::Occupied);
        }
        let is_clear = !self.adapter.has_can_build() || self.agrees(Question::CanBuild(site));
        if is_clear { Ok(site) } else { Err(Refusal::Blocked) }
    }

    fn command(&mut self, command: &Command) -> Result<(), Refusal> {
        let (action, id, position, kind, tier) = self.subject(command)?;
        let warden_type = &self.briefing.warden_types[kind];
        let order = Order {
            action,
            r#type: warden_type.id.clone(),
            position,
            slot: self.description.slots.iter().position(|slot| *slot == position),
            level: warden_type.tiers[tier].level,
            upgrade: warden_type.tiers[tier].upgrade.clone(),
        };
        let gold_before = self.gold();
        if !self.agrees(Question::Apply(&order)) {
            return Err(Refusal::Other("the game refused".into()));
        }
        if let Err(fault) = self.look() {
            return Err(Refusal::Other(self.fault.get_or_init(|| fault).clone()));
        }
        self.enter(order, id, [kind, tier], gold_before);
        Ok(())
    }
}
