//! Emitting what has happened.

use godot::prelude::*;
use tigen_sim::{Event, Game};

use super::TiGenBattle;
use super::news::News;
use crate::json::to_vector;

/// Emits the waiting news one at a time, so that what a handler's command causes keeps its turn.
pub fn announce(mut this: Gd<TiGenBattle>) {
    // A handler may have freed the battle.
    while this.is_instance_valid() {
        let Some(news) = this.bind_mut().news.pop_front() else { return };
        match news {
            News::Event(event, (kind, position)) => emit(&this, event, kind, to_vector(position)),
            News::Fired { warden, targets, critical } => {
                let targets: PackedVector2Array = targets.into_iter().map(to_vector).collect();
                this.signals().warden_fired().emit(i64::from(warden), &targets, critical);
            }
            News::Landed { warden, position } => {
                this.signals().shot_landed().emit(i64::from(warden), to_vector(position));
            }
            News::RecordingEnded => this.signals().recording_ended().emit(),
        }
    }
}

fn emit(this: &Gd<TiGenBattle>, event: Event, kind: usize, at: Vector2) {
    let enemy_type =
        || this.bind().ask(|battle| GString::from(&battle.briefing().enemy_types[kind].id));
    let signals = || this.signals();
    let number = i64::from;
    match event {
        Event::WaveStarted { wave } => signals().wave_started().emit(number(wave)),
        Event::Paid { gold } => signals().gold_paid().emit(gold),
        Event::Spawned { enemy, .. } => {
            signals().enemy_spawned().emit(number(enemy), &enemy_type(), at);
        }
        Event::Damaged { enemy, warden, damage } => {
            signals().enemy_damaged().emit(number(enemy), number(warden), at, damage);
        }
        Event::Afflicted { enemy, warden } => {
            signals().enemy_afflicted().emit(number(enemy), number(warden), at);
        }
        Event::Healed { enemy, amount } => signals().enemy_healed().emit(number(enemy), at, amount),
        Event::Killed { enemy, reward, .. } => {
            signals().enemy_killed().emit(number(enemy), &enemy_type(), at, reward);
        }
        Event::Leaked { enemy, lives, .. } => {
            signals().enemy_leaked().emit(number(enemy), &enemy_type(), at, number(lives));
        }
        Event::Built { warden, kind, position } => {
            let id =
                this.bind().ask(|battle| GString::from(&battle.briefing().warden_types[kind].id));
            signals().warden_built().emit(number(warden), &id, to_vector(position));
        }
        Event::Upgraded { warden, .. } => signals().warden_upgraded().emit(number(warden)),
        Event::Razed { warden } => signals().warden_razed().emit(number(warden)),
        Event::Retargeted { warden, targeting } => {
            signals().warden_retargeted().emit(number(warden), targeting.name());
        }
        Event::Ended { .. } => {
            let result = this.bind().get_result();
            signals().ended().emit(&result);
        }
        // These come as `News::Fired`.
        Event::Fired { .. } => {}
    }
}
