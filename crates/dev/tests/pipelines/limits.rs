//! Past a limit comes a quick refusal that names it, and below it a short line costs little.

use rudrata_dev::{Scratch, sh};

#[test]
fn a_line_of_300_mib_is_refused() {
    // All but its beginning is a hole in the file, which costs no disk.
    let scratch = Scratch::new();
    scratch.write(
        "long",
        format!("path 8x8 knight 0,0 {}", "26".repeat(1 << 20)),
    );
    std::fs::File::options()
        .write(true)
        .open(scratch.path().join("long"))
        .unwrap()
        .set_len(300 << 20)
        .unwrap();
    for command in [
        "validate",
        "render",
        "stats",
        "queens-unique --filter",
        "gen-path close",
    ] {
        scratch
            .sh(&format!("{command} < long"))
            .ends(2, "stdin:1: the line is past the limit of 256 MiB");
    }
}

#[test]
fn a_request_past_a_limit_is_refused_by_name() {
    for command in
        ["find", "all", "count", "estimate", "walk", "next"].map(|name| format!("gen-path {name}"))
    {
        sh(&format!("{command} --board 99999x99999")).ends(2, "limit of 100,000,000 squares");
        sh(&format!("{command} --piece 1,2+1,3+1,4+1,5+1,6")).ends(2, "limit of 36 moves");
        sh(&format!("{command} --start i9")).ends(2, "--start: i9 is off the 8x8 board");
    }
    for (script, limit) in [
        ("validate --board 99999x99999", "100,000,000 squares"),
        (
            "stats <<< 'path 99999x99999 knight 0,0 -'",
            "100,000,000 squares",
        ),
        (
            "render <<< 'path 1001x1000 knight 0,0 -'",
            "1,000,000 squares",
        ),
        (
            "gen-path --board 4000 --closed --symmetric half-turn",
            "8,388,608 squares",
        ),
        ("gen-path all --board 257", "65,536 squares"),
        ("gen-path count --board 257", "65,536 squares"),
        ("gen-path estimate --board 257", "65,536 squares"),
        ("gen-path all --shard 0/1000001", "1,000,000 shards"),
        ("queens-unique 33", "32 queens"),
        ("queens-unique 33 --count", "32 queens"),
        ("queens-unique 10000001 --one", "10,000,000 queens"),
    ] {
        sh(script).ends(2, &format!("limit of {limit}"));
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_short_line_costs_little_whatever_board_it_claims() {
    let scratch = Scratch::new();
    scratch.write(
        "huge",
        (0..2000)
            .map(|i| format!("path {}x9999 knight 5,5 2222\n", 9999 - i))
            .collect::<String>(),
    );
    for command in [
        "validate --partial",
        "stats --classes",
        "stats --by end",
        "stats --magic",
        "gen-path spoil",
    ] {
        scratch
            .sh(&format!("ulimit -v 65536; {command} --threads 1 huge"))
            .ok();
    }
}
