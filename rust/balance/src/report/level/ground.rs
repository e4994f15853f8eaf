//! What lies under a map's marks: the level's picture, or a plain drawing of its battlefield.

use base64::prelude::{BASE64_STANDARD, Engine};
use maud::{Markup, html};
use tigen_art::{BiomeArt, Canvas, Pixel};
use tigen_data::art::Color;
use tigen_data::battlefield::CellMap;
use tigen_data::{Battlefield, Point};

use crate::{Prepared, Setup};

/// A map of more cells is drawn plainly. Its picture would take longer than the analysis.
const PICTURE_CELLS: u32 = 512 * 256;

/// A picture is shrunk until neither side is longer than this.
const PICTURE_SIDE: u32 = 2048;

const CLOSED_CELL: Color = Color([0, 0, 0, 70]);

/// A rectangle in level units.
#[derive(Clone, Copy)]
pub(super) struct Area {
    pub corner: Point,
    pub size: Point,
}

impl Area {
    /// All the cells, or else the routes and slots with the ground around them.
    pub fn of(prepared: &Prepared) -> Self {
        let field = prepared.battlefield();
        let cells = field.cells.as_ref().map(|cells| [Point::ZERO, cells_size(cells)]);
        let routes = field.routes.iter().chain(&field.flight_routes).flatten();
        let points =
            || routes.clone().chain(&field.build_slots).chain(cells.iter().flatten()).copied();
        let (low, high) =
            (points().fold(Point::MAX, Point::min), points().fold(Point::MIN, Point::max));
        let longer = (high - low).max_element();
        let border = match cells {
            Some(_) => 0.0,
            None => prepared.survey().range.min(longer / 4.0).max(longer / 12.0).max(64.0),
        };
        Self { corner: low - border, size: high - low + 2.0 * border }
    }

    /// A canvas, stretched over this area.
    pub fn image(self, canvas: &Canvas) -> Markup {
        let png = canvas.to_png().expect("a canvas with pixels can be encoded in memory");
        html! {
            image x=(self.corner.x) y=(self.corner.y) width=(self.size.x) height=(self.size.y)
                preserveAspectRatio="none"
                href={ "data:image/png;base64," (BASE64_STANDARD.encode(png)) } {}
        }
    }
}

pub(super) fn ground(setup: &Setup, field: &Battlefield, area: Area) -> Markup {
    match (picture(setup), &field.cells) {
        (Some(picture), Some(cells)) => {
            Area { corner: Point::ZERO, size: cells_size(cells) }.image(&picture)
        }
        _ => drawing(field, area),
    }
}

/// Points as SVG lists them.
pub(super) fn points(line: &[Point]) -> String {
    line.iter().map(|point| format!("{:.1},{:.1} ", point.x, point.y)).collect()
}

fn picture(setup: &Setup) -> Option<Canvas> {
    let (level, registry) = (&setup.level, &*setup.registry);
    if level.battlefield.is_some() || level.width * level.height > PICTURE_CELLS {
        return None;
    }
    let model = tigen_level::generate(level, registry).ok()?;
    let whole = BiomeArt::for_level(&model, registry).ok()?.picture(&model).ok()?;
    let step = (whole.size().max_element() as u32).div_ceil(PICTURE_SIDE) as i32;
    if step == 1 {
        return Some(whole);
    }
    let mut small = Canvas::new((whole.size() / step).max(Pixel::ONE));
    for y in 0..small.size().y {
        for x in 0..small.size().x {
            small.set(Pixel::new(x, y), whole.get(Pixel::new(x, y) * step));
        }
    }
    Some(small)
}

fn drawing(field: &Battlefield, Area { corner, size }: Area) -> Markup {
    let least_width = size.max_element() / 250.0;
    html! {
        rect.field x=(corner.x) y=(corner.y) width=(size.x) height=(size.y) {}
        @if let Some(cells) = &field.cells { (closed_cells(cells)) }
        @for polygon in &field.no_build { polygon.closed points=(points(polygon)) {} }
        // One path, since a large map has tens of thousands.
        path.closed d=(field.obstacles.iter().map(|it| {
            let (Point { x, y }, r) = (it.position, it.radius);
            format!("M{x:.0} {:.0}a{r} {r} 0 1 0 .1 0z", y - r)
        }).take(5000).collect::<String>()) {}
        @for route in &field.routes {
            polyline.road points=(points(route)) stroke-width=(field.road_width.max(least_width)) {}
        }
    }
}

fn closed_cells(cells: &CellMap) -> Markup {
    let mut canvas =
        Canvas::new(Pixel::new(cells.rows[0].len().max(1) as i32, cells.rows.len() as i32));
    for (y, row) in (0..).zip(&cells.rows) {
        for (x, _) in (0..).zip(row.bytes()).filter(|(_, cell)| *cell == b'#') {
            canvas.set(Pixel::new(x, y), CLOSED_CELL);
        }
    }
    html! { g.cells { (Area { corner: Point::ZERO, size: cells_size(cells) }.image(&canvas)) } }
}

fn cells_size(cells: &CellMap) -> Point {
    Point::new(cells.rows[0].len() as f64, cells.rows.len() as f64) * f64::from(cells.cell_size)
}
