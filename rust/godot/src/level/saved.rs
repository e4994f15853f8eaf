//! What the editor would save of a level's scene, which tells what is inherited and what was changed.

use std::collections::HashSet;

use godot::classes::{Engine, SceneState};
use godot::prelude::*;

use super::nodes;

/// The nodes of the scene that is being edited.
#[derive(Default)]
pub struct Saved {
    /// Those that the scene adds itself.
    own: HashSet<InstanceId>,
    /// Those for which it stores more than TiGen gave them, or a descendant.
    changed: HashSet<InstanceId>,
}

impl Saved {
    /// There is none in a game, which saves nothing.
    pub fn of(level: &Gd<Node>) -> Option<Self> {
        let root = Engine::singleton().is_editor_hint().then(|| nodes::saving_root(level))?;
        let mut scene = PackedScene::new_gd();
        scene.pack(&root);
        let (state, mut saved) = (scene.get_state()?, Self::default());
        let id_at = |path: NodePath| root.get_node_or_null(&path).map(|node| node.instance_id());
        for index in 0..state.get_node_count() {
            let Some(id) = id_at(state.get_node_path(index)) else { continue };
            if !state.get_node_type(index).is_empty() || state.get_node_instance(index).is_some() {
                saved.own.insert(id);
            }
            saved.changed.extend(has_overrides(&state, index).then_some(id));
            let parent = Gd::<Node>::from_instance_id(id).get_parent();
            let above = std::iter::successors(parent, |node| node.get_parent());
            saved.changed.extend(above.map(|node| node.instance_id()));
        }
        for index in 0..state.get_connection_count() {
            let ends = [state.get_connection_source(index), state.get_connection_target(index)];
            saved.changed.extend(ends.into_iter().filter_map(id_at));
        }
        Some(saved)
    }

    /// Whether a node comes from a base scene or an instanced one. Were it removed, it would be back
    /// when the scene is opened.
    pub fn is_inherited(&self, node: &Gd<Node>) -> bool {
        !self.own.contains(&node.instance_id())
    }

    /// Whether an instance of a scene has a property, group, connection or child of the user's.
    pub fn is_changed(&self, instance: &Gd<Node>) -> bool {
        self.changed.contains(&instance.instance_id())
    }
}

fn has_overrides(state: &Gd<SceneState>, node: i32) -> bool {
    let is_users = |property| {
        let name = state.get_node_property_name(node, property).to_string();
        // Each instance is saved with its own copy of a resource that is local to its scene.
        let resource = state.get_node_property_value(node, property).try_to::<Gd<Resource>>();
        name != "position"
            && !name.starts_with("metadata/_")
            && !resource.is_ok_and(|resource| resource.is_local_to_scene())
    };
    !state.get_node_groups(node).is_empty()
        || (0..state.get_node_property_count(node)).any(is_users)
}
