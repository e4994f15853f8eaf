//! Pictures of whole levels.

use tigen_art::{Canvas, Pixel};
use tigen_data::art::Color as Paint;
use tigen_data::{Battlefield, Point};

use crate::battle::corners;
use crate::failure::Failure;
use crate::settings::Resolved;
use crate::tiles::library::Art;

const SKETCH_GROUND: Paint = Paint([79, 125, 69, 255]);
const SKETCH_ROAD: Paint = Paint([184, 151, 95, 255]);

/// The map that a level generates, shrunk by the largest whole factor that leaves it this wide.
pub fn of_map(Resolved { spec, registry }: &Resolved, least_width: i32) -> Result<Canvas, Failure> {
    let model = tigen_level::generate(spec, registry)?;
    let whole = Art::of(&model, registry)?.atlases.picture(&model)?;
    Ok(match whole.size().x / least_width {
        ..=1 => whole,
        factor => shrunk(&whole, factor.min(whole.size().y)),
    })
}

/// The routes of a map that has no tiles, in a picture of this width.
pub fn sketch(field: &Battlefield, width: i32) -> Canvas {
    let (low, high) = corners(field);
    let size = Pixel::new(width, width * 9 / 16).max(Pixel::ONE);
    let scale = (size.as_dvec2() / (high - low)).min_element();
    let place = |point: Point| (point - (low + high) / 2.0) * scale + size.as_dvec2() / 2.0;
    let (mut canvas, brush) = (Canvas::new(size), Pixel::splat(width / 40 + 1));
    canvas.fill(Pixel::ZERO, size, SKETCH_GROUND);
    for leg in field.routes.iter().flat_map(|route| route.windows(2)) {
        let (from, to) = (place(leg[0]), place(leg[1]));
        let steps = from.distance(to).ceil().clamp(1.0, width.into()) as u32;
        for at in (0..=steps).map(|step| from.lerp(to, f64::from(step) / f64::from(steps))) {
            canvas.fill(at.as_ivec2() - brush / 2, brush, SKETCH_ROAD);
        }
    }
    canvas
}

/// Each pixel is the mean of a square of this side.
fn shrunk(whole: &Canvas, factor: i32) -> Canvas {
    let mut small = Canvas::new(whole.size() / factor);
    let (side, row_length) = (factor as usize, whole.size().x as usize * 4);
    let mut columns = vec![0u32; row_length];
    for (y, band) in (0..).zip(whole.bytes().chunks_exact(row_length * side)) {
        // Whole rows are added first, which the compiler does many bytes at a time.
        columns.fill(0);
        for row in band.chunks_exact(row_length) {
            columns.iter_mut().zip(row).for_each(|(sum, byte)| *sum += u32::from(*byte));
        }
        for (x, square) in (0..).zip(columns.chunks_exact(side * 4)) {
            let sum = |channel| square.iter().skip(channel).step_by(4).map(|sum| u64::from(*sum));
            let mean = |channel| (sum(channel).sum::<u64>() / (side * side) as u64) as u8;
            small.set(Pixel::new(x, y), Paint(std::array::from_fn(mean)));
        }
    }
    small
}
