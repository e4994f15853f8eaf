//! The map, with wardens, kills, coverage and leaks.

use maud::{Markup, html};
use tigen_data::{Battlefield, Point};

use super::ground::{Area, ground, points};
use super::overlay;
use crate::Setup;
use crate::analysis::{Analysis, Story, Traffic};
use crate::report::words::{count, number, percent};
use crate::report::{Table, figure, series_class, side_by_side};

/// The ground is written once, and every view of the map refers to it.
const GROUND: &str = "ground";

pub(super) struct Map<'a> {
    analysis: &'a Analysis,
    setup: &'a Setup,
    field: &'a Battlefield,
    area: Area,
    /// The radius of a warden's mark, in level units.
    mark: f64,
    /// The names of the types that are built in any battle shown, whose order gives their colours.
    types: Vec<&'a str>,
}

impl<'a> Map<'a> {
    pub fn new(analysis: &'a Analysis, setup: &'a Setup) -> Self {
        let area = Area::of(&analysis.prepared);
        let stories =
            [&analysis.typical].into_iter().chain(analysis.replays.iter().map(|it| &it.story));
        let mut types = Vec::new();
        for build in stories.flat_map(|story| &story.builds) {
            if !types.contains(&build.name.as_str()) {
                types.push(build.name.as_str());
            }
        }
        let mark = area.size.x.max(area.size.y * 1.6) / 110.0;
        Self { analysis, setup, field: analysis.prepared.battlefield(), area, mark, types }
    }

    pub fn section(&self) -> Markup {
        let Analysis { typical, traffic, prepared, .. } = self.analysis;
        let (ground, coverage) = rayon::join(
            || ground(self.setup, self.field, self.area),
            || overlay::coverage(prepared),
        );
        let kills = format!(
            "The heat is of all {}. The wardens are those of a typical run, numbered as they were built; point at one to see its range.",
            count(traffic.runs as f64, "run", "runs")
        );
        let seen = format!(
            "How much road a warden with a range of {} sees from each place where one can stand.",
            number(prepared.survey().range)
        );
        let leaks = match traffic.leaked() {
            0 => "Nothing leaks in any run.",
            _ => "The wider a route, the more leaks it carries. A dashed one is that of flyers.",
        };
        html! {
            svg width="0" height="0" { defs { g id=(GROUND) { (ground) } } }
            (figure("Where enemies die", &kills, self.battle(typical, traffic)))
            (side_by_side([
                figure("Where to build", &seen, html! {
                    (self.view("dim", "Coverage", html! { (coverage) (self.slots()) }))
                    div.legend { span.ramp.coverage { "From little road to the most" } }
                }),
                figure("Where enemies leak", leaks, self.view("dim", "Leaks", self.leaks(traffic))),
            ]))
            @if traffic.routes.len() > 1 { (self.routes()) }
        }
    }

    /// One battle's wardens, over the heat of its kills.
    pub fn battle(&self, story: &Story, traffic: &Traffic) -> Markup {
        let layers = html! {
            (overlay::kills(traffic, self.area))
            (self.slots())
            (self.exits(traffic))
            (self.wardens(story))
        };
        html! {
            (self.view("shaded", "Kills and wardens", layers))
            div.legend {
                span.ramp.kills { "From few kills to the most" }
                @for (index, name) in self.types.iter().enumerate() {
                    @if story.builds.iter().any(|build| build.name == *name) {
                        span.key.(series_class(index)) { (name) }
                    }
                }
            }
        }
    }

    fn view(&self, light: &str, name: &str, layers: Markup) -> Markup {
        let Area { corner, size } = self.area;
        let view = format!("{} {} {} {}", corner.x, corner.y, size.x, size.y);
        html! {
            div.frame { svg.map viewBox=(view) role="img" aria-label=(name)
                style=(format!("max-width:{:.0}rem", 44.0 * size.x / size.y)) {
                use href={ "#" (GROUND) } {}
                rect.(light) x=(corner.x) y=(corner.y) width=(size.x) height=(size.y) {}
                (layers)
            } }
        }
    }

    fn slots(&self) -> Markup {
        html! { @for slot in &self.field.build_slots {
            circle.slot cx=(slot.x) cy=(slot.y) r=(self.mark * 1.3) {}
        } }
    }

