//! `tigen generate` and `tigen sprites`.
