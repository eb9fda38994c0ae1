//! The table of flags.

use rudrata_cli::flags::{self, END, QUIET, START, THREADS, TIMEOUT};
use rudrata_cli::puzzles::{HOLES, IN_ORDER, PUZZLE, STARS};
use rudrata_cli::{Flag, constraints};
use rudrata_formats::read::{Coords, Format};

pub const PARTIAL: Flag = Flag::switch("--partial", "also accept what is legal but unfinished");
pub const PIECE: Flag = Flag::value(
    "--piece",
    "P",
    "queens, stars, knight, hop, wazir, king, camel, zebra, giraffe, hex, any, 1,2+0,5",
)
.choices(|| flags::pieces(&["queens", "stars", "any"]));
pub const BOARD: Flag = flags::BOARD
    .help("N, WxH, WxH-x,y-x,y with holes, hexagon:S, or any")
    .choices(|| vec!["any"]);
pub const CLOSED: Flag = Flag::switch("--closed", "every tour must be closed");
pub const PLACE: Flag =
    Flag::value("--place", "SQ", "a queen or star must stand here").repeatable();
pub const BLOCK: Flag =
    Flag::value("--block", "SQ", "no queen or star may stand here").repeatable();

pub const FORMAT: Flag = Flag::value(
    "--format",
    "F",
    "line, csv, grid, cells, algebraic, pairs, directions, picture, permutation, fen or json",
)
.choices(|| flags::names(&Format::NAMES));
pub const COORDS: Flag = Flag::value(
    "--coords",
    "C",
    "rc (row, column), xy or chess (x,y from the bottom left): how to read a pair",
)
.choices(|| flags::names(&Coords::NAMES));
pub const BASES: [(&str, i32); 2] = [("0", 0), ("1", 1)];
pub const BASE: Flag = Flag::value(
    "--base",
    "0|1",
    "the number of the first step, row, column or cell",
)
.choices(|| flags::names(&BASES));
pub const BLANK_HOLES: Flag = Flag::switch(
    "--blank-holes",
    "empty cells of a grid are holes, not squares left unvisited",
);

pub const DISTINCT: Flag = Flag::switch("--distinct", "a repeated solution is a fault");
pub const COMPLETE: Flag = Flag::switch(
    "--complete",
    "the input must hold every solution of its problem; names the missing ones",
);
pub const UNIQUE: Flag = Flag::switch(
    "--unique",
    "with either: images under the symmetries of the problem count once",
);
pub const UNDIRECTED: Flag = Flag::switch(
    "--undirected",
    "with either: a path and its reverse count once",
);

pub const LAST: Flag = Flag::switch("--last", "judge only the last record of each input");
pub const ANY: Flag = Flag::switch("--any", "accept an input if any of its records passes");
pub const NO_SOLUTION: Flag = Flag::value(
    "--no-solution",
    "TEXT",
    "an input with TEXT and no record claims that there is no solution; check that",
);

pub const KEEP: Flag = Flag::switch(
    "--keep",
    "also pass on the records that are rejected, for render to draw",
);
pub const NOTES: Flag = Flag::switch(
    "--notes",
    "write '# note: FILE: REASON' and a ruling before each record, for render",
);
pub const REPORT: Flag = Flag::switch(
    "--report",
    "a TSV row a record: file line piece board verdict accepted reading fault",
);
pub const PER_FILE: Flag = Flag::switch(
    "--per-file",
    "a TSV row a file; the piece and the board are by default those of most files",
);
pub const SCORE: Flag = Flag::switch(
    "--score",
    "with either: add the columns legal (steps or queens before the fault) and of",
);
pub const MAX_FAULTS: Flag = Flag::value(
    "--max-faults",
    "N",
    "show N faults and count the rest (default: 20)",
);
pub const FAIL_FAST: Flag = Flag::switch("--fail-fast", "stop at the first fault");

pub const ALL: &[&[Flag]] = &[
    &[
        PARTIAL, PIECE, BOARD, PUZZLE, HOLES, IN_ORDER, START, END, CLOSED,
    ],
    constraints::FLAGS,
    &[STARS, PLACE, BLOCK],
    &[FORMAT, COORDS, BASE, BLANK_HOLES],
    &[DISTINCT, COMPLETE, UNIQUE, UNDIRECTED],
    &[
        LAST,
        ANY,
        NO_SOLUTION,
        TIMEOUT.help("give up on checking such a claim after this long (exit 3)"),
    ],
    &[
        KEEP,
        NOTES,
        REPORT,
        PER_FILE,
        SCORE,
        MAX_FAULTS,
        FAIL_FAST,
        THREADS,
        QUIET.help("nothing on stdout and no summary; faults are still shown"),
    ],
];
