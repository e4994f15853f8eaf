//! Checks a generated level against its biome's constraints.
