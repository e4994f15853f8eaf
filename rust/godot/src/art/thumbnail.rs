//! `TiGenThumbnail`.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use godot::classes::TextureRect;
use godot::prelude::*;
use tigen_art::Canvas;
use tigen_data::LevelSpec;

use super::picture;
use super::reel::texture;
use crate::failure::{Failure, or_report, within};
use crate::settings::Resolved;
use crate::worker::{Job, poll_next_frame};

/// How many pictures are kept, so that a menu that is opened again fills at once.
const KEPT: usize = 64;

/// The pictures that were last drawn. Holding it also makes workers take turns, since twenty at once
/// would each draw their biome's art and starve the game of its cores.
static DRAWN: Mutex<VecDeque<(Request, Arc<Canvas>)>> = Mutex::new(VecDeque::new());

/// A small picture of a level, for a menu.
///
/// It is drawn on another thread, and becomes the `texture` on a later frame. A map made by hand
/// has no tiles, and shows its routes alone.
#[derive(GodotClass)]
#[class(init, base = TextureRect)]
pub struct TiGenThumbnail {
    /// The least width of the picture in pixels. The level is shrunk by a whole factor.
    #[export(range = (16.0, 4096.0, suffix = "px"))]
    #[init(val = 320)]
    least_width: i64,
    pending: Option<Job<Option<Arc<Canvas>>>>,
    /// For as long as this lives, the pending picture is wanted.
    interest: Arc<()>,
    base: Base<TextureRect>,
}

struct Request {
    level: Resolved,
    least_width: i32,
}

#[godot_api]
impl TiGenThumbnail {
    /// The picture has become the `texture`.
    #[signal]
    fn drawn();

    /// Starts to draw the level with this id or file, in place of any other that was asked for.
    #[func]
    fn show_level(&mut self, level: GString) {
        let level = Resolved::named(&level.to_string());
        let least_width = within("least_width", self.least_width, 1..=u16::MAX.into());
        self.interest = Arc::default();
        let wanted = Arc::downgrade(&self.interest);
        let answer = move || Request { level: level?, least_width: least_width? }.answer(&wanted);
        self.pending = Some(Job::start(answer));
        poll_next_frame(&self.to_gd());
    }

    /// Internal: looks whether the picture has been drawn.
    #[func(gd_self)]
    fn _poll(mut this: Gd<Self>) {
        let finished = this.bind().pending.as_ref().and_then(Job::finished);
        let Some(picture) = finished else { return poll_next_frame(&this) };
        this.bind_mut().pending = None;
        if let Some(picture) = or_report(picture) {
            this.set_texture(&texture(&picture));
            this.signals().drawn().emit();
        }
    }
}

impl Request {
    fn answer(self, wanted: &Weak<()>) -> Result<Option<Arc<Canvas>>, Failure> {
        let mut drawn = DRAWN.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((_, picture)) = drawn.iter().find(|(other, _)| other.key() == self.key()) {
            return Ok(Some(picture.clone()));
        }
        if wanted.strong_count() == 0 {
            return Ok(None);
        }
        let picture = Arc::new(match &self.level.spec.battlefield {
            Some(field) => picture::sketch(field, self.least_width),
            None => picture::of_map(&self.level, self.least_width)?,
        });
        drawn.push_front((self, picture.clone()));
        drawn.truncate(KEPT);
        Ok(Some(picture))
    }

    /// A registry that is read again from unchanged files is the same allocation.
    fn key(&self) -> (i32, *const tigen_data::Registry, &LevelSpec) {
        (self.least_width, Arc::as_ptr(&self.level.registry), &self.level.spec)
    }
}
