//! The nine primitives from which every part is composed.

use rand::RngExt;
use tigen_data::art::Pin1Style;

use super::Part;
use super::finish::{Finish, GOLD, PLASTIC, SHADOW, SILKSCREEN};
use super::shape::{Shape, from_origin};
use crate::Pixel;
use crate::font::text_size;
use crate::sprites::Commission;

impl Part {
    /// A matte block, with a line of sheen near its top and a darker bottom edge.
    pub fn draw_plastic_body_rect(&mut self, body: Shape, finish: Finish) {
        self.fill(body, finish.base);
        self.fill(body.grown(-1).row(0), finish.sheen);
        self.fill(body.row(body.size.y - 1), finish.shade);
    }

    /// A round or rounded body, with a highlight at its upper left and shade at its lower right.
    pub fn draw_plastic_body_round(&mut self, body: Shape, finish: Finish) {
        self.fill(body, finish.base);
        self.paint(body.pixels().filter(|&at| !body.contains(at + 1)), finish.shade);
        let top = body.grown(-1);
        let lit: Vec<_> = top.pixels().filter(|&at| !top.contains(at - 1)).collect();
        let slant = |at: Pixel| (at - body.min).element_sum();
        let nearest = lit.iter().map(|&at| slant(at)).min().unwrap_or_default();
        let within = |reach| lit.iter().copied().filter(move |&at| slant(at) <= nearest + reach);
        self.paint(within(body.size.element_sum() / 5), finish.sheen);
        self.paint(within(body.size.min_element() / 16), finish.glint);
    }

    /// A thin frame that leaves one pixel clear around a body. Ink is never printed on a pad.
    pub fn draw_silkscreen_outline(&mut self, body: Shape, gap: Option<Shape>) {
        let inked = |&at: &Pixel| self.get(at).0[3] < 255 && !gap.is_some_and(|g| g.contains(at));
        let frame: Vec<_> = outline_of(body).rim().filter(inked).collect();
        self.paint(frame, SILKSCREEN);
    }

    /// A label such as `U13`, centred just above a shape. No two variants get the same number.
    pub fn draw_silkscreen_designator(
        &mut self,
        letters: &str,
        above: Shape,
        commission: &mut Commission<'_>,
    ) {
        if letters.is_empty() {
            return;
        }
        let variants = commission.sprite.variants.clamp(1, 99);
        let round = commission.chance.random_range(0..99 / variants);
        let text = format!("{letters}{}", 1 + round * variants + commission.variant % variants);
        let size = text_size(&text);
        let at = Pixel::new(above.centre().x - (size.x + 1) / 2, above.min.y - size.y - 1);
        self.write(&text, at, 1, SILKSCREEN);
    }

    /// The gold land of a surface-mount lead.
    pub fn draw_pad_rect(&mut self, pad: Shape) {
        self.fill(pad, GOLD);
    }

    /// The gold ring of a through-hole lead, around a hole that may have no width.
    pub fn draw_pad_dot(&mut self, centre: Pixel, diameter: i32, hole: i32) {
        self.fill(Shape::disc(diameter).moved(centre.x, centre.y), GOLD);
        self.fill(Shape::disc(hole).moved(centre.x, centre.y), PLASTIC);
    }

    /// Marks the corner of pin 1, which `corner` points to from the middle: with a dot inside the
    /// body, or by cutting that corner off the body and its outline.
    pub fn draw_pin1_indicator(&mut self, body: Shape, corner: Pixel, style: Pin1Style) {
        match style {
            Pin1Style::Dot => {
                let side = 2.max(body.size.min_element() / 28);
                let at = corner * (body.size / 2 - 2 * side);
                self.fill(Shape::centred(side, side).moved(at.x, at.y), SILKSCREEN);
            }
            Pin1Style::CornerBevel => {
                let frame = outline_of(body);
                let cut = bevel_of(body);
                let depth = |at| (frame.size - 1 - from_origin(at) * corner).element_sum() / 2;
                self.erase(frame.pixels().filter(|&at| depth(at) <= cut + 1));
                self.paint(frame.pixels().filter(|&at| depth(at) == cut), SILKSCREEN);
            }
        }
    }

    /// The shadow of a body that stands `height` pixels tall. It is drawn first, so that only what
    /// spills to the lower right shows.
    pub fn draw_height_shadow(&mut self, body: Shape, height: i32) {
        let swept = Shape::new(body.min.x, body.min.y, body.size.x + height, body.size.y + height);
        let shaded = |&at: &Pixel| (1..=height).any(|step| body.contains(at - step));
        self.paint(swept.pixels().filter(shaded), SHADOW);
    }

    /// Through-hole pads, evenly spaced from one point to another. A single one lies midway.
    pub fn draw_lead_dots(&mut self, from: Pixel, to: Pixel, count: i32, diameter: i32) {
        for index in 0..count {
            let along =
                if count == 1 { (to - from) / 2 } else { (to - from) * index / (count - 1) };
            self.draw_pad_dot(from + along, diameter, 2 - diameter % 2);
        }
    }
}

/// The shape whose rim is a body's silkscreen outline.
pub fn outline_of(body: Shape) -> Shape {
    body.grown(2)
}

/// How far a bevel cuts along each side of the outline. It grows with the body, short of the pins.
fn bevel_of(body: Shape) -> i32 {
    2 + body.size.min_element() / 20
}
