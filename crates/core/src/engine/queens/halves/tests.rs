//! The join against backtracking, and its count of pairs against trying every pair.

use std::ops::ControlFlow;

use super::HalfJoin;
use super::diagonals::Diagonals;
use super::disjoint::PairCounter;
use crate::cpu::Detected;
use crate::engine::queens::vector::{self, Kernel, Vector};
use crate::engine::queens::{BorderSearch, Unit, count, method::Countable};
use crate::run::Request;
use crate::{Checkpoint, ErrorKind, Run, Shard, Watch, random};

fn counted(job: &impl Countable, run: &Run) -> u128 {
    let watch: Watch<'_> = &mut |_| ControlFlow::Continue(());
    let counted = count(job, Request::count("test", run, watch));
    counted.unwrap().to_u128().unwrap()
}

#[test]
fn counts_agree_with_backtracking() {
    for unit in [Unit::Solutions, Unit::Classes] {
        for size in 4..=13 {
            let expected = counted(
                &BorderSearch::new(size, unit, Detected::best()),
                &Run::new(),
            );
            for (cpu, threads) in Detected::all().zip([3, 1, 2]) {
                for has_memory in [true, false] {
                    let join = HalfJoin::new(size, unit, has_memory, cpu);
                    assert_eq!(counted(&join, &Run::new().threads(threads)), expected);
                }
            }
        }
    }
}

#[test]
fn shards_add_up_whatever_memory_each_has() {
    for (size, expected) in [(10, 724), (11, 2680)] {
        let shard = |index| {
            let join = HalfJoin::new(size, Unit::Solutions, index % 2 == 0, Detected::best());
            counted(&join, &Run::new().shard(Shard::new(index, 7).unwrap()))
        };
        assert_eq!((0..7).map(shard).sum::<u128>(), expected);
    }
}

#[test]
fn a_count_goes_on_from_each_of_its_checkpoints() {
    for (size, unit, expected) in [
        (8, Unit::Classes, 12),
        (9, Unit::Classes, 46),
        (9, Unit::Solutions, 352),
    ] {
        let join = HalfJoin::new(size, unit, true, Detected::best());
        let mut texts = Vec::new();
        let watch = &mut |progress: &crate::Progress<'_>| {
            texts.push(progress.checkpoint().unwrap().to_string());
            ControlFlow::Continue(())
        };
        count(&join, Request::count("test", &Run::new(), watch)).unwrap();
        let has_eighths = texts.iter().any(|text| text.contains("left plus"));
        assert_eq!(has_eighths, unit == Unit::Classes);
        for text in texts {
            let saved: Checkpoint = text.parse().unwrap();
            assert_eq!(counted(&join, &Run::new().resume(saved)), expected);
            let stored = text.replace("left plus", "left eighths").replace("/8", "");
            let run = Run::new().resume(stored.parse().unwrap());
            assert_eq!(counted(&join, &run), expected);
        }
    }
}

#[test]
fn damaged_parts_are_refused() {
    let join = HalfJoin::new(9, Unit::Classes, true, Detected::best());
    for left in [
        "halves 0 to 255",
        "halves 0 to 512 middle 0",
        "halves 9 to 8 middle 0",
        "halves 0 to 255 middle 9",
        "symmetric\nleft eighths 8",
        "symmetric\nleft eighths 1",
    ] {
        let text = format!("rudrata checkpoint 1\njob test\nshard 0/1\ndone 0\nleft {left}\nend");
        let run = Run::new().resume(text.parse().unwrap());
        let watch: Watch<'_> = &mut |_| ControlFlow::Continue(());
        let refused = count(&join, Request::count("test", &run, watch));
        assert_eq!(refused.unwrap_err().kind(), ErrorKind::Checkpoint, "{left}");
    }
}

struct CountPairs<'a>(&'a [Diagonals], &'a [Diagonals], usize);

impl Kernel<u32> for CountPairs<'_> {
    #[inline(always)]
    fn run<V: Vector<Word = u32>>(self, v: V) -> u64 {
        let CountPairs(entries, queries, diagonals) = self;
        let mut counter = PairCounter::default();
        for &entry in entries {
            counter.lists().entries.push(entry);
        }
        for &query in queries {
            counter.lists().queries.push(query);
        }
        counter.count(v, diagonals)
    }
}

#[test]
fn pairs_agree_with_trying_every_pair() {
    let mut rng = random::stream(17, 0);
    for (diagonals, length) in [(7, 511), (17, 512), (19, 513), (21, 3000), (23, 5000)] {
        // Every diagonal is used a little, and a few in the middle a lot.
        let mut word = || {
            let rare = rng.u32(..) & rng.u32(..) & rng.u32(..);
            (rare | rng.u32(..8) << (diagonals / 2)) & ((1 << diagonals) - 1)
        };
        let entries: Vec<Diagonals> = (0..length).map(|_| [word(), word()]).collect();
        let queries: Vec<Diagonals> = (0..700).map(|_| [word(), word()]).collect();
        let mut expected = 0;
        for one in &entries {
            for other in &queries {
                expected += u64::from(one[0] & other[0] == 0 && one[1] & other[1] == 0);
            }
        }
        for cpu in Detected::all() {
            let pairs = CountPairs(&entries, &queries, diagonals);
            assert_eq!(vector::run(pairs, cpu), expected);
        }
    }
}

/// The tables of the largest boards have the widest words.
#[test]
#[ignore = "takes half a minute and 1 GiB"]
fn single_splits_of_large_boards_agree_with_backtracking() {
    for size in 18..=24 {
        // Runs of three columns leave few halves, so that backtracking can keep up.
        let middle = size as u32 % 2;
        let columns = (1..).filter(|x| (x - 1) % 6 < 3).take(size / 2);
        let top = columns.map(|x| 1 << x).sum();
        let split = super::Split::new(size, middle, top).unwrap();
        let [joined, plain] = [true, false].map(|has_memory| {
            let join = HalfJoin::new(size, Unit::Solutions, has_memory, Detected::best());
            join.count_split(split, &mut super::Scratch::default())
        });
        assert!(plain > 0, "{size}");
        assert_eq!(joined, plain, "{size}");
    }
}
