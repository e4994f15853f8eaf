//! Threads, shards and merging.

use serde_json::{Value, json};

use super::{CHANCE, coin_toss};

/// Shards share out the seeds of the first, and the variants of the others. The last has errors.
fn sweeps() -> [Value; 4] {
    [
        json!({"axes": {CHANCE: [0.2, 0.7]}, "seeds": 1001, "baseline": 2}),
        json!({"axes": {"level_overrides.lives": {"from": 1, "to": 25}, CHANCE: [0.2, 0.7]}, "seeds": 2}),
        json!({"axes": {CHANCE: [0.5, 0.95]}, "target_error": 0.05}),
        json!({"axes": {"level_overrides.multipliers.warden_range": [9000, 1, 8000]}, "seeds": 2}),
    ]
}

#[test]
fn any_number_of_threads_writes_the_same_bytes() {
    for sweep in sweeps() {
        let folder = coin_toss();
        folder.sweep(sweep);
        for threads in ["1", "5"] {
            folder.run(&["sweep", "sweep.json", "--out", threads, "--threads", threads]);
        }
        folder.assert_same_output("1", "5");
    }
}

#[cfg(unix)]
#[test]
fn shards_from_gnu_parallel_merge_into_the_same_bytes() {
    for sweep in sweeps() {
        let folder = coin_toss();
        folder.sweep(sweep).run(&["sweep", "sweep.json", "--out", "whole"]);
        let mut parallel = std::process::Command::new("parallel");
        parallel.args(["--quote", env!("CARGO_BIN_EXE_tigen"), "sweep", "sweep.json"]);
        parallel.args(["--shard", "{}/3", "--out", "part{}", ":::", "1", "2", "3"]);
        parallel.current_dir(folder.path("")).env("PARALLEL_HOME", folder.path(""));
        parallel.output().expect("GNU parallel is on the PATH, as `cargo xtask test` sees to");

        // The machine that merges needs nothing but the shards.
        std::fs::remove_dir_all(folder.path("registries")).unwrap();
        folder.run(&["merge", "part3", "part1", "part2", "--out", "merged"]);
        folder.assert_same_output("whole", "merged");
        let shared_out = ["part1", "part2", "part3"].map(|part| folder.rows(part).len());
        assert_eq!(shared_out.iter().sum::<usize>(), folder.rows("whole").len());
    }
}

#[test]
fn a_merge_takes_each_shard_of_one_finished_sweep_once() {
    let folder = coin_toss();
    folder.sweep(json!({"seeds": 10}));
    for (out, shard) in [("a", "1/2"), ("b", "0/2"), ("twin", "2/2"), ("third", "2/3")] {
        folder.play(out, &["--shard", shard]);
    }
    folder.play("other", &["--shard", "2/2", "--seeds", "11"]);
    let refuses = |shards: &[&str], words: &[&str]| {
        folder.refuses(&[&["merge", "--out", "all"], shards].concat(), words);
    };
    refuses(&["a"], &["only 1 of 2", "2/2"]);
    refuses(&["a", "b", "twin"], &["twin: is shard 2/2, and so is b"]);
    refuses(&["a", "third"], &["2/3"]);
    refuses(&["a", "other"], &["not of the same sweep"]);
    refuses(&["a", "registries"], &["holds no sweep"]);
    folder.refuses(&["merge", "a", "b", "--out", "a", "--fresh"], &["one of the shards"]);
    folder.write("twin/sweep_state/runs.bin", "");
    refuses(&["a", "twin"], &["twin: holds a sweep that has not finished"]);
    assert_eq!(folder.json(&["merge", "a", "b", "--out", "all"])["runs"], 10);
}
