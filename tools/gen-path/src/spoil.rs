//! `gen-path spoil`: puts a fault of a known kind at a known step, to test checkers with.
//!
//! Seeded output is kept in fixtures, so the order of the random draws must not change.

use std::collections::HashSet;
use std::num::NonZeroUsize;

use fastrand::Rng;
use rudrata_cli::{Args, Command, Failure, Flag, Output, Result, THREADS, for_each_record, plural};
use rudrata_core::{Path, Record, Square};

pub const COMMAND: Command = Command {
    name: "spoil",
    summary: "put a fault into each path, to test a checker",
    operands: "[FILE…]",
    examples: &[
        ("gen-path | gen-path spoil --fault jump --at 12 | render", "a tour whose step 12 is no knight move"),
        ("gen-path all --board 5x5 -n 100 | gen-path spoil --seed 7 | stats", "a hundred faulty tours"),
    ],
    about: "Reads legal paths in the line format. A jump reorders the later squares, so that the path still fills \
            a grid; only where no square is left to jump to are the earlier ones reordered too. A revisit, \
            off-board or hole replaces one square. A short path ends before the step.",
    flags: &[&[
        Flag::value("--fault", "KIND", "jump, revisit, off-board, hole or short (default: one of the first three)"),
        Flag::value("--at", "STEP", "the step of the first fault, from 1 for the first square (default: any)"),
        Flag::value("--seed", "S", "picks among the possible faults (default: 0)"),
        Flag::value("--from", "FILE", "the same as the operand FILE"),
        THREADS,
    ]],
    run,
};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Jump,
    Revisit,
    OffBoard,
    Hole,
    Short,
}

const KINDS: [(&str, Kind); 5] = [
    ("jump", Kind::Jump),
    ("revisit", Kind::Revisit),
    ("off-board", Kind::OffBoard),
    ("hole", Kind::Hole),
    ("short", Kind::Short),
];

fn run(args: &Args) -> Result {
    let (kind, step) = (args.choice("--fault", &KINDS)?, args.number("--at")?.map(NonZeroUsize::get));
    let (seed, mut records) = (args.number("--seed")?.unwrap_or(0), 0);
    args.threads()?;
    let inputs = match args.raw("--from") {
        Some(file) => args.operands().iter().map(AsRef::as_ref).chain([file]).collect(),
        None => args.inputs(),
    };
    for_each_record(&inputs, &mut Output::stdout(), |record, place, out| {
        records += 1;
        match spoil(&record, kind, step, Rng::with_seed(mix(mix(seed) ^ records))) {
            Ok(path) => return out.append(|line| path.write_line(line)),
            Err(failure) => failure.at(place).report(),
        }
        Ok(())
    })?;
    if records == 0 { Err(Failure::error("there is no path to spoil").unless_explained()) } else { Ok(()) }
}

/// One step of SplitMix64, which parts the streams of neighbouring seeds.
fn mix(value: u64) -> u64 {
    let z = value.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    z ^ (z >> 31)
}

fn spoil(record: &Record, kind: Option<Kind>, step: Option<usize>, mut rng: Rng) -> Result<Path> {
    let Record::Path(path) = record else { return Err(Failure::error("only a path can be spoiled")) };
    if let Some(fault) = path.verdict().fault() {
        return Err(Failure::error(format!("the path has a fault already: {fault}")));
    }
    let length = path.square_count();
    if let Some(step) = step.filter(|&step| step > length) {
        let squares = plural(length as u64, "square");
        return Err(Failure::error(format!("there is no step {step}: the path has {squares}")));
    }
    let mut kinds = kind.map_or(vec![Kind::Jump, Kind::Revisit, Kind::OffBoard], |kind| vec![kind]);
    let (first_kind, first_index) = (below(&mut rng, kinds.len()), below(&mut rng, length));
    kinds.rotate_left(first_kind);
    let indices = step.map_or((first_index..length).chain(0..first_index), |step| (step - 1..step).chain(0..0));

    let mut spoiler = Spoiler { path, squares: path.squares().collect(), rng };
    let spoiled = kinds.iter().find_map(|&kind| indices.clone().find_map(|index| spoiler.put(kind, index)));
    let spoiled =
        spoiled.or_else(|| step.filter(|_| kind == Some(Kind::Jump)).and_then(|step| spoiler.force_jump(step - 1)));
    let squares = spoiled.ok_or_else(|| Failure::error(why_not(kinds[0], step.unwrap_or(length))))?;
    let mut spoiled = Path::new(path.board().clone(), path.piece().clone(), squares[0])?;
    squares[1..].iter().for_each(|&square| spoiled.push(square));
    Ok(spoiled)
}

fn why_not(kind: Kind, step: usize) -> String {
    match (kind, step) {
        (Kind::Hole, _) => "no step can land in a hole: the board has none".to_owned(),
        (Kind::Short, _) => "a path cannot end before step 1".to_owned(),
        (Kind::Revisit, _) => "step 1 cannot be a revisit: no step comes before it".to_owned(),
        (_, 1) => "step 1 cannot be a jump: no step comes before it".to_owned(),
        _ => format!("step {step} cannot be a jump: every square that is left is a move away"),
    }
}

