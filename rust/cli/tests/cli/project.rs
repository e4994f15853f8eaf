//! `tigen init`, `tigen list`, `tigen validate` and user registries.
