//! `TiGenThumbnail`.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, PoisonError, Weak};

use godot::classes::TextureRect;
use godot::prelude::*;
use tigen_art::{Canvas, Pixel};
use tigen_data::art::Color as Paint;
use tigen_data::{Battlefield, LevelSpec, Point};

use super::reel::texture;
use crate::battle::corners;
use crate::failure::{Failure, or_report};
use crate::files;
use crate::settings::Resolved;
use crate::tiles::library::Art;
use crate::worker::{Job, poll_next_frame};

/// How many pictures are kept, so that a menu that is opened again fills at once.
const KEPT: usize = 64;

const SKETCH_GROUND: Paint = Paint([79, 125, 69, 255]);
const SKETCH_ROAD: Paint = Paint([184, 151, 95, 255]);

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
    least_width: u16,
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
        let read = |registry: Arc<tigen_data::Registry>| {
            Ok(Resolved { spec: registry.level(&level.to_string(), &files::read)?, registry })
        };
        let (level, least_width) =
            (files::registry().and_then(read), self.least_width.max(1).into());
        self.interest = Arc::default();
        let wanted = Arc::downgrade(&self.interest);
        let job = Job::start(move || Request { level: level?, least_width }.answer(&wanted));
        self.pending = Some(job);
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
        let Resolved { spec, registry } = &self.level;
        let whole = match &spec.battlefield {
            Some(field) => sketch(field, self.least_width),
            None => {
                let model = tigen_level::generate(spec, registry)?;
                Art::of(&model, registry)?.atlases.picture(&model)?
            }
        };
        let picture = Arc::new(shrunk(&whole, (whole.size().x / self.least_width).max(1)));
        drawn.push_front((self, picture.clone()));
        drawn.truncate(KEPT);
        Ok(Some(picture))
    }

    /// A registry that is read again from unchanged files is the same allocation.
    fn key(&self) -> (i32, *const tigen_data::Registry, &LevelSpec) {
        (self.least_width, Arc::as_ptr(&self.level.registry), &self.level.spec)
    }
}

/// The routes of a map that has no tiles, in a picture of this width.
fn sketch(field: &Battlefield, width: i32) -> Canvas {
    let (low, high) = corners(field);
    let size = Pixel::new(width, width * 9 / 16).max(Pixel::ONE);
    let scale = (size.as_dvec2() / (high - low)).min_element();
    let place = |point: Point| (point - (low + high) / 2.0) * scale + size.as_dvec2() / 2.0;
    let (mut canvas, brush) = (Canvas::new(size), Pixel::splat(width / 40 + 1));
    canvas.fill(Pixel::ZERO, size, SKETCH_GROUND);
    for leg in field.routes.iter().flat_map(|route| route.windows(2)) {
        let (from, to) = (place(leg[0]), place(leg[1]));
        let steps = from.distance(to).ceil().clamp(1.0, width.into()) as u32;
        for at in (0..=steps).map(|step| from.lerp(to, f64::from(step) / f64::from(steps))) {
            canvas.fill(at.as_ivec2() - brush / 2, brush, SKETCH_ROAD);
        }
    }
    canvas
}

/// Each pixel is the mean of a square of this side.
fn shrunk(whole: &Canvas, factor: i32) -> Canvas {
    let mut small = Canvas::new((whole.size() / factor).max(Pixel::ONE));
    let grid =
        |size: Pixel| (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Pixel::new(x, y)));
    for at in grid(small.size()) {
        let mut sums = [0; 4];
        for Paint(channels) in
            grid(Pixel::splat(factor)).map(|within| whole.get(at * factor + within))
        {
            sums.iter_mut().zip(channels).for_each(|(sum, channel)| *sum += i64::from(channel));
        }
        small.set(at, Paint(sums.map(|sum| (sum / i64::from(factor).pow(2)) as u8)));
    }
    small
}
