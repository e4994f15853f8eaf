//! `TiGenCrowd`.

use godot::classes::notify::CanvasItemNotification;
use godot::classes::{INode2D, RenderingServer};
use godot::prelude::*;
use tigen_data::battle::Enemy;
use tigen_sim::{Game, TICKS_PER_SECOND};

use super::TiGenBattle;
use super::live::Live;
use super::motion::Walker;
use super::stage::{Figure, Stage};
use crate::art::{EnemyReels, TiGenArt};
use crate::json::to_vector;

/// From this strength of a flash, the frame for a hit is shown.
const HARD_HIT: f64 = 0.55;

const BAR_BACK: Color = Color::from_rgba(0.08, 0.06, 0.1, 0.9);
const BAR_SHIELD: Color = Color::from_rgb(0.5, 0.8, 1.0);
const BAR_FULL: Color = Color::from_rgb(0.5, 0.95, 0.35);
const BAR_EMPTY: Color = Color::from_rgb(1.0, 0.3, 0.15);

/// Draws all the enemies of a `TiGenBattle`, with their walks, hits, deaths and health bars.
///
/// It needs no node for each, so thousands take little of a frame. Each is still sorted by y with
/// whatever this node is sorted with: as a child of a `TiGenLevel`, they pass behind its trees. Flyers
/// are one `z_index` above that, and health bars two. One of its pixels is a level unit.
#[derive(GodotClass)]
#[class(init, base = Node2D)]
pub struct TiGenCrowd {
    /// The battle whose enemies are drawn.
    #[export]
    #[var(get = get_battle, set = set_battle)]
    battle: PhantomVar<Option<Gd<TiGenBattle>>>,
    /// Whether an enemy that has been hurt shows a health bar.
    #[export]
    #[init(val = true)]
    health_bars: bool,
    /// The tint of an enemy that is slowed.
    #[export]
    #[init(val = Color::from_rgb(0.65, 0.85, 1.35))]
    slowed_tint: Color,
    /// The tint of an enemy that is stunned.
    #[export]
    #[init(val = Color::from_rgb(1.35, 1.3, 0.6))]
    stunned_tint: Color,
    /// The tint of an enemy that takes damage over time.
    #[export]
    #[init(val = Color::from_rgb(1.05, 0.75, 1.15))]
    ailing_tint: Color,
    /// The tint of an enemy with stealth.
    #[export]
    #[init(val = Color::from_rgba(1.0, 1.0, 1.0, 0.65))]
    stealth_tint: Color,
    /// By its id, since the battle may be freed first.
    battle_id: Option<InstanceId>,
    /// The pictures of each kind of enemy, and the art that they came from.
    cast: Option<(Gd<TiGenArt>, Vec<Option<EnemyReels>>)>,
    stage: Option<Stage>,
    base: Base<Node2D>,
}

#[godot_api]
impl INode2D for TiGenCrowd {
    fn on_notification(&mut self, what: CanvasItemNotification) {
        match what {
            CanvasItemNotification::READY => {
                self.base_mut().set_y_sort_enabled(true);
                self.base_mut().set_process_internal(true);
            }
            // Drawing comes after every node has processed, so the battle has advanced wherever it is.
            CanvasItemNotification::INTERNAL_PROCESS => self.base_mut().queue_redraw(),
            CanvasItemNotification::DRAW => self.refresh(),
            _ => {}
        }
    }
}

#[godot_api]
impl TiGenCrowd {
    /// Draws the enemies as they are now. The node does this by itself in each frame.
    #[func]
    fn refresh(&mut self) {
        let mut stage =
            self.stage.take().unwrap_or_else(|| Stage::new(self.base().get_canvas_item()));
        let mut server = RenderingServer::singleton();
        stage.begin(&mut server);
        if let Some(node) = self.get_battle()
            && let TiGenBattle { live: Some(live), art: Some(art), .. } = &*node.bind()
        {
            self.recast(live, art);
            self.place_all(live, &mut stage, &mut server);
        }
        stage.end(&mut server);
        self.stage = Some(stage);
    }

    /// Gets `battle`.
    #[func]
    fn get_battle(&self) -> Option<Gd<TiGenBattle>> {
        Gd::try_from_instance_id(self.battle_id?).ok()
    }

    /// Sets `battle`.
    #[func]
    fn set_battle(&mut self, battle: Option<Gd<TiGenBattle>>) {
        self.battle_id = battle.map(|battle| battle.instance_id());
    }

