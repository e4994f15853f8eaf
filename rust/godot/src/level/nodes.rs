//! Telling the nodes that TiGen made from the user's.

use godot::classes::Engine;
use godot::global::Error;
use godot::prelude::*;

use crate::failure::Failure;

/// The metadata that holds the name under which TiGen made a node. A node that has been renamed or
/// copied no longer bears that name, and is the user's.
const MADE_AS: &str = "_tigen_made_as";

/// The metadata that marks a node which TiGen made to hold the user's work. Undo takes it away again.
const KEPT: &str = "_tigen_kept";

/// The group of the nodes that the editor's undo history holds.
const HELD: &str = "_tigen_held";

/// The child with this name, if TiGen made it.
pub fn made<T: Inherits<Node>>(parent: &Gd<Node>, name: &str) -> Option<Gd<T>> {
    parent.get_node_or_null(name).filter(is_made)?.try_cast().ok()
}

pub fn is_made(node: &Gd<Node>) -> bool {
    meta::<GString>(node, MADE_AS).is_some_and(|name| name == GString::from(&node.get_name()))
}

/// Fails if a node of the user's bears a name that TiGen needs.
pub fn require_free(parent: &Gd<Node>, name: &str) -> Result<(), Failure> {
    match parent.get_node_or_null(name) {
        Some(node) if !is_made(&node) => Err(Failure::new(
            Error::ERR_ALREADY_EXISTS,
            format!(
                "{} has a child of yours named {name}, and needs that name; rename the child",
                parent.get_name()
            ),
        )),
        _ => Ok(()),
    }
}

/// Adds a node that TiGen will update and remove. It gets another name if this one is taken.
pub fn add_made(parent: &mut Gd<Node>, mut node: Gd<Node>, name: &str) {
    add(parent, &mut node, name);
    let name = GString::from(&node.get_name());
    node.set_meta(MADE_AS, &name.to_variant());
}

/// Adds a node that is the user's from now on.
pub fn add_kept(parent: &mut Gd<Node>, mut node: Gd<Node>, name: &str) {
    node.set_meta(KEPT, &true.to_variant());
    add(parent, &mut node, name);
}

/// Hands a node that TiGen made over to the user.
pub fn disown(node: &mut Gd<Node>) {
    // An inherited scene can store another value, but not that there is none.
    node.set_meta(MADE_AS, &"".to_variant());
}

/// Whether the user has added a child to a node. Those of an instanced scene belong to it.
pub fn has_users_children(node: &Gd<Node>) -> bool {
    let descendants = node.find_children_ex("*").owned(false).done();
    let is_part = |child: &Gd<Node>| {
        child.get_owner().is_some_and(|owner| owner == *node || node.is_ancestor_of(&owner))
    };
    // What a scene's own script adds to it has no owner.
    let is_scene = !node.get_scene_file_path().is_empty();
    descendants
        .iter_shared()
        .any(|child| !is_part(&child) && (!is_scene || child.get_owner().is_some()))
}

/// Removes a node, and frees it unless the editor's undo history holds it.
pub fn remove(mut node: Gd<Node>) {
    if let Some(mut parent) = node.get_parent() {
        parent.remove_child(&node);
    }
    if !node.is_in_group(HELD) {
        node.queue_free();
    }
}

pub fn meta<T: FromGodot>(node: &Gd<Node>, name: &str) -> Option<T> {
    node.has_meta(name).then(|| node.get_meta(name))?.try_to().ok()
}

/// The node that must own a new child for it to be saved. In the editor that is the root of the open
/// scene, even for a parent that belongs to an instance within it.
pub fn saving_root(parent: &Gd<Node>) -> Gd<Node> {
    let owners = std::iter::successors(parent.get_owner(), |node| node.get_owner());
    let reach = if Engine::singleton().is_editor_hint() { usize::MAX } else { 1 };
    owners.take(reach).last().unwrap_or_else(|| parent.clone())
}

fn add(parent: &mut Gd<Node>, node: &mut Gd<Node>, name: &str) {
    node.set_name(name);
    parent.add_child_ex(&*node).force_readable_name(true).done();
    node.set_owner(&saving_root(parent));
}
