//! Sprites as bare canvas items. The engine sorts those by y, which it cannot do within a MultiMesh.

use godot::classes::RenderingServer;
use godot::classes::rendering_server::CanvasItemTextureFilter;
use godot::prelude::*;

use crate::art::Reel;

const FLYING_LAYER: i32 = 1;
const OVERLAY_LAYER: i32 = 2;

/// Canvas items under one parent, which are used again in each frame.
pub struct Stage {
    parent: Rid,
    overlay: Rid,
    /// Each with what it shows, so that most frames only move it.
    items: Vec<(Rid, Option<Figure>)>,
    used: usize,
}

/// One frame of a reel.
#[derive(Clone, Copy, PartialEq)]
pub struct Figure {
    texture: Rid,
    source: Rect2,
    foot: Vector2,
    tint: Color,
    is_flying: bool,
}

impl Figure {
    pub fn new(reel: &Reel, frame: u32, tint: Color, is_flying: bool) -> Self {
        Self { texture: reel.rid, source: reel.region(frame), foot: reel.foot, tint, is_flying }
    }
}

impl Stage {
    pub fn new(parent: Rid) -> Self {
        let mut server = RenderingServer::singleton();
        let overlay = add_item(&mut server, parent);
        server.canvas_item_set_z_index(overlay, OVERLAY_LAYER);
        Self { parent, overlay, items: Vec::new(), used: 0 }
    }

    pub fn count(&self) -> usize {
        self.used
    }

    pub fn begin(&mut self, server: &mut RenderingServer) {
        server.canvas_item_clear(self.overlay);
        self.used = 0;
    }

    pub fn place(
        &mut self,
        server: &mut RenderingServer,
        figure: Figure,
        at: Vector2,
        mirrored: bool,
    ) {
        if self.used == self.items.len() {
            let item = add_item(server, self.parent);
            // Sprites at one height are drawn in this order. Without one they would flicker.
            server.canvas_item_set_draw_index(item, self.used as i32);
            self.items.push((item, None));
        }
        let (item, shown) = &mut self.items[self.used];
        self.used += 1;
        let across = if mirrored { Vector2::LEFT } else { Vector2::RIGHT };
        server.canvas_item_set_transform(*item, Transform2D::from_cols(across, Vector2::DOWN, at));
        let before = shown.replace(figure);
        if before == Some(figure) {
            return;
        }
        if before.is_none_or(|before| before.is_flying != figure.is_flying) {
            server.canvas_item_set_z_index(*item, FLYING_LAYER * i32::from(figure.is_flying));
        }
        let Figure { texture, source, foot, tint, .. } = figure;
        server.canvas_item_clear(*item);
        server
            .canvas_item_add_texture_rect_region_ex(
                *item,
                Rect2::new(-foot, source.size),
                texture,
                source,
            )
            .modulate(tint)
            .done();
    }

    /// Draws a rectangle over all the sprites.
    pub fn fill(&self, server: &mut RenderingServer, rect: Rect2, color: Color) {
        server.canvas_item_add_rect(self.overlay, rect, color);
    }

    /// Frees the items that this frame did not use.
    pub fn end(&mut self, server: &mut RenderingServer) {
        self.items.drain(self.used..).for_each(|(item, _)| server.free_rid(item));
    }
}

impl Drop for Stage {
    fn drop(&mut self) {
        let mut server = RenderingServer::singleton();
        self.used = 0;
        self.end(&mut server);
        server.free_rid(self.overlay);
    }
}

fn add_item(server: &mut RenderingServer, parent: Rid) -> Rid {
    let item = server.canvas_item_create();
    server.canvas_item_set_parent(item, parent);
    server.canvas_item_set_use_parent_material(item, true);
    // A bare item inherits neither of these from its node. Items change hands as enemies die, so the
    // engine's interpolation would slide a sprite over from another enemy's place.
    server.canvas_item_set_default_texture_filter(item, CanvasItemTextureFilter::NEAREST);
    server.canvas_item_set_interpolated(item, false);
    item
}
