//! Draws solutions with exactly equal chance. Every small part of a tree is counted once; a draw
//! then picks a number below the total, and lists only the part that holds that solution.

use fastrand::Rng;

use super::method::Enumerate;
use crate::run::queue::{self, TaskSize};
use crate::run::{Request, Runner};
use crate::{Error, Run, Watch, random};

/// The most nanoseconds, by the forecast, that counting may take. It is enough for 16 queens.
const BUDGET: f64 = 2e9;

/// About how many nanoseconds it takes to make a part and to keep it.
const PART_COST: f64 = 500.0;

/// The random descents of a forecast.
const PROBES: u32 = 1000;

pub(crate) struct ExactSampler<'a, T: Enumerate> {
    tree: &'a T,
    /// The parts that have solutions, each after the number of solutions in those before it.
    parts: Vec<(u64, T::Part)>,
    total: u64,
}

impl<'a, T: Enumerate> ExactSampler<'a, T> {
    /// `None` if counting is forecast to take too long. No clock has a say in that.
    pub(crate) fn new(
        tree: &'a T,
        threads: usize,
        watch: Watch<'_>,
    ) -> Result<Option<Self>, Error> {
        let roots = tree.roots();
        let tallest = roots.iter().map(|root| tree.height(root)).max();
        // Lower parts make quicker draws, and are more to keep.
        let height = tallest.unwrap_or(0).saturating_sub(4).min(11);
        let height = height.min(tree.task_to_list().height);
        let cost: f64 = roots.iter().map(|root| forecast(tree, root, height)).sum();
        if cost > BUDGET {
            return Ok(None);
        }
        let count = |part: &T::Part, scratch: &mut T::Scratch, counted: &mut Vec<_>| {
            counted.push((*part, tree.count(part, scratch)));
        };
        let mut parts = Vec::new();
        let mut total = 0;
        let size = TaskSize { parts: 64, height };
        let run = Run::new().threads(threads);
        let mut runner = Runner::begin(tree, Request::unsaved(&run, watch))?;
        let _ = queue::run(tree, &mut runner, size, count, |counted, runner| {
            for (part, solutions) in counted {
                if solutions > 0 {
                    parts.push((total, part));
                    total += solutions;
                }
            }
            let status = |_: &_| "counting the solutions to draw from".to_owned();
            runner.tick(Some(0.0), &status)
        });
        runner.finish()?;
        Ok(Some(ExactSampler { tree, parts, total }))
    }

    /// Whether there is no solution to draw.
    pub(crate) fn is_empty(&self) -> bool {
        self.total == 0
    }

    /// Appends the line of a random solution.
    pub(crate) fn draw(&self, rng: &mut Rng, scratch: &mut T::Scratch, out: &mut Vec<u8>) {
        let drawn = rng.u64(..self.total);
        let index = self.parts.partition_point(|&(first, _)| first <= drawn) - 1;
        let (mut number, part) = self.parts[index];
        self.tree.solutions(&part, scratch, |solution| {
            if number == drawn {
                self.tree.write_line(solution, out);
            }
            number += 1;
        });
    }
}

/// The nanoseconds that it takes to count `root` in parts of `height`, by Knuth's estimate of the
/// size of a tree: a random descent stands for as many nodes as it had choices.
fn forecast<T: Enumerate>(tree: &T, root: &T::Part, height: usize) -> f64 {
    let mut rng = random::stream(0, 0);
    let mut cost = 0.0;
    for _ in 0..PROBES {
        let mut part = *root;
        let mut nodes = 1.0;
        while tree.height(&part) > 0 {
            let children: Vec<T::Part> = tree.children(&part).collect();
            nodes *= children.len() as f64;
            let makes_parts = tree.height(&part) > height;
            cost += nodes * if makes_parts { PART_COST } else { T::NODE_COST };
            match random::any(&mut rng, &children) {
                Some(&child) => part = child,
                None => break,
            }
        }
    }
    cost / f64::from(PROBES)
}
