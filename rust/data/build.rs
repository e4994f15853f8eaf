//! Rebuilds the crate when a built-in registry changes, which `include_dir!` does not notice.

fn main() {
    println!("cargo::rerun-if-changed=../../registries");
}
