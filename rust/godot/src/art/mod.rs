//! `TiGenArt`.

pub mod picture;
mod reel;
mod thumbnail;

use std::collections::BTreeMap;
use std::sync::Arc;

use godot::classes::{SpriteFrames, Texture2D};
use godot::prelude::*;
use tigen_art::Pixel;
use tigen_art::units::{Clip, EnemyArt, Icon, Trace, WardenArt, talent_icon};
use tigen_data::battle::Scenario;
use tigen_data::input::unknown;
use tigen_data::{Problem, Registry};

pub use self::reel::Reel;
use crate::failure::{Failure, or_report};
use crate::files;
use crate::json::to_coords;

/// The pictures of wardens, enemies, shots and icons.
///
/// They are drawn from the registries, or are your own where a look gives a `texture`. Each is drawn once
/// for as long as this object lives. Every frame has the unit's foot at its centre, so an
/// `AnimatedSprite2D` at the unit's position needs no offset.
#[derive(GodotClass)]
#[class(tool, init, base = RefCounted)]
pub struct TiGenArt {
    /// A battle's own. Without one, the project's is read.
    registry: Option<Arc<Registry>>,
    wardens: BTreeMap<(String, String), VarDictionary>,
    enemies: BTreeMap<String, (VarDictionary, EnemyReels)>,
}

/// What `TiGenCrowd` draws an enemy with.
#[derive(Clone)]
pub struct EnemyReels {
    pub walk: Reel,
    pub hit: Option<Reel>,
    pub death: Option<Reel>,
    pub height: f32,
}

#[godot_api]
impl TiGenArt {
    /// A warden as built, or at one of its upgrades. `frames` is a `SpriteFrames` with `idle_right`,
    /// `idle_left`, `fire_right` and `fire_left`, and `shot` and `impact` if it has them. Shots start at
    /// `muzzle_right` or `muzzle_left`. `trace` says how an attack crosses to an enemy: `straight`,
    /// `lobbed`, `tracer`, `lightning`, `beam`, `ring` or `none`, in the colour `glow`. There is also
    /// its `color`, and a `portrait` for buttons. Empty if there is no such warden.
    #[func]
    fn get_warden(
        &mut self,
        warden_type: GString,
        #[opt(default = "")] upgrade: GString,
    ) -> VarDictionary {
        let key = (warden_type.to_string(), upgrade.to_string());
        if !self.wardens.contains_key(&key) {
            let upgrade = Some(key.1.as_str()).filter(|upgrade| !upgrade.is_empty());
            let drawn = self.draw(|registry| WardenArt::draw(&key.0, upgrade, registry));
            self.wardens.extend(drawn.map(|art| (key.clone(), describe_warden(&art))));
        }
        self.wardens.get(&key).cloned().unwrap_or_default()
    }

    /// An enemy that faces right. `frames` is a `SpriteFrames` with `walk`, and `hit` and `death` if it
    /// has them. There is also its `height`, the `centre` at which shots strike it, its `color` and a
    /// `portrait`. Empty if there is no such enemy.
    #[func]
    fn get_enemy(&mut self, enemy_type: GString) -> VarDictionary {
        self.enemy(&enemy_type.to_string()).map(|(art, _)| art.clone()).unwrap_or_default()
    }

    /// An icon of 16 by 16 pixels, such as `coin`, `heart`, `token`, `star`, `lock` or `wave`.
    #[func]
    fn get_icon(name: GString) -> Option<Gd<Texture2D>> {
        let (name, names) = (name.to_string(), Icon::ALL.iter().map(|(name, _)| *name));
        let icon = Icon::ALL.iter().find(|(known, _)| *known == name);
        let icon = icon.ok_or_else(|| Problem::at("", unknown("icon", &name, names)).into());
        or_report(icon.map(|(_, icon)| Some(reel::texture(&icon.draw()))))
    }

    /// A talent's icon, of 16 by 16 pixels.
    #[func]
    fn get_talent_icon(&self, talent: GString) -> Option<Gd<Texture2D>> {
        let icon = self.draw(|registry| talent_icon(&talent.to_string(), registry));
        icon.as_ref().map(reel::texture)
    }
}

