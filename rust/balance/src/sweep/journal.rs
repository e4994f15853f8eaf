//! The runs that have been played, each in its own place in one file.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::layout::Layout;
use super::record::Record;
use super::{Shard, SweepError};
use crate::Rate;

/// The names of its files: the records, and the errors' messages as JSON strings, one to a line.
pub(super) const FILES: [&str; 2] = ["runs.bin", "errors.txt"];

/// The most records that are held in memory at a time.
const BLOCK: u64 = 1024;

pub(super) struct Journal {
    pub layout: Layout,
    pub shard: Shard,
    folder: PathBuf,
    records: Mutex<File>,
    messages: Mutex<File>,
}

impl Journal {
    /// Opens the journal in a folder. One that is opened to be written is made if need be.
    pub fn open(folder: &Path, layout: Layout, shard: Shard, write: bool) -> io::Result<Self> {
        let [records, messages] = FILES.map(|name| {
            let file =
                File::options().read(true).write(write).create(write).open(folder.join(name));
            file.map(Mutex::new).map_err(|error| in_folder(folder, &error))
        });
        Ok(Self { layout, shard, folder: folder.into(), records: records?, messages: messages? })
    }

    /// The turns of a variant that belong here.
    pub fn turns(&self, variant: u64) -> Range<u64> {
        self.layout.turns(self.shard, variant)
    }

    /// Whether no run has been played to its end.
    pub fn has_no_results(&self) -> io::Result<bool> {
        let mut file = self.records_at(0)?;
        let (mut reader, mut bytes) = (BufReader::new(&mut *file), [0; Record::SIZE]);
        while reader.read_exact(&mut bytes).is_ok() {
            if Record::decode(&bytes).is_some_and(|record| record.outcome.is_some()) {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// For each of these turns, its record if it has one.
    pub fn read(&self, variant: u64, turns: Range<u64>) -> io::Result<Vec<Option<Record>>> {
        let mut bytes = vec![0; (turns.end - turns.start) as usize * Record::SIZE];
        let place = self.layout.place(self.shard, variant, turns.start);
        let (mut file, mut rest) = (self.records_at(place)?, &mut bytes[..]);
        while !rest.is_empty() {
            match file.read(rest).map_err(|error| in_folder(&self.folder, &error))? {
                0 => break,
                length => rest = &mut rest[length..],
            }
        }
        drop(file);
        Ok(bytes.as_chunks().0.iter().map(Record::decode).collect())
    }

    /// Stores the records of turns that follow one another.
    pub fn write(&self, variant: u64, first_turn: u64, records: &[Record]) -> io::Result<()> {
        let mut bytes = Vec::with_capacity(records.len() * Record::SIZE);
        records.iter().for_each(|record| record.encode(&mut bytes));
        let place = self.layout.place(self.shard, variant, first_turn);
        self.records_at(place)?.write_all(&bytes).map_err(|error| in_folder(&self.folder, &error))
    }

    /// Stores a message, and returns the record of a run that failed with it.
    pub fn add_error(&self, message: &str) -> io::Result<Record> {
        let mut file = locked(&self.messages);
        let at = file.seek(SeekFrom::End(0))?;
        file.write_all(format!("{}\n", serde_json::Value::from(message)).as_bytes())?;
        Ok(Record::error(at))
    }

    /// Why a run failed.
    pub fn message(&self, error: &Record) -> io::Result<String> {
        let (mut file, mut line) = (locked(&self.messages), String::new());
        file.seek(SeekFrom::Start(error.mark))?;
        BufReader::new(&mut *file).read_line(&mut line)?;
        serde_json::from_str(&line).map_err(|error| in_folder(&self.folder, &error.into()))
    }

    /// Visits all of a finished variant's records in order, a block and its first turn at a time.
    pub fn visit(
        &self,
        variant: u64,
        mut visit: impl FnMut(u64, &[Record]) -> Result<(), SweepError>,
    ) -> Result<(), SweepError> {
        let mut rate = Rate::default();
        for round in self.layout.rounds(self.turns(variant)) {
            for start in round.clone().step_by(BLOCK as usize) {
                let block = self.read(variant, start..(start + BLOCK).min(round.end))?;
                let Some(block) = block.into_iter().collect::<Option<Vec<_>>>() else {
                    let message = "holds a sweep that has not finished; run its command again";
                    return Err(SweepError::at(
                        self.folder.parent().unwrap_or(&self.folder),
                        message,
                    ));
                };
                rate = rate + block.iter().filter_map(Record::victory).collect();
                visit(start, &block)?;
            }
            if self.layout.is_precise(rate) == Some(true) {
                break;
            }
        }
        Ok(())
    }

    fn records_at(&self, place: u64) -> io::Result<MutexGuard<'_, File>> {
        let mut file = locked(&self.records);
        file.seek(SeekFrom::Start(place * Record::SIZE as u64))?;
        Ok(file)
    }
}

fn locked(file: &Mutex<File>) -> MutexGuard<'_, File> {
    file.lock().unwrap_or_else(PoisonError::into_inner)
}

fn in_folder(folder: &Path, error: &io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot use the runs in {}: {error}", folder.display()))
}
