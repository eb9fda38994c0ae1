//! A depth-first search over options. It branches on the slot with the fewest options for its conflicts so far.

use fastrand::Rng;

use super::state::{Conflict, State};
use super::table::Choice;
use crate::Path;
use crate::run::{Answer, Trail};

#[derive(Debug)]
pub(super) struct Descent<'a> {
    state: State<'a>,
    pub(super) trail: Trail<Choice>,
    /// The moment before each of the trail's answers that the state has heard.
    marks: Vec<usize>,
    /// For each slot, how often it could not be filled.
    conflicts: Vec<u32>,
    rng: Rng,
}

pub(super) enum Visit {
    Choice(Choice),
    Solution(Path),
    DeadEnd,
}

impl<'a> Descent<'a> {
    pub(super) fn new(root: &State<'a>, trail: Trail<Choice>, rng: Rng) -> Descent<'a> {
        let conflicts = vec![0; root.table.all_slots().len()];
        Descent { state: root.clone(), trail, marks: Vec::new(), conflicts, rng }
    }

    /// The work done so far.
    pub(super) fn work(&self) -> u64 {
        self.state.work
    }

    /// What lies at the end of the trail. At a dead end, the trail is cut after the answer that led there.
    pub(super) fn visit(&mut self) -> Visit {
        while let Some(&(option, answer)) = self.trail.0.get(self.marks.len()) {
            self.marks.push(self.state.mark());
            if let Err(Conflict(slot)) = self.state.decide(option, answer.is_yes()) {
                let [step, square] = self.state.table.slots[option as usize];
                for slot in [slot, step, square] {
                    self.conflicts[slot as usize] = self.conflicts[slot as usize].saturating_add(1);
                }
                self.trail.0.truncate(self.marks.len());
                return Visit::DeadEnd;
            }
        }
        let table = self.state.table;
        self.state.work += 1 + table.steps().len() as u64 / 16;
        let solution = |state: &State| table.path(table.steps().filter_map(|step| state.open(step).next()));
        self.choose().map_or_else(|| Visit::Solution(solution(&self.state)), Visit::Choice)
    }

    /// Goes on below a choice, with the option taken first.
    pub(super) fn branch(&mut self, option: Choice) {
        self.trail.0.push((option, Answer::YesThenNo));
    }

    /// Leaves a solution or a dead end, and says whether there is a branch left.
    pub(super) fn backtrack(&mut self) -> bool {
        let is_left = self.trail.backtrack();
        self.forget(self.trail.0.len().saturating_sub(1));
        is_left
    }

    /// Goes back to the root, but remembers the conflicts.
    pub(super) fn restart(&mut self) {
        self.trail.0.clear();
        self.forget(0);
    }

    fn forget(&mut self, kept: usize) {
        self.marks.get(kept).into_iter().for_each(|&mark| self.state.undo(mark));
        self.marks.truncate(kept);
    }

    /// Of the most urgent slot's options, one whose square has the fewest ways out, as in Warnsdorff's rule.
    fn choose(&mut self) -> Option<Choice> {
        let Descent { state, conflicts, rng, .. } = self;
        let urgency =
            |&slot: &u32| ((u64::from(conflicts[slot as usize]) + 1) << 24) / u64::from(state.open_count(slot)).pow(2);
        let slot = state.table.all_slots().filter(|&slot| state.open_count(slot) > 1).max_by_key(urgency)?;
        state.open(slot).min_by_key(|&option| {
            let [step, square] = state.table.slots[option as usize];
            (state.degree(square), state.open_count(step), rng.u32(..))
        })
    }
}
