//! What fixed seeds generate, as maps that a reviewer can read.
//!
//! A change here changes users' levels. If it is meant, run the tests with `INSTA_UPDATE=always`.

use std::fmt::Write;

use serde_json::{Value, json};
use tigen_data::Cell;
use tigen_data::battlefield::route_length;
use tigen_level::{Grid, LevelModel, PathCell, Stage};

use crate::fixture::{level, with};

const KEY: &str = "# road  + decorative path  = bridge  ~ water  T obstacle  M motif  ' small thing  . : - patches";

#[test]
fn shapes() {
    let paths = [
        json!({"shape": "zigzag"}),
        json!({"shape": "zigzag", "end": "s", "winding": 2}),
        json!({"shape": "zigzag", "end": "w"}),
        json!({"shape": "switchback", "winding": 4}),
        json!({"shape": "split"}),
        json!({"shape": "arc"}),
        json!({"shape": "arc", "end": "n"}),
        json!({"shape": "diagonal"}),
        json!({"shape": "parallel", "parallel_tilt": 5}),
        json!({"shape": "converge"}),
        json!({"shape": "dual"}),
        json!({"shape": "custom", "points": [[0, 4], [60, 4], [40, 24], [12, 24]]}),
    ];
    let level =
        |path| json!({"biome": "test_bare", "seed": 1, "path": {"width": 2, "paths": [path]}});
    insta::assert_snapshot!(catalogue(paths.map(level)));
}

#[test]
fn whole_levels() {
    insta::assert_snapshot!(catalogue([
        json!({"seed": 1, "river": {"type": "creek", "branch_frequency": 0.3}}),
        json!({"seed": 2, "river": {"type": "river"}, "path": {"paths": [{"shape": "arc"}]}}),
        json!({"seed": 3, "path": {"decorative_paths": [{"shape": "arc"}]}}),
        json!({"seed": 4, "biome": "test_board", "path": {"paths": [{"winding": 1}]}}),
    ]));
}

fn catalogue(specs: impl IntoIterator<Item = Value>) -> String {
    let mut text = format!("{KEY}\n");
    for spec in specs {
        let level = level(with(&with(&spec, "width", json!(80)), "height", json!(32)));
        let lengths: Vec<_> =
            level.routes.iter().map(|route| route_length(route).round()).collect();
        let feet: f64 = level.props.iter().map(|prop| prop.position.element_sum()).sum();
        let props = level.props.len();
        let _ = writeln!(
            text,
            "\n{spec}\nroute lengths {lengths:?}; {props} props, at coordinates that sum to {feet}"
        );
        let symbols = symbols(&level);
        (0..32).for_each(|y| text += &format!("|{}|\n", String::from_iter(symbols.row(y))));
    }
    text
}

fn symbols(level: &LevelModel) -> Grid<char> {
    let surface = |cell: Cell| match (level.path[cell], level.water[cell]) {
        (PathCell::None, false) => [' ', '.', ':', '-'][usize::from(level.ground[cell])],
        (PathCell::None, true) => '~',
        (_, true) => '=',
        (PathCell::Road, _) => '#',
        (PathCell::Trail, _) => '+',
    };
    let mut symbols = Grid::from_fn(level.size(), surface);
    for prop in &level.props {
        symbols[prop.cell] = match prop.stage {
            Stage::Motifs => 'M',
            _ if prop.radius > 0.0 => 'T',
            _ => '\'',
        };
    }
    symbols
}
