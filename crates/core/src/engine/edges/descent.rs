//! The search between one pair of ends, as a loop that can stop after any node.

use std::cmp::Ordering;

use super::endgame::{self, Endgame, Outside};
use super::graph::{Edge, Node, bits};
use super::images::{Image, Lines};
use super::plan::Plan;
use super::rivals::Standing;
use super::state::{Mark, State};
use crate::line::DIGITS;
use crate::run::{Answer, Batch, Trail};

/// The rivals that have not yet lost, a bit each.
type Rivals = u64;

#[derive(Debug)]
pub(super) struct Descent<'a> {
    plan: &'a Plan<'a>,
    ends: (Node, Node),
    head: Vec<u8>,
    images: Vec<Image>,
    state: State<'a>,
    /// Leads to the node that is visited next.
    pub(super) trail: Trail<Edge>,
    /// How things stood before each answer of the trail that has been applied.
    history: Vec<(Mark, Rivals)>,
    rivals: Rivals,
    /// No line has come from below the node at this depth, and no work from there has been given away.
    untouched: usize,
    /// The region that is set aside below the node at this depth.
    endgame: Option<(usize, Endgame)>,
    outside: Outside,
}

/// What a visit to a node found.
pub(super) enum Visit {
    DeadEnd,
    Choice(Edge),
    Solution,
}

