//! Shapes of a few pixels, written as text.

use crate::Pixel;

/// Rows of equal length, parted by spaces. A digit is a shade, and a dot is a gap.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stamp<'a>(pub &'a str);

impl Stamp<'_> {
    pub fn size(self) -> Pixel {
        let width = self.0.bytes().position(|byte| byte == b' ').unwrap_or(self.0.len());
        Pixel::new(width as i32, ((self.0.len() + 1) / (width + 1)) as i32)
    }

    /// Each pixel that is not a gap, with its digit.
    pub fn pixels(self) -> impl Iterator<Item = (Pixel, i32)> {
        let stride = self.size().x + 1;
        let digits = (0..).zip(self.0.bytes()).filter(|(_, byte)| byte.is_ascii_digit());
        digits.map(move |(n, byte)| (Pixel::new(n % stride, n / stride), i32::from(byte - b'0')))
    }
}
