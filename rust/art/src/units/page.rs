//! Lays labelled cards of pictures out in rows.

use tigen_data::art::Color;

use crate::contact_sheet::{INK, PAPER, WIDTH};
use crate::font::{draw_text, text_size};
use crate::sprites::Drawn;
use crate::{Canvas, Pixel};

const GAP: i32 = 5;
const LABEL: i32 = 8;

/// A label, pictures that stand in a row, and the colour behind them.
pub(super) type Card = (String, Vec<Drawn>, Color);

/// Each section starts a row. The cards of a row share a ground line, and stretch to fill it.
pub(super) fn page(sections: impl Iterator<Item = Vec<Card>>) -> Canvas {
    let span =
        |pictures: &[Drawn]| pictures.iter().map(|picture| picture.canvas.size().x).sum::<i32>();
    let width = |(name, pictures, _): &Card| {
        span(pictures).max(text_size(name).x).min(WIDTH - 2 * GAP) + GAP
    };
    let mut rows: Vec<Vec<Card>> = Vec::new();
    for section in sections {
        let mut room = 0;
        for card in section {
            if width(&card) > room {
                rows.push(Vec::new());
                room = WIDTH - GAP;
            }
            room -= width(&card);
            rows.last_mut().expect("a row was begun").push(card);
        }
    }
    let extent = |row: &[Card]| {
        let Drawn { canvas, anchor } = Drawn::room_for(row.iter().flat_map(|card| &card.1));
        [anchor.y + 2, canvas.size().y - anchor.y + 2]
    };
    let height: i32 = rows.iter().map(|row| extent(row).iter().sum::<i32>() + LABEL + GAP).sum();
    let mut page = Canvas::new(Pixel::new(WIDTH, height + GAP));
    page.fill(Pixel::ZERO, page.size(), PAPER);
    let mut top = GAP;
    for row in &rows {
        let ([above, below], mut left) = (extent(row), GAP);
        let spare = (WIDTH - GAP - row.iter().map(width).sum::<i32>()) / row.len().max(3) as i32;
        for card @ (name, pictures, color) in row {
            let inside = width(card) - GAP + spare;
            draw_text(&mut page, name, Pixel::new(left, top + 1), INK);
            page.fill(Pixel::new(left, top + LABEL), Pixel::new(inside, above + below), *color);
            let gap = (inside - span(pictures)).max(0) / (pictures.len() as i32 + 1);
            let mut x = left + gap;
            for Drawn { canvas, anchor } in pictures {
                page.draw(canvas, Pixel::new(x, top + LABEL + above - anchor.y));
                x += canvas.size().x + gap;
            }
            left += inside + GAP;
        }
        top += above + below + LABEL + GAP;
    }
    page
}
