//! A page's frame, and the small blocks that stand in it.

use std::fmt;

use maud::{DOCTYPE, Markup, PreEscaped, Render, html};
use serde::Serialize;

/// Nothing but the page's own styles and pictures may load, whatever text it holds.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

/// One report.
#[derive(Clone, Debug, Default)]
pub struct Page {
    /// What kind of report it is, such as "Level analysis".
    pub kind: String,
    /// What it is about.
    pub title: String,
    /// A line under the title, which says what was played.
    pub subtitle: String,
    /// What comes first: a [`verdict`], and perhaps [`tiles`].
    pub opening: Markup,
    /// The sections with their headings, to which the page's contents link.
    pub sections: Vec<(String, Markup)>,
    /// The registries that were used.
    pub registries: Vec<String>,
}

/// Whether something is good news.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Tone {
    /// It is neither good nor bad.
    #[default]
    Neutral,
    /// It is as one would want.
    Good,
    /// It is worth a look.
    Warning,
    /// It needs a change.
    Bad,
}

/// A [`verdict`] as data, so that a terminal and JSON can have it too.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Summary {
    /// Whether it is good news.
    pub tone: Tone,
    /// The verdict in one sentence.
    pub headline: String,
    /// What is behind it.
    pub findings: Vec<String>,
}

/// A headline figure.
#[derive(Clone, Debug, Default)]
pub struct Tile {
    /// What it is a figure of.
    pub label: String,
    /// The figure, or nothing if it is unavailable.
    pub value: Option<String>,
    /// A few words under it.
    pub note: String,
}

impl Page {
    /// Adds a section.
    pub fn section(&mut self, heading: impl Into<String>, body: impl Render) {
        self.sections.push((heading.into(), body.render()));
    }

    /// The whole file.
    pub fn html(&self) -> String {
        let sections = || self.sections.iter().enumerate();
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta http-equiv="Content-Security-Policy" content=(POLICY);
                    title { (self.title) " · " (self.kind) }
                    style { (PreEscaped(include_str!("style.css"))) }
                }
                body {
                    header {
                        p.kind { "TiGen · " (self.kind) }
                        h1 { (self.title) }
                        p.note { (self.subtitle) }
                    }
                    main {
                        (self.opening)
                        nav { @for (index, (heading, _)) in sections() {
                            a href={ "#section-" (index) } { (heading) }
                        } }
                        @for (index, (heading, body)) in sections() {
                            section id={ "section-" (index) } { h2 { (heading) } (body) }
                        }
                    }
                    footer.note {
                        "TiGen " (env!("CARGO_PKG_VERSION"))
                        @if !self.registries.is_empty() {
                            ". Registries: " (self.registries.join(", "))
                        }
                        "."
                    }
                }
            }
        };
        page.into_string()
    }
}

impl Tone {
    pub(super) fn class(self) -> &'static str {
        match self {
            Self::Neutral => "neutral",
            Self::Good => "good",
            Self::Warning => "warning",
            Self::Bad => "bad",
        }
    }
}

impl Render for Summary {
    fn render(&self) -> Markup {
        verdict(self.tone, &self.headline, &self.findings)
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.headline)?;
        self.findings.iter().try_for_each(|finding| writeln!(f, "  - {finding}"))
    }
}

impl Tile {
    /// A tile. A `value` of `None` is unavailable.
    pub fn new(label: &str, value: impl Into<Option<String>>, note: impl Into<String>) -> Self {
        Self { label: label.into(), value: value.into(), note: note.into() }
    }
}

/// What a report comes to, in plain words: a headline, and the findings behind it.
pub fn verdict(tone: Tone, headline: &str, findings: &[String]) -> Markup {
    html! {
        div.verdict.(tone.class()) {
            p.headline { (headline) }
            @if !findings.is_empty() { ul { @for finding in findings { li { (finding) } } } }
        }
    }
}

/// Headline figures in a row.
pub fn tiles(tiles: &[Tile]) -> Markup {
    html! {
        dl.tiles { @for tile in tiles { div {
            dt { (tile.label) }
            dd { (or_unavailable(tile.value.as_ref())) }
            dd.note { (tile.note) }
        } } }
    }
}

/// A chart or a table, with a title and a note on how to read it.
pub fn figure(title: &str, note: &str, body: impl Render) -> Markup {
    html! { figure { figcaption { h3 { (title) } p.note { (note) } } div { (body) } } }
}

/// Blocks in two columns where there is room, and otherwise in one.
pub fn side_by_side(blocks: impl IntoIterator<Item = Markup>) -> Markup {
    html! { div.columns { @for block in blocks { (block) } } }
}

/// A word or two on a coloured ground.
pub fn badge(tone: Tone, text: &str) -> Markup {
    html! { span.badge.(tone.class()) { (text) } }
}

/// A figure, or the word "unavailable". A figure that is missing must never read as zero.
pub fn or_unavailable(figure: Option<impl Render>) -> Markup {
    figure.map_or_else(|| html! { span.unavailable { "unavailable" } }, |figure| figure.render())
}
