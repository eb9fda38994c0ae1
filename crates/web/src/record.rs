//! What the viewer says and draws for a line: a record, or a puzzle that is half filled in.

use rudrata_core::{Notation, Puzzle, Record, Square, Verdict};
use rudrata_formats::draw::{Figure, Givens, Subject, attacking_pairs, caption};
use rudrata_formats::geometry::Size;
use rudrata_formats::judge::NOTATIONS;
use rudrata_formats::tiling::{Outline, Tiling};
use serde_json::{Value, json};

use crate::{Answer, text};

pub fn notation(request: &Value) -> Option<Notation> {
    let named = NOTATIONS
        .iter()
        .find(|it| it.0 == text(request, "notation"));
    named.map(|&(_, notation)| notation)
}

fn subject(request: &Value) -> Result<Subject, String> {
    let parsed = Subject::parse_line(text(request, "line").as_bytes());
    let subject = parsed.map_err(|error| error.to_string())?;
    subject.ok_or_else(|| "the line is empty".to_owned())
}

pub fn describe(request: &Value) -> Answer {
    let record = match subject(request)? {
        Subject::Record(record) => record,
        Subject::Puzzle(puzzle) => return describe_half_filled(&puzzle),
    };
    let figure = Figure::of(&record)?;
    let verdict = figure.verdict();
    let notation = notation(request).unwrap_or(Notation::Chess);
    let detail = match (caption::detail(figure, &verdict, notation), &verdict) {
        (Some(detail), Verdict::Open) => format!("complete: {detail}; no move leads back"),
        (Some(detail), Verdict::Closed) => format!("complete: {detail}; one move leads back"),
        (Some(detail), _) => detail,
        (None, _) => "complete: no rule is broken".to_owned(),
    };
    Ok(json!({ "title": caption::subject(figure), "verdict": verdict.name(), "detail": detail }))
}

fn describe_half_filled(puzzle: &Puzzle) -> Answer {
    let givens = Givens::of(puzzle)?;
    let size = givens.size;
    Ok(json!({
        "title": format!("{}x{} {}", size.width, size.height, givens.piece_name()),
        "verdict": Verdict::Partial.name(),
        "detail": format!("{} of {} squares are filled", givens.steps.len(), givens.square_count()),
    }))
}

pub fn figure(request: &Value) -> Answer {
    match subject(request)? {
        Subject::Record(record) => figure_of_record(&record),
        Subject::Puzzle(puzzle) => figure_of_half_filled(&puzzle),
    }
}

fn figure_of_record(record: &Record) -> Answer {
    let figure = Figure::for_picture(record)?;
    let verdict = figure.verdict();
    let squares: Vec<Square> = figure.squares().collect();
    let fault = verdict.fault();
    let (kind, attacks) = match figure {
        Figure::Path(_) => ("path", Vec::new()),
        Figure::Queens(placement) => ("queens", attacking_pairs(placement.queens())),
        Figure::Stars(_) => {
            let pair = fault.and_then(|fault| Some([fault.other()?.1, fault.square()]));
            ("stars", Vec::from_iter(pair))
        }
    };
    let index = |piece| squares.partition_point(|&other| other < piece);
    let attacks: Vec<[usize; 2]> = attacks.into_iter().map(|pair| pair.map(index)).collect();
    Ok(json!({
        "kind": kind,
        "board": board(figure.size(), &figure.outline(), figure.holes()),
        "squares": pairs(&squares),
        "isClosed": verdict == Verdict::Closed,
        "fault": fault.map(|fault| fault.step() - 1),
        "attacks": attacks,
    }))
}

fn figure_of_half_filled(puzzle: &Puzzle) -> Answer {
    let givens = Givens::for_picture(puzzle)?;
    let (numbers, squares): (Vec<usize>, Vec<Square>) = givens.steps.iter().copied().unzip();
    Ok(json!({
        "kind": "path",
        "board": board(givens.size, &givens.outline(), givens.holes),
        "squares": pairs(&squares),
        "numbers": numbers,
        "attacks": [],
    }))
}

fn board(size: Size, outline: &Outline, holes: &[Square]) -> Value {
    let mut holes = holes.to_vec();
    holes.retain(|&hole| outline.contains(hole));
    let tiling = outline.tiling;
    let honeycomb = (tiling == Tiling::Hexagons).then(|| {
        let rows: Vec<_> = outline.row_ends().map(|ends| pairs(&ends)).collect();
        let down = tiling.centre(Square::new(0, 1));
        json!({ "down": down, "corners": tiling.corners(), "rows": rows })
    });
    json!({
        "width": size.width,
        "height": size.height,
        "holes": pairs(&holes),
        "honeycomb": honeycomb,
    })
}

fn pairs(squares: &[Square]) -> Vec<[i32; 2]> {
    squares.iter().map(|at| [at.x(), at.y()]).collect()
}
