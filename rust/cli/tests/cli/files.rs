//! Files as people save them, and mistakes in them.
