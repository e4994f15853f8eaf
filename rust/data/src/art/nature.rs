//! The generators of trees, rocks, plants and ruins.

params! {
    /// A rock.
    pub struct Rock {}
}

variants! {
    /// A generator of natural scenery.
    pub enum NatureGenerator by "generator" {
        Rock(Rock) = "rock",
    }
}
