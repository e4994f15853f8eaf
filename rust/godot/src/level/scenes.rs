//! The user's own scenes, placed for props.

use godot::classes::Engine;
use godot::classes::packed_scene::GenEditState;
use godot::prelude::*;

use super::nodes;

pub const SCENES: &str = "Scenes";

/// The metadata that holds the transform with which an instance was placed.
const PLACED: &str = "_tigen_transform";

/// Replaces the level's instances. One that the user has moved or added to becomes theirs, and stays.
pub fn write(level: &mut Gd<Node>, instances: &[(Gd<PackedScene>, Vector2)]) {
    let holder = nodes::made::<Node>(level, SCENES);
    for mut child in holder
        .iter()
        .flat_map(|holder| holder.get_children().iter_shared().collect::<Vec<_>>())
        .rev()
    {
        if !nodes::is_made(&child) {
            continue;
        }
        if child.get("transform") != child.get_meta_ex(PLACED).default(&false.to_variant()).done()
            || nodes::has_users_children(&child)
        {
            nodes::disown(&mut child);
        } else {
            nodes::remove(child);
        }
    }
    if instances.is_empty() {
        return;
    }
    let mut holder = holder.unwrap_or_else(|| {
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
    for (index, (scene, position)) in instances.iter().enumerate() {
        let Some(mut instance) = scene.instantiate_ex().edit_state(state).done() else { continue };
        instance.set("position", &position.to_variant());
        let (transform, name) =
            (instance.get("transform"), format!("{}{}", instance.get_name(), index + 1));
        instance.set_meta(PLACED, &transform);
        nodes::add_made(&mut holder, instance, &name);
    }
}
