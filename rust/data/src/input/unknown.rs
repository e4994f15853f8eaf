//! What to say of a name that TiGen does not know.

use super::error::LISTED;
use crate::declare::{Group, Kind};

/// Words that other games use, with TiGen's for the same thing.
const OTHER_WORDS: [(&str, &str); 5] = [
    ("tower", "warden"),
    ("health", "hp"),
    ("money", "gold"),
    ("price", "cost"),
    ("loadout", "player_profile"),
];

/// Says that `word` is not a known `noun`, with the nearest spelling and what is allowed.
pub fn unknown<'a>(noun: &str, word: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    unknown_or_elsewhere(noun, word, known.into_iter().collect(), None)
}

/// The same for a key of a group, which may belong further in. `others` are allowed beside its fields.
pub fn unknown_key<'a>(
    noun: &str,
    key: &str,
    others: impl IntoIterator<Item = &'a str>,
    group: &Group,
) -> String {
    if let Some((list, index)) = key.strip_suffix(']').and_then(|key| key.split_once('[')) {
        return format!("unknown {noun} {key:?}; an index follows a dot, as in {list}.{index}");
    }
    let known = others.into_iter().chain(group.fields.iter().map(|field| field.name));
    let inner = group.fields.iter().find_map(|field| place_in(&field.kind, key, field.name.into()));
    unknown_or_elsewhere(noun, key, known.collect(), inner)
}

fn unknown_or_elsewhere(noun: &str, word: &str, known: Vec<&str>, place: Option<String>) -> String {
    let word: String = word.chars().take(80).collect();
    let plain = word.to_lowercase();
    let meant = (by_meaning(&plain, &known).map(String::from).or(place))
        .or_else(|| by_spelling(&plain, &known).map(String::from));
    let hint = meant.map_or(".".into(), |name| format!("; did you mean {name:?}?"));
    let allowed = match known.len() {
        0 => "none".into(),
        1..=LISTED => known.join(", "),
        count => format!("{} and {} more", known[..LISTED].join(", "), count - LISTED),
    };
    format!("unknown {noun} {word:?}{hint} Allowed: {allowed}")
}

/// The name that a word is in TiGen's terms, or is the end of, as `damage` is of `warden_damage`.
fn by_meaning<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let ours =
        OTHER_WORDS.iter().fold(word.to_string(), |word, (other, own)| word.replace(other, own));
    let ending = format!("_{ours}");
    let same = known.iter().find(|name| **name == word || **name == ours);
    same.or_else(|| known.iter().find(|name| name.ends_with(&ending))).copied()
}

fn by_spelling<'a>(word: &str, known: &[&'a str]) -> Option<&'a str> {
    let likenesses = known.iter().map(|name| (strsim::jaro_winkler(word, name), *name));
    let nearest = likenesses
        .filter(|(likeness, _)| *likeness > 0.7)
        // Among names that start alike, the one that takes the fewest edits should win.
        .map(|(likeness, name)| {
            (likeness + strsim::normalized_damerau_levenshtein(word, name), name)
        })
        .max_by(|a, b| a.0.total_cmp(&b.0));
    nearest.map(|(_, name)| name)
}

/// The dotted path of a key that the object, or the objects of the list, at `path` can hold.
fn place_in(kind: &Kind, key: &str, path: String) -> Option<String> {
    match kind {
        Kind::Optional(inner) | Kind::TextOr(_, inner) => place_in(inner, key, path),
        Kind::List(item, _) => place_in(item, key, path + ".0"),
        Kind::Group(group) => group().field(key).map(|_| format!("{path}.{key}")),
        Kind::Map(keys, _) => {
            let Kind::Choice(choices) = **keys else { return None };
            let names: Vec<_> = choices.iter().map(|choice| choice.names[0]).collect();
            by_meaning(key, &names).map(|name| format!("{path}.{name}"))
        }
        _ => None,
    }
}
