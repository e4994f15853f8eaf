//! What users have stored must always open, and fixed inputs must give fixed results in every build
//! and on every platform. `TIGEN_COMMAND` names another build to test.
//!
//! Nothing in `tests/fixtures/format_1/` is ever edited. A new format gets a new folder.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use serde_json::Value;
use tigen_data::Document;

/// These follow the bots as well as the rules. The replay below holds the rules alone.
#[test]
fn battles_keep_their_hashes() {
    let pinned = [
        ("by_hand.json --bot kill_zone", "c8dedb76a0ead253"),
        ("by_hand.json --bot adaptive", "b17c2eeb7a0579cc"),
        (
            "by_hand.json --bot planner --set rollouts=20 --set level_overrides.multipliers.enemy_hp=6",
            "d018b57efb1878e6",
        ),
        ("crossroads --tier 2 --bot adaptive --seed 5", "c3158fca835a8a87"),
    ];
    let found = pinned.map(|(args, _)| {
        (args, printed(&format!("simulate {args} --loadout t5"))["state_hash"].to_string())
    });
    assert_eq!(found, pinned.map(|(args, hash)| (args, format!("{hash:?}"))));
}

/// These follow the built-in art. A deliberate change to it changes them, and one to how it is drawn
/// also needs a new `ART_REVISION`.
#[test]
fn maps_and_their_pictures_keep_their_hashes() {
    let pinned = [
        ("pastoral", "620f9c82244cb4c4"),
        ("deep_forest", "53e8400c63152b75"),
        ("steppes", "4e4ed200264cd960"),
        ("volcanic_badlands", "35e0c31d40901635"),
        ("pcb", "deb75322733cfd24"),
    ];
    let folder = tempfile::tempdir().unwrap();
    let found = pinned.map(|(biome, _)| {
        let mut level = read(&fixtures().join("registries/levels/crossroads.json"));
        level["biome"] = biome.into();
        let [file, picture] = ["level.json", "level.png"].map(|name| folder.path().join(name));
        fs::write(&file, level.to_string()).unwrap();
        let mut command = tigen("generate --registries registries --png");
        let map = parse(&command.arg(&picture).arg(&file).output().unwrap());
        let cells = ["routes", "path_cells", "river_cells", "blocked_cells", "props"];
        let mut bytes = cells.map(|key| map[key].to_string()).concat().into_bytes();
        bytes.extend(pixels(&picture));
        (biome, format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&bytes)))
    });
    assert_eq!(found, pinned.map(|(biome, hash)| (biome, hash.into())));
}

#[test]
fn format_1_opens_and_plays_as_it_did() {
    let files = "by_hand.json run.json sweep.json replay.json balance_baseline.json career.json";
    assert_eq!(printed(&format!("validate {files}"))["valid"], true);
    assert_eq!(printed("validate")["valid"], true);
    // Each of these exits with 1 if anything has changed.
    printed("replay replay.json");
    printed("check --baseline balance_baseline.json crossroads by_hand.json --seeds 20");

    let out = tempfile::tempdir().unwrap();
    let summary = parse(&tigen("sweep sweep.json --out").arg(out.path()).output().unwrap());
    assert_eq!(summary["variants"].as_array().map(Vec::len), Some(4));
}

#[test]
fn shards_in_the_first_layout_merge_and_play_their_rows_again() {
    let (out, old) = (tempfile::tempdir().unwrap(), "../sweep_state_1");
    let merge = format!("merge {old}/shard_1 {old}/shard_2 --out");
    parse(&tigen(&merge).arg(out.path()).output().unwrap());
    let [now, then] = [out.path(), &fixtures().join(old)]
        .map(|folder| fs::read_to_string(folder.join("runs.csv")).unwrap());
    assert_eq!(Vec::from_iter(now.lines()), Vec::from_iter(then.lines()));
    // It exits with 1 if the battle is not the row's.
    let row = tigen("sweep --row 5").arg(out.path()).current_dir(out.path()).output();
    parse(&row.unwrap());
}

#[test]
fn a_newer_format_is_refused_as_such() {
    let files = [
        "by_hand.json",
        "run.json",
        "sweep.json",
        "replay.json",
        "balance_baseline.json",
        "career.json",
        "registries/project.json",
        "registries/campaign_registry.json",
    ];
    for name in files.map(Path::new) {
        let (folder, mut json) = (tempfile::tempdir().unwrap(), read(&fixtures().join(name)));
        (json["format"], json["novelty"]) = (2.into(), true.into());
        let file = folder.path().join(name.file_name().unwrap());
        fs::write(&file, json.to_string()).unwrap();
        let output = tigen("validate --registries registries").arg(file).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.code() == Some(2) && message.contains("newer TiGen"), "{message}");
    }
}

fn fixtures() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/format_1")
}

fn read(file: &Path) -> Value {
    Document::read(file).expect("a fixture").value
}

fn tigen(args: &str) -> Command {
    let own = env!("CARGO_BIN_EXE_tigen").into();
    let mut command = Command::new(std::env::var_os("TIGEN_COMMAND").unwrap_or(own));
    command.arg("--json").args(args.split(' ')).current_dir(fixtures());
    command
}

#[track_caller]
fn printed(args: &str) -> Value {
    parse(&tigen(args).output().expect("tigen starts"))
}

#[track_caller]
fn parse(output: &Output) -> Value {
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stdout));
    serde_json::from_slice(&output.stdout).expect("one JSON document")
}

/// A file's own bytes depend on which compressor the build happens to link.
fn pixels(picture: &Path) -> Vec<u8> {
    let file = std::io::Cursor::new(fs::read(picture).expect("a picture"));
    let mut reader = png::Decoder::new(file).read_info().expect("a PNG");
    let mut pixels = vec![0; reader.output_buffer_size().expect("a small picture")];
    reader.next_frame(&mut pixels).expect("a whole PNG");
    pixels
}
