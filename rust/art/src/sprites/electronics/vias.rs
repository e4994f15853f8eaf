//! Groups of vias.

use std::f64::consts::{PI, TAU};

use rand::seq::SliceRandom;
use tigen_data::art::{ViaCluster, ViaPattern};

use super::Part;
use super::shape::{Shape, spaced};
use crate::Pixel;
use crate::sprites::Commission;

/// The width of a via's gold ring.
pub const VIA: i32 = 4;

pub fn draw(cluster: &ViaCluster, commission: &mut Commission<'_>) -> Part {
    let (count, pitch) = (cluster.count as i32, cluster.pitch as i32);
    let mut centres = match cluster.pattern {
        ViaPattern::Grid => grid(count, pitch),
        ViaPattern::Row => spaced(count, pitch).map(|x| Pixel::new(x, 0)).collect(),
        ViaPattern::Ring => {
            // A pixel more than the pitch, so that rounding never makes two of them touch.
            let chord = f64::from(pitch + 1);
            ring(count, chord / 2.0 / libm::sin(PI / f64::from(count.max(2)))).collect()
        }
        ViaPattern::Random => {
            // Sites on a slanted lattice neither touch nor line up.
            let slant = |at: Pixel| at + at.perp() / 3;
            let mut sites: Vec<_> = grid(3 * count, pitch).into_iter().map(slant).collect();
            sites.shuffle(&mut commission.chance);
            sites
        }
    };
    centres.truncate(count as usize);

    let reach = centres.iter().fold(Pixel::ZERO, |reach, at| reach.max(at.abs()));
    let mut part =
        Part::around(Shape::centred(2 * reach.x, 2 * reach.y).facing(cluster.orientation));
    for at in centres {
        let via = Shape::disc(VIA).moved(at.x, at.y).facing(cluster.orientation);
        part.draw_height_shadow(via, 1);
        part.draw_pad_dot(via.centre(), VIA, 2);
    }
    part
}

/// Points evenly spaced round a circle, the first at the top.
pub fn ring(count: i32, radius: f64) -> impl Iterator<Item = Pixel> {
    (0..count).map(move |index| {
        let (sin, cos) = libm::sincos(TAU * f64::from(index) / f64::from(count));
        Pixel::new((radius * sin).round() as i32, (-radius * cos).round() as i32)
    })
}

/// The smallest grid with as many columns as rows, or one more, that has `count` points.
fn grid(count: i32, pitch: i32) -> Vec<Pixel> {
    let columns = (count - 1).max(0).isqrt() + 1;
    let rows = spaced((count + columns - 1) / columns, pitch);
    rows.flat_map(|y| spaced(columns, pitch).map(move |x| Pixel::new(x, y))).collect()
}
