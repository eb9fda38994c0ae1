//! The help of every command, and what it says to a command line that it does not understand.

use std::collections::BTreeSet;

use rudrata_dev::{TOOLS, sh};

fn first_word(text: &str) -> &str {
    text.split_whitespace().next().unwrap()
}

/// The lines under a heading of a help text.
fn section<'a>(help: &'a str, heading: &str) -> Vec<&'a str> {
    help.lines()
        .skip_while(|line| !line.starts_with(heading))
        .skip(1)
        .take_while(|line| !line.is_empty())
        .collect()
}

/// Each tool, and each command that its help lists.
fn commands() -> Vec<String> {
    let mut commands = Vec::new();
    for tool in TOOLS {
        let help = sh(&format!("{tool} --help")).ok();
        let listed = section(&help, "Commands").into_iter();
        commands.push(tool.to_owned());
        commands.extend(listed.map(|row| format!("{tool} {}", first_word(row))));
    }
    assert!(commands.len() >= 17, "{commands:?}");
    commands
}

#[test]
fn every_command_has_help_that_opens_with_examples_that_run() {
    let mut examples = BTreeSet::new();
    for command in commands() {
        let help = sh(&format!("{command} --help")).ok();
        assert_eq!(sh(&format!("{command} -h")).ok(), help);
        assert!(
            help.starts_with(&format!("{command}: ")) && help.lines().nth(2) == Some("Examples:"),
            "{help}"
        );
        assert!(
            help.lines().count() <= 66 && help.lines().all(|line| line.chars().count() <= 100),
            "{help}"
        );
        for pair in section(&help, "Examples:").chunks(2) {
            examples.insert((pair[0].to_owned(), i32::from(pair[1].ends_with("(exit 1)"))));
        }
        let version = format!("{} {}\n", first_word(&command), env!("CARGO_PKG_VERSION"));
        assert_eq!(sh(&format!("{command} --version")).ok(), version);
    }
    assert!(examples.len() > 30);
    for (example, code) in &examples {
        sh(example).ends(*code, "");
    }
    assert_eq!(
        sh("gen-path help count").ok(),
        sh("gen-path count --help").ok()
    );
}

#[test]
fn a_wrong_flag_is_refused_alike_everywhere() {
    for command in commands() {
        let refusal = format!(
            "{}: unknown flag --verison: the nearest is --version",
            first_word(&command)
        );
        assert_eq!(
            sh(&format!("{command} --verison")).ends(2, &refusal).stdout,
            ""
        );
        sh(&format!("{command} --xyzzy"))
            .ends(2, &format!("unknown flag --xyzzy; see {command} --help"));
        sh(&format!("{command} --quiet=yes")).ends(2, "--quiet takes no value");
        if command != "render" {
            sh(&format!("{command} --threads")).ends(2, "--threads needs a value");
            sh(&format!("{command} --threads 0")).ends(2, "--threads: it must be from 1");
            sh(&format!("{command} --threads 1 --threads 2")).ends(2, "--threads is given twice");
        }
    }
}

#[test]
fn a_likely_slip_gets_the_advice_that_mends_it() {
    for (line, advice) in [
        ("gen-path wlak", "the nearest is 'walk'"),
        ("gen-path --borad 5", "the nearest is --board"),
        ("gen-path -board 5", "write --board"),
        ("gen-path --samlpes 5 estimate", "the nearest is --samples"),
        ("gen-path all -o tours", "the nearest is --output"),
        (
            "gen-path -o tours",
            "write > FILE (--output is a flag only of: all, count",
        ),
        ("gen-path --close", "the nearest is --closed"),
        ("gen-path --json", "'render --to json'"),
        ("queens-unique --svg", "'render --to svg'"),
        ("gen-path --count", "the command is 'gen-path count'"),
        ("gen-path list", "the command is 'all'"),
        ("gen-path tour", "the commands are find, all,"),
        ("gen-path 5", "write --board 5"),
        (
            "gen-path count 5x6",
            "write --board 5x6; see gen-path count --help",
        ),
        ("gen-path --size 5", "unknown flag --size: write --board N"),
        ("gen-path 0,0", "write --start 0,0"),
        ("gen-path walk e4", "write --start e4"),
        ("gen-path hop", "write --piece hop"),
        ("gen-path --hop", "write --piece hop"),
        ("gen-path closed", "write --closed"),
        (
            "gen-path --seconds 1",
            "--seconds is not a flag of 'find', only of: estimate",
        ),
        (
            "queens-unique -n 8",
            "write the number of queens alone, or --limit K",
        ),
        (
            "queens-unique --board 8",
            "write the number of queens alone",
        ),
        ("queens-unique count 8", "write --count"),
        ("queens-unique 8 all", "write --all"),
        ("render svg", "write --to svg"),
        ("render --svg", "write --to svg"),
        ("render --format svg", "write --to FORMAT"),
        ("render -o tour.svg", "write > FILE"),
        ("stats --start", "write --by start"),
        ("validate --queens", "write --piece queens"),
    ] {
        assert_eq!(sh(line).ends(2, advice).stdout, "");
    }
}

