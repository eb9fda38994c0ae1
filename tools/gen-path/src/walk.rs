//! `gen-path walk`: walks by a rule, until they are stuck.

use std::num::NonZeroUsize;

use rudrata_cli::command::Command;
use rudrata_cli::flags::{self, THREADS};
use rudrata_cli::seed::{self, SEED};
use rudrata_cli::{Args, Failure, Flag, Result, Status, Timer, grouped, note, plural};
use rudrata_core::Run;
use rudrata_core::tours::{Rule, Walker, Walks};

use crate::printer::Printer;
use crate::problem::{self, ProblemOptions};
use crate::task;

const RULES: [(&str, Rule); 5] = [
    ("random", Rule::Random),
    ("first", Rule::First),
    ("list", Rule::List(Vec::new())),
    ("warnsdorff", Rule::Warnsdorff),
    ("warnsdorff-random", Rule::WarnsdorffRandom),
];

const RULE: Flag = Flag::value(
    "--rule",
    "R",
    "random (default), first, list, warnsdorff or warnsdorff-random",
)
.choices(|| flags::names(&RULES));
const LIST: Flag = Flag::value(
    "--list",
    "1,2,…",
    "which legal move to make at each turn; implies --rule list",
);
const MOVES: Flag = Flag::value(
    "--moves",
    "M",
    "make at most M moves, besides those of a --from path",
);
const BACKTRACKS: Flag = Flag::value(
    "--backtracks",
    "B",
    "when stuck, back up and try on, up to B times; print the longest attempt",
);
const RETREAT: Flag = Flag::value(
    "--retreat",
    "K",
    "undo K moves at each backtrack (default: 1)",
);
const LIMIT: Flag = flags::LIMIT
    .help("make K walks (default: 1), for each path of --from")
    .short("-n");

pub const COMMAND: Command = Command {
    name: "walk",
    summary: "walk by a rule, never revisiting a square, until stuck",
    operands: "",
    examples: &[
        (
            "gen-path walk --rule warnsdorff",
            "a tour by Warnsdorff's rule",
        ),
        ("gen-path walk -n 3 --seed 1", "three random walks"),
        (
            "gen-path walk --rule first --moves 40 --backtracks 1 --retreat 2",
            "40 moves, with one backtrack",
        ),
    ],
    about: "A walk starts at a1 unless told, and one that gets stuck is a result like any \
            other. It enters the square of --end or of a clue only at that step, and with \
            --closed it keeps a square next to its start for the last step. A seeded walk is \
            the same in every release.\n\n\
            The rules choose among the legal moves, numbered clockwise from straight up. \
            'random' takes any, 'first' the first, and 'list' the one that --list names, \
            counting round and round. 'warnsdorff' takes the first of those that leave the \
            fewest onward moves, 'warnsdorff-random' any of them.",
    flags: &[
        problem::FLAGS,
        &[RULE, LIST, MOVES, BACKTRACKS, RETREAT, LIMIT, SEED, THREADS],
    ],
    run: |args| run(&Options::parse(args)?),
};

struct Options {
    problem: ProblemOptions,
    rule: Rule,
    moves: usize,
    backtracks: u64,
    retreat: usize,
    walks: u64,
    seed: Option<u64>,
    threads: usize,
}

impl Options {
    fn parse(args: &Args) -> Result<Options> {
        args.require(RETREAT, BACKTRACKS)?;
        Ok(Options {
            problem: ProblemOptions::parse(args)?,
            rule: parse_rule(args)?,
            moves: args.number(MOVES)?.unwrap_or(usize::MAX),
            backtracks: args.number(BACKTRACKS)?.unwrap_or(0),
            retreat: args.number(RETREAT)?.map_or(1, NonZeroUsize::get),
            walks: args.number(LIMIT)?.unwrap_or(1),
            seed: args.number(SEED)?,
            threads: args.threads()?,
        })
    }
}

fn run(options: &Options) -> Result<Status> {
    let seed = match (options.seed, &options.rule) {
        (Some(seed), _) => seed,
        (None, Rule::Random | Rule::WarnsdorffRandom) => seed::draw(),
        (None, _) => 0,
    };
    let mut walker = Walker::new(options.rule.clone())
        .seed(seed)
        .moves(options.moves)
        .backtracks(options.backtracks, options.retreat);
    let run = Run::new().threads(options.threads);
    let mut timer = Timer::start(None);
    let mut total = Walks::default();
    let status = task::for_each(&options.problem, &mut |task, out| {
        let mut printer = Printer::new(out, &mut timer);
        let walks = walker.walk(task.problem, options.walks, &run, &mut printer);
        let walks = printer.finish(walks)?;
        if walks.count() < options.walks {
            return Err(task.no("no walk can begin as the flags demand".into()));
        }
        total += walks;
        Ok(())
    })?;
    let walks = plural(total.count(), "walk");
    let complete = grouped(total.complete());
    let backtracks = plural(total.backtracks(), "backtrack");
    note(format!("{walks}, {complete} complete, {backtracks}"));
    Ok(status)
}

fn parse_rule(args: &Args) -> Result<Rule> {
    match (args.choice(RULE, &RULES)?, args.read(LIST, parse_list)?) {
        (None | Some(Rule::List(_)), Some(list)) => Ok(Rule::List(list)),
        (Some(Rule::List(_)), None) => Err(Failure::error("--rule list needs --list")),
        (Some(_), Some(_)) => Err(Failure::error("--list goes only with --rule list")),
        (rule, None) => Ok(rule.unwrap_or(Rule::Random)),
    }
}

fn parse_list(text: &str) -> std::result::Result<Vec<i64>, String> {
    let number = |item: &str| {
        item.trim()
            .parse()
            .map_err(|_| format!("'{item}' is not a whole number"))
    };
    if matches!(text.trim(), "" | "-") {
        Ok(Vec::new())
    } else {
        text.split(',').map(number).collect()
    }
}
