//! Seeded chance. Each source has a stream of its own, so that one never shifts another.

use rand::SeedableRng;

/// A stream of random numbers that is the same on every platform.
pub type Stream = rand_chacha::ChaCha8Rng;

/// The stream that a seed and a stable name select.
pub fn stream(seed: u64, name: &str) -> Stream {
    let mut key = [0; 32];
    key[..8].copy_from_slice(&seed.to_le_bytes());
    key[8..24].copy_from_slice(&xxhash_rust::xxh3::xxh3_128(name.as_bytes()).to_le_bytes());
    Stream::from_seed(key)
}