#[test]
fn a_flag_that_would_do_nothing_is_refused() {
    for (line, why) in [
        ("validate --keep -q", "--quiet leaves stdout empty"),
        ("validate --report -q", "--quiet leaves stdout empty"),
        ("validate --report --keep", "cannot be used together"),
        ("validate --puzzle -", "cannot both come from stdin"),
        ("render --numbers", "--numbers needs --to svg or --to html"),
        (
            "stats --by length --notation chess",
            "--notation needs --by start or --by end",
        ),
    ] {
        sh(line).ends(2, why);
    }
}

#[test]
fn repeated_flags_keep_their_order_however_they_are_spelt() {
    let list = |flags| sh(&format!("gen-path all --board 5 {flags} | sort")).ok();
    assert_eq!(list("--via=c3 --via e1"), list("--via c3 --via=e1"));
    assert_ne!(list("--via=c3 --via e1"), list("--via e1 --via c3"));
}

#[test]
fn a_wrong_constraint_is_named_as_it_was_spelt() {
    for (flags, why) in [
        (
            "--join a1-a2",
            "--join: a1-a2 is no move of the piece knight",
        ),
        ("--wall r1c1-r9c1", "--wall: r9c1 is off the 8x8 board"),
        ("--wall a1", "--wall: 'a1' is not two squares"),
        ("--via a1 --via 0,7", "--via: 0,7 is given twice"),
        ("--symmetric round", "--symmetric: 'round' is no symmetry"),
    ] {
        sh(&format!("gen-path {flags}")).ends(2, why);
    }
}

#[test]
fn short_flags_can_be_bundled() {
    let apart = sh("gen-path all -q -n 2").ok();
    for flags in ["-qn 2", "-qn2", "-qn=2"] {
        let bundled = sh(&format!("gen-path {flags} all"));
        assert_eq!(
            (bundled.stderr, bundled.stdout),
            (String::new(), apart.clone()),
            "{flags}"
        );
    }
}

#[test]
fn a_value_is_never_taken_for_a_flag() {
    sh("gen-path all -n 1 --output=--board 5 x").ends(2, "unexpected '5'");
    for name in ["--board", "--limit", "--output", "--help", "=", "--"] {
        let script = format!("gen-path all -n 1 --output={name} --board 5 && cut -c1-8 ./{name}");
        assert_eq!(sh(&script).ok(), "path 5x5\n");
    }
}

#[test]
fn a_file_is_not_taken_for_a_command() {
    let made = sh("queens-unique 6 | gen-puzzle").ok();
    for operands in ["six", "-", "./grade", "-- grade", "--seed 0 six"] {
        let script = format!("queens-unique 6 | tee six > grade; gen-puzzle {operands} < six");
        assert_eq!(sh(&script).ok(), made, "{operands}");
    }
    sh("gen-puzzle absent.txt").ends(2, "absent.txt: No such file");
    sh("gen-puzzle grdae").ends(2, "the nearest is 'grade'");
    for command in ["gen-path", "gen-path count"] {
        sh(&format!("touch mine; {command} mine")).ends(2, "write --puzzle mine or --from mine");
    }
}

#[test]
fn a_timeout_advises_a_checkpoint_only_where_one_is_taken() {
    for (command, takes_it) in [
        ("gen-path all", true),
        ("queens-unique 20", true),
        ("gen-path sample --board 6 -n 100000000", false),
        ("queens-unique 10 --sample 1000000000", false),
    ] {
        let run = sh(&format!("{command} --timeout 0 > /dev/null")).ends(3, "gave up after");
        assert_eq!(run.stderr.contains("--checkpoint"), takes_it, "{run:?}");
    }
}
