//! The arguments that several subcommands share, and how their values are read.

mod level_file;
mod run;
mod target;
mod value;

pub use level_file::{OutArgs, Written};
pub use run::{PlayArgs, RunArgs};
pub use target::TargetArgs;
pub use value::{COMMAND_LINE, assignment, given, number, seconds, share};
