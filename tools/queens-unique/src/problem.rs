//! A problem of queens or of stars. The library answers both alike.

use rudrata_core::{
    Count, Error, QueensProblem, Reason, Record, Run, SampleMethod, Sink, StarsProblem, Watch,
    queens, stars,
};

type Answer<T> = Result<Result<T, Reason>, Error>;

#[derive(Clone)]
pub enum Problem {
    Queens(QueensProblem),
    Stars(StarsProblem),
}

impl Problem {
    pub fn size(&self) -> u32 {
        match self {
            Problem::Queens(problem) => problem.size(),
            Problem::Stars(problem) => problem.size(),
        }
    }

    pub fn is_unique(&self) -> bool {
        match self {
            Problem::Queens(problem) => problem.is_unique(),
            Problem::Stars(problem) => problem.is_unique(),
        }
    }

    pub fn list(&self, run: &Run, sink: &mut dyn Sink) -> Answer<u64> {
        match self {
            Problem::Queens(problem) => queens::list(problem, run, sink),
            Problem::Stars(problem) => stars::list(problem, run, sink),
        }
    }

    pub fn count(&self, run: &Run, watch: Watch<'_>) -> Result<Count, Error> {
        match self {
            Problem::Queens(problem) => queens::count(problem, run, watch),
            Problem::Stars(problem) => stars::count(problem, run, watch),
        }
    }

    /// Any solution, least of its class or not. Without a `seed`, a regular one is preferred.
    pub fn find(&self, seed: Option<u64>, watch: Watch<'_>) -> Answer<Record> {
        Ok(match self.of_all_solutions() {
            Problem::Queens(problem) => {
                match seed.is_none().then(|| queens::regular(&problem)).flatten() {
                    Some(solution) => Ok(solution.into()),
                    None => queens::find(&problem, seed.unwrap_or(0), watch)?.map(Record::from),
                }
            }
            Problem::Stars(problem) => {
                stars::find(&problem, seed.unwrap_or(0), watch)?.map(Record::from)
            }
        })
    }

    /// Draws from all solutions, and not from their classes.
    pub fn sample(
        &self,
        draws: u64,
        seed: u64,
        run: &Run,
        sink: &mut dyn Sink,
    ) -> Answer<SampleMethod> {
        match self.of_all_solutions() {
            Problem::Queens(problem) => queens::sample(&problem, draws, seed, run, sink),
            Problem::Stars(problem) => stars::sample(&problem, draws, seed, run, sink),
        }
    }

    fn of_all_solutions(&self) -> Problem {
        match self.clone() {
            Problem::Queens(problem) => Problem::Queens(problem.unique(false)),
            Problem::Stars(problem) => Problem::Stars(problem.unique(false)),
        }
    }
}
