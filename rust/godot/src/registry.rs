//! `TiGenRegistry`.

use godot::prelude::*;
use tigen_data::registry::table_named;

use crate::failure::or_report;
use crate::{files, json};

/// Reads the entries of this project's registries, with the built-in ones beneath them.
#[derive(GodotClass)]
#[class(tool, no_init, base = Object)]
pub struct TiGenRegistry;

#[godot_api]
impl TiGenRegistry {
    /// One of the `levels`, `wardens`, `enemies`, `talents`, `edicts` or any other kind of entry, with
    /// every default filled in. Empty if there is none. `SimRunner.list_ids()` gives the ids.
    #[func]
    fn get_entry(kind: GString, id: GString) -> VarDictionary {
        let find = || {
            let table = table_named(&kind.to_string())?;
            Ok(json::to_dictionary(&files::registry()?.entry_json(table, &id.to_string())?))
        };
        or_report(find())
    }
}
