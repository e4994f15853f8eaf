//! `tigen list`.

use anyhow::Result;
use clap::builder::PossibleValuesParser;
use tigen_data::registry::{TABLES, table_named};

use crate::context::{Context, Outcome};

#[derive(clap::Args)]
pub struct Args {
    /// What to list
    #[arg(value_parser = PossibleValuesParser::new(TABLES.iter().map(|table| table.name)))]
    kind: String,
}

pub fn run(args: Args, context: &Context) -> Result<Outcome> {
    let registry = context.registry(None)?;
    let ids = registry.ids(table_named(&args.kind)?);
    context.print(&ids, || ids.join("\n"))?;
    Ok(Outcome::Done)
}
