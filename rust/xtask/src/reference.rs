//! docs/reference.md, which is written from the declarations of the settings.

use std::fmt::Write;
use std::fs;

use anyhow::{Result, ensure};
use tigen_data::LevelSpec;
use tigen_data::baseline::Baseline;
use tigen_data::battle::{Command, GameDescription, GameState, Run, Steps, Sweep};
use tigen_data::declare::{Declared, Field, Group, Kind};
use tigen_data::registry::{Project, TABLES};
use tigen_data::target::Search;

use crate::root;

const PAGE: &str = "docs/reference.md";

pub fn write() -> Result<()> {
    Ok(fs::write(root().join(PAGE), page()?)?)
}

pub fn check() -> Result<()> {
    ensure!(
        fs::read_to_string(root().join(PAGE))? == page()?,
        "{PAGE} is out of date; run `cargo xtask reference`"
    );
    Ok(())
}

fn page() -> Result<String> {
    let tables = TABLES
        .iter()
        .filter_map(|table| Some((format!("An entry of `{}`", table.file()?), (table.kind)())));
    let mut files = vec![("A level".into(), LevelSpec::kind()), ("A run".into(), Run::kind())];
    files.extend(tables.chain([
        ("`project.json`".into(), Project::kind()),
        ("A search, with its target".into(), Search::kind()),
        ("A baseline".into(), Baseline::kind()),
        ("A command".into(), Command::kind()),
        ("A sweep".into(), Sweep::kind()),
        ("Evenly spaced values on a sweep's axis".into(), Steps::kind()),
        ("An adapter's `describe()`".into(), GameDescription::kind()),
        ("An adapter's `get_state()`".into(), GameState::kind()),
    ]));

    let mut page = Page::default();
    writeln!(
        page.text,
        "# Reference\n\nEvery setting that TiGen reads. `cargo xtask reference` writes this page.\n"
    )?;
    writeln!(page.text, "| What | Its settings |\n|---|---|")?;
    for (title, kind) in &files {
        writeln!(page.text, "| {title} | {} |", allowed(kind))?;
    }
    files.iter().try_for_each(|(_, kind)| page.describe(kind))?;
    Ok(page.text)
}

#[derive(Default)]
struct Page {
    text: String,
    described: Vec<&'static str>,
}

impl Page {
    /// Adds a section for each object within a kind that has none yet.
    fn describe(&mut self, kind: &Kind) -> Result<()> {
        match kind {
            Kind::Optional(inner)
            | Kind::List(inner, _)
            | Kind::Map(_, inner)
            | Kind::TextOr(_, inner) => self.describe(inner),
            Kind::Group(group) => self.group(group()),
            Kind::Variants(variants) if self.heading(variants().name)? => {
                writeln!(
                    self.text,
                    "`{}` picks one of these, by default the first.\n",
                    variants().tag
                )?;
                writeln!(self.text, "| `{}` | Its settings |\n|---|---|", variants().tag)?;
                for (word, group) in &variants().forms {
                    writeln!(self.text, "| `{word}` | {} |", link(group.name))?;
                }
                variants().forms.iter().try_for_each(|(_, group)| self.group(group))
            }
            _ => Ok(()),
        }
    }

    fn group(&mut self, group: &'static Group) -> Result<()> {
        if !self.heading(group.name)? {
            return Ok(());
        }
        writeln!(self.text, "{}", group.description)?;
        if !group.fields.is_empty() {
            writeln!(self.text, "\n| Key | Allowed | Default | What it does |\n|---|---|---|---|")?;
        }
        for field in &group.fields {
            let (kind, words) = (allowed(&field.kind), words(&field.kind));
            writeln!(
                self.text,
                "| `{}` | {kind} | {} | {}{words} |",
                field.name,
                default(field),
                field.description
            )?;
        }
        group.fields.iter().try_for_each(|field| self.describe(&field.kind))
    }

    /// Starts a section, unless it has been written.
    fn heading(&mut self, name: &'static str) -> Result<bool> {
        let is_new = !self.described.contains(&name);
        if is_new {
            self.described.push(name);
            writeln!(self.text, "\n## {name}\n")?;
        }
        Ok(is_new)
    }
}

fn allowed(kind: &Kind) -> String {
    match kind {
        Kind::Optional(inner) => allowed(inner),
        Kind::Group(group) => link(group().name),
        Kind::Variants(variants) => link(variants().name),
        Kind::List(item, length)
            if *length == (2..=2) && matches!(**item, Kind::Integer(_) | Kind::Number(_)) =>
        {
            format!("a pair, each {}", allowed(item))
        }
        Kind::List(item, _) => format!("{}: {}", kind.describe(), allowed(item)),
        Kind::Map(key, value) => format!("an object from {} to {}", allowed(key), allowed(value)),
        Kind::TextOr(text, object) => format!("{}, or {}", allowed(text), allowed(object)),
        Kind::Choice(_) => "a word".into(),
        _ => kind.describe(),
    }
}

/// The words of a choice, each with its meaning.
fn words(kind: &Kind) -> String {
    match kind {
        Kind::Optional(inner) | Kind::List(inner, _) | Kind::Map(inner, _) => words(inner),
        Kind::Choice(choices) => choices
            .iter()
            .map(|choice| format!("<br>`{}`: {}", choice.names[0], choice.description))
            .collect(),
        _ => String::new(),
    }
}

fn default(field: &Field) -> String {
    match field.default.to_string() {
        _ if field.is_required() => "required".into(),
        _ if field.default.is_null() => "none".into(),
        json if json.len() <= 24 => format!("`{json}`"),
        _ => "its own defaults".into(),
    }
}

fn link(name: &str) -> String {
    format!("[{name}](#{})", name.to_lowercase())
}
