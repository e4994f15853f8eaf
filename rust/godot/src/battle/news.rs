//! The battle's events, with what a game needs to show them.

use tigen_data::Point;
use tigen_sim::{Battle, Event, Game, Tick};

use super::motion::Motion;

pub enum News {
    /// An event, with the kind and the position of its enemy if it has one.
    Event(Event, (usize, Point)),
    /// An attack, with where its target is, or where all are that it struck at once.
    Fired {
        warden: u32,
        targets: Vec<Point>,
        critical: bool,
    },
    Landed {
        warden: u32,
        position: Point,
    },
    RecordingEnded,
}

#[derive(Default)]
pub struct Reporter {
    in_flight: Vec<Flight>,
}

struct Flight {
    warden: u32,
    enemy: u32,
    impact: Tick,
    /// Where its enemy was last seen.
    aim: Point,
}

impl Reporter {
    /// What has happened since the last report. `motion` must have looked at the present tick.
    pub fn report(&mut self, battle: &mut Battle, motion: &mut Motion) -> Vec<News> {
        let events: Vec<_> = battle.take_events().collect();
        for (tick, event) in &events {
            match *event {
                Event::Spawned { enemy, kind, .. } => motion.note_spawn(enemy, kind),
                Event::Damaged { enemy, damage, .. } => motion.note_hit(enemy, *tick, damage),
                Event::Killed { enemy, position, .. } => {
                    motion.note_departure(enemy, position, Some(*tick))
                }
                Event::Leaked { enemy, position, .. } => {
                    motion.note_departure(enemy, position, None)
                }
                _ => {}
            }
        }
        for flight in &mut self.in_flight {
            flight.aim = motion.find(flight.enemy).map_or(flight.aim, |(_, position)| position);
        }

        let find = |enemy| motion.find(enemy).unwrap_or_default();
        let mut news = Vec::with_capacity(events.len());
        for (index, &(tick, event)) in events.iter().enumerate() {
            self.land(tick, &mut news);
            let Event::Fired { warden, enemy, impact, critical } = event else {
                news.push(News::Event(event, enemy_of(event).map(find).unwrap_or_default()));
                continue;
            };
            let mut targets = vec![find(enemy).1];
            if impact > tick {
                self.in_flight.push(Flight { warden, enemy, impact, aim: targets[0] });
            } else {
                let others = struck(&events[index + 1..], tick).filter(|other| *other != enemy);
                targets.extend(others.map(|other| find(other).1));
            }
            news.push(News::Fired { warden, targets, critical });
        }
        self.land(battle.status().tick, &mut news);
        motion.forget_departed();
        news
    }

    fn land(&mut self, tick: Tick, news: &mut Vec<News>) {
        let landed = self.in_flight.extract_if(.., |flight| flight.impact <= tick);
        news.extend(
            landed.map(|Flight { warden, aim, .. }| News::Landed { warden, position: aim }),
        );
    }
}

/// The enemies that an attack hurt at once. Wardens fire last in a tick, so all the damage up to
/// the next attack is this one's.
fn struck(after: &[(Tick, Event)], tick: Tick) -> impl Iterator<Item = u32> {
    let its_own =
        move |(at, event): &&(Tick, Event)| *at == tick && !matches!(event, Event::Fired { .. });
    after.iter().take_while(its_own).filter_map(|(_, event)| match event {
        Event::Damaged { enemy, .. } => Some(*enemy),
        _ => None,
    })
}

fn enemy_of(event: Event) -> Option<u32> {
    match event {
        Event::Spawned { enemy, .. }
        | Event::Damaged { enemy, .. }
        | Event::Afflicted { enemy, .. }
        | Event::Healed { enemy, .. }
        | Event::Killed { enemy, .. }
        | Event::Leaked { enemy, .. } => Some(enemy),
        _ => None,
    }
}
