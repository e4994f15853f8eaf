//! Axes, values and variants as people read them.

use serde_json::Value;

use super::{Estimate, Overview, VariantSummary};
use crate::report::words::{number, percent};

/// The most characters in a value's label.
const LABEL_LENGTH: usize = 48;

/// The most characters of a value that are repeated for each variant or run.
pub(super) const LONG_VALUE: usize = 1000;

const MULTIPLIERS: &str = "level_overrides.multipliers.";

/// The starts of paths that say nothing to a reader.
const PLAIN_STARTS: [&str; 5] =
    [MULTIPLIERS, "level_overrides.", "level.rules.", "player_profile.", "wardens."];

impl Overview {
    /// The sweep's name, or else what it varies.
    pub fn title(&self) -> String {
        let axes = self.profiles.iter().map(|profile| axis_label(&profile.axis.path));
        match (self.name.as_str(), crate::report::words::list(axes)) {
            ("", axes) if axes.is_empty() => "Sweep".into(),
            ("", axes) => format!("Sweep of {axes}"),
            (name, _) => name.into(),
        }
    }

    /// The values that set a variant apart, such as `t1, starting gold 30`.
    pub fn label(&self, entry: &VariantSummary) -> String {
        let paths = self.profiles.iter().map(|profile| &profile.axis.path);
        let parts: Vec<_> = paths.map(|path| setting_label(path, &entry.values[path])).collect();
        if parts.is_empty() { "all runs".into() } else { parts.join(", ") }
    }
}

impl VariantSummary {
    /// Its win rate with the interval, such as `75% (60–86%)`.
    pub fn win_rate_text(&self) -> Option<String> {
        let [low, high] = self.win_rate_interval?.map(percent);
        Some(format!("{} ({}–{high})", percent(self.win_rate?), low.trim_end_matches('%')))
    }

    /// Its difference from the baseline in points of win rate, such as `+12 (+3 to +21)`.
    pub fn difference_text(&self) -> Option<String> {
        self.difference.as_ref().map(|difference| signed(&difference.win_rate, 100.0))
    }
}

pub(super) fn axis_label(path: &str) -> String {
    let rest = PLAIN_STARTS.iter().find_map(|start| path.strip_prefix(start)).unwrap_or(path);
    let words = rest.split(['_', '.']).map(|word| if word == "hp" { "HP" } else { word });
    if path == "player_profile" { "loadout".into() } else { words.collect::<Vec<_>>().join(" ") }
}

/// A value that says what it is a value of, where that is not plain: `t1`, but `enemy HP ×1.5`.
pub(super) fn setting_label(path: &str, value: &Value) -> String {
    match value {
        Value::String(_) | Value::Array(_) | Value::Object(_) => value_label(value),
        _ if path.starts_with(MULTIPLIERS) => format!("{} ×{value}", axis_label(path)),
        _ => format!("{} {value}", axis_label(path)),
    }
}

pub(super) fn value_label(value: &Value) -> String {
    let text = match value {
        Value::String(text) => text.clone(),
        Value::Array(items) if items.is_empty() => "none".into(),
        Value::Array(items) => items.iter().map(value_label).collect::<Vec<_>>().join(" + "),
        _ => value["name"].as_str().map_or_else(|| value.to_string(), String::from),
    };
    shortened(text.replace(char::is_control, " "), LABEL_LENGTH)
}

pub(super) fn shortened(text: String, characters: usize) -> String {
    match text.char_indices().nth(characters) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

/// A difference and its interval, each multiplied by `scale`.
pub(super) fn signed(change: &Estimate, scale: f64) -> String {
    let write = |value: f64| {
        let text = number(if scale > 1.0 { (value * scale * 10.0).round() / 10.0 } else { value });
        if value > 0.0 && text != "0" { format!("+{text}") } else { text.replace('-', "−") }
    };
    match change.interval.map(|ends| ends.map(write)).filter(|[low, high]| low != high) {
        Some([low, high]) => format!("{} ({low} to {high})", write(change.mean)),
        None => write(change.mean),
    }
}
