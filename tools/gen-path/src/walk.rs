//! `gen-path walk`: walks by a rule, until they are stuck.

use std::hash::{BuildHasher, RandomState};
use std::ops::ControlFlow;

use rudrata_cli::{Args, Command, Failure, Flag, Meter, Output, Result, Status, THREADS, grouped, note, plural};
use rudrata_core::tours::{Rule, Walker, Walks};
use rudrata_core::{Error, Progress, Run, Sink};

use crate::problem;

pub const COMMAND: Command = Command {
    name: "walk",
    summary: "walk by a rule, never revisiting a square, until stuck",
    operands: "",
    examples: &[
        ("gen-path walk --rule warnsdorff", "a tour by Warnsdorff's rule"),
        ("gen-path walk -n 3 --seed 1", "three random walks"),
        ("gen-path walk --rule first --moves 40 --backtracks 1 --retreat 2", "40 moves, with one backtrack"),
    ],
    about: "A walk starts at a1 unless told, and one that gets stuck is a result like any other. It enters the square \
            of --end or of a clue only at that step, and with --closed it keeps a square next to its start for the \
            last step. A seeded walk is the same in every release.\n\n\
            The rules choose among the legal moves, numbered clockwise from straight up. 'random' takes any, 'first' \
            the first, and 'list' the one that --list names, counting round and round. 'warnsdorff' takes the first \
            of those that leave the fewest onward moves, 'warnsdorff-random' any of them.",
    flags: &[
        problem::FLAGS,
        &[
            Flag::value("--rule", "R", "random (default), first, list, warnsdorff or warnsdorff-random"),
            Flag::value("--list", "1,2,…", "which legal move to make at each turn; implies --rule list"),
            Flag::value("--moves", "M", "make at most M moves, besides those of a --from path"),
            Flag::value(
                "--backtracks",
                "B",
                "when stuck, back up and try on, up to B times; print the longest attempt",
            ),
            Flag::value("--retreat", "K", "undo K moves at each backtrack (default: 1)"),
            Flag::value("--limit", "K", "make K walks (default: 1), for each path of --from").short("-n"),
            SEED,
            THREADS,
        ],
    ],
    run,
};

pub const SEED: Flag = Flag::value("--seed", "S", "the seed (default: one is drawn, and named on stderr)");

fn run(args: &Args) -> Result {
    let (count, run) = (args.number("--limit")?.unwrap_or(1), Run::new().threads(args.threads()?));
    let (mut walker, mut meter, mut total) = (walker(args)?, Meter::start(), Walks::default());
    problem::for_each(args, |problem, out| {
        let walks = print(out, &mut meter, |sink| walker.walk(problem, count, &run, sink))?;
        if walks.count() < count {
            return Err(Failure::new(Status::No, "no walk can begin as the flags demand"));
        }
        total += walks;
        Ok(())
    })?;
    let (walks, backtracks) = (plural(total.count(), "walk"), plural(total.backtracks(), "backtrack"));
    note(format!("{walks}, {} complete, {backtracks}", grouped(total.complete())));
    Ok(())
}

fn walker(args: &Args) -> Result<Walker> {
    args.require("--retreat", "--backtracks")?;
    let retreat = args.number::<std::num::NonZeroUsize>("--retreat")?.map_or(1, usize::from);
    let (moves, backtracks) = (args.number("--moves")?, args.number("--backtracks")?);
    let rule = rule(args)?;
    let is_random = matches!(rule, Rule::Random | Rule::WarnsdorffRandom);
    let seed = if is_random || args.has(SEED.name) { seed(args)? } else { 0 };
    Ok(Walker::new(rule).seed(seed).moves(moves.unwrap_or(usize::MAX)).backtracks(backtracks.unwrap_or(0), retreat))
}

fn rule(args: &Args) -> Result<Rule> {
    let rules = [
        ("random", Some(&Rule::Random)),
        ("first", Some(&Rule::First)),
        ("list", None),
        ("warnsdorff", Some(&Rule::Warnsdorff)),
        ("warnsdorff-random", Some(&Rule::WarnsdorffRandom)),
    ];
    match (args.choice("--rule", &rules)?, args.read("--list", list)?) {
        (None, None) => Ok(Rule::Random),
        (Some(Some(rule)), None) => Ok(rule.clone()),
        (None | Some(None), Some(list)) => Ok(Rule::List(list)),
        (Some(None), None) => Err(Failure::error("--rule list needs --list")),
        (Some(Some(_)), Some(_)) => Err(Failure::error("--list goes only with --rule list")),
    }
}

fn list(text: &str) -> std::result::Result<Vec<i64>, String> {
    let number = |item: &str| item.trim().parse().map_err(|_| format!("'{item}' is not a whole number"));
    if matches!(text.trim(), "" | "-") { Ok(Vec::new()) } else { text.split(',').map(number).collect() }
}

/// `--seed`, or else a fresh one, which is named so that the run can be repeated.
pub fn seed(args: &Args) -> Result<u64> {
    Ok(args.number(SEED.name)?.unwrap_or_else(|| {
        let seed = RandomState::new().hash_one(()) >> 32;
        note(format!("seed {seed}"));
        seed
    }))
}

/// Prints the lines that `list` hands to its sink. Those of short lists gather in `out`, to be written together.
pub fn print<T>(
    out: &mut Output,
    meter: &mut Meter,
    list: impl FnOnce(&mut dyn Sink) -> std::result::Result<T, Error>,
) -> Result<T> {
    let mut printer = Printer { out, meter, written: Ok(()) };
    let listed = list(&mut printer);
    printer.written.and_then(|()| Ok(listed?))
}

struct Printer<'a> {
    out: &'a mut Output,
    meter: &'a mut Meter,
    written: Result,
}

impl Printer<'_> {
    /// A batch of this many bytes is worth a write of its own.
    const LARGE: usize = 16 << 10;

    fn attempt(&mut self, write: impl FnOnce(&mut Output) -> Result) -> ControlFlow<()> {
        self.written = write(self.out);
        if self.written.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
    }
}

impl Sink for Printer<'_> {
    fn lines(&mut self, batch: &[u8]) -> ControlFlow<()> {
        match batch.len() {
            Printer::LARGE.. => self.attempt(|out| out.write(batch)),
            _ => self.attempt(|out| out.append(|buffer| buffer.extend_from_slice(batch))),
        }
    }

    fn progress(&mut self, progress: &Progress<'_>) -> ControlFlow<()> {
        self.attempt(Output::flush)?;
        self.meter.show_progress(progress);
        ControlFlow::Continue(())
    }
}
