//! Tours of big boards in linear time, by tiling.
//!
//! The board is cut into blocks. Those with a hole, an end, a wall or a join, and corridors between
//! them, are the *core*, which is solved as a whole. Every other block is a *tile*: it gets one of
//! a few closed tours of its shape, and is spliced into a neighbour by swapping a pair of moves.
//! The splices form a tree, so the tour is written in long copies.

mod layout;
mod pattern;

use std::ops::Range;

use fastrand::Rng;

use self::layout::{Block, Kind, Layout};
use self::pattern::{Host, Pattern, Places, Splice};
use crate::engine::merge::Route;
use crate::engine::merge::attempt;
use crate::reduce::graph::Graph;
use crate::reduce::{MoveRule, Remainder};
use crate::run::WorkMeter;
use crate::{Board, Error, Piece};

/// How many different tours each shape of tile gets.
const VARIANTS: usize = 3;

/// A tour by tiles, with a core of at most `most` squares. Each further `round` takes more care.
/// `None` proves nothing.
pub(crate) fn cover(
    remainder: &Remainder,
    most: usize,
    round: u32,
    rng: &mut Rng,
    meter: &mut WorkMeter,
) -> Result<Option<Route>, Error> {
    let side = (6 * remainder.piece().reach()).max(16) * round.max(1);
    if side > remainder.board.width().max(remainder.board.height()) / 2 {
        return Ok(None);
    }
    let layout = Layout::new(remainder, side, round > 0);
    let mut tiling = Tiling {
        piece: remainder.piece(),
        layout: &layout,
        shapes: vec![],
        patterns: vec![],
        tree: vec![],
    };
    let core_size = layout.core_size();
    if core_size > most
        || core_size > remainder.most_squares_in_graph()
        || !tiling.make_patterns(round, rng, meter)?
    {
        return Ok(None);
    }
    let squares = layout.core_squares(remainder);
    let Some(core) = attempt(
        remainder,
        Graph::new(&remainder.moves, squares),
        round,
        rng,
        meter,
    )?
    else {
        return Ok(None);
    };
    let is_whole = tiling.grow(&core, &remainder.moves, rng, meter)?;
    Ok(is_whole.then(|| Route {
        moves: tiling.write(&core.moves, remainder.square_count()),
        ..core
    }))
}

struct Tiling<'a> {
    piece: &'a Piece,
    layout: &'a Layout,
    /// The few sizes that tiles have.
    shapes: Vec<(u32, u32)>,
    /// The variants of each shape in turn.
    patterns: Vec<[Pattern; 2]>,
    /// The tiles that have been spliced in, those of the core first. The guests of one host stand
    /// together.
    tree: Vec<Tile>,
}

#[derive(Clone)]
struct Tile {
    block: u32,
    pattern: u32,
    splice: Splice,
    guests: Range<u32>,
}

