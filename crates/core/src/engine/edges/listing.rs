//! The edge search as searchers: parts of the job, how they are dealt to shards, and their words in
//! a checkpoint.
//!
//! A part stands for the tours that meet its constraints and are the least of their class, with all
//! their images.

use std::ops::Range;

use super::graph::{Edge, Node};
use super::pair_search::PairSearch;
use super::plan::ListingPlan;
use crate::run::turns::{SLICE_BYTES, Search};
use crate::run::{Batch, Job, Trail, Tree};
use crate::{Checkpoint, Error, Notation, Shard};

/// About how many parts with the least ends of their class a shard gets.
const PARTS_PER_SHARD: u64 = 256;

/// Some pairs of ends, and the constraints on the edges between the first pair.
#[derive(Clone, Debug)]
pub(crate) struct Work {
    pairs: Range<u64>,
    trail: Trail<Edge>,
}

#[derive(Debug)]
pub(crate) struct Searcher<'a> {
    pairs: Range<u64>,
    /// The search between the first pair, once it is begun.
    search: Option<Box<PairSearch<'a>>>,
}

impl Job for &ListingPlan<'_> {
    type Part = Work;

    fn deal(&self, shard: Shard) -> Vec<Work> {
        let pairs = self.pair_count();
        let wanted =
            PARTS_PER_SHARD * (self.image_tests.len() as u64 + 1) * u64::from(shard.count());
        let whole = |pairs| Work {
            pairs,
            trail: Trail::default(),
        };
        if shard == Shard::WHOLE {
            vec![whole(0..pairs)]
        } else if pairs >= wanted {
            let size = pairs / wanted;
            shard
                .deal(pairs.div_ceil(size))
                .map(|unit| whole(unit * size..pairs.min((unit + 1) * size)))
                .collect()
        } else {
            let depth = wanted.div_ceil(pairs).next_power_of_two().ilog2();
            shard
                .deal(pairs << depth)
                .filter_map(|unit| self.part(unit >> depth, unit, depth))
                .collect()
        }
    }

    /// `ends 0,0>3,4 +0,0>1,2 ?5,5>3,4` for one pair, and `ends 0,0>4,4 to 2,0>5,5` for a run of
    /// pairs.
    fn write(&self, work: &Work, lines: &mut Vec<String>) {
        let Range { start, end } = work.pairs;
        let edges = work.trail.write(|edge| self.name(self.graph.ends(edge)));
        lines.push(format!("ends {}{edges}", self.name(self.ends(start))));
        if end - start > 1 {
            lines.push(format!(
                "ends {} to {}",
                self.name(self.ends(start + 1)),
                self.name(self.ends(end - 1))
            ));
        }
    }

    fn read(&self, line: &str) -> Result<Work, Error> {
        let pair = |name| {
            self.pair_named(name)
                .ok_or_else(|| Checkpoint::damaged(line))
        };
        let edge = |name: &str| {
            self.named(name)
                .and_then(|(from, to)| self.graph.edge_between(from, to))
        };
        match *line.split(' ').collect::<Vec<_>>() {
            ["ends", from, "to", to] if pair(from)? <= pair(to)? => Ok(Work {
                pairs: pair(from)?..pair(to)? + 1,
                trail: Trail::default(),
            }),
            ["ends", ends, ref edges @ ..] => Ok(Work {
                pairs: pair(ends)?..pair(ends)? + 1,
                trail: Trail::read(edges.iter().copied(), edge)?,
            }),
            _ => Err(Checkpoint::damaged(line)),
        }
    }
}

impl<'a> Search for &'a ListingPlan<'a> {
    type Searcher = Searcher<'a>;

    fn most_searchers(&self) -> usize {
        // A searcher takes some hundred bytes a square.
        ((1 << 16) / self.graph.len()).clamp(4, 64)
    }

    fn begin(&self, Work { mut pairs, trail }: Work) -> Searcher<'a> {
        let ends = self.next_ends(&mut (pairs.start..pairs.end.min(pairs.start + 1)));
        let search = ends
            .and_then(|ends| PairSearch::new(self, ends, trail))
            .map(Box::new);
        pairs.start += u64::from(search.is_none());
        Searcher { pairs, search }
    }

    fn advance(&self, searcher: &mut Searcher<'a>, batch: &mut Batch) -> bool {
        let mut nodes = 0;
        // A guided search goes on to its line, so that the other searchers need no guide before it.
        let is_guided = |searcher: &Searcher<'_>| {
            searcher
                .search
                .as_ref()
                .is_some_and(|search| search.is_guided())
        };
        while (nodes < self.tuning.slice_nodes || is_guided(searcher)) && batch.size() < SLICE_BYTES
        {
            match &mut searcher.search {
                Some(search) => {
                    if !search.step(batch, &mut nodes) {
                        searcher.search = None;
                        searcher.pairs.start += 1;
                    }
                }
                None if self.next_ends(&mut searcher.pairs).is_none() => return false,
                None => {
                    *searcher = self.begin(self.left(searcher));
                    nodes += 1 + self.graph.len() / 8;
                }
            }
        }
        !searcher.pairs.is_empty()
    }

    fn split(&self, searcher: &mut Searcher<'a>) -> Option<Work> {
        let Range { start, end } = searcher.pairs;
        if end - start > 1 {
            searcher.pairs.end = start + (end - start).div_ceil(2);
            return Some(Work {
                pairs: searcher.pairs.end..end,
                trail: Trail::default(),
            });
        }
        Some(Work {
            pairs: start..end,
            trail: searcher.search.as_mut()?.split()?,
        })
    }

    fn left(&self, searcher: &Searcher<'a>) -> Work {
        let trail = searcher
            .search
            .as_ref()
            .map(|search| search.tree.trail.clone());
        Work {
            pairs: searcher.pairs.clone(),
            trail: trail.unwrap_or_default(),
        }
    }
}

impl ListingPlan<'_> {
    /// The branch of a pair's search that the low `depth` bits of `answers` lead to, unless it is
    /// plainly empty.
    fn part(&self, pair: u64, answers: u64, depth: u32) -> Option<Work> {
        let ends = self.next_ends(&mut (pair..pair + 1))?;
        Some(Work {
            pairs: pair..pair + 1,
            trail: PairSearch::new(self, ends, Trail::default())?.part(answers, depth)?,
        })
    }

    fn name(&self, (from, to): (Node, Node)) -> String {
        format!("{}>{}", self.graph.square(from), self.graph.square(to))
    }

    fn named(&self, name: &str) -> Option<(Node, Node)> {
        let node = |name| {
            self.graph
                .node(Notation::parse(name, self.question.board.height()).ok()?.0)
        };
        name.split_once('>')
            .and_then(|(from, to)| node(from).zip(node(to)))
    }

    fn pair_named(&self, name: &str) -> Option<u64> {
        let (first, last) = self.named(name)?;
        let first = self.firsts.binary_search(&first).ok()?;
        let last = self.lasts.binary_search(&last).ok()?;
        Some(first as u64 * self.lasts.len() as u64 + last as u64)
    }
}