fn below(rng: &mut Rng, bound: usize) -> usize {
    rng.u64(..bound as u64) as usize
}

/// Makes faulty copies of the squares of a legal path. An `index` is a step less one.
struct Spoiler<'a> {
    path: &'a Path,
    squares: Vec<Square>,
    rng: Rng,
}

impl Spoiler<'_> {
    fn put(&mut self, kind: Kind, index: usize) -> Option<Vec<Square>> {
        match kind {
            Kind::Jump => self.reverse_a_stretch(index).or_else(|| self.jump_after(self.squares[..index].to_vec())),
            Kind::Revisit => self.replace(index, self.squares[..index].to_vec()),
            Kind::OffBoard => self.replace(index, self.outside(index)),
            Kind::Hole => self.replace(index, self.path.board().holes().to_vec()),
            Kind::Short => (index > 0).then(|| self.squares[..index].to_vec()),
        }
    }

    fn is_move(&self, from: Square, to: Square) -> bool {
        self.path.piece().move_between(from, to).is_some()
    }

    /// Whether a piece on `square` could go on to the square after `index`.
    fn rejoins(&self, square: Square, index: usize) -> bool {
        self.squares.get(index + 1).is_none_or(|&next| self.is_move(square, next))
    }

    /// Any of the candidates with the highest rank.
    fn pick<T: Copy, R: Ord>(&mut self, ranked: &[(T, R)]) -> Option<T> {
        let highest = ranked.iter().map(|(_, rank)| rank).max()?;
        let best: Vec<T> = ranked.iter().filter(|(_, rank)| rank == highest).map(|&(candidate, _)| candidate).collect();
        Some(best[below(&mut self.rng, best.len())])
    }

    /// Prefers a square that is reached and left by moves, so that no other rule gives the fault away.
    fn replace(&mut self, index: usize, candidates: Vec<Square>) -> Option<Vec<Square>> {
        let is_reached = |square| index == 0 || self.is_move(self.squares[index - 1], square);
        let ranked: Vec<_> = candidates.into_iter().map(|to| (to, (is_reached(to), self.rejoins(to, index)))).collect();
        let square = self.pick(&ranked)?;
        Some([&self.squares[..index], &[square], &self.squares[index + 1..]].concat())
    }

    /// Squares off the board near step `index + 1`. No line can start left of the board or above it.
    fn outside(&self, index: usize) -> Vec<Square> {
        let (width, height) = (self.path.board().width() as i32, self.path.board().height() as i32);
        let near = self.squares[if index == 0 { 1.min(self.squares.len() - 1) } else { index - 1 }];
        let reached = self.path.piece().moves().iter().map(|&leap| near.offset(leap));
        let is_outside = |to: &Square| to.x() >= width || to.y() >= height || to.x() < 0 || to.y() < 0;
        let candidates = reached.filter(is_outside).chain([Square::new(width, near.y())]);
        candidates.filter(|to| index > 0 || (to.x() >= 0 && to.y() >= 0)).collect()
    }

    /// Runs the squares from `index` to a later one backwards, and prefers a stretch that is left by a move.
    fn reverse_a_stretch(&mut self, index: usize) -> Option<Vec<Square>> {
        let before = self.squares[index.checked_sub(1)?];
        let ends = (index + 1..self.squares.len()).filter(|&end| !self.is_move(before, self.squares[end]));
        let ranked: Vec<_> = ends.map(|end| (end, self.rejoins(self.squares[index], end))).collect();
        let end = self.pick(&ranked)?;
        let mut squares = self.squares.clone();
        squares[index..=end].reverse();
        Some(squares)
    }

    /// Ends `beginning` with a jump to a square that it has not visited.
    fn jump_after(&mut self, mut beginning: Vec<Square>) -> Option<Vec<Square>> {
        let (&last, visited) = (beginning.last()?, beginning.iter().collect::<HashSet<_>>());
        let free = self.path.board().squares().filter(|to| !visited.contains(to) && !self.is_move(last, *to));
        let ranked: Vec<_> = free.take(100).map(|to| (to, ())).collect();
        beginning.push(self.pick(&ranked)?);
        Some(beginning)
    }

    /// For a step such as the last of a tour, where all that is left is a move away: gives the earlier squares
    /// another end, by running them backwards or by reversing a tail as Euler did.
    fn force_jump(&mut self, index: usize) -> Option<Vec<Square>> {
        let forwards = self.squares[..index].to_vec();
        let backwards = forwards.iter().copied().rev().collect();
        [backwards, forwards].into_iter().find_map(|beginning: Vec<Square>| {
            let last = *beginning.last()?;
            let pivots: Vec<usize> = (0..index).rev().filter(|&pivot| self.is_move(beginning[pivot], last)).collect();
            pivots.into_iter().find_map(|pivot| {
                let mut turned = beginning.clone();
                turned[pivot + 1..].reverse();
                self.jump_after(turned)
            })
        })
    }
}