impl Tiling<'_> {
    /// Finds the tours for every shape of tile, and says whether there were any.
    fn make_patterns(
        &mut self,
        round: u32,
        rng: &mut Rng,
        meter: &mut WorkMeter,
    ) -> Result<bool, Error> {
        for size in self
            .layout
            .blocks(Kind::Tile)
            .map(|block| self.layout.size(block))
        {
            if self.shapes.contains(&size) {
                continue;
            }
            self.shapes.push(size);
            let remainder = Remainder::cycle(
                Board::new(size.0, size.1)?,
                MoveRule::plain(self.piece.clone()),
            );
            if remainder.square_count() > remainder.most_squares_in_graph() {
                return Ok(false);
            }
            for _ in 0..VARIANTS {
                let Some(route) = attempt(&remainder, remainder.graph(), round + 2, rng, meter)?
                else {
                    return Ok(false);
                };
                self.patterns
                    .push(Pattern::both_ways(self.piece, size, route));
            }
        }
        Ok(!self.patterns.is_empty())
    }

    /// Splices tiles in, outwards from the core, and says whether that reached them all.
    fn grow(
        &mut self,
        core: &Route,
        moves: &MoveRule,
        rng: &mut Rng,
        meter: &mut WorkMeter,
    ) -> Result<bool, Error> {
        let mut is_wanted: Vec<bool> = self
            .layout
            .kinds
            .iter()
            .map(|&kind| kind == Kind::Tile)
            .collect();
        let mut tree = Vec::with_capacity(is_wanted.len());
        for (block, places) in self.places_in_core(core, moves) {
            let Some(places) = places else { continue };
            self.invite(
                block,
                &Host {
                    moves: &core.moves,
                    places: &places,
                },
                None,
                &mut is_wanted,
                &mut tree,
                rng,
            );
        }
        tree.sort_by_key(|tile| tile.splice.host_place);
        let mut next = 0;
        while let Some(tile) = tree.get(next).cloned() {
            let Pattern { moves, places } = self.pattern(&tile);
            let from = tree.len();
            let cut = tile.splice.guest_place;
            self.invite(
                tile.block as Block,
                &Host { moves, places },
                Some(cut),
                &mut is_wanted,
                &mut tree,
                rng,
            );
            // The tile is entered just after its cut, and meets its guests from there on, round its
            // cycle.
            tree[from..]
                .sort_by_key(|guest| (guest.splice.host_place < cut, guest.splice.host_place));
            tree[next].guests = from as u32..tree.len() as u32;
            next += 1;
            meter.add(8)?;
        }
        self.tree = tree;
        Ok(!is_wanted.contains(&true))
    }

    /// The blocks of the core in order, each with the moves of `core` that leave its squares and
    /// may be replaced.
    fn places_in_core(&self, core: &Route, moves: &MoveRule) -> Vec<(Block, Option<Places>)> {
        let mut blocks: Vec<_> = self
            .layout
            .blocks(Kind::Core)
            .map(|block| (block, None))
            .collect();
        for (square, place) in core.squares(self.piece).zip(0..core.moves.len()) {
            let leap = self.piece.moves()[usize::from(core.moves[place])];
            if moves.requires(square, square.offset(leap)) {
                continue;
            }
            let block = self.layout.block_of(square);
            let corner = self.layout.corners(block)[0];
            let index = blocks.partition_point(|&(other, _)| other < block);
            let places = blocks[index]
                .1
                .get_or_insert_with(|| Places::new(self.layout.size(block)));
            places.set(square.offset((-corner.x(), -corner.y())), place);
        }
        blocks
    }

    /// Splices into `host` those of its neighbours that are still wanted. Its move `cut` has been
    /// replaced already.
    fn invite(
        &self,
        block: Block,
        host: &Host,
        cut: Option<u32>,
        is_wanted: &mut [bool],
        tree: &mut Vec<Tile>,
        rng: &mut Rng,
    ) {
        let origin = self.layout.corners(block)[0];
        let from = tree.len();
        for guest in self.layout.neighbours(block) {
            if !is_wanted[guest] {
                continue;
            }
            let size = self.layout.size(guest);
            let shape = self
                .shapes
                .iter()
                .position(|&shape| shape == size)
                .expect("every tile has its patterns");
            let pattern = shape * VARIANTS + rng.u32(..VARIANTS as u32) as usize;
            let corner = self.layout.corners(guest)[0];
            let taken = || {
                tree[from..]
                    .iter()
                    .map(|tile| tile.splice.host_place)
                    .chain(cut)
            };
            let is_free = |place| taken().all(|taken| taken as usize != place);
            let offset = (corner.x() - origin.x(), corner.y() - origin.y());
            if let Some(splice) =
                host.splice(self.piece, &self.patterns[pattern], offset, is_free, rng)
            {
                tree.push(Tile {
                    block: guest as u32,
                    pattern: pattern as u32,
                    splice,
                    guests: 0..0,
                });
                is_wanted[guest] = false;
            }
        }
    }

    fn pattern(&self, tile: &Tile) -> &Pattern {
        &self.patterns[tile.pattern as usize][usize::from(tile.splice.is_turned)]
    }

    /// The moves of the core's route with all its detours.
    fn write(&self, core: &[u8], squares: usize) -> Vec<u8> {
        let mut out = Vec::with_capacity(squares + 1);
        let guests = 0..self.tree[0].guests.start;
        let mut stack = vec![Stretch {
            moves: core,
            from: 0,
            to: core.len(),
            guests,
            move_out: None,
        }];
        while let Some(host) = stack.last_mut() {
            let Some(tile) = host.guests.next().map(|guest| &self.tree[guest as usize]) else {
                host.write_up_to(host.to, &mut out);
                out.extend(stack.pop().and_then(|done| done.move_out));
                continue;
            };
            let Splice {
                host_place,
                guest_place,
                move_in,
                move_out,
                ..
            } = tile.splice;
            host.write_up_to(host_place as usize, &mut out);
            out.push(move_in);
            let moves = &self.pattern(tile).moves;
            let to = guest_place as usize;
            stack.push(Stretch {
                moves,
                from: to + 1,
                to,
                guests: tile.guests.clone(),
                move_out: Some(move_out),
            });
        }
        out
    }
}

/// What is still to be written of a route. It goes round the end of `moves` if `to` comes before
/// `from`.
struct Stretch<'a> {
    moves: &'a [u8],
    from: usize,
    to: usize,
    guests: Range<u32>,
    move_out: Option<u8>,
}

impl Stretch<'_> {
    /// Writes the moves before `place`, and skips that one.
    fn write_up_to(&mut self, place: usize, out: &mut Vec<u8>) {
        if place < self.from {
            out.extend_from_slice(&self.moves[std::mem::take(&mut self.from)..]);
        }
        out.extend_from_slice(&self.moves[self.from..place]);
        self.from = place + 1;
    }
}
