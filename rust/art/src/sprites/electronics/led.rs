//! The light-emitting diode.

use tigen_data::art::Led;

use super::Part;
use super::finish::Finish;
use super::shape::Shape;
use crate::Pixel;
use crate::ramp::faded;
use crate::sprites::Commission;

pub fn draw(led: &Led, commission: &mut Commission<'_>) -> Part {
    let diameter = led.diameter as i32;
    let dome = Shape::disc(diameter);
    let lens = Finish::of(&led.ramp, commission.palette);
    let lead = Pixel::new(diameter / 2 + 1, 0);

    let mut part = Part::around(dome);
    if led.lit {
        [4, 2, 1]
            .into_iter()
            .for_each(|reach| part.fill(dome.grown(reach), faded(lens.sheen, 0.17)));
    } else {
        part.draw_height_shadow(dome, 2);
    }
    part.draw_lead_dots(-lead, lead, 2, 4);
    part.draw_plastic_body_round(dome, if led.lit { lens.lighter() } else { lens });
    if led.lit {
        part.fill(Shape::disc(diameter / 4 * 2), lens.glint);
    }
    part.draw_silkscreen_designator(&led.designator, dome.grown(2), commission);
    part
}
