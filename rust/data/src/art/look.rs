//! What the looks of wardens and enemies share: a user's own pictures, and checks.

use super::Color;
use crate::Problem;

params! {
    /// A picture of your own: frames of one size, side by side in one row.
    pub struct Texture {
        /// Its file, such as `res://art/archer.png`.
        path: String;
        /// How many frames it holds.
        frames: u32 = 1, in 1..=256;
        /// Frames a second.
        frame_rate: f64 = 8.0, in 0.1..=120;
        /// The pixel of a frame that stands at the unit's position, from the top left. Left out, it
        /// is the middle of the bottom edge, or the centre of a shot or an impact.
        foot: Option<[i32; 2]>, each -4096..=4096;
    }
}

/// Finds a texture that names no file of a Godot project. Each comes with its key.
pub(super) fn check_textures(textures: &[(&str, &Option<Texture>)]) -> Result<(), Problem> {
    for (key, texture) in textures {
        let Some(Texture { path, .. }) = texture else { continue };
        let file = ["res://", "uid://"].iter().find_map(|scheme| path.strip_prefix(scheme));
        if file.is_none_or(str::is_empty) {
            let message = format!("expected a path such as \"res://art/unit.png\", found {path:?}");
            return Err(Problem::at(format!("{key}.path"), message));
        }
    }
    Ok(())
}

/// Finds a colour that is see-through, from which no ramp can be made. Each comes with its key.
pub(super) fn check_opaque(colors: &[(&str, Option<Color>)]) -> Result<(), Problem> {
    let clear = colors.iter().find(|(_, color)| color.is_some_and(|color| color.0[3] < u8::MAX));
    clear.map_or(Ok(()), |(key, _)| Err(Problem::at(*key, "expected a colour with no alpha")))
}
