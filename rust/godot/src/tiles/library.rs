//! Art and TileSets that are built once and shared, and the files in which scenes keep them.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use godot::classes::resource_saver::SaverFlags;
use godot::classes::{
    DirAccess, Engine, FileAccess, ResourceLoader, ResourceSaver, SceneTree, TileSet,
};
use godot::global::Error;
use godot::init::is_main_thread;
use godot::prelude::*;
use tigen_art::BiomeArt;
use tigen_data::Registry;
use tigen_level::LevelModel;

use crate::failure::Failure;

/// The metadata that marks a TileSet as generated, and holds the name of its content.
const CONTENT: &str = "_tigen_content";

/// Part of every art's name. Change it only when the same settings come to draw other pixels, since
/// saved scenes then have to be generated again before they can be edited.
const ART_REVISION: &str = "0.1.0";

/// How many are kept, since tuning a palette makes a new one with each change.
const KEPT: usize = 8;

static ART: Mutex<Vec<(String, Art)>> = Mutex::new(Vec::new());

/// The TileSets that were built here. A copy of one has the same metadata, and is its maker's.
static BUILT: Mutex<BTreeSet<InstanceId>> = Mutex::new(BTreeSet::new());

thread_local! {
    /// Only the main thread keeps any, since the engine's others end after its servers do.
    static TILE_SETS: RefCell<Vec<(String, Gd<TileSet>)>> = RefCell::default();
}

/// A biome's art, named by what it is drawn from.
#[derive(Clone)]
pub struct Art {
    pub name: String,
    pub atlases: Arc<BiomeArt>,
}

impl Art {
    /// The art of a level. Any thread may ask.
    pub fn of(model: &LevelModel, registry: &Registry) -> Result<Self, Failure> {
        let content = format!("{ART_REVISION} {}", BiomeArt::key(model, registry));
        let name =
            format!("{}_{:016x}", model.biome, xxhash_rust::xxh3::xxh3_64(content.as_bytes()));
        let shelf = || ART.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(art) = find(&shelf(), &name) {
            return Ok(art);
        }
        let art =
            Self { name: name.clone(), atlases: BiomeArt::for_level(model, registry)?.into() };
        Ok(keep(&mut shelf(), name, art))
    }

    /// Its TileSet: the first of those `in_use` that has this content, else the edited scene's file
    /// of it, else the shared one.
    pub fn tile_set(&self, in_use: impl IntoIterator<Item = Gd<TileSet>>) -> Gd<TileSet> {
        let has_content = |set: &Gd<TileSet>| content_of(set).is_some_and(|name| name == self.name);
        (in_use.into_iter().find(has_content))
            .or_else(|| self.edited_scenes_tile_set())
            .or_else(|| TILE_SETS.with_borrow(|shelf| find(shelf, &self.name)))
            .unwrap_or_else(|| self.build_tile_set())
    }

    /// Saving would put this in the place of a new one, and drop what was added to that meanwhile.
    fn edited_scenes_tile_set(&self) -> Option<Gd<TileSet>> {
        let engine = Some(Engine::singleton()).filter(|engine| engine.is_editor_hint())?;
        let tree = engine.get_main_loop()?.try_cast::<SceneTree>().ok()?;
        let path = file_of(&self.name, &tree.get_edited_scene_root()?);
        FileAccess::file_exists(&path).then(|| try_load(&path).ok())?
    }

    fn build_tile_set(&self) -> Gd<TileSet> {
        let mut tile_set = super::tile_set::build(&self.atlases);
        tile_set.set_meta(CONTENT, &self.name.to_variant());
        BUILT.lock().unwrap_or_else(PoisonError::into_inner).insert(tile_set.instance_id());
        if is_main_thread() {
            TILE_SETS.with_borrow_mut(|shelf| keep(shelf, self.name.clone(), tile_set.clone()));
        }
        tile_set
    }
}

/// Whether a TileSet lives only in its scene and is not one that TiGen built, as after Make Unique.
pub fn is_users_copy(tile_set: &Gd<TileSet>) -> bool {
    let built = BUILT.lock().unwrap_or_else(PoisonError::into_inner);
    content_of(tile_set).is_some()
        && tile_set.is_built_in()
        && !built.contains(&tile_set.instance_id())
}

/// The name of a generated TileSet's content, or `None` for anyone else's TileSet.
pub fn content_of(tile_set: &Gd<TileSet>) -> Option<String> {
    tile_set.has_meta(CONTENT).then(|| tile_set.get_meta(CONTENT).to_string())
}

/// The TileSet that a saved scene should refer to in place of this one. A generated TileSet gets a
/// binary file beside the scene; a file that is there already, which its owner may have added to, is
/// used as it is.
pub fn filed(mut tile_set: Gd<TileSet>, scene: &Gd<Node>) -> Result<Gd<TileSet>, Failure> {
    let has_file = !tile_set.is_built_in() && FileAccess::file_exists(&tile_set.get_path());
    let name = content_of(&tile_set).filter(|_| !has_file && !is_users_copy(&tile_set));
    let Some(path) = name.map(|name| file_of(&name, scene)) else { return Ok(tile_set) };
    if ResourceLoader::singleton().exists(&path) && tile_set.get_path() != path {
        return Ok(try_load(&path)?);
    }
    DirAccess::make_dir_recursive_absolute(&path.get_base_dir());
    match ResourceSaver::singleton()
        .save_ex(&tile_set)
        .path(&path)
        .flags(SaverFlags::COMPRESS)
        .done()
    {
        Error::OK => tile_set.take_over_path(&path),
        code => {
            return Err(Failure::new(
                code,
                format!("cannot write {path}; the scene will hold its tiles itself"),
            ));
        }
    }
    Ok(tile_set)
}

/// Lets go of the TileSets, while the engine can still free them.
pub fn clear() {
    TILE_SETS.take();
}

fn file_of(content: &str, scene: &Gd<Node>) -> GString {
    let scene = scene.get_scene_file_path();
    let folder = if scene.is_empty() { "res://".into() } else { scene.get_base_dir() };
    folder.path_join(&format!("tigen_art/{}.res", GString::from(content).validate_filename()))
}

fn find<T: Clone>(shelf: &[(String, T)], name: &str) -> Option<T> {
    shelf.iter().find(|(kept, _)| kept == name).map(|(_, value)| value.clone())
}

fn keep<T: Clone>(shelf: &mut Vec<(String, T)>, name: String, value: T) -> T {
    shelf.insert(0, (name, value.clone()));
    shelf.truncate(KEPT);
    value
}
