//! TiGen's Godot classes: thin nodes over the engine-free crates.
//!
//! Godot calls back into a node from almost anything that is asked of it, and users' signal handlers
//! do too. So methods take `Gd<Self>` and borrow it only for a statement that calls no engine code.

#![allow(unsafe_code, reason = "gdext's entry point, below, is an unsafe trait")]

mod art;
mod battle;
mod battlefield;
mod career;
mod command;
mod designer;
mod editor;
mod failure;
mod files;
mod geometry;
mod json;
mod level;
mod registry;
mod runner;
mod serializer;
mod settings;
mod tiles;
mod worker;

use godot::prelude::*;

struct TiGen;

#[gdextension]
unsafe impl ExtensionLibrary for TiGen {
    fn on_stage_deinit(stage: InitStage) {
        if stage == InitStage::Scene {
            worker::join_all();
            tiles::library::clear();
        }
    }
}
