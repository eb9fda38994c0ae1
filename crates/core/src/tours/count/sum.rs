//! A sum of terms as a job: how it is dealt, and how its parts are worked off.

use super::plan::{self, Method, Setting};
use super::terms;
use crate::engine::frontier::{self, OutOfReach, TermPart};
use crate::run::{Ended, Job, Request, Runner};
use crate::{Count, Error, Problem, Shard};

pub(super) struct Sum<'a> {
    pub(super) problem: &'a Problem,
    /// The terms of the whole count, unless it goes on from smaller parts.
    pub(super) terms: Vec<(TermPart, Method)>,
    /// That of their methods.
    pub(super) setting: Setting,
}

impl Job for Sum<'_> {
    type Part = TermPart;

    fn deal(&self, shard: Shard) -> Vec<TermPart> {
        if shard != Shard::WHOLE
            && let Some(parts) = terms::share_of_classes(self.problem, shard)
        {
            return parts;
        }
        let mut parts = Vec::new();
        for (term, method) in &self.terms {
            match method {
                Method::Sweep(plan) if shard != Shard::WHOLE => {
                    parts.extend(plan.parts_of(term, shard));
                }
                _ => parts.extend((shard.index() == 0).then(|| term.clone())),
            }
        }
        parts
    }

    fn write(&self, part: &TermPart, lines: &mut Vec<String>) {
        lines.push(part.to_string());
    }

    fn read(&self, line: &str) -> Result<TermPart, Error> {
        let part = line.parse()?;
        terms::check(self.problem, &part)?;
        Ok(part)
    }

    fn work(&self, part: &TermPart) -> f64 {
        part.work
    }
}

impl Sum<'_> {
    pub(super) fn count(&self, request: Request<'_>) -> Result<Ended, Error> {
        let mut was_interrupted = request.saved()?.is_some();
        let mut runner = Runner::begin(self, request)?;
        if was_interrupted && runner.next() == Some(&TermPart::whole()) {
            let terms = terms::of(self.problem).into_iter();
            runner.replace_next(terms.map(|term| (term.clone(), term.work)).collect());
        }
        while let Some(part) = runner.next().cloned() {
            self.count_term(&part, was_interrupted, &mut runner)?;
            was_interrupted = false;
        }
        runner.finish()
    }

    /// Counts the next `part`, and those after it that are of the same term.
    fn count_term(
        &self,
        part: &TermPart,
        was_interrupted: bool,
        runner: &mut Runner<'_, TermPart>,
    ) -> Result<(), Error> {
        let route = runner.settings().route;
        let planned = self.terms.iter().find(|(term, _)| term.term == part.term);
        let mut planned = planned.filter(|_| route == self.setting.route);
        let mut setting = Setting {
            route,
            is_in_one_piece: part.is_whole_term() && !was_interrupted && route == 0,
            most_bytes: self.setting.most_bytes,
        };
        // A grid or halves that do not fit the memory leave the term to a sweep.
        loop {
            let made;
            let method = match planned.take() {
                Some((_, method)) => method,
                None => {
                    let status = |_: &Count| super::PLANNING.to_owned();
                    let tick = &mut || runner.tick(Some(0.0), &status);
                    let method = plan::method(self.problem, part, setting, tick)?;
                    made = method.map_err(OutOfReach::into_error)?;
                    &made
                }
            };
            match method {
                Method::Known(lines) => {
                    runner.add(&[*lines], part.eighths.into());
                    runner.replace_next(Vec::new());
                    return Ok(());
                }
                Method::Grid(grid) if frontier::count_on_grid(grid, runner)? => return Ok(()),
                Method::Halves(graph) if frontier::count_by_halves(graph, runner)? => return Ok(()),
                Method::Grid(_) | Method::Halves(_) => setting.is_in_one_piece = false,
                Method::Sweep(plan) => return frontier::count(plan, runner, was_interrupted),
            }
        }
    }
}
