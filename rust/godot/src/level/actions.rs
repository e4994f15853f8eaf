//! What a game tells a level to do with its settings.

use godot::classes::Image;
use godot::global::Error;
use godot::prelude::*;

use super::layer::Layer;
use super::{TiGenLevel, generation};
use crate::art::picture;
use crate::failure::{Failure, code_of, or_report, within};
use crate::settings::{self, Resolved};
use crate::{files, json, tiles};

#[godot_api(secondary)]
impl TiGenLevel {
    /// Generates the level from `level`, `seed` and the settings.
    #[func(gd_self)]
    fn generate(this: Gd<Self>) -> Error {
        let level = this.bind().state.resolve();
        generation::now(this, level, true)
    }

    /// Generates a level that is given as a Dictionary, with the keys of a level file. The node's
    /// settings stay as they are. If `spec` has no seed, one that was given to `seed` is used.
    #[func(gd_self)]
    fn generate_from(this: Gd<Self>, spec: AnyDictionary) -> Error {
        let seed = this.bind().state.seed.filter(|_| !spec.contains_key("seed"));
        let level = json::document("spec", &spec)
            .map_err(Failure::from)
            .and_then(|spec| Resolved::of(&spec)?.reseeded(seed));
        generation::now(this, level, false)
    }

    /// Does what `generate()` does, with the work on another thread. One of the two signals follows on
    /// a later frame. Generating or clearing before then drops this request.
    #[func(gd_self)]
    fn generate_async(this: Gd<Self>) {
        generation::start(this);
    }

    /// Whether `generate_async()` is at work.
    #[func]
    fn is_generating(&self) -> bool {
        self.pending.is_some()
    }

    /// Removes what was generated. Your nodes and the cells that you painted stay.
    #[func(gd_self)]
    fn clear(this: Gd<Self>) {
        code_of(generation::clear(this));
    }

    /// Takes back the cells that were painted or erased on the generated layers. Without this they
    /// outlive `generate()`, so call it when your game moves on from a level that it has painted on.
    #[func(gd_self)]
    fn discard_edits(this: Gd<Self>) {
        Layer::all(&this.upcast()).for_each(|mut layer| layer.discard_edits());
    }

    /// Writes the settings and the seed to a level file.
    #[func]
    fn save_level(&self, path: GString) -> Error {
        code_of(
            self.state.resolve().and_then(|level| settings::save(&level.spec, &path.to_string())),
        )
    }

    /// A picture of the level that the settings give with this seed, in the biome's art. It is `width`
    /// pixels wide, or 16 to a cell if that is 0. The node is not changed. It is `null` if the level
    /// cannot be generated.
    #[func]
    fn render_picture(&self, seed: i64, #[opt(default = 0)] width: i64) -> Option<Gd<Image>> {
        let render = || {
            let width = within("width", width, 0..=u16::MAX.into())?;
            let level = self.state.resolve()?.reseeded(Some(seed))?;
            if width == 0 {
                return Ok(tiles::image(&picture::of_map(&level, i32::MAX)?));
            }
            let height = (width as u32 * level.spec.height / level.spec.width).max(1);
            let mut image = tiles::image(&picture::of_map(&level, width)?);
            image.iter_mut().for_each(|image| image.resize(width, height as i32));
            Ok(image)
        };
        or_report(render())
    }

    /// Whether a file is a valid level for this project.
    #[func]
    fn is_level_file(path: GString) -> bool {
        files::read(&path.to_string()).is_ok_and(|level| Resolved::of(&level).is_ok())
    }

    /// The node's configuration warnings.
    #[func]
    pub fn get_warnings(&self) -> PackedStringArray {
        let mut warnings = self.state.warnings();
        warnings.extend(self.unreadable.iter().map(|failure| failure.message.clone()));
        if self.map.is_none() && self.unreadable.is_none() {
            warnings.push(
                "Nothing is generated. Press Generate, or call generate() when the game runs."
                    .into(),
            );
        }
        warnings.extend(self.staleness());
        warnings.iter().map(GString::from).collect()
    }

    /// Internal: looks whether `generate_async()` has finished.
    #[func(gd_self)]
    fn _poll(this: Gd<Self>) {
        generation::poll(this);
    }
}
