//! A grid of figures, each on a shade of one colour.

use maud::{Markup, Render, html};

use super::or_unavailable;

/// Figures by two kinds of thing.
#[derive(Clone, Debug, Default)]
pub struct HeatChart {
    /// What stands above the rows' names.
    pub corner: String,
    /// The columns' names.
    pub columns: Vec<String>,
    /// Each row's name and cells. A cell that is `None` is unavailable.
    pub rows: Vec<(String, Vec<Option<HeatCell>>)>,
}

/// One figure of a [`HeatChart`].
#[derive(Clone, Debug, Default)]
pub struct HeatCell {
    /// How strong its shade is, from 0 to 1. Down to -1, it is a shade of the colour for bad.
    pub heat: f64,
    /// What it says.
    pub text: String,
}

impl Render for HeatChart {
    fn render(&self) -> Markup {
        html! {
            div.scroll { table.heat {
                thead { tr {
                    th { (self.corner) }
                    @for name in &self.columns { th scope="col" { (name) } }
                } }
                tbody { @for (name, cells) in &self.rows { tr {
                    th scope="row" { (name) }
                    @for cell in cells {
                        @let heat = cell.as_ref().map_or(0.0, |cell| cell.heat);
                        td.bad[heat < 0.0] style=(format!("--heat:{:.0}%", 60.0 * heat.abs().min(1.0))) {
                            (or_unavailable(cell.as_ref().map(|cell| &cell.text)))
                        }
                    }
                } } }
            } }
        }
    }
}
