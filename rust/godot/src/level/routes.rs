//! A level's routes as Path2Ds, which the user may drag.

use std::cell::LazyCell;

use godot::classes::{Curve2D, Path2D};
use godot::prelude::*;
use tigen_data::Point;

use super::map::Map;
use super::nodes;
use super::saved::Saved;
use crate::geometry::{route_of, transform_within};
use crate::json::{to_point, to_vector};

pub const ROUTES: &str = "Routes";

/// The metadata that holds a route's points as they were generated.
const GENERATED: &str = "_tigen_points";

/// In pixels: more than saving a scene as text or undoing a transform can move a point.
const ROUNDING: f32 = 0.05;

/// Gives the level a Path2D for each route of `map`, or none.
pub fn write(level: &mut Gd<Node>, map: Option<&[PackedVector2Array]>) {
    let mut holder = match (nodes::made::<Node>(level, ROUTES), map) {
        (Some(holder), _) => holder,
        (None, None) => return,
        (None, Some(_)) => {
            let holder = Node2D::new_alloc().upcast::<Node>();
            nodes::add_made(level, holder.clone(), ROUTES);
            holder
        }
    };
    let mut made = paths(level).into_iter().filter(|path| nodes::is_made(&path.clone().upcast()));
    for (index, points) in map.unwrap_or_default().iter().enumerate() {
        let mut path = made.next().unwrap_or_else(|| {
            let path = Path2D::new_alloc();
            nodes::add_made(&mut holder, path.clone().upcast(), &format!("Route{}", index + 1));
            path
        });
        set_points(level, &mut path, points);
    }
    let saved = LazyCell::new(|| Saved::of(&holder));
    for mut path in made {
        let node = path.clone().upcast::<Node>();
        let is_used = node.get_child_count() > 0 || node.get_script().is_some();
        set_points(level, &mut path, &PackedVector2Array::new());
        if !is_used && !saved.as_ref().is_some_and(|saved| saved.is_inherited(&node)) {
            nodes::remove(node);
        }
    }
}

/// A map's routes in the node's pixels.
pub fn in_pixels(map: &Map) -> Vec<PackedVector2Array> {
    map.routes()
        .iter()
        .map(|route| route.iter().map(|point| to_vector(*point * map.scale())).collect())
        .collect()
}

/// The routes as they are on screen, in the node's pixels: every Path2D in `Routes` that has a length.
pub fn shown(level: &Gd<Node>) -> Vec<PackedVector2Array> {
    paths(level)
        .iter()
        .map(|path| route_of(path, level))
        .filter(|points| points.len() >= 2)
        .collect()
}

/// Routes on screen in level units. Those that were not moved keep their exact points, which pixels
/// of single precision would round.
pub fn in_units(shown: &[PackedVector2Array], map: &Map) -> Vec<Vec<Point>> {
    let generated = in_pixels(map);
    let convert = |points: &PackedVector2Array| match generated
        .iter()
        .position(|route| is_same(route, points))
    {
        Some(index) => map.routes()[index].clone(),
        None => points.as_slice().iter().map(|point| to_point(*point) / map.scale()).collect(),
    };
    shown.iter().map(convert).collect()
}

fn paths(level: &Gd<Node>) -> Vec<Gd<Path2D>> {
    let children =
        nodes::made::<Node>(level, ROUTES).map(|holder| holder.get_children()).unwrap_or_default();
    children.iter_shared().filter_map(|child| child.try_cast().ok()).collect()
}

/// A dragged route stays while its road does. When the road changes, a copy of it is set aside.
fn set_points(level: &mut Gd<Node>, path: &mut Gd<Path2D>, points: &PackedVector2Array) {
    let generated: PackedVector2Array =
        nodes::meta(&path.clone().upcast(), GENERATED).unwrap_or_default();
    let shown = route_of(path, level);
    let is_dragged = shown.len() >= 2 && !is_same(&shown, &generated);
    if is_same(&generated, points) && (is_dragged || is_same(&shown, &generated)) {
        return;
    }
    if is_dragged {
        let mut copy = Path2D::new_alloc();
        copy.set_curve(path.get_curve().as_ref());
        copy.set_transform(transform_within(&path.clone().upcast(), level));
        nodes::add_kept(level, copy.upcast(), &format!("{}Dragged", path.get_name()));
    }
    let mut curve = Curve2D::new_gd();
    points.as_slice().iter().for_each(|point| curve.add_point(*point));
    path.set_curve(&curve);
    // The holder may have been moved, and the road was not.
    let unmoved = path.get_parent().map(|holder| transform_within(level, &holder));
    path.set_transform(unmoved.unwrap_or_default());
    path.set_meta(GENERATED, &points.to_variant());
}

fn is_same(first: &PackedVector2Array, second: &PackedVector2Array) -> bool {
    let mut pairs = first.as_slice().iter().zip(second.as_slice());
    first.len() == second.len() && pairs.all(|(a, b)| a.distance_to(*b) < ROUNDING)
}
