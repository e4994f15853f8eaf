//! A picture in memory.

use tigen_data::art::Color;

/// A position or offset in pixels, with y pointing down.
pub type Pixel = glam::IVec2;

/// RGBA pixels with straight alpha. Drawing outside it does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canvas {
    size: Pixel,
    pixels: Vec<[u8; 4]>,
}

impl Canvas {
    /// A transparent canvas.
    pub fn new(size: Pixel) -> Self {
        Self { size, pixels: vec![[0; 4]; size.x as usize * size.y as usize] }
    }

    /// Its width and height.
    pub fn size(&self) -> Pixel {
        self.size
    }

    /// Its pixels row by row, four bytes each.
    pub fn bytes(&self) -> &[u8] {
        self.pixels.as_flattened()
    }

    /// The colour of a pixel, which is transparent outside the canvas.
    pub fn get(&self, at: Pixel) -> Color {
        self.offset(at).map_or(Color::default(), |offset| Color(self.pixels[offset]))
    }

    /// Replaces a pixel, alpha and all.
    pub fn set(&mut self, at: Pixel, color: Color) {
        if let Some(offset) = self.offset(at) {
            self.pixels[offset] = color.0;
        }
    }

    /// Lays a colour over a pixel.
    #[inline]
    pub fn blend(&mut self, at: Pixel, color: Color) {
        if let Some(offset) = self.offset(at) {
            self.pixels[offset] = over(color.0, self.pixels[offset]);
        }
    }

    /// Lays a colour over the rectangle whose top left pixel is `at`.
    pub fn fill(&mut self, at: Pixel, size: Pixel, color: Color) {
        for y in 0..size.y {
            (0..size.x).for_each(|x| self.blend(at + Pixel::new(x, y), color));
        }
    }

    /// Lays another canvas over this one, with its top left pixel at `at`.
    pub fn draw(&mut self, other: &Self, at: Pixel) {
        self.draw_part(other, Pixel::ZERO, other.size, at);
    }

    /// Lays a rectangle of another canvas, which must hold it, over this one.
    pub fn draw_part(&mut self, other: &Self, from: Pixel, size: Pixel, at: Pixel) {
        let (low, high) = ((-at).max(Pixel::ZERO), size.min(self.size - at));
        for y in low.y..high.y {
            let start = Pixel::new(low.x, y);
            let (Some(source), Some(target)) =
                (other.offset(from + start), self.offset(at + start))
            else {
                return;
            };
            let width = (high.x - low.x).max(0) as usize;
            let (row, under) =
                (&other.pixels[source..][..width], &mut self.pixels[target..][..width]);
            if row.iter().fold(u8::MAX, |alpha, pixel| alpha & pixel[3]) == u8::MAX {
                under.copy_from_slice(row);
            } else {
                row.iter().zip(under).for_each(|(top, under)| *under = over(*top, *under));
            }
        }
    }

    /// The canvas as a PNG file.
    pub fn to_png(&self) -> Result<Vec<u8>, png::EncodingError> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.x as u32, self.size.y as u32);
        encoder.set_color(png::ColorType::Rgba);
        // Pixel art repeats its colours exactly, which a filter would hide from the compressor.
        encoder.set_filter(png::Filter::NoFilter);
        // Beyond this, compressing takes several times as long as drawing.
        encoder.set_deflate_compression(png::DeflateCompression::Level(3));
        let mut writer = encoder.write_header()?;
        writer.write_image_data(self.bytes())?;
        writer.finish()?;
        Ok(file)
    }

    /// Whether a pixel hides all that is under it, as a shadow does not.
    pub(crate) fn is_solid(&self, at: Pixel) -> bool {
        self.get(at).0[3] == u8::MAX
    }

    pub(crate) fn offset(&self, at: Pixel) -> Option<usize> {
        let inside = (at.x as u32) < self.size.x as u32 && (at.y as u32) < self.size.y as u32;
        inside.then(|| at.y as usize * self.size.x as usize + at.x as usize)
    }
}

/// The pixels or cells from one corner to another, both included, row by row.
pub(crate) fn rectangle(low: Pixel, high: Pixel) -> impl Iterator<Item = Pixel> {
    let first = (low.cmple(high).all()).then_some(low);
    std::iter::successors(first, move |at| match at.x < high.x {
        true => Some(at + Pixel::X),
        false => (at.y < high.y).then_some(Pixel::new(low.x, at.y + 1)),
    })
}

/// The pixels of a line, both ends included.
pub(crate) fn line(from: Pixel, to: Pixel) -> impl Iterator<Item = Pixel> {
    let steps = (to - from).abs().max_element();
    let stride = (to - from).as_vec2() / steps.max(1) as f32;
    (0..=steps).map(move |step| from + pixel_at(stride * step as f32 + 0.5))
}

/// The pixel that holds a point.
pub(crate) fn pixel_at(point: glam::Vec2) -> Pixel {
    // Rounds down as `floor` does, which is a slow library call on a baseline x86 processor.
    (point + 4096.0).as_ivec2() - 4096
}

#[inline]
fn over(top: [u8; 4], under: [u8; 4]) -> [u8; 4] {
    match top[3] {
        0 => under,
        u8::MAX => top,
        _ if under[3] == 0 => top,
        alpha if under[3] == u8::MAX => {
            let (top_share, under_share) = (u32::from(alpha), u32::from(u8::MAX - alpha));
            let mix = |i: usize| u32::from(top[i]) * top_share + u32::from(under[i]) * under_share;
            [mix(0), mix(1), mix(2), 255 * 255].map(|channel| ((channel + 127) / 255) as u8)
        }
        alpha => {
            let top_share = u32::from(alpha) * 255;
            let under_share = u32::from(under[3]) * u32::from(u8::MAX - alpha);
            let total = top_share + under_share;
            let mix = |i: usize| {
                (u32::from(top[i]) * top_share + u32::from(under[i]) * under_share + total / 2)
                    / total
            };
            [mix(0), mix(1), mix(2), (total + 127) / 255].map(|channel| channel as u8)
        }
    }
}