impl<'a> Descent<'a> {
    /// `None` if it is plain that these ends have no tour.
    pub(super) fn new(plan: &'a Plan<'a>, ends: (Node, Node), trail: Trail<Edge>) -> Option<Descent<'a>> {
        let mut state = State::new(&plan.graph);
        plan.set_up(&mut state, ends).then(|| Descent {
            plan,
            ends,
            head: plan.head(ends.0),
            images: plan.images(ends),
            state,
            untouched: trail.0.len(),
            trail,
            history: Vec::new(),
            rivals: (1 << plan.rivals.len()) - 1,
            endgame: None,
            outside: Outside::default(),
        })
    }

    /// Visits a node and moves on. Returns whether any is left.
    #[inline]
    pub(super) fn step(&mut self, batch: &mut Batch) -> bool {
        match self.visit() {
            Visit::Choice(edge) => {
                self.trail.0.push((edge, Answer::YesThenNo));
                true
            }
            Visit::DeadEnd => self.backtrack(),
            Visit::Solution if self.cut_loose() => true,
            Visit::Solution => {
                self.write(batch);
                self.untouched = usize::MAX;
                self.backtrack()
            }
        }
    }

    /// Gives away the largest branch that is left.
    pub(super) fn split(&mut self) -> Option<Trail<Edge>> {
        let given = self.trail.split()?;
        self.untouched = self.untouched.max(given.0.len());
        Some(given)
    }

    #[inline]
    pub(super) fn visit(&mut self) -> Visit {
        if !self.catch_up() {
            return Visit::DeadEnd;
        }
        let mut awaited = None;
        for rival in bits(self.rivals) {
            match self.plan.rivals[rival].standing(&self.state, self.ends) {
                Standing::Known(Ordering::Less) => self.rivals &= !(1 << rival),
                Standing::Known(Ordering::Greater) => return Visit::DeadEnd,
                Standing::Known(Ordering::Equal) => {}
                Standing::Awaits(node) => awaited = awaited.or(Some(node)),
            }
        }
        awaited
            .or_else(|| self.state.tightest())
            .map_or(Visit::Solution, |node| Visit::Choice(self.state.first_edge(node)))
    }

    /// Applies the answers of the trail that are new. If one leads nowhere, the trail is cut after it.
    #[inline]
    fn catch_up(&mut self) -> bool {
        while let Some(&(edge, answer)) = self.trail.0.get(self.history.len()) {
            self.history.push((self.state.mark(), self.rivals));
            if !self.state.decide(edge, answer.is_yes()) {
                self.trail.0.truncate(self.history.len());
                return false;
            }
        }
        true
    }

    #[inline]
    fn backtrack(&mut self) -> bool {
        if !self.trail.backtrack() {
            return false;
        }
        let depth = self.trail.0.len();
        self.rewind(depth - 1);
        self.untouched = self.untouched.min(depth);
        self.endgame.take_if(|(below, _)| depth <= *below);
        true
    }

    /// Takes the state, but not the trail, back to the node at `depth`.
    #[inline]
    fn rewind(&mut self, depth: usize) {
        if let Some(&(mark, rivals)) = self.history.get(depth) {
            self.state.undo(mark);
            self.rivals = rivals;
            self.history.truncate(depth);
        }
    }

    /// At a solution that is the first of a large branch, begins that branch anew: first with the edges around
    /// the squares that were finished last, decided as they are now. That cuts them loose as an endgame, and this
    /// solution shows that the rest can be finished too. Returns whether it did.
    #[inline]
    fn cut_loose(&mut self) -> bool {
        let is_large = |(mark, _): &(Mark, Rivals)| mark.left >= self.plan.tuning.least_branch;
        self.endgame.is_none() && self.history.get(self.untouched).is_some_and(is_large) && self.begin_endgame()
    }

    #[inline(never)]
    fn begin_endgame(&mut self) -> bool {
        // A rival that is level could ask about any square, so the branch begins below the last of them.
        let level = self.history.iter().take_while(|(_, rivals)| *rivals != 0).count();
        let top = self.untouched.max(level);
        let found =
            self.history.get(top).map(|(mark, _)| mark.left).filter(|&left| left >= self.plan.tuning.least_branch);
        let Some((endgame, border)) = found.and_then(|left| self.largest_endgame(top, left)) else {
            self.catch_up();
            return false;
        };
        self.rewind(top);
        self.trail.0.truncate(top);
        for (edge, answer) in border {
            if self.state.is_open(edge) {
                self.trail.0.push((edge, answer));
                self.catch_up();
            }
        }
        endgame.region.iter().for_each(|&node| self.state.set_aside(node));
        self.endgame = Some((self.trail.0.len(), endgame));
        true
    }

    /// Climbs towards `top` while the endgame stays small. Gives it, and the decided edges of its squares.
    fn largest_endgame(&mut self, top: usize, left_at_top: usize) -> Option<(Endgame, Vec<(Edge, Answer)>)> {
        let (mut largest, most_edges) = (None, endgame::MOST_EDGES.min(left_at_top / 2));
        for depth in (top..self.history.len()).rev() {
            if self.history[depth].0.left > most_edges {
                break;
            }
            self.rewind(depth);
            let Some(endgame) = Endgame::solve(&mut self.state, self.plan.tuning.most_ways) else { break };
            let edges = endgame.region.iter().flat_map(|&node| self.plan.graph.edges(node));
            let answer = |edge| (edge, if self.state.is_taken(edge) { Answer::YesThenNo } else { Answer::NoThenYes });
            let mut border: Vec<_> = edges.filter(|&edge| !self.state.is_open(edge)).map(answer).collect();
            border.sort_by_key(|(_, answer)| !answer.is_yes());
            largest = Some((endgame, border));
        }
        largest
    }

    /// Writes the lines that this solution stands for.
    fn write(&mut self, batch: &mut Batch) {
        let (start, moves) = (batch.bytes().len(), self.plan.graph.len() - 1);
        let width = self.head.len() + moves + 1;
        match &self.endgame {
            Some((_, endgame)) => endgame.multiply(&self.state, self.ends, &self.head, &mut self.outside, batch),
            None => {
                self.spell(&mut batch.room(width).1[..width]);
                batch.commit(1, width);
            }
        }
        let end = batch.bytes().len();
        for image in &self.images {
            let (count, image_width) = ((end - start) / width, image.width(moves));
            let (written, room) = batch.room(count * image_width);
            image.write(Lines { bytes: &written[start..end], width, moves }, room, self.plan.cpu);
            let is_repeat =
                |line| written[start..].split_inclusive(|&byte| byte == b'\n').any(|earlier| earlier == line);
            // A tour that a rival is level with to the end is its own image.
            if self.rivals == 0 || !is_repeat(&room[..image_width]) {
                batch.commit(count, image_width);
            }
        }
    }

    fn spell(&self, line: &mut [u8]) {
        let (head, rest) = line.split_at_mut(self.head.len());
        head.copy_from_slice(&self.head);
        let (mut node, mut before) = self.ends;
        for digit in &mut rest[..self.plan.graph.len() - 1] {
            (before, node) = (node, self.state.onward(before, node));
            *digit = DIGITS[self.plan.graph.move_between(before, node)];
        }
        rest[self.plan.graph.len() - 1] = b'\n';
    }
}
