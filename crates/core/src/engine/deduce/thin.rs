//! Makes a puzzle from a solution, by dropping its clues one by one while they are not needed.
//!
//! A clue is judged with the kept clues before it and all clues after it. Most of those are the
//! same from one clue to the next, so the list is halved again and again, and what follows from the
//! clues outside a part is deduced once for the whole part:
//!
//! ```text
//! kept so far | the part: first half, second half | all the later clues
//! ```
//!
//! Clues go in *groups*, so that a symmetric layout stays so. A clue is named by its place in the
//! solution: its step, or the row of its queen.

use super::fact::Fact;
use super::outcome::Outcome;
use super::search::{Finder, Shares};
use super::solver::{Rules, Solver};
use super::tour::{Clues, Graph, Style, tour_solver};
use crate::run::WorkMeter;
use crate::{Error, random};

const TRUE_CLUES: &str = "clues that are taken from a solution agree";

/// What is known about a group of clues.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Need {
    Unknown,
    /// Without it there is a second solution.
    Needed,
    Dropped,
}

#[derive(Clone, Debug)]
struct Group {
    places: Vec<usize>,
    need: Need,
}

/// How clues are judged in one pass over them.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Round {
    /// A clue goes if these rules do without it.
    Deduce(Rules),
    /// It goes if a search of so much work shows that it lets in no second solution. Each search
    /// that shows nothing leaves the later ones less, so that a round on a large board ends soon.
    Search(u64),
}

impl Round {
    fn rules(self) -> Rules {
        match self {
            Round::Deduce(rules) => rules,
            Round::Search(_) => Rules::Search,
        }
    }

    /// Whether clues are needed, where the rules do not solve the puzzle without them.
    fn judge(
        &mut self,
        solver: &mut dyn Solver,
        solution: &[usize],
        meter: &mut WorkMeter,
    ) -> Result<Need, Error> {
        let Round::Search(limit) = self else {
            return Ok(Need::Unknown);
        };
        let rng = &mut random::stream(0, 0);
        let mut finder = Finder::new(solver, Shares::FOR_FEW, rng);
        let is_other = |other: &[usize]| other != solution;
        Ok(match finder.other(solution, &is_other, *limit, meter)? {
            Outcome::Found(_) => Need::Needed,
            Outcome::Impossible => Need::Dropped,
            Outcome::Undecided => {
                *limit -= *limit / 3;
                Need::Unknown
            }
        })
    }
}

/// The clues of one solution. Those that are kept have no other, even if the work is stopped.
pub(crate) struct Thinning<'a> {
    solution: &'a [usize],
    /// The clues that are always given.
    fixed: Vec<usize>,
    /// In the order in which they are to be dropped.
    groups: Vec<Group>,
}

impl<'a> Thinning<'a> {
    pub(crate) fn new(solution: &'a [usize], fixed: Vec<usize>, groups: Vec<Vec<usize>>) -> Self {
        let need = Need::Unknown;
        let groups = groups.into_iter().map(|places| Group { places, need });
        Thinning {
            solution,
            fixed,
            groups: groups.collect(),
        }
    }

    pub(crate) fn kept(&self) -> impl Iterator<Item = usize> {
        self.fixed.iter().copied().chain(kept(&self.groups))
    }

    pub(crate) fn dropped(&self) -> impl Iterator<Item = &[usize]> {
        let dropped = self.groups.iter().filter(|it| it.need == Need::Dropped);
        dropped.map(|group| &group.places[..])
    }

    /// Drops steps or queens, of which `facts` has one for each place. The solver knows none.
    pub(crate) fn drop_facts(
        &mut self,
        solver: &mut dyn Solver,
        facts: &[Fact],
        round: Round,
        meter: &mut WorkMeter,
    ) -> Result<(), Error> {
        let mut judge = Judge {
            solver,
            solution: self.solution,
            facts,
            round,
        };
        judge.assume(self.fixed.iter().copied());
        judge.drop_part(&mut self.groups, meter)
    }

    /// Drops waypoints, but not the last, which says that the puzzle is a line to draw. The `ends`
    /// are given as steps.
    ///
    /// What a waypoint says depends on the others, so each is judged by a new solver.
    pub(crate) fn drop_waypoints(
        &mut self,
        graph: &Graph,
        ends: &[Fact],
        mut round: Round,
        meter: &mut WorkMeter,
    ) -> Result<(), Error> {
        let solution = self.solution;
        for place in 0..self.groups.len() {
            let group = &self.groups[place];
            let is_left = |step: &usize| !group.places.contains(step);
            let mut steps: Vec<usize> = self.kept().filter(is_left).collect();
            if group.need != Need::Unknown || steps.len() <= ends.len() {
                continue;
            }
            steps.sort_unstable();
            let clues = Clues {
                facts: ends.to_vec(),
                waypoints: steps.iter().map(|&step| solution[step]).collect(),
            };
            let mut solver = tour_solver(graph, &clues, Style::Line).expect(TRUE_CLUES);
            solver.deduce(round.rules()).expect(TRUE_CLUES);
            meter.add(solver.take_work())?;
            self.groups[place].need = if solver.is_solved() {
                Need::Dropped
            } else {
                round.judge(&mut *solver, solution, meter)?
            };
        }
        Ok(())
    }
}

fn kept(groups: &[Group]) -> impl Iterator<Item = usize> {
    let kept = groups.iter().filter(|group| group.need != Need::Dropped);
    kept.flat_map(|group| group.places.iter().copied())
}

/// One round over clues that are facts.
struct Judge<'a> {
    solver: &'a mut dyn Solver,
    solution: &'a [usize],
    facts: &'a [Fact],
    round: Round,
}

impl Judge<'_> {
    /// The solver knows the clues outside `part`.
    fn drop_part(&mut self, part: &mut [Group], meter: &mut WorkMeter) -> Result<(), Error> {
        if part.iter().all(|group| group.need != Need::Unknown) {
            return Ok(());
        }
        self.solver.deduce(self.round.rules()).expect(TRUE_CLUES);
        meter.add(self.solver.take_work())?;
        if self.solver.is_solved() {
            for group in part {
                group.need = Need::Dropped;
            }
            return Ok(());
        }
        if let [group] = part {
            if let Round::Search(_) = self.round {
                group.need = self.search(&group.places, meter)?;
            }
            return Ok(());
        }
        let (first, second) = part.split_at_mut(part.len() / 2);
        self.solver.save();
        self.assume(kept(second));
        let outcome = self.drop_part(first, meter);
        self.solver.restore();
        outcome?;
        self.assume(kept(first));
        self.drop_part(second, meter)
    }

    fn search(&mut self, places: &[usize], meter: &mut WorkMeter) -> Result<Need, Error> {
        // Any second solution goes against a clue that is dropped.
        if let [only] = *places
            && self.solver.assume(self.facts[only], false).is_err()
        {
            return Ok(Need::Dropped);
        }
        self.round.judge(self.solver, self.solution, meter)
    }

    fn assume(&mut self, places: impl Iterator<Item = usize>) {
        for place in places {
            (self.solver.assume(self.facts[place], true)).expect(TRUE_CLUES);
        }
    }
}
