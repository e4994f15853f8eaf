//! The outlines that parts are made of.

use tigen_data::art::Orientation;

use crate::Pixel;

/// A rectangle, with corners that may be rounded as far as a circle. A part's centre is the
/// origin, so a centred shape of even size is symmetric.
#[derive(Clone, Copy)]
pub struct Shape {
    pub min: Pixel,
    pub size: Pixel,
    /// The diameter of its corners.
    rounding: i32,
}

impl Shape {
    pub fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { min: Pixel::new(x, y), size: Pixel::new(width, height), rounding: 0 }
    }

    pub fn centred(width: i32, height: i32) -> Self {
        Self::new(-width / 2, -height / 2, width, height)
    }

    pub fn disc(diameter: i32) -> Self {
        Self::centred(diameter, diameter).rounded(diameter)
    }

    pub fn rounded(self, diameter: i32) -> Self {
        Self { rounding: diameter.min(self.size.min_element()), ..self }
    }

    pub fn moved(self, x: i32, y: i32) -> Self {
        Self { min: self.min + Pixel::new(x, y), ..self }
    }

    /// Larger by `margin` on every side, or smaller if that is negative.
    pub fn grown(self, margin: i32) -> Self {
        let rounding = if self.rounding > 0 { (self.rounding + 2 * margin).max(0) } else { 0 };
        Self { min: self.min - margin, size: self.size + 2 * margin, rounding }
    }

    /// Turned clockwise about the origin. Shapes turn and pictures do not, so the light stays put.
    pub fn turned(self, quarters: u32) -> Self {
        (0..quarters).fold(self, |shape, _| Self {
            min: Pixel::new(-shape.end().y, shape.min.x),
            size: Pixel::new(shape.size.y, shape.size.x),
            ..shape
        })
    }

    /// Where a shape that was laid out from west to east lies on a part of this orientation.
    pub fn facing(self, orientation: Orientation) -> Self {
        self.turned(u32::from(orientation == Orientation::NorthSouth))
    }

    /// The pixel just beyond its bottom right corner.
    pub fn end(self) -> Pixel {
        self.min + self.size
    }

    pub fn centre(self) -> Pixel {
        self.min + self.size / 2
    }

    /// Its `index`th row of pixels.
    pub fn row(self, index: i32) -> Self {
        Self::new(self.min.x, self.min.y + index, self.size.x, 1)
    }

    /// Its `index`th column of pixels.
    pub fn column(self, index: i32) -> Self {
        Self::new(self.min.x + index, self.min.y, 1, self.size.y)
    }

    pub fn contains(self, pixel: Pixel) -> bool {
        // In half pixels from the middle, where pixel centres are whole numbers.
        let reach = (2 * (pixel - self.min) + 1 - self.size).abs();
        let into_corner = (reach - (self.size - self.rounding)).max(Pixel::ZERO);
        reach.cmplt(self.size).all()
            && into_corner.length_squared() <= self.rounding * (self.rounding - 1)
    }

    pub fn pixels(self) -> impl Iterator<Item = Pixel> {
        let (min, end) = (self.min, self.end());
        (min.y..end.y)
            .flat_map(move |y| (min.x..end.x).map(move |x| Pixel::new(x, y)))
            .filter(move |&pixel| self.contains(pixel))
    }

    /// Its pixels that have a side on the outside.
    pub fn rim(self) -> impl Iterator<Item = Pixel> {
        let sides = [Pixel::X, Pixel::Y, Pixel::NEG_X, Pixel::NEG_Y];
        self.pixels().filter(move |&pixel| sides.iter().any(|&side| !self.contains(pixel + side)))
    }
}

/// The positions of `count` things that are `pitch` apart and centred on 0.
pub fn spaced(count: i32, pitch: i32) -> impl Iterator<Item = i32> + Clone {
    (0..count).map(move |index| index * pitch - (count - 1) * pitch / 2)
}

/// The offset of a pixel's centre from the origin, in half pixels.
pub fn from_origin(pixel: Pixel) -> Pixel {
    2 * pixel + 1
}
