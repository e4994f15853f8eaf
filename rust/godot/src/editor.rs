//! The link to the editor's side of the addon, which is GDScript in `addons/tigen/editor/`.

use godot::classes::{EditorPlugin, IEditorPlugin, Script};
use godot::obj::WithBaseField;
use godot::prelude::*;

/// The group that the GDScript plugin joins, so that run-time code need name no editor class.
const GROUP: &str = "tigen_editor";

/// Starts TiGen's editor tools. It is internal: Godot loads it with the extension, so there is no
/// plugin to enable.
#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct TiGenEditorLoader {
    base: Base<EditorPlugin>,
}

#[godot_api]
impl IEditorPlugin for TiGenEditorLoader {
    fn ready(&mut self) {
        match try_load::<Script>("res://addons/tigen/editor/plugin.gd") {
            Ok(mut script) => {
                if let Ok(plugin) = script.call("new", &[]).try_to::<Gd<Node>>() {
                    self.base_mut().add_child(&plugin);
                }
            }
            Err(error) => _ = crate::failure::Failure::from(error).report(),
        }
    }
}

/// Has the editor carry out a tool button's action on a node, as one undo step.
pub fn press<T>(node: &mut T, action: &str)
where
    T: WithBaseField + GodotClass<Base = Node2D>,
{
    // The guard lets the action call back into the node.
    let base = node.base_mut();
    if let Some(mut tree) = base.get_tree_or_null() {
        tree.call_group(GROUP, "press", vslice![action, *base]);
    }
}
