//! The parts of a page, and its folder.

use std::fs;

use maud::Render;
use tigen_balance::report::*;

#[test]
fn markup_in_any_text_stays_text() {
    let evil = || "<img src=x>".to_string();
    let axis = || Axis::new(evil(), Unit::Names(vec![evil()]));
    let series = vec![Series::new(evil(), Style::Line, [[0.0, 0.0]]); 2];
    let mut table = Table::default().text([evil()]);
    table.row(&[&evil()]);
    let cell = Some(HeatCell { heat: 1.0, text: evil() });
    let mut page = Page {
        kind: evil(),
        title: evil(),
        subtitle: evil(),
        opening: verdict(Tone::Good, &evil(), &[evil()]),
        registries: vec![evil()],
        ..Page::default()
    };
    page.section(evil(), figure(&evil(), &evil(), table));
    page.section("", tiles(&[Tile::new(&evil(), evil(), evil())]));
    page.section("", Chart { x: axis(), y: axis(), series, references: vec![(0.0, evil())] });
    page.section("", RowChart { axis: axis(), rows: vec![Row::bar(evil(), 0.0)], reference: None });
    let rows = vec![(evil(), vec![cell])];
    page.section("", HeatChart { corner: evil(), columns: vec![evil()], rows });
    let html = page.html();
    assert!(!html.contains("<img") && html.contains("&lt;img src=x&gt;"));
}

#[test]
fn a_bar_is_as_long_as_its_share_of_the_axis_and_a_missing_one_is_unavailable() {
    let axis = Axis::new("", Unit::Percent).including([1.0]);
    let rows = vec![Row::bar("some", 0.25), Row::bar("none", None)];
    let html = RowChart { axis, rows, reference: None }.render().into_string();
    assert!(html.contains(r#"<rect x="0.00%" width="25.00%""#), "{html}");
    assert_eq!((html.matches("<rect").count(), html.matches(">unavailable<").count()), (1, 1));
}

#[test]
fn charts_of_one_value_or_of_extremes_have_finite_places() {
    for value in [0.0, -3.0, 1e-12, 1e18] {
        for unit in [Unit::Number, Unit::Whole, Unit::Percent, Unit::Clock] {
            let axis = Axis::new("", unit);
            let series = vec![Series::new("", Style::Line, [[value, value]])];
            let html = Chart { x: axis.clone(), y: axis, series, ..Chart::default() }.render().0;
            assert!(!html.contains("NaN") && html.len() < 4000, "{value}: {html}");
        }
    }
}

#[test]
fn a_folder_replaces_its_own_files_but_no_others() {
    let temporary = tempfile::tempdir().unwrap();
    let path = temporary.path().join("new/out");
    for text in ["first", "second"] {
        ReportFolder::open(&path, &[PAGE_FILE]).unwrap().write(PAGE_FILE, text.as_bytes()).unwrap();
        assert_eq!(fs::read_to_string(path.join(PAGE_FILE)).unwrap(), text);
    }
    assert!(path.join(".gdignore").exists());

    fs::write(path.join(PAGE_FILE), "mine").unwrap();
    assert!(ReportFolder::open(&path, &[PAGE_FILE]).is_err());
    assert!(ReportFolder::open(&path, &[]).unwrap().write(PAGE_FILE, b"third").is_err());
    assert_eq!(fs::read_to_string(path.join(PAGE_FILE)).unwrap(), "mine");
}

#[test]
fn a_folder_that_holds_the_users_files_is_not_hidden_from_godot() {
    let project = tempfile::tempdir().unwrap();
    fs::write(project.path().join("player.gd"), "").unwrap();
    ReportFolder::open(project.path(), &[PAGE_FILE]).unwrap().write(PAGE_FILE, b"").unwrap();
    assert!(!project.path().join(".gdignore").exists());
}
