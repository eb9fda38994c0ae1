//! What is installed: the programs, their man pages and completions, and the cluster recipes.

use std::fs;

use rudrata_dev::{Scratch, root, sh};

#[test]
fn install_and_uninstall_touch_only_our_files() {
    let scratch = Scratch::new();
    let make = |words: &str| {
        let settings =
            "CARGO=true BIN=$(dirname $(command -v stats)) DESTDIR=\"$PWD/a b\" PREFIX=/p";
        scratch.sh(&format!(
            "MAKEFLAGS= make -s -C \"$ROOT\" {settings} {words}"
        ))
    };
    let read = |name| fs::read_to_string(scratch.path().join(name)).unwrap();
    let files = || {
        scratch
            .sh("find 'a b' -type f | wc -l")
            .ok()
            .trim()
            .to_owned()
    };
    scratch
        .sh("mkdir -p 'a b/p/bin' && echo theirs > 'a b/p/bin/stats'")
        .ok();
    make("install")
        .ends(2, "stats belongs to another program")
        .ends(2, "PROGRAM_PREFIX=rudrata-");
    assert_eq!(files(), "1");
    for _ in 0..2 {
        make("install PROGRAM_PREFIX=rudrata-").ok();
    }
    assert_eq!(files(), "25");
    let page = read("a b/p/share/man/man1/rudrata-queens-unique.1");
    assert!(
        page.contains(r"rudrata\-queens\-unique | rudrata\-render")
            && page.contains(r"\-\-place SQ")
    );
    assert!(page.contains("UNIQUE 1 20"), "it has no date");
    scratch
        .sh("cd 'a b/p/bin' && ./rudrata-queens-unique | ./rudrata-gen-puzzle")
        .ok();
    scratch
        .sh("'a b/p/bin/rudrata-gen-path' | 'a b/p/bin/rudrata-validate' -q")
        .ok();
    make("uninstall").ends(0, "stays");
    make("uninstall PROGRAM_PREFIX=rudrata-").ok();
    assert_eq!(
        (files(), read("a b/p/bin/stats")),
        ("1".to_owned(), "theirs\n".to_owned())
    );
}

#[test]
fn bash_completes_commands_flags_and_values() {
    for (line, offered) in [
        ("gen-path c", "count close cnf"),
        ("gen-path all --checkp", "--checkpoint --checkpoint-every"),
        ("gen-path --piece hop walk --rul", "--rule"),
        ("gen-path --piece k", "knight king"),
        ("gen-path all --piece = h", "hop hex"),
        ("gen-path all --output m", "mine"),
        ("validate --piece l", ""),
        ("validate --piece q", "queens"),
        ("gen-puzzle grade --piece w", "wazir"),
        ("gen-puzzle --level h", "hard"),
        ("gen-puzzle --kind v", "via"),
        ("gen-puzzle gr", "grade"),
        ("gen-path count --by s", "start"),
        ("gen-path walk --rule w", "warnsdorff warnsdorff-random"),
        ("gen-path spoil --fault j", "jump"),
        ("queens-unique --symmetric ''", "half-turn quarter-turn"),
        ("stats --encoding w", "windows-1252"),
        ("gen-path --symmetric h", "half-turn"),
        ("render --to s", "svg"),
        ("stats --by s", "start symmetry"),
        ("validate --coords c", "chess"),
        ("validate m", "mine"),
    ] {
        let script = format!(
            "touch mine; COMP_WORDS=({line}); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
             eval \"$($COMP_WORDS --generate bash)\"; _${{COMP_WORDS//-/_}}
             printf %s \"${{COMPREPLY[*]}}\""
        );
        assert_eq!(sh(&script).ok(), offered, "{line}");
    }
}

#[test]
fn the_cluster_guide_shows_the_scripts_that_are_tested() {
    let text = |name: &str| fs::read_to_string(root().join(name)).unwrap();
    for script in [
        "docs/cluster/count-in-parallel.sh",
        "docs/cluster/count.sbatch",
    ] {
        assert!(text("docs/cluster.md").contains(&text(script)), "{script}");
    }
}

#[test]
fn bash_takes_only_a_file_for_a_file_name() {
    for (line, asked) in [("--piece ki", ""), ("--from ki", "-o filenames\n")] {
        let script = format!(
            "mkdir king; compopt() {{ echo \"$*\"; }}; eval \"$(gen-path --generate bash)\"
             COMP_WORDS=(gen-path {line}); COMP_CWORD=2; _gen_path; complete -p gen-path"
        );
        assert_eq!(
            sh(&script).ok(),
            format!("{asked}complete -F _gen_path gen-path\n")
        );
    }
}

#[test]
fn a_slurm_task_passes_its_memory_on_to_a_count() {
    let task = |granted: &str, command: &str| {
        let script = "$ROOT/docs/cluster/count.sbatch";
        sh(&format!(
            "SLURM_ARRAY_TASK_ID=0 {granted} bash \"{script}\" shards 1 {command}"
        ))
        .ok()
    };
    let per_node = "SLURM_MEM_PER_NODE=1000";
    let per_cpu = "SLURM_MEM_PER_CPU=1000 SLURM_CPUS_PER_TASK=2";
    for (granted, command, words) in [
        (per_node, "count", "count --memory 900M --threads"),
        (per_cpu, "8 --count", "8 --count --memory 1800M --threads"),
        (per_node, "count --memory=1G", "count --memory=1G --threads"),
        (per_node, "all", "all --threads"),
    ] {
        assert!(
            task(granted, &format!("echo {command}")).starts_with(words),
            "{command}"
        );
    }
    assert_eq!(
        task(
            per_node,
            "queens-unique --count && stats --sum shards/0.count"
        ),
        "12\n"
    );
}

#[test]
fn memory_can_be_a_share_of_what_is_free() {
    assert_eq!(sh("gen-path count --board 5 --memory 12.5%").ok(), "1728\n");
    sh("gen-path count --memory 101%").ends(2, "--memory: '101%' is not a size");
}
