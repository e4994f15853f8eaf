//! Laying one folder's files over the entries that are already there.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{Entry, Registry, RegistryFile, TABLES, TableInfo, level_id, merged};
use crate::declare::Kind;
use crate::input::{Reference, conform, references, unknown};
use crate::{Document, InputError, LevelSpec, Problem};

const PROJECT_FILE: &str = "project.json";

/// The newest version of the `*_registry.json` format.
pub(super) const FORMAT: u32 = 1;

/// The most characters in an id, which every use of it copies.
const ID_LIMIT: usize = 10_000;

/// The most bytes of JSON that all of a folder's entries may take over with `extends`.
const INHERITANCE_LIMIT: usize = 256 << 20;

/// An entry as one file gives it.
struct Written<'a> {
    table: &'static TableInfo,
    document: &'a Document,
    /// The entry's path in the document.
    path: &'a str,
    patch: &'a Value,
}

/// Written entries by table name and id.
type Layer<'a> = BTreeMap<(&'static str, &'a str), Written<'a>>;

impl Registry {
    pub(super) fn layered(
        mut self,
        source: &str,
        mut files: Vec<RegistryFile>,
    ) -> Result<Self, InputError> {
        files.sort_by(|a, b| a.path.cmp(&b.path));
        self.sources.push(source.into());
        let (projects, files): (Vec<_>, Vec<_>) =
            files.iter().partition(|file| file.path.as_os_str() == PROJECT_FILE);
        let project = projects.first().map(|file| &file.document);
        if let Some(document) = project {
            self.set_project(document).map_err(|problems| document.error(problems))?;
        }

        let (layer, before) = (gather(&files)?, self.clone());
        let (mut used, mut inherited) = (Vec::new(), 0);
        for (id, written) in in_order_of_inheritance(&layer)? {
            let references = self.add(id, written, &mut inherited);
            used.push((written, references.map_err(|problems| written.error(problems))?));
        }
        for (written, references) in used {
            self.resolve(&references).map_err(|problems| written.error(problems))?;
        }
        if let Some(document) = project {
            self.resolve(&references(&self.project))
                .map_err(|problems| document.error(problems))?;
        }
        self.check_tables(TABLES.iter()).map_err(|(table, id, problem)| {
            match layer.get(&(table.name, id)) {
                Some(written) if before.any_table(table).has(id) => {
                    written.error(vec![written.explain_merge(id, problem)])
                }
                Some(written) => written.error(vec![problem]),
                None => InputError::new(
                    source,
                    format!("breaks the built-in {} {id:?}: {problem}", table.noun),
                ),
            }
        })?;
        Ok(self)
    }

    fn add(
        &mut self,
        id: &str,
        written: &Written<'_>,
        inherited: &mut usize,
    ) -> Result<Vec<Reference>, Vec<Problem>> {
        let table = written.table;
        let mut patch = written.patch.clone();
        let base = match written.parent() {
            Some(parent) => {
                patch.as_object_mut().map(|fields| fields.shift_remove("extends"));
                let missing = || vec![self.missing(table, parent).under("extends")];
                let base = self.any_table(table).json(parent).ok_or_else(missing)?;
                *inherited += base.to_string().len();
                if *inherited > INHERITANCE_LIMIT {
                    let limit = INHERITANCE_LIMIT >> 20;
                    let message =
                        format!("passes the limit of {limit} MB on all that entries inherit");
                    return Err(vec![Problem::at("extends", message)]);
                }
                base
            }
            None => self.any_table(table).json(id).unwrap_or_default(),
        };
        let (json, references) = merged(&(table.kind)(), base, [patch])?;
        self.any_table_mut(table).put(id, json).map_err(|problem| vec![problem])?;
        Ok(references)
    }
}

