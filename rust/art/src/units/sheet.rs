//! Every unit of a registry, and one labelled picture of them all.

use tigen_data::Registry;
use tigen_data::art::Color;

use super::{Clip, EnemyArt, Icon, WardenArt, talent_icon};
use crate::font::{draw_text, text_size};
use crate::sprites::Drawn;
use crate::{ArtError, Canvas, Pixel};

const WIDTH: i32 = 880;
const GAP: i32 = 5;
const LABEL: i32 = 8;
const PAPER: Color = Color([30, 28, 40, 255]);
const INK: Color = Color([232, 228, 212, 255]);
const GRASS: Color = Color([118, 174, 80, 255]);
const ROAD: Color = Color([216, 178, 115, 255]);
const PANEL: Color = Color([74, 70, 96, 255]);

/// All the units and icons of a registry.
#[derive(Clone, Debug, PartialEq)]
pub struct UnitArt {
    /// Each warden as built and then at each upgrade, with its id and the upgrade's.
    pub wardens: Vec<(String, Option<String>, WardenArt)>,
    /// Each enemy, with its id.
    pub enemies: Vec<(String, EnemyArt)>,
    /// The interface's icons, by name.
    pub icons: Vec<(String, Canvas)>,
    /// Each talent's icon, by its id.
    pub talents: Vec<(String, Canvas)>,
}

impl UnitArt {
    /// Draws everything.
    pub fn draw(registry: &Registry) -> Result<Self, ArtError> {
        let mut wardens = Vec::new();
        for (id, warden) in &registry.wardens {
            for tier in warden.tiers() {
                let art = WardenArt::draw(id, tier.upgrade.as_deref(), registry)?;
                wardens.push((id.to_string(), tier.upgrade, art));
            }
        }
        let enemies =
            registry.enemies.keys().map(|id| Ok((id.to_string(), EnemyArt::draw(id, registry)?)));
        let talents =
            registry.talents.keys().map(|id| Ok((id.to_string(), talent_icon(id, registry)?)));
        Ok(Self {
            wardens,
            enemies: enemies.collect::<Result<_, ArtError>>()?,
            icons: Icon::ALL.iter().map(|(name, icon)| (name.to_string(), icon.draw())).collect(),
            talents: talents.collect::<Result<_, ArtError>>()?,
        })
    }

    /// Each warden's upgrades, attack and shot, each enemy's walk and death, and the icons, under
    /// their ids. A user's own textures are not shown.
    pub fn contact_sheet(&self) -> Canvas {
        let families: Vec<_> = self.wardens.chunk_by(|a, b| a.0 == b.0).collect();
        let wardens = families
            .chunks(3)
            .map(|row| row.iter().flat_map(|tiers| warden_cards(tiers)).collect());
        let mut enemies: Vec<_> = self.enemies.iter().collect();
        enemies.sort_by_key(|(_, art)| art.height);
        let enemies = enemies.into_iter().map(|(id, art)| {
            let death = art.death.iter().flat_map(|clip| frames(clip, &[3]));
            (id.clone(), frames(&art.walk, &[0, 2, 3, 5]).into_iter().chain(death).collect(), ROAD)
        });
        let icons = self.icons.iter().chain(&self.talents).map(|(id, icon)| {
            (id.clone(), vec![Drawn { canvas: icon.clone(), anchor: Pixel::ZERO }], PANEL)
        });
        page(wardens.chain([enemies.collect(), icons.collect()]))
    }
}

/// A card for each tier. The first also shows the attack.
fn warden_cards(tiers: &[(String, Option<String>, WardenArt)]) -> Vec<Card> {
    let card = |(id, upgrade, art): &(String, Option<String>, WardenArt)| {
        let mut pictures = frames(&art.right.idle, &[0]);
        let Some(upgrade) = upgrade else {
            pictures.extend(frames(&art.right.fire, &[0]));
            let thrown = art
                .shot
                .as_ref()
                .map(|shot| frames(shot, &[0]))
                .or_else(|| Some(frames(art.impact.as_ref()?, &[2])));
            let raised =
                |picture: Drawn| Drawn { anchor: picture.anchor + Pixel::Y * 24, ..picture };
            pictures.extend(thrown.into_iter().flatten().map(raised));
            return (id.clone(), pictures, GRASS);
        };
        (format!("+{upgrade}"), pictures, GRASS)
    };
    tiers.iter().map(card).collect()
}

fn frames(clip: &Clip, wanted: &[usize]) -> Vec<Drawn> {
    let pictures = clip.pictures();
    wanted.iter().filter_map(|&index| pictures.get(index).cloned()).collect()
}

/// A label, pictures that stand in a row, and the colour behind them.
type Card = (String, Vec<Drawn>, Color);

/// Each section starts a row. The cards of a row share a ground line, and stretch to fill it.
fn page(sections: impl Iterator<Item = Vec<Card>>) -> Canvas {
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
        let pictures = row.iter().flat_map(|card| &card.1);
        let ends = pictures.map(|picture| {
            Pixel::new(picture.anchor.y, picture.canvas.size().y - picture.anchor.y)
        });
        (ends.fold(Pixel::ZERO, Pixel::max) + 2).to_array()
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