impl TiGenArt {
    /// The art of a battle, whose wardens and enemies need not be in the project's registries.
    pub fn of(scenario: &Scenario) -> Result<Gd<Self>, Failure> {
        let mut registry = Registry::clone(&*files::registry()?);
        let Scenario { wardens, enemies, .. } = scenario.clone();
        registry.wardens.extend(wardens.into_iter().map(|(id, warden)| (id, warden.into())));
        registry.enemies.extend(enemies.into_iter().map(|(id, enemy)| (id, enemy.into())));
        let (registry, (wardens, enemies)) = (Some(registry.into()), Default::default());
        Ok(Gd::from_object(Self { registry, wardens, enemies }))
    }

    pub fn enemy_reels(&mut self, id: &str) -> Option<EnemyReels> {
        self.enemy(id).map(|(_, reels)| reels.clone())
    }

    fn enemy(&mut self, id: &str) -> Option<&(VarDictionary, EnemyReels)> {
        if !self.enemies.contains_key(id) {
            let art = self.draw(|registry| EnemyArt::draw(id, registry))?;
            self.enemies.insert(id.into(), describe_enemy(&art));
        }
        self.enemies.get(id)
    }

    fn draw<T>(&self, draw: impl FnOnce(&Registry) -> Result<T, tigen_art::ArtError>) -> Option<T> {
        let registry = self.registry.clone().map_or_else(files::registry, Ok);
        or_report(registry.map_err(Failure::from).and_then(|registry| Ok(Some(draw(&registry)?))))
    }
}

fn describe_warden(art: &WardenArt) -> VarDictionary {
    let (right, left) = (&art.right, art.left.as_ref().unwrap_or(&art.right));
    let reel = |clip: Option<&Clip>| clip.map(Reel::of);
    let idle = Reel::of(&right.idle);
    let trace = match art.trace {
        Trace::None => "none",
        Trace::Straight => "straight",
        Trace::Lobbed => "lobbed",
        Trace::Tracer => "tracer",
        Trace::Lightning => "lightning",
        Trace::Beam => "beam",
        Trace::Ring => "ring",
    };
    vdict! {
        "portrait" => &idle.frame(0),
        "frames" => &sprite_frames([
            ("idle_right", Some(idle), true),
            ("idle_left", reel(Some(&left.idle)), true),
            ("fire_right", reel(Some(&right.fire)), false),
            ("fire_left", reel(Some(&left.fire)), false),
            ("shot", reel(art.shot.as_ref()), true),
            ("impact", reel(art.impact.as_ref()), false),
        ]),
        "muzzle_right" => offset(right.muzzle),
        "muzzle_left" => offset(left.muzzle),
        "trace" => trace,
        "glow" => color(art.glow),
        "color" => color(art.color),
    }
}

fn describe_enemy(art: &EnemyArt) -> (VarDictionary, EnemyReels) {
    let [hit, death] = [&art.hit, &art.death].map(|clip| clip.as_ref().map(Reel::of));
    let reels = EnemyReels { walk: Reel::of(&art.walk), hit, death, height: art.height as f32 };
    let described = vdict! {
        "portrait" => &reels.walk.frame(0),
        "frames" => &sprite_frames([
            ("walk", Some(reels.walk.clone()), true),
            ("hit", reels.hit.clone(), true),
            ("death", reels.death.clone(), false),
        ]),
        "height" => art.height,
        "centre" => offset(art.centre),
        "color" => color(art.color),
    };
    (described, reels)
}

/// Each animation comes as its name, its reel if it has one, and whether it loops.
fn sprite_frames<const N: usize>(animations: [(&str, Option<Reel>, bool); N]) -> Gd<SpriteFrames> {
    let mut frames = SpriteFrames::new_gd();
    frames.remove_animation("default");
    for (name, reel, loops) in animations {
        reel.into_iter().for_each(|reel| reel.add_to(&mut frames, name, loops));
    }
    frames
}

fn offset(pixel: Pixel) -> Vector2 {
    to_coords(pixel).to_vector2()
}

fn color(paint: tigen_data::art::Color) -> Color {
    let [red, green, blue, alpha] = paint.0;
    Color::from_rgba8(red, green, blue, alpha)
}
