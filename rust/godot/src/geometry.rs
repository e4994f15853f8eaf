//! Where the engine draws a path or a polygon, as seen from another node.

use godot::classes::{CanvasItem, CollisionPolygon2D, Path2D, Polygon2D};
use godot::prelude::*;

/// A path as a line through points, in the coordinates of `frame`.
pub fn route_of(path: &Gd<Path2D>, frame: &Gd<Node>) -> PackedVector2Array {
    /// A curve is followed until the line bends by less than this many degrees at a point.
    const TOLERANCE: f32 = 2.0;
    let transform = transform_within(&path.clone().upcast(), frame);
    let Some(curve) = path.get_curve() else { return PackedVector2Array::new() };
    let count = curve.get_point_count();
    let is_curved = (0..count).any(|index| {
        curve.get_point_in(index) != Vector2::ZERO || curve.get_point_out(index) != Vector2::ZERO
    });
    let points = match is_curved {
        true => curve.tessellate_ex().max_stages(6).tolerance_degrees(TOLERANCE).done().to_vec(),
        false => (0..count).map(|index| curve.get_point_position(index)).collect(),
    };
    Vec::from_iter(points.into_iter().map(|point| transform * point)).into()
}

/// The outline of a `Polygon2D` or a `CollisionPolygon2D`, in the coordinates of `frame`.
pub fn polygon_of(node: Gd<Node2D>, frame: &Gd<Node>) -> Option<PackedVector2Array> {
    let (outline, offset) = match node.clone().try_cast::<Polygon2D>() {
        Ok(polygon) => {
            // The vertices inside the outline, which are for deforming it, come last.
            let mut outline = polygon.get_polygon();
            outline
                .resize(outline.len().saturating_sub(polygon.get_internal_vertex_count() as usize));
            (outline, polygon.get_offset())
        }
        Err(node) => (node.try_cast::<CollisionPolygon2D>().ok()?.get_polygon(), Vector2::ZERO),
    };
    let transform = transform_within(&node.upcast(), frame);
    Some(outline.as_slice().iter().map(|point| transform * (*point + offset)).collect())
}

/// A node's transform as seen from `frame`. It is exact for a descendant, and needs no scene tree.
pub fn transform_within(node: &Gd<Node>, frame: &Gd<Node>) -> Transform2D {
    let (mut to_node, mut to_frame) = (carriers(node), carriers(frame));
    while !to_node.is_empty() && to_node.last() == to_frame.last() {
        (_, _) = (to_node.pop(), to_frame.pop());
    }
    let product = |items: &[Gd<CanvasItem>]| {
        items.iter().fold(Transform2D::IDENTITY, |inner, item| item.get_transform() * inner)
    };
    product(&to_frame).affine_inverse() * product(&to_node)
}

/// A node and the ancestors that it moves with. A plain `Node` or a top-level item ends them.
fn carriers(node: &Gd<Node>) -> Vec<Gd<CanvasItem>> {
    let carrier = |item: &Gd<CanvasItem>| {
        item.get_parent().filter(|_| !item.is_set_as_top_level())?.try_cast().ok()
    };
    std::iter::successors(node.clone().try_cast().ok(), carrier).collect()
}