    fn wardens(&self, story: &Story) -> Markup {
        // Where marks overlap, those that did the most lie on top.
        let mut wardens: Vec<_> = (1..).zip(&story.result.wardens).zip(&story.builds).collect();
        wardens.sort_by(|((_, a), _), ((_, b), _)| a.damage.total_cmp(&b.damage));
        html! { @for ((index, warden), build) in wardens {
            @let colour = self.types.iter().position(|name| *name == build.name).unwrap_or(0);
            g.warden.razed[warden.razed].(series_class(colour)) transform=(moved_to(warden.position)) {
                title {
                    (index) ": " (build.name) ", level " (warden.level) ", "
                    (count(warden.kills.into(), "kill", "kills")) @if warden.razed { ", razed" }
                }
                circle.range r=(build.range) {}
                g.mark {
                    circle r=(self.mark) {}
                    text font-size=(self.mark * 1.15) dy=".35em" { (index) }
                }
            }
        } }
    }

    fn leaks(&self, traffic: &Traffic) -> Markup {
        let most = traffic.routes.iter().map(|route| route.leaked).max().unwrap_or(0) as f64;
        let width = |leaks: u64| self.mark * (0.25 + 1.25 * leaks as f64 / most);
        html! {
            @for (index, (route, road)) in traffic.routes.iter().zip(&self.field.routes).enumerate() {
                @match route.leaked - route.leaked_by_air {
                    0 => polyline.held points=(points(road)) stroke-width=(self.mark / 3.0) {},
                    leaks => polyline.leaky points=(points(road)) stroke-width=(width(leaks)) {},
                }
                @if route.leaked_by_air > 0 {
                    polyline.leaky points=(points(&self.field.flight_route(index)))
                        stroke-width=(width(route.leaked_by_air))
                        stroke-dasharray=(self.mark * 2.5) {}
                }
            }
            (self.exits(traffic))
        }
    }

    /// A label at each end of each route. Routes that share an end share the label.
    fn exits(&self, traffic: &Traffic) -> Markup {
        let gather = |end: fn(&[Point]) -> Point| {
            let mut places = Vec::<(Point, Vec<usize>)>::new();
            for (index, route) in self.field.routes.iter().enumerate() {
                match places
                    .iter_mut()
                    .find(|(place, _)| place.distance(end(route)) < 5.0 * self.mark)
                {
                    Some((_, routes)) => routes.push(index),
                    None => places.push((end(route), vec![index])),
                }
            }
            places
        };
        html! {
            @for (place, routes) in gather(|route| route[0]) {
                @let numbers = routes.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
                @let text = if traffic.routes.len() > 1 { format!("route {numbers}") } else { "start".into() };
                (self.label(place, &text, "entry"))
            }
            @for (place, routes) in gather(|route| route[route.len() - 1]) {
                @match routes.iter().map(|route| traffic.routes[*route].leaked).sum::<u64>() {
                    0 => (self.label(place, "no leaks", "held")),
                    leaks => {
                        @let text = count(leaks as f64 / traffic.runs as f64, "leak", "leaks");
                        (self.label(place, &(text + if traffic.runs > 1 { " a run" } else { "" }), "leaky"))
                    }
                }
            }
        }
    }

    /// Text on a plate, which is kept inside the map.
    fn label(&self, place: Point, text: &str, class: &str) -> Markup {
        let mark = self.mark;
        let half = Point::new(mark * (0.33 * text.len() as f64 + 0.7), mark);
        let (inset, Area { corner, size }) = (half + mark / 4.0, self.area);
        let place = place.max(corner + inset).min(corner + size - inset);
        // A small map enlarges its marks, and each plate must grow away from the edge that it is at.
        let origin = (place - corner - inset) / (size - 2.0 * inset) * 100.0;
        html! {
            g.plate.(class) transform=(moved_to(place)) {
                g.mark style=(format!("transform-origin:{:.0}% {:.0}%", origin.x, origin.y)) {
                    rect x=(-half.x) y=(-half.y) width=(2.0 * half.x) height=(2.0 * half.y)
                        rx=(mark / 2.0) {}
                    text font-size=(mark * 1.15) dy=".35em" { (text) }
                }
            }
        }
    }

    fn routes(&self) -> Table {
        let Analysis { traffic, focus, .. } = self.analysis;
        let headings = ["Enemies a run", "Leaks a run", "Share that leak", "Wardens in reach"];
        let mut table = Table::default().text(["Route"]).figures(headings);
        let a_run = |total: u64| number(total as f64 / traffic.runs as f64);
        for (index, route) in traffic.routes.iter().enumerate() {
            let share = percent(route.leaked as f64 / route.spawned.max(1) as f64);
            table.row(&[
                &index,
                &a_run(route.spawned),
                &a_run(route.leaked),
                &share,
                &focus.by_route[index],
            ]);
        }
        table
    }
}

fn moved_to(place: Point) -> String {
    format!("translate({:.1} {:.1})", place.x, place.y)
}
