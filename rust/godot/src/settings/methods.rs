//! The methods that every node with a level's settings has.

/// Gives them to a class that keeps its `Settings` in a field `state`.
///
/// This is the class's primary block, in which gdext wants all signals and properties' accessors. So the
/// class passes its own.
macro_rules! settings_methods {
    ($class:ident { $($own:tt)* }) => {
        #[godot_api]
        impl $class {
            $($own)*

            /// The settings as a Dictionary with every key of a level file. Empty if they are not valid.
            #[func]
            fn get_spec(&self) -> VarDictionary {
                let spec = self.state.resolve().map(|level| level.spec);
                $crate::failure::or_report(spec.map(|spec| $crate::json::to_dictionary(&spec)))
            }

            /// Reads `level` and the registries again, for the inspector. All else reads them afresh.
            #[func]
            fn refresh(&mut self) {
                self.state.reload(&self.node());
            }

            /// What a setting in the inspector does.
            #[func]
            fn describe_setting(&self, property: StringName) -> GString {
                self.state.description(&property)
            }

            /// Gets `level`.
            #[func]
            fn get_level(&self) -> GString {
                self.state.source()
            }

            /// Sets `level`, and drops the settings that were changed on this node.
            #[func]
            fn set_level(&mut self, level: GString) {
                self.state.set_source(&self.node(), &level);
            }

            /// Gets `settings`.
            #[func]
            fn get_settings(&self) -> GString {
                self.state.changed()
            }

            /// Sets `settings`.
            #[func]
            fn set_settings(&mut self, json: GString) {
                self.state.set_changed(&self.node(), &json);
            }

            fn node(&self) -> Gd<Node> {
                self.to_gd().upcast()
            }
        }
    };
}

pub(crate) use settings_methods;
