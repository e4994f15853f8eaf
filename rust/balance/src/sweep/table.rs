//! `runs.csv`: a row for each run.

use std::io::{self, Write};

use serde_json::Value;
use tigen_sim::Outcome;

use super::labels::{LONG_VALUE, shortened};
use super::layout::Layout;
use super::record::{FIGURES, Record};

/// The columns before the axes', between those and the figures, and after the figures.
const FIRST: [&str; 2] = ["run", "variant"];
const MIDDLE: [&str; 3] = ["seed", "outcome", "victory"];
const LAST: [&str; 2] = ["state_hash", "error"];

/// What a spreadsheet takes for the start of a formula.
const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];

pub(super) struct RunTable<W: Write> {
    writer: csv::Writer<W>,
    /// The cells that all rows of the current variant have.
    variant: Vec<String>,
}

impl<W: Write> RunTable<W> {
    pub fn new(file: W, layout: &Layout) -> io::Result<Self> {
        let own = || MIDDLE.iter().chain(&FIGURES).chain(&LAST);
        let axes = layout.axes.iter().map(|axis| {
            let is_taken = FIRST.iter().chain(own()).any(|name| *name == axis.path);
            as_text(format!("{}{}", if is_taken { "axes." } else { "" }, axis.path))
        });
        let names =
            FIRST.map(String::from).into_iter().chain(axes).chain(own().map(|n| (*n).into()));
        let mut writer = csv::Writer::from_writer(file);
        writer.write_record(names)?;
        Ok(Self { writer, variant: Vec::new() })
    }

    pub fn start_variant<'a>(&mut self, variant: u64, values: impl Iterator<Item = &'a Value>) {
        let cell = |value: &Value| match value {
            Value::String(text) => as_text(shortened(text.clone(), LONG_VALUE)),
            other => shortened(other.to_string(), LONG_VALUE),
        };
        self.variant.clear();
        self.variant.extend([(variant + 1).to_string()].into_iter().chain(values.map(cell)));
    }

    /// A figure that is unavailable leaves its cell empty.
    pub fn add(&mut self, run: u64, seed: u64, record: &Record, error: &str) -> io::Result<()> {
        let (writer, mut whole, mut float) =
            (&mut self.writer, itoa::Buffer::new(), ryu::Buffer::new());
        writer.write_field(whole.format(run))?;
        self.variant.iter().try_for_each(|cell| writer.write_field(cell))?;
        writer.write_field(whole.format(seed))?;
        let ending = match record.outcome {
            Some(Outcome::Victory) => ["victory", "true"],
            Some(Outcome::Defeat) => ["defeat", "false"],
            Some(Outcome::TimeLimit) => ["time_limit", "false"],
            None => ["error", ""],
        };
        ending.iter().try_for_each(|cell| writer.write_field(cell))?;
        for figure in record.figures {
            writer.write_field(match figure {
                Some(figure) if figure as i64 as f64 == figure => whole.format(figure as i64),
                Some(figure) => float.format(figure),
                None => "",
            })?;
        }
        Ok(match record.outcome {
            Some(_) => writer.write_record([format!("{:016x}", record.mark), String::new()]),
            None => writer.write_record([String::new(), as_text(error.into())]),
        }?)
    }

    pub fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// Keeps a spreadsheet from running text as a formula, also where it splits cells at semicolons or
/// tabs and so takes no notice of the quotes.
fn as_text(text: String) -> String {
    let guarded = |part: &str| {
        let is_formula = part.trim_start().trim_start_matches('"').starts_with(FORMULA_STARTS);
        format!("{}{part}", if is_formula { "'" } else { "" })
    };
    text.split_inclusive([';', '\t', '\r', '\n']).map(guarded).collect()
}
