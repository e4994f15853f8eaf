//! `cargo xtask`: builds, tests, benchmarks and packages TiGen. Each task does all its own set-up.

mod bench;
mod bench_commands;
mod bench_methods;
mod bench_sweeps;
mod build;
mod demo;
mod engine_tests;
mod gallery;
mod godot;
mod hedgewatch_tests;
mod lint;
mod package;
mod parallel;
mod reference;
mod shipping_tests;
mod typing;

use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Parser;
use xshell::{Shell, cmd};

/// The GDExtension is tested inside Godot, which saves compiling the bindings again.
const RUST_TESTS: [&str; 4] =
    ["--locked", "--workspace", "--exclude=tigen-godot", "--exclude=xtask"];

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Generate a level in Godot, simulate it, save its picture and open the game
    Demo,
    /// Run the formatters' checks, the linters, the Rust tests and the tests inside Godot
    Test {
        /// Run only these parts
        parts: Vec<Part>,
        /// Inside Godot, run only the tests whose names hold this
        #[arg(long, default_value = "")]
        filter: String,
    },
    /// Build target/release/tigen and a loadable addons/tigen/
    Build,
    /// Time everything beside its baseline
    Bench,
    /// Write the addon's zip under target/package/
    Package {
        /// Pack what is in addons/tigen/bin/ without building first
        #[arg(long)]
        no_build: bool,
    },
    /// Format the Rust and the GDScript
    Format,
    /// Write docs/reference.md from the declarations
    Reference,
    /// Write docs/gallery.md and its pictures
    Gallery,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Lint,
    Rust,
    Build,
    Game,
    Hedgewatch,
    Editor,
    Shipping,
}

fn main() -> Result<()> {
    let sh = Shell::new()?;
    sh.change_dir(root());
    match Task::parse() {
        Task::Demo => demo::run(&sh),
        Task::Test { parts, filter } => test(&sh, &parts, &filter),
        Task::Build => build::run(&sh),
        Task::Bench => bench::run(&sh),
        Task::Package { no_build } => {
            if !no_build {
                build::run(&sh)?;
            }
            package::run().map(|zip| println!("Wrote {}", zip.display()))
        }
        Task::Format => lint::format(&sh),
        Task::Gallery => gallery::run(&sh),
        Task::Reference => reference::write(),
    }
}

fn test(sh: &Shell, parts: &[Part], filter: &str) -> Result<()> {
    let wanted = |part| parts.is_empty() || parts.contains(&part);
    if wanted(Part::Lint) {
        lint::check(sh)?;
        reference::check()?;
    }
    if wanted(Part::Rust) {
        parallel::provide(sh)?;
        cmd!(sh, "cargo test {RUST_TESTS...}").run()?;
    }
    if [Part::Build, Part::Game, Part::Hedgewatch, Part::Editor, Part::Shipping]
        .into_iter()
        .any(wanted)
    {
        build::run(sh)?;
        let godot = godot::Godot::find(sh)?;
        if wanted(Part::Build) {
            check_build(sh, &godot)?;
        }
        if wanted(Part::Game) {
            engine_tests::in_game(&godot, filter)?;
        }
        if wanted(Part::Hedgewatch) {
            hedgewatch_tests::run(&godot, filter)?;
        }
        if wanted(Part::Editor) {
            engine_tests::in_editor(&godot, filter)?;
        }
        if wanted(Part::Shipping) {
            shipping_tests::run(sh, &godot)?;
        }
    }
    Ok(())
}

/// What can be checked only with the release build: the scripts' types, which name its classes, and
/// that it gives the hashes that the tests' build gave.
fn check_build(sh: &Shell, godot: &godot::Godot) -> Result<()> {
    typing::check(godot)?;
    let test = cmd!(sh, "cargo test {RUST_TESTS...} --test frozen");
    Ok(test.env("TIGEN_COMMAND", build::command()).run()?)
}

/// The checkout.
fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).expect("xtask lies in rust/")
}

/// Cargo's output folder.
fn target() -> PathBuf {
    root().join(std::env::var_os("CARGO_TARGET_DIR").unwrap_or("target".into()))
}

/// Where downloaded tools are kept, across checkouts.
fn cache() -> PathBuf {
    let cache = std::env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    cache
        .or_else(|| Some(std::env::home_dir()?.join(".cache")))
        .unwrap_or_else(target)
        .join("tigen")
}
