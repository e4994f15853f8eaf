//! x
fn main() {
    println!("{:?}", tigen_data::Registry::builtin().biomes);
}