    /// How many enemies, living or dying, were last drawn.
    #[func]
    fn get_drawn_count(&self) -> i64 {
        self.stage.as_ref().map_or(0, |stage| stage.count() as i64)
    }
}

impl TiGenCrowd {
    fn recast(&mut self, live: &Live, art: &Gd<TiGenArt>) {
        if self.cast.as_ref().is_none_or(|(source, _)| source != art) {
            let kinds = live.battle.briefing().enemy_types.iter();
            let reels = kinds.map(|kind| art.clone().bind_mut().enemy_reels(&kind.id));
            self.cast = Some((art.clone(), reels.collect()));
        }
    }

    fn place_all(&self, live: &Live, stage: &mut Stage, server: &mut RenderingServer) {
        let Some((_, cast)) = &self.cast else { return };
        let (kinds, blend, now) =
            (&live.battle.briefing().enemy_types, live.blend(), live.shown_tick());
        for walker in &live.motion.walkers {
            let (stats, Some(reels)) = (&kinds[walker.state.kind].stats, &cast[walker.state.kind])
            else {
                continue;
            };
            let (position, flash) = (to_vector(walker.position(blend)).round(), walker.flash(now));
            let reel = reels.hit.as_ref().filter(|_| flash >= HARD_HIT).unwrap_or(&reels.walk);
            // Its legs keep time with the ground that it covers, so a slow shows in them.
            let strides = -walker.state.distance_left / stats.speed * reels.walk.frame_rate;
            let frame = (strides.floor() as i64 + i64::from(walker.state.id))
                .rem_euclid(reel.frames.into());
            let tint = self.tint(walker, stats, flash as f32);
            let figure = Figure::new(reel, frame as u32, tint, stats.flying);
            stage.place(server, figure, position, walker.faces_left);
            if self.health_bars {
                draw_bar(stage, server, walker, stats, position - Vector2::new(0.0, reels.height));
            }
        }
        for (died, fallen) in &live.motion.fallen {
            let Some(reel) = cast[fallen.kind].as_ref().and_then(|reels| reels.death.as_ref())
            else {
                continue;
            };
            let frame =
                ((now - f64::from(*died)) / f64::from(TICKS_PER_SECOND) * reel.frame_rate) as u32;
            if frame < reel.frames {
                let figure = Figure::new(reel, frame, Color::WHITE, false);
                stage.place(server, figure, to_vector(fallen.position).round(), fallen.faces_left);
            }
        }
    }

    fn tint(&self, Walker { state, .. }: &Walker, stats: &Enemy, flash: f32) -> Color {
        let tints = [
            (state.slowed && !state.stunned, self.slowed_tint),
            (state.stunned, self.stunned_tint),
            (state.damage_over_time > 0.0, self.ailing_tint),
            (stats.stealth, self.stealth_tint),
        ];
        let glow = Color::from_rgb(1.0 + flash, 1.0 + flash, 1.0 + flash);
        tints.into_iter().filter(|(holds, _)| *holds).fold(glow, |all, (_, tint)| all * tint)
    }
}

fn draw_bar(
    stage: &Stage,
    server: &mut RenderingServer,
    walker: &Walker,
    stats: &Enemy,
    top: Vector2,
) {
    let health = (walker.state.hp / walker.state.max_hp) as f32;
    // A shield grows from wave to wave as HP does.
    let full_shield = stats.shield * walker.state.max_hp / stats.hp;
    let shield = if full_shield > 0.0 { (walker.state.shield / full_shield) as f32 } else { 0.0 };
    if health >= 1.0 && (full_shield == 0.0 || shield > 0.999) {
        return;
    }
    let width = if stats.boss { 40.0 } else { 18.0 };
    let bar = Rect2::new(top - Vector2::new(width / 2.0, 5.0), Vector2::new(width, 3.0));
    let part = |share: f32, height| {
        Rect2::new(bar.position, Vector2::new((width * share.min(1.0)).ceil(), height))
    };
    stage.fill(server, bar.grow(1.0), BAR_BACK);
    stage.fill(server, part(health, 3.0), BAR_EMPTY.lerp(BAR_FULL, health.into()));
    if shield > 0.0 {
        stage.fill(server, part(shield, 2.0), BAR_SHIELD);
    }
}
