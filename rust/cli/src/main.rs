//! The `tigen` command.

mod commands;
mod context;
mod progress_bar;

use std::process::ExitCode;

use clap::Parser;

use crate::commands::Command;
use crate::context::{Context, Outcome};

/// Generates tower-defence levels and plays them with bots.
#[derive(Parser)]
#[command(name = "tigen", version)]
#[command(after_help = "Exit status: 0 done (a defeat too), 1 a check was not met, 2 bad input.")]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    context: Context,
}

fn main() -> ExitCode {
    let Cli { command, context } = Cli::parse();
    match command.run(&context) {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::NotMet) => ExitCode::from(1),
        Err(error) => {
            context.report(&error);
            ExitCode::from(2)
        }
    }
}
