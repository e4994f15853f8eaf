//! Reading a finished journal off into `runs.csv`, `summary.json` and `report.html`.

use std::io::{self, Write};

use serde_json::json;

use super::folder::SweepFolder;
use super::journal::Journal;
use super::record::Record;
use super::summary::Tally;
use super::table::RunTable;
use super::{Overview, RUNS_FILE, SUMMARY_FILE, Shard, SweepError, VariantSummary, page};
use crate::report::PAGE_FILE;

pub(super) fn write(folder: &SweepFolder) -> Result<Overview, SweepError> {
    let SweepFolder { output, manifest, journal, .. } = folder;
    let mut overview = Overview::new(manifest, &journal.layout);
    output.write_with(SUMMARY_FILE, |summary| {
        let fill = |runs: &mut dyn Write| {
            write_both(folder, runs, summary, &mut overview).map_err(io::Error::other)
        };
        output.write_with(RUNS_FILE, fill).map(drop)
    })?;
    output.write(PAGE_FILE, page::page(&overview).html().as_bytes())?;
    Ok(overview)
}

/// Holds one variant at a time, and gives each a line of the summary.
fn write_both(
    SweepFolder { manifest, journal, .. }: &SweepFolder,
    runs: &mut dyn Write,
    summary: &mut dyn Write,
    overview: &mut Overview,
) -> Result<(), SweepError> {
    let layout = &journal.layout;
    let mut table = RunTable::new(runs, layout)?;
    let head = json!({
        "format": 1,
        "sweep": manifest.sweep,
        "shard": (manifest.shard != Shard::WHOLE).then_some(manifest.shard),
        "registries": manifest.registries,
        "notes": manifest.notes,
        "baseline": layout.baseline + 1,
    });
    write!(summary, "{{{}\n  \"variants\": [", fields(&head))?;
    let (mut line, mut separator) = (Vec::new(), "");
    for variant in (0..layout.variants).filter(|variant| !journal.turns(*variant).is_empty()) {
        let entry = write_variant(journal, variant, &mut table)?;
        line.clear();
        serde_json::to_writer(&mut line, &entry).map_err(io::Error::from)?;
        write!(summary, "{}\n    ", std::mem::replace(&mut separator, ","))?;
        summary.write_all(&line)?;
        overview.add(layout, entry);
    }
    let mut tail = json!(overview.totals);
    tail["target_met"] = overview.target_met().into();
    write!(summary, "\n  ],{}\n}}\n", fields(&tail).trim_end_matches(','))?;
    Ok(table.finish()?)
}

fn write_variant(
    journal: &Journal,
    variant: u64,
    table: &mut RunTable<&mut dyn Write>,
) -> Result<VariantSummary, SweepError> {
    let layout = &journal.layout;
    let (values, first_seed) = (layout.values(variant), layout.first_seed(variant));
    let is_compared = variant != layout.baseline && journal.shard == Shard::WHOLE;
    let (mut tally, mut message) = (Tally::default(), (None, String::new()));
    table.start_variant(variant, values.values());
    journal.visit(variant, |start, block: &[Record]| {
        let turns = start..start + block.len() as u64;
        let baseline =
            if is_compared { journal.read(layout.baseline, turns.clone())? } else { vec![] };
        for (at, (turn, record)) in turns.zip(block).enumerate() {
            if record.outcome.is_none() && message.0 != Some(record.mark) {
                message = (Some(record.mark), journal.message(record)?);
                tally.error.get_or_insert_with(|| message.1.clone());
            }
            let run = layout.run_number(variant, turn);
            table.add(run, first_seed + turn, record, &message.1)?;
            tally.add(run, record, baseline.get(at).and_then(Option::as_ref));
        }
        Ok(())
    })?;
    Ok(tally.summary(variant, values))
}

/// An object's fields, each on a line of its own and followed by a comma.
fn fields(object: &serde_json::Value) -> String {
    let fields = object.as_object().into_iter().flatten();
    fields.map(|(key, value)| format!("\n  \"{key}\": {value},")).collect()
}
