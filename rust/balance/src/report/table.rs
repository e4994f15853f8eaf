//! A table, which scrolls sideways where the page is too narrow for it.

use maud::{Markup, Render, html};

/// Rows of cells under headings.
#[derive(Clone, Debug, Default)]
pub struct Table {
    /// Each column's heading, and whether it holds figures.
    columns: Vec<(String, bool)>,
    rows: Vec<Vec<Markup>>,
}

impl Table {
    /// Adds columns of text, which is set to the left.
    #[must_use]
    pub fn text(mut self, headings: impl IntoIterator<Item = impl ToString>) -> Self {
        self.columns.extend(headings.into_iter().map(|heading| (heading.to_string(), false)));
        self
    }

    /// Adds columns of figures, which are set to the right.
    #[must_use]
    pub fn figures(mut self, headings: impl IntoIterator<Item = impl ToString>) -> Self {
        self.columns.extend(headings.into_iter().map(|heading| (heading.to_string(), true)));
        self
    }

    /// Adds a row, with a cell for each column.
    pub fn row(&mut self, cells: &[&dyn Render]) {
        self.push(cells.iter().map(|cell| cell.render()));
    }

    /// Adds a row whose cells are all of one type.
    pub fn push(&mut self, cells: impl IntoIterator<Item = impl Render>) {
        self.rows.push(cells.into_iter().map(|cell| cell.render()).collect());
    }
}

impl Render for Table {
    fn render(&self) -> Markup {
        html! {
            div.scroll { table {
                thead { tr {
                    @for (heading, figures) in &self.columns {
                        th.number[*figures] scope="col" { (heading) }
                    }
                } }
                tbody { @for row in &self.rows { tr {
                    @for (cell, (_, figures)) in row.iter().zip(&self.columns) {
                        td.number[*figures] { (cell) }
                    }
                } } }
            } }
        }
    }
}
