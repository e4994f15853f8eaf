//! Shapes of a few pixels, written as text.

use crate::Pixel;

/// Rows of equal length, parted by white space, with a character for each pixel.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stamp<'a>(pub &'a str);

impl Stamp<'_> {
    pub fn size(self) -> Pixel {
        let rows = self.0.split_ascii_whitespace();
        Pixel::new(rows.clone().next().map_or(0, str::len) as i32, rows.count() as i32)
    }

    /// Each pixel with its character.
    pub fn characters(self) -> impl Iterator<Item = (Pixel, char)> {
        let rows = (0..).zip(self.0.split_ascii_whitespace());
        rows.flat_map(|(y, row)| (0..).zip(row.chars()).map(move |(x, c)| (Pixel::new(x, y), c)))
    }

    /// Each pixel that has a digit, which is its shade. Any other character is a gap.
    pub fn pixels(self) -> impl Iterator<Item = (Pixel, i32)> {
        self.characters().filter_map(|(at, character)| Some((at, character.to_digit(10)? as i32)))
    }
}