impl Written<'_> {
    /// The entry that this one starts from. A level file stands alone, and so has none.
    fn parent(&self) -> Option<&str> {
        self.table.file()?;
        self.patch.get("extends")?.as_str()
    }

    /// Says so if a problem lies in what this entry took over from the built-in one with its id.
    fn explain_merge(&self, id: &str, mut problem: Problem) -> Problem {
        let field = problem.path.split('.').next().unwrap_or_default();
        if !field.is_empty() && self.parent().is_none() && self.patch.get(field).is_none() {
            let noun = self.table.noun;
            problem.message += &format!(
                ". That comes from the built-in {noun} {id:?}, which yours is merged into; give your own {field:?}, or choose another id"
            );
        }
        problem
    }

    fn error(&self, problems: Vec<Problem>) -> InputError {
        self.document.error(problems.into_iter().map(|problem| problem.under(self.path)).collect())
    }
}

fn gather<'a>(files: &[&'a RegistryFile]) -> Result<Layer<'a>, InputError> {
    let mut layer = Layer::new();
    for file in files {
        for (id, written) in entries_of(file)? {
            let refuse = |message: String| Err(written.error(vec![Problem::at("", message)]));
            if id.chars().count() > ID_LIMIT {
                let message =
                    format!("the id {id:.40}... passes the limit of {ID_LIMIT} characters");
                return Err(InputError::new(&written.document.origin, message));
            }
            if id.is_empty() || id.contains('.') {
                return refuse(format!("the id {id:?} must not be empty or hold a dot"));
            }
            if let Some(first) = layer.get(&(written.table.name, id)) {
                return refuse(format!("the id {id:?} is also given in {}", first.document.origin));
            }
            layer.insert((written.table.name, id), written);
        }
    }
    Ok(layer)
}

fn entries_of(file: &RegistryFile) -> Result<Vec<(&str, Written<'_>)>, InputError> {
    let (path, document) = (&file.path, &file.document);
    if let Some(id) = level_id(path) {
        let table = &LevelSpec::TABLE;
        return Ok(vec![(id, Written { table, document, path: "", patch: &document.value })]);
    }

    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let Some(table) = TABLES.iter().find(|table| table.file().is_some_and(|file| file == name))
    else {
        let files: Vec<_> = TABLES.iter().filter_map(TableInfo::file).collect();
        let known = files.iter().map(String::as_str).chain([PROJECT_FILE, "levels/*.json"]);
        return Err(InputError::new(&document.origin, unknown("registry file", &name, known)));
    };
    let Value::Object(entries) = &document.value else {
        return Err(InputError::new(
            &document.origin,
            format!("expected an object of {} by id", table.name),
        ));
    };
    if let Some(version) = entries.get("format") {
        conform(&Kind::Format(FORMAT), &mut version.clone()).map_err(|problems| {
            document.error(problems.into_iter().map(|problem| problem.under("format")).collect())
        })?;
    }
    let entries = entries.iter().filter(|(key, _)| !matches!(key.as_str(), "format" | "$schema"));
    Ok(entries
        .map(|(id, patch)| (id.as_str(), Written { table, document, path: id, patch }))
        .collect())
}

/// Orders entries so that each follows the one that it extends.
fn in_order_of_inheritance<'a>(
    layer: &'a Layer<'a>,
) -> Result<Vec<(&'a str, &'a Written<'a>)>, InputError> {
    const LONGEST_CHAIN: usize = 32;
    let parent_of = |child: &&'a Written<'a>| layer.get(&(child.table.name, child.parent()?));
    let mut entries = Vec::with_capacity(layer.len());
    for ((_, id), written) in layer {
        let depth = std::iter::successors(Some(written), parent_of).take(LONGEST_CHAIN + 1).count();
        if depth > LONGEST_CHAIN {
            let message = format!("goes in a circle, or through more than {LONGEST_CHAIN} entries");
            return Err(written.error(vec![Problem::at("extends", message)]));
        }
        entries.push((depth, *id, written));
    }
    entries.sort_by_key(|(depth, ..)| *depth);
    Ok(entries.into_iter().map(|(_, id, written)| (id, written)).collect())
}
