//! A 2-factor: two links at every vertex, which makes a set of cycles. It is grown, and later changed, along
//! alternating walks, whose edges are by turns added and removed. A breadth-first search finds them.

use fastrand::Rng;

use super::clock::{Clock, Halt};
use super::graph::{Graph, Links, NONE, Reduced, Vertex};
use super::reason::Cause;

pub(super) struct Factor<'a> {
    pub(super) graph: &'a Graph,
    forced: &'a Links,
    pub(super) links: Links,
    /// The vertices that the latest search has reached by removing a link, and so must add one to.
    queue: Vec<Vertex>,
    /// For those: the vertex at the other end of that link, and the vertex whose new edge displaced it.
    came_by: Vec<[Vertex; 2]>,
}

/// How a search for an alternating walk ends.
pub(super) enum Walk {
    /// Its vertices. The edge between the first two is to be added.
    Found(Vec<Vertex>),
    /// There may be one, but the search was cut short or met only walks that use an edge twice.
    Missed,
    Impossible,
}

impl<'a> Factor<'a> {
    /// A random 2-factor, or a proof by Hall's theorem that there is none. Odd cycles can prevent both.
    pub(super) fn grow(reduced: &'a Reduced, rng: &mut Rng, clock: &mut Clock) -> Result<Option<Factor<'a>>, Halt> {
        let Reduced { graph, forced } = reduced;
        let came_by = vec![[NONE; 2]; graph.len()];
        let mut factor = Factor { graph, forced, links: forced.clone(), queue: Vec::new(), came_by };
        factor.link_greedily(rng);
        for v in graph.vertices().filter(|&v| !graph.is_porous[v as usize]) {
            while factor.links.need(v) > 0 {
                match factor.search(v, None, usize::MAX, rng) {
                    Walk::Found(walk) => factor.flip(&walk),
                    Walk::Missed => return Ok(None),
                    Walk::Impossible => return Err(factor.crowd().into()),
                }
                clock.tick(factor.queue.len())?;
            }
        }
        Ok(Some(factor))
    }

    fn link_greedily(&mut self, rng: &mut Rng) {
        for v in self.graph.vertices() {
            for other in from_anywhere(self.graph.neighbours(v), rng) {
                if self.links.need(v) == 0 {
                    break;
                }
                // Hubs choose for themselves, so that the ends may lie anywhere.
                if self.links.need(other) > 0 && !self.links.has(v, other) && !self.graph.is_hub(other) {
                    self.links.add(v, other);
                }
            }
        }
    }

    /// The squares that a fruitless search has reached.
    fn crowd(&self) -> Cause {
        let mut squares: Vec<_> =
            self.queue.iter().filter_map(|&v| self.graph.squares.get(v as usize).copied()).collect();
        squares.sort_unstable();
        if squares.len() > 1 { Cause::Crowded(squares) } else { Cause::Exhausted }
    }

    /// The links of `v` that may be removed.
    pub(super) fn loose(&self, v: Vertex) -> impl Iterator<Item = Vertex> + use<'a> {
        let forced = self.forced;
        self.links.of(v).into_iter().filter(move |&other| other != NONE && !forced.has(v, other))
    }

    /// A short alternating walk from `from`. Given a `first` step, it is one that comes back to `from`;
    /// otherwise it ends wherever a link is lacking. At most `limit` vertices are searched.
    pub(super) fn search(&mut self, from: Vertex, first: Option<Vertex>, limit: usize, rng: &mut Rng) -> Walk {
        self.queue.drain(..).for_each(|v| self.came_by[v as usize] = [NONE; 2]);
        self.reach(from, [from; 2]);
        let (mut next, mut failure) = (0, Walk::Impossible);
        while let Some(&v) = self.queue.get(next) {
            if self.graph.is_porous[v as usize] {
                return self.walk_to(v, &[]).map_or(Walk::Missed, Walk::Found);
            }
            let choices = if v == from && first.is_some() { first.as_slice() } else { self.graph.neighbours(v) };
            for added in from_anywhere(choices, rng) {
                if self.links.has(v, added) {
                    continue;
                }
                let arrives = match first {
                    Some(_) => self.links.has(from, added) && !self.forced.has(from, added),
                    None => self.links.need(added) > 0,
                };
                if arrives {
                    let fits = first.is_some() || added != from || self.links.need(from) == 2;
                    match self.walk_to(v, &[added, from][..1 + usize::from(first.is_some())]) {
                        Some(walk) if fits => return Walk::Found(walk),
                        _ => failure = Walk::Missed,
                    }
                }
                self.loose(added).for_each(|removed| self.reach(removed, [added, v]));
            }
            next += 1;
            if next == limit {
                return Walk::Missed;
            }
        }
        failure
    }

    /// How many vertices the latest search has reached.
    pub(super) fn reached(&self) -> usize {
        self.queue.len()
    }

    fn reach(&mut self, v: Vertex, by: [Vertex; 2]) {
        if self.came_by[v as usize][0] == NONE {
            self.came_by[v as usize] = by;
            self.queue.push(v);
        }
    }

    /// The walk that the search took to `v`, and then `tail`, unless it has an edge twice.
    fn walk_to(&self, mut v: Vertex, tail: &[Vertex]) -> Option<Vec<Vertex>> {
        let mut walk = vec![v];
        while v != self.queue[0] {
            walk.extend(self.came_by[v as usize]);
            v = walk[walk.len() - 1];
        }
        walk.reverse();
        walk.extend(tail);
        let mut edges: Vec<_> = walk.windows(2).map(|edge| (edge[0].min(edge[1]), edge[0].max(edge[1]))).collect();
        edges.sort_unstable();
        edges.windows(2).all(|pair| pair[0] != pair[1]).then_some(walk)
    }

    /// Adds the first edge of `walk`, removes the second, and so on.
    pub(super) fn flip(&mut self, walk: &[Vertex]) {
        walk[1..].chunks_exact(2).for_each(|edge| self.links.remove(edge[0], edge[1]));
        walk.chunks_exact(2).for_each(|edge| self.links.add(edge[0], edge[1]));
    }
}

/// All of `items`, going round from a random one.
pub(super) fn from_anywhere<'a>(items: &'a [Vertex], rng: &mut Rng) -> impl Iterator<Item = Vertex> + use<'a> {
    let (before, after) = items.split_at(rng.u32(..items.len().max(1) as u32) as usize);
    after.iter().chain(before).copied()
}
