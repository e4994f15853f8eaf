//! Figures as people write them.

/// A share as a percentage. Only all and none read as 100% and 0%.
pub fn percent(share: f64) -> String {
    match 100.0 * share {
        near if near > 99.0 && near < 100.0 => format!("{:.1}%", near.min(99.9)),
        near if near > 0.0 && near < 1.0 => format!("{:.1}%", near.max(0.1)),
        plain => format!("{}%", number(plain.round())),
    }
}

/// A change by a share, with its sign: `+12%`.
pub fn signed_percent(share: f64) -> String {
    let whole = (100.0 * share).round();
    format!("{}{}%", if whole > 0.0 { "+" } else { "" }, number(whole))
}

/// The same, for a change that may start from next to nothing.
pub fn gain(share: f64) -> String {
    if share >= 9.0 { "10× or more".into() } else { signed_percent(share) }
}

/// Game seconds as minutes and seconds, with hours if there are any.
pub fn clock(seconds: f64) -> String {
    let whole = seconds.abs().round() as u64;
    let sign = if seconds <= -0.5 { "-" } else { "" };
    match (whole / 3600, whole / 60 % 60, whole % 60) {
        (0, minutes, seconds) => format!("{sign}{minutes}:{seconds:02}"),
        (hours, minutes, seconds) => format!("{sign}{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// A number with about three digits that matter, and commas between its thousands.
pub fn number(value: f64) -> String {
    let size = value.abs();
    let decimals = [100.0, 10.0, 0.1, 0.01].iter().filter(|limit| size < **limit).count();
    let text = format!("{size:.decimals$}");
    let (whole, fraction) = text.split_once('.').unwrap_or((&text, ""));
    let fraction = fraction.trim_end_matches('0');
    let groups: Vec<_> = whole.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    let sign = if value < 0.0 && (whole != "0" || !fraction.is_empty()) { "-" } else { "" };
    format!("{sign}{}{}{fraction}", groups.join(","), if fraction.is_empty() { "" } else { "." })
}

/// An amount with its noun: `1 life`, `2.5 lives`.
pub fn count(amount: f64, one: &str, many: &str) -> String {
    let amount = number(amount);
    format!("{amount} {}", if amount == "1" { one } else { many })
}

/// `a`, `a and b`, or `a, b and c`.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    let items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
    match items.split_last() {
        Some((last, rest)) if !rest.is_empty() => format!("{} and {last}", rest.join(", ")),
        _ => items.concat(),
    }
}

/// An entry's name, or its id if it has none.
pub fn name_or<'a>(name: &'a str, id: &'a str) -> &'a str {
    if name.is_empty() { id } else { name }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_read_as_people_write_them() {
        let numbers = [1234567.8, -1000.0, 12.34, 1.5, 0.0123, -0.00001].map(number);
        assert_eq!(numbers, ["1,234,568", "-1,000", "12.3", "1.5", "0.012", "0"]);
        assert_eq!([59.6, 3725.0, -61.0].map(clock), ["1:00", "1:02:05", "-1:01"]);
        assert_eq!(list(["a", "b", "c"]), "a, b and c");
    }

    #[test]
    fn one_loss_in_a_million_is_not_rounded_away() {
        assert_eq!([0.0, 1e-6, 0.999_999, 1.0].map(percent), ["0%", "0.1%", "99.9%", "100%"]);
    }
}
