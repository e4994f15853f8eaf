//! The user's own scenes, placed for props.

use std::collections::HashSet;

use godot::builtin::math::ApproxEq;
use godot::classes::Engine;
use godot::classes::node::ProcessMode;
use godot::classes::packed_scene::GenEditState;
use godot::prelude::*;

use super::nodes;
use super::saved::Saved;

pub const SCENES: &str = "Scenes";

/// The metadata that holds the transform with which an instance was placed.
const PLACED: &str = "_tigen_transform";

/// Replaces the level's instances. One that the user has changed or added to becomes theirs, and stays.
pub fn write(level: &mut Gd<Node>, instances: &[(Gd<PackedScene>, Vector2)]) {
    let saved = hand_over_changed(level);
    for mut child in made(level).into_iter().rev() {
        if nodes::has_users_children(&child) {
            nodes::disown(&mut child);
        } else if saved.as_ref().is_some_and(|saved| saved.is_inherited(&child)) {
            retire(child);
        } else {
            nodes::remove(child);
        }
    }
    if instances.is_empty() {
        return;
    }
    let mut holder = nodes::made(level, SCENES).unwrap_or_else(|| {
        let mut holder = Node2D::new_alloc();
        holder.set_y_sort_enabled(true);
        nodes::add_made(level, holder.clone().upcast(), SCENES);
        holder.upcast()
    });
    // In the editor an instance must know its scene, or the level would save a copy of all its properties.
    let state = if Engine::singleton().is_editor_hint() {
        GenEditState::INSTANCE
    } else {
        GenEditState::DISABLED
    };
    let taken = places_taken(&holder);
    for (index, (scene, position)) in instances.iter().enumerate() {
        if taken.contains(&position.to_array().map(f32::to_bits)) {
            continue;
        }
        let Some(mut instance) = scene.instantiate_ex().edit_state(state).done() else { continue };
        instance.set("position", &position.to_variant());
        let (transform, name) =
            (instance.get("transform"), format!("{}{}", instance.get_name(), index + 1));
        instance.set_meta(PLACED, &transform);
        nodes::add_made(&mut holder, instance, &name);
    }
}

/// Removes the instance that was placed at a position, unless it has been given a child.
pub fn remove_at(level: &Gd<Node>, position: Vector2) {
    let children = nodes::made::<Node>(level, SCENES).map(|holder| holder.get_children());
    let key = StringName::from(PLACED);
    let is_there = |child: &Gd<Node>| {
        let placed = child.get_meta_ex(&key).default(&false.to_variant()).done();
        placed.try_to::<Transform2D>().is_ok_and(|placed| placed.origin.approx_eq(&position))
    };
    let found = children.unwrap_or_default().iter_shared().find(is_there);
    if let Some(child) =
        found.filter(|child| nodes::is_made(child) && !nodes::has_users_children(child))
    {
        nodes::remove(child);
    }
}

/// Makes the instances that were changed in the editor the user's. What a game does to them does not
/// count, or a tree that sways would outlive its level.
pub fn hand_over_changed(level: &Gd<Node>) -> Option<Saved> {
    let instances = made(level);
    let saved = instances.first().and_then(|_| Saved::of(level));
    for mut instance in instances {
        let is_changed = match &saved {
            Some(saved) => {
                is_moved(&instance) || is_comparable(&instance) && saved.is_changed(&instance)
            }
            None => !instance.is_node_ready() && is_moved(&instance),
        };
        if is_changed {
            nodes::disown(&mut instance);
        }
    }
    saved
}

fn made(level: &Gd<Node>) -> Vec<Gd<Node>> {
    let children = nodes::made::<Node>(level, SCENES).map(|holder| holder.get_children());
    children.unwrap_or_default().iter_shared().filter(nodes::is_made).collect()
}

fn is_moved(instance: &Gd<Node>) -> bool {
    let now = instance.get("transform").try_to::<Transform2D>().ok();
    now.zip(nodes::meta(instance, PLACED)).is_some_and(|(now, placed)| !now.approx_eq(&placed))
}

/// Godot saves every property of a scene that has no file, and a Control's position as several others.
/// What a tool script changes cannot be told from what the user does.
fn is_comparable(instance: &Gd<Node>) -> bool {
    !instance.get_scene_file_path().is_empty()
        && !instance.is_class("Control")
        && !runs_in_editor(instance)
}

fn runs_in_editor(node: &Gd<Node>) -> bool {
    node.get_script().is_some_and(|script| script.is_tool())
        || node.get_children().iter_shared().any(|child| runs_in_editor(&child))
}

/// Takes out of play an instance that another scene holds, and that this one cannot remove.
fn retire(mut instance: Gd<Node>) {
    nodes::disown(&mut instance);
    instance.set_meta(PLACED, &false.to_variant());
    instance.set("visible", &false.to_variant());
    instance.set_process_mode(ProcessMode::DISABLED);
}

/// Where instances that are now the user's still stand for their props.
fn places_taken(holder: &Gd<Node>) -> HashSet<[u32; 2]> {
    let place = |child: Gd<Node>| {
        let placed = nodes::meta::<Transform2D>(&child, PLACED)?.origin;
        (child.get("position") == placed.to_variant()).then(|| placed.to_array().map(f32::to_bits))
    };
    holder.get_children().iter_shared().filter_map(place).collect()
}
