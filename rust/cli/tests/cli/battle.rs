//! `tigen simulate`, `tigen replay` and `tigen margin`.
