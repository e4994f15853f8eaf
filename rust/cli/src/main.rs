//! The `tigen` command.

mod arguments;
mod battle_text;
mod commands;
mod context;
mod progress_bar;
mod replay_file;
mod shell;

use std::process::ExitCode;

use clap::{CommandFactory, FromArgMatches, Parser};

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
    let Cli { command, context } = parse();
    match command.run(&context) {
        Ok(Outcome::Done) => ExitCode::SUCCESS,
        Ok(Outcome::NotMet) => ExitCode::from(1),
        Err(error) => {
            context.report(&error);
            ExitCode::from(2)
        }
    }
}

/// Exits after the help, or with status 2 after a mistake.
fn parse() -> Cli {
    // So that `--seed -1` is told what a seed may be, and not that there is no option `-1`.
    let command = Cli::command().mut_subcommands(|it| it.allow_negative_numbers(true));
    let parsed = command.try_get_matches().and_then(|matches| Cli::from_arg_matches(&matches));
    parsed.unwrap_or_else(|error| {
        if error.use_stderr() {
            let json = std::env::args_os().any(|argument| argument == "--json");
            let message = error.to_string();
            Context::printing_json(json).print_error(message.trim_start_matches("error: ").trim());
        }
        error.exit()
    })
}
