//! Joining the shards of a sweep.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use tigen_data::InputError;

use super::folder::SweepFolder;
use super::journal::Journal;
use super::manifest::Manifest;
use super::record::Record;
use super::{Overview, STATE_FOLDER, Shard, SweepError, output};
use crate::Progress;
use crate::report::words::list;

/// The most missing shards that a message names.
const LISTED: usize = 10;

/// Writes to `out` just what the sweep would have written there had it been played whole.
/// `fresh` lets it replace a different sweep.
pub fn merge(
    shards: &[PathBuf],
    out: &Path,
    fresh: bool,
    progress: &Progress,
) -> Result<Overview, SweepError> {
    let (first, mut manifest) = whole_manifest(shards)?;
    let is_out = |shard: &&PathBuf| shard.canonicalize().ok() == out.canonicalize().ok();
    if let Some(shard) = shards.iter().find(is_out) {
        return Err(SweepError::at(shard, "is one of the shards; merge into another folder"));
    }
    manifest.shard = Shard::WHOLE;
    let mut folder = SweepFolder::claim(out, manifest.clone(), manifest.layout(first)?, fresh)?;
    folder.save_notes(manifest.notes.clone())?;
    folder.manifest = manifest;
    progress.expect(shards.len() as u64);
    for shard in shards {
        // A shard's own axes may be in another order, which moves none of its runs.
        let (part, layout) = (Manifest::read(shard)?.shard, folder.journal.layout.clone());
        copy(&Journal::open(&shard.join(STATE_FOLDER), layout, part, false)?, &folder.journal)?;
        progress.advance(1)?;
    }
    output::write(&folder)
}

/// The first shard's folder and manifest with the notes of all, if they are each shard of one
/// sweep, once.
fn whole_manifest(shards: &[PathBuf]) -> Result<(&Path, Manifest), SweepError> {
    let first = shards.first().ok_or(InputError::new("merge", "needs the shards' folders"))?;
    let model = Manifest::read(first)?;
    let mut found = BTreeMap::<u64, (&Path, Vec<String>)>::new();
    for folder in shards {
        let Manifest { fingerprint, shard, notes, .. } = Manifest::read(folder)?;
        let mismatch = if fingerprint != model.fingerprint {
            format!("is not of the same sweep, levels, registries and TiGen as {}", first.display())
        } else if shard.count() != model.shard.count() {
            format!("is shard {shard}, and {} is {}", first.display(), model.shard)
        } else if let Some((twin, _)) = found.insert(shard.number(), (folder, notes)) {
            format!("is shard {shard}, and so is {}", twin.display())
        } else {
            continue;
        };
        return Err(SweepError::at(folder, mismatch));
    }

    let count = model.shard.count();
    let missing = (1..=count).filter(|number| !found.contains_key(number));
    let missing: Vec<_> = missing.take(LISTED).map(|number| format!("{number}/{count}")).collect();
    if !missing.is_empty() {
        let message =
            format!("only {} of {count} shards were given; add {}", found.len(), list(missing));
        return Err(InputError::new("merge", message).into());
    }
    let mut notes: Vec<String> = Vec::new();
    for note in found.values().flat_map(|(_, notes)| notes) {
        notes.extend((!notes.contains(note)).then(|| note.clone()));
    }
    let first = found[&1].0;
    Ok((first, Manifest { notes, ..Manifest::read(first)? }))
}

fn copy(from: &Journal, to: &Journal) -> Result<(), SweepError> {
    for variant in 0..from.layout.variants {
        from.visit(variant, |start, block| {
            let moved = |record: &Record| match record.outcome {
                Some(_) => Ok(*record),
                None => to.add_error(&from.message(record)?),
            };
            let block: Vec<_> = block.iter().map(moved).collect::<Result<_, _>>()?;
            Ok(to.write(variant, start, &block)?)
        })?;
    }
    Ok(())
}
