//! Every unit of a registry, and one labelled picture of them all.

use tigen_data::Registry;
use tigen_data::art::Color;

use super::page::{Card, page};
use super::{Clip, EnemyArt, Icon, WardenArt, talent_icon};
use crate::sprites::Drawn;
use crate::{ArtError, Canvas, Pixel};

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
