//! Generating a level and writing it into its node's children, at once or after a worker has drawn it.

use godot::global::Error;
use godot::prelude::*;
use tigen_art::LAYERS;

use super::drawing::Drawing;
use super::layer::Layer;
use super::{TiGenLevel, nodes, routes, scenes};
use crate::failure::{Failure, warn};
use crate::json::to_vector;
use crate::settings::Resolved;
use crate::tiles::library;
use crate::tiles::style::{OwnArt, OwnResources};
use crate::worker::{Job, poll_next_frame};

/// A level that a worker is drawing.
pub struct Pending {
    job: Job<Drawing>,
    resources: OwnResources,
}

pub fn now(
    mut this: Gd<TiGenLevel>,
    level: Result<Resolved, Failure>,
    follows_settings: bool,
) -> Error {
    this.bind_mut().pending = None;
    let written = level.and_then(|level| {
        let (own, resources) = own_art(&this, &level)?;
        write(this.clone(), Drawing::of(level, own, follows_settings)?, &resources)
    });
    announce(&this, written)
}

pub fn start(mut this: Gd<TiGenLevel>) {
    let level = this.bind().state.resolve();
    let (work, resources) = match level.and_then(|level| Ok((own_art(&this, &level)?, level))) {
        Ok(((own, resources), level)) => (Ok((level, own)), resources),
        Err(failure) => (Err(failure), OwnResources::default()),
    };
    // A failure takes the same way, so that a caller can await the signal after the call.
    let job = Job::start(|| work.and_then(|(level, own)| Drawing::of(level, own, true)));
    this.bind_mut().pending = Some(Pending { job, resources });
    poll_next_frame(&this);
}

pub fn poll(mut this: Gd<TiGenLevel>) {
    let Some(pending) = this.bind_mut().pending.take() else { return };
    match pending.job.finished() {
        Some(drawing) => {
            _ = announce(
                &this,
                drawing.and_then(|drawing| write(this.clone(), drawing, &pending.resources)),
            )
        }
        None => {
            this.bind_mut().pending = Some(pending);
            poll_next_frame(&this);
        }
    }
}

pub fn clear(mut this: Gd<TiGenLevel>) -> Result<(), Failure> {
    this.bind_mut().pending = None;
    exclusively(&mut this, |this, node| {
        this.bind_mut().show(None);
        Layer::all(node).for_each(|mut layer| layer.clear());
        routes::write(node, None);
        scenes::write(node, &[]);
        Ok(())
    })
}

/// The user's art, if the node has any.
pub fn own_art(this: &Gd<TiGenLevel>, level: &Resolved) -> Result<(OwnArt, OwnResources), Failure> {
    let tiles = this.bind().tiles.clone();
    tiles.map_or(Ok(Default::default()), |tiles| tiles.bind().read(&level.registry))
}

fn write(
    mut this: Gd<TiGenLevel>,
    drawing: Drawing,
    resources: &OwnResources,
) -> Result<(), Failure> {
    let Drawing { map, layers, is_own, scenes: placed, warnings } = drawing;
    let instance = |(scene, position): &(usize, _)| {
        (resources.scenes[*scene].clone(), to_vector(*position * map.scale()))
    };
    let instances: Vec<_> = placed.iter().map(instance).collect();
    let (art, tile_size, routes) = (
        map.painter.as_ref().map(|painter| painter.art.clone()),
        map.tile_size,
        routes::in_pixels(&map),
    );
    exclusively(&mut this, |this, node| {
        let scenes_holder = (!instances.is_empty()).then_some(scenes::SCENES);
        let mut names = LAYERS.into_iter().chain([routes::ROUTES]).chain(scenes_holder);
        names.try_for_each(|name| nodes::require_free(node, name))?;
        warnings.iter().for_each(|warning| warn(warning));
        this.bind_mut().show(Some(map));
        if Layer::all(node).next().is_none() {
            // Props, obstacles and the user's own children then pass in front of one another.
            this.set_y_sort_enabled(true);
        }
        let in_use: Vec<_> = Layer::all(node)
            .filter_map(|layer| layer.0.get_tile_set())
            .filter(|tile_set| !library::is_users_copy(tile_set))
            .collect();
        for (index, cells) in layers.iter().enumerate() {
            let mut layer = Layer::find_or_make(node, index);
            let own = resources.tile_set.clone().filter(|_| is_own[index]);
            let in_use = layer.0.get_tile_set().into_iter().chain(in_use.iter().cloned());
            match own.or_else(|| art.as_ref().map(|art| art.tile_set(in_use))) {
                Some(tile_set) => layer.write(&tile_set, cells, tile_size),
                None => layer.clear(),
            }
        }
        routes::write(node, Some(&routes));
        scenes::write(node, &instances);
        Ok(())
    })
}

/// Writes children, and turns away the signal handlers that ask for another write meanwhile.
fn exclusively(
    this: &mut Gd<TiGenLevel>,
    write: impl FnOnce(&mut Gd<TiGenLevel>, &mut Gd<Node>) -> Result<(), Failure>,
) -> Result<(), Failure> {
    if std::mem::replace(&mut this.bind_mut().is_writing, true) {
        let message =
            "the level is writing its layers; wait for its `generated` signal, or defer the call";
        return Err(Failure::new(Error::ERR_BUSY, message));
    }
    let written = write(this, &mut this.clone().upcast());
    this.bind_mut().is_writing = false;
    written
}

fn announce(this: &Gd<TiGenLevel>, written: Result<(), Failure>) -> Error {
    match written {
        Ok(()) => {
            this.signals().generated().emit();
            Error::OK
        }
        Err(failure) => {
            failure.report();
            if failure.code != Error::ERR_BUSY {
                this.signals().generation_failed().emit(&failure.message);
            }
            failure.code
        }
    }
}
