//! How a battle unfolds: gold and lives, waves, and each warden's part.

use maud::{Markup, html};
use tigen_sim::WardenResult;

use super::answers::moment;
use crate::analysis::{Analysis, Build, Moment, Pressure, Story, TypeReach};
use crate::report::words::{count, list, name_or, number, percent};
use crate::report::{Axis, Chart, Row, RowChart, Series, Style, Table, Unit, figure, side_by_side};

/// The most wardens that are listed before the rest are folded away.
const LISTED: usize = 12;

pub(super) fn timelines(analysis: &Analysis) -> Markup {
    let saved = analysis.replays.iter().map(|game| &game.story);
    let stories: Vec<_> = [&analysis.typical].into_iter().chain(saved).collect();
    let series = |name: &str, story: &Story, figure: fn(&Moment) -> f64| {
        Series::new(name, Style::Steps, story.timeline.iter().map(|at| [at.seconds, figure(at)]))
    };
    let chart = |title: &str, series: Vec<Series>| Chart {
        x: Axis::new("Game time", Unit::Clock),
        y: Axis::new(title, Unit::Whole).including([0.0]),
        series,
        ..Chart::default()
    };
    let each = |figure| stories.iter().map(|story| series(&story.player, story, figure)).collect();
    let economy = analysis.typical.result.economy;
    let gold = format!(
        "A typical run (seed {}) starts with {}, earns {}, spends {} and ends with {}.",
        analysis.typical.result.seed,
        number(economy.starting),
        number(economy.earned + economy.refunded),
        number(economy.spent),
        number(economy.r#final),
    );
    let end = &analysis.typical.result;
    let lives = match end.waves.iter().find(|wave| wave.leaked > 0) {
        Some(first) => format!(
            "In that run the first leak is of wave {}, and it ends with {}.",
            first.wave,
            count(end.lives_remaining.into(), "life", "lives")
        ),
        None => "That run loses none.".into(),
    };
    side_by_side([
        figure("Gold in hand", &gold, chart("Gold", each(|at| at.gold))),
        figure(
            "Gold so far",
            "All that there has been to spend, with that at the start.",
            chart("Gold", each(|at| at.total_gold)),
        ),
        figure("Wardens", "How many stand.", chart("Wardens", each(|at| at.wardens as f64))),
        figure("Lives", &lives, chart("Lives", each(|at| at.lives.into()))),
    ])
}

pub(super) fn waves(analysis: &Analysis) -> Markup {
    let waves = &analysis.waves;
    let series = |name: &str, style: Style, figure: fn(&Pressure) -> f64| {
        Series::new(name, style, waves.iter().map(|wave| [wave.wave.into(), figure(wave)]))
    };
    let chart = |y: Axis, series: Series| Chart {
        x: Axis::new("Wave", Unit::Whole),
        y: y.including([0.0, 1.0]),
        series: vec![series],
        ..Chart::default()
    };
    let mut furthest = series("Furthest", Style::Line, |wave| wave.furthest);
    let range = |it: &Pressure| [it.wave.into(), it.furthest_range[0], it.furthest_range[1]];
    furthest.band = waves.iter().map(range).collect();
    let mut figures = vec![
        figure(
            "Pressure",
            "How far each wave's leading enemy gets; 100% is a leak. The band spans all runs.",
            chart(Axis::new("Share of the route", Unit::Percent), furthest),
        ),
        figure(
            "Strength",
            "The HP and shield that each wave brings, for the waves that any run reaches.",
            chart(Axis::new("HP", Unit::Whole), series("HP", Style::Columns, |wave| wave.hp)),
        ),
    ];
    if analysis.traffic.leaked() > 0 {
        let leaks = series("Leaks", Style::Columns, |wave| wave.leaked);
        let note = "The mean over the runs that reach the wave.";
        figures.push(figure("Leaks by wave", note, chart(Axis::new("Leaks", Unit::Number), leaks)));
        figures.push(figure("Leaks by enemy", "The mean over all runs.", leakers(analysis)));
    }
    side_by_side(figures)
}

pub(super) fn work(analysis: &Analysis) -> Markup {
    let story = &analysis.typical;
    let total: f64 = story.result.wardens.iter().map(|warden| warden.damage).sum();
    let wardens: Vec<_> = (1..).zip(&story.result.wardens).zip(&story.builds).collect();
    let table = |wardens: &[((u32, &WardenResult), &Build)]| {
        let mut table = (Table::default().text(["Warden", "Affordable from", "Built at"]))
            .figures(["Level", "Gold", "Kills", "Damage", "Damage per gold"])
            .text(["Share of damage"]);
        for ((index, warden), build) in wardens {
            let share = warden.damage / total.max(f64::MIN_POSITIVE);
            table.row(&[
                &format!("{index}. {}{}", build.name, if warden.razed { " (razed)" } else { "" }),
                &moment(build.affordable),
                &moment(build.built),
                &warden.level,
                &number(warden.cost),
                &warden.kills,
                &number(warden.damage),
                &number(warden.damage / warden.cost),
                &html! { span.meter style=(format!("--share:{:.1}%", 100.0 * share)) { (percent(share)) } },
            ]);
        }
        table
    };
    let (listed, rest) = wardens.split_at(wardens.len().min(LISTED));
    let body = html! {
        @if listed.is_empty() { p { "No warden is built." } } @else { (table(listed)) }
        @if !rest.is_empty() { details { summary { (rest.len()) " more" } (table(rest)) } }
    };
    let mut arrivals: Vec<_> = story.types.iter().collect();
    let seconds = |kind: &TypeReach| kind.affordable.map_or(f64::MAX, |when| when.seconds);
    arrivals.sort_by(|a, b| seconds(a).total_cmp(&seconds(b)));
    let mut types = Table::default().text(["Affordable from", "Types, with their prices"]);
    for kinds in arrivals.chunk_by(|a, b| a.affordable == b.affordable) {
        let priced = kinds.iter().map(|kind| format!("{} ({})", kind.name, number(kind.price)));
        types.push([kinds[0].affordable.map_or("never".into(), moment), list(priced)]);
    }
    html! {
        (figure(
            "Each warden of a typical run",
            "A warden is affordable once there has been gold for it and those before it, with none spent on upgrades.",
            body,
        ))
        @if story.types.len() > 1 {
            (figure(
                "Each type",
                "From the start if the starting gold covers it; otherwise, once it can be saved for after the first warden.",
                types,
            ))
        }
    }
}

fn leakers(analysis: &Analysis) -> RowChart {
    let (traffic, briefing) = (&analysis.traffic, analysis.prepared.arena().briefing());
    let rows = briefing.enemy_types.iter().filter_map(|kind| {
        let leaks = *traffic.leaks_by_enemy.get(&kind.id)? as f64 / traffic.runs as f64;
        Some(Row::bar(name_or(&kind.stats.name, &kind.id), leaks))
    });
    let mut rows: Vec<_> = rows.collect();
    rows.sort_by(|a, b| b.value.unwrap_or(0.0).total_cmp(&a.value.unwrap_or(0.0)));
    RowChart { axis: Axis::new("Leaks a run", Unit::Number), rows, reference: None }
}
