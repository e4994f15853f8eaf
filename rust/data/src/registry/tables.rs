//! The tables of a registry.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde_json::Value;

use super::{Id, Project};
use crate::art::{EnemyLook, Sprite, Tile, WardenLook};
use crate::battle::{Edict, Enemy, Loadout, Talent, Warden};
use crate::campaign::Campaign;
use crate::declare::{Declared, Kind};
use crate::input::Checked;
use crate::scenery::{Biome, Decoration, Formation, Motif};
use crate::{LevelSpec, Problem};

/// Entries by id, in alphabetical order.
pub type Table<T> = BTreeMap<Id<T>, Arc<T>>;

/// A type that has a table in the registry.
pub trait Entry: Declared + Checked + 'static {
    /// The table's names and kind.
    const TABLE: TableInfo;

    /// Its table.
    fn table(registry: &Registry) -> &Table<Self>;
}

/// What a table is called and what it holds.
#[derive(Clone, Copy, Debug)]
pub struct TableInfo {
    /// Its name in dotted paths and in `tigen list`.
    pub name: &'static str,
    /// What one entry is called.
    pub noun: &'static str,
    /// The kind of an entry.
    pub kind: fn() -> Kind,
}

impl TableInfo {
    /// The file that holds the table. Levels have a file each, in a folder, and so have none.
    pub fn file(&self) -> Option<String> {
        (self.name != LevelSpec::TABLE.name).then(|| format!("{}_registry.json", self.noun))
    }
}

/// A table seen as JSON, for code that treats them all alike.
pub(super) trait AnyTable {
    fn ids(&self) -> Vec<&str>;
    fn has(&self, id: &str) -> bool;
    fn json(&self, id: &str) -> Option<Value>;
    fn put(&mut self, id: &str, json: Value) -> Result<(), Problem>;
    fn delete(&mut self, id: &str);
    fn check<'a>(&'a self, registry: &'a Registry) -> Result<(), (&'a str, Problem)>;
}

impl<T: Entry> AnyTable for Table<T> {
    fn ids(&self) -> Vec<&str> {
        self.keys().map(|id| &**id).collect()
    }

    fn has(&self, id: &str) -> bool {
        self.contains_key(id)
    }

    fn json(&self, id: &str) -> Option<Value> {
        self.get(id).map(|entry| T::to_json(entry))
    }

    fn put(&mut self, id: &str, json: Value) -> Result<(), Problem> {
        self.insert(id.into(), Arc::new(super::typed(json)?));
        Ok(())
    }

    fn delete(&mut self, id: &str) {
        self.remove(id);
    }

    fn check<'a>(&'a self, registry: &'a Registry) -> Result<(), (&'a str, Problem)> {
        T::check_table(registry)?;
        self.iter().try_for_each(|(id, entry)| {
            entry.check_entry(id, registry).map_err(|problem| (&**id, problem))
        })
    }
}

macro_rules! tables {
    ($($name:ident: $type:ty = $noun:literal,)+) => {
        /// Every gameplay and art value, by id. Clones share their entries.
        #[derive(Clone, Debug, Default, PartialEq)]
        pub struct Registry {
            /// Where the entries came from: `built-in`, then the user's folder.
            pub sources: Vec<String>,
            /// The project's defaults.
            pub project: Project,
            $(
                #[doc = concat!("Each ", $noun, ".")]
                pub $name: Table<$type>,
            )+
        }

        /// Every table. An entry's rules may rely on those of the tables before its own.
        pub const TABLES: &[TableInfo] = &[$(<$type>::TABLE),+];

        $(impl Entry for $type {
            const TABLE: TableInfo =
                TableInfo { name: stringify!($name), noun: $noun, kind: <$type>::kind };

            fn table(registry: &Registry) -> &Table<Self> {
                &registry.$name
            }
        })+

        impl Registry {
            pub(super) fn any_table(&self, table: &TableInfo) -> &dyn AnyTable {
                match table.name {
                    $(stringify!($name) => &self.$name,)+
                    other => unreachable!("{other} is not one of TABLES"),
                }
            }

            pub(super) fn any_table_mut(&mut self, table: &TableInfo) -> &mut dyn AnyTable {
                match table.name {
                    $(stringify!($name) => &mut self.$name,)+
                    other => unreachable!("{other} is not one of TABLES"),
                }
            }
        }
    };
}

tables! {
    tiles: Tile = "tile",
    sprites: Sprite = "sprite",
    formations: Formation = "formation",
    decorations: Decoration = "decoration",
    motifs: Motif = "motif",
    biomes: Biome = "biome",
    enemies: Enemy = "enemy",
    wardens: Warden = "warden",
    enemy_looks: EnemyLook = "enemy_look",
    warden_looks: WardenLook = "warden_look",
    talents: Talent = "talent",
    edicts: Edict = "edict",
    loadouts: Loadout = "loadout",
    levels: LevelSpec = "level",
    campaigns: Campaign = "campaign",
}
