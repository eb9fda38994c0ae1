//! What a SAT solver prints: the form of the SAT Competition, as by CaDiCaL and Kissat, or that of
//! MiniSat.
//!
//! ```text
//! c a comment          SAT
//! s SATISFIABLE        1 -2 -3 4 0
//! v 1 -2 -3
//! v 4 0
//! ```

/// So many lines that could begin any text are held back, in case a solver's verdict follows.
const MOST_HELD: usize = 1000;

/// Only a solver's log has these.
const BANNERS: [&str; 2] = ["-- [ banner ] --", "==[ Problem Statistics ]=="];

/// What a solver says, and on which line.
#[derive(Debug, PartialEq, Eq)]
pub enum SatAnswer {
    Model(Model),
    Unsatisfiable { line: u64 },
    Unreadable { line: Option<u64>, why: String },
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Model {
    pub line: u64,
    pub true_variables: Vec<u32>,
    pub highest_variable: u32,
}

/// What became of a line.
#[derive(Debug, PartialEq, Eq)]
pub enum SatLine {
    Taken(Option<SatAnswer>),
    /// The text is not a solver's. These lines came before, and are for another reader too.
    Foreign(Vec<(u64, Vec<u8>)>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Verdict {
    Satisfiable,
    Unsatisfiable,
    Unknown,
}

/// Takes the lines of an input until it knows that they are not a solver's.
#[derive(Debug, Default)]
pub struct SatReader {
    is_sure: bool,
    held: Vec<(u64, Vec<u8>)>,
    /// The latest, with its line.
    verdict: Option<(Verdict, u64)>,
    /// The model that has not come to its 0 yet.
    model: Option<Model>,
    has_answered: bool,
    /// A fault has ended the reading.
    is_broken: bool,
}

impl SatReader {
    pub fn push(&mut self, number: u64, line: &[u8]) -> SatLine {
        let text = line.trim_ascii();
        if let Some(verdict) = verdict(text) {
            self.is_sure |= text.starts_with(b"s ");
            self.verdict = Some((verdict, number));
        } else if let Some(literals) = self.literals(text) {
            self.is_sure = true;
            return SatLine::Taken(self.take_literals(number, literals));
        } else if BANNERS.iter().any(|banner| contains(text, banner)) {
            self.is_sure = true;
        } else if !self.is_sure && (!is_chatter(text) || self.held.len() >= MOST_HELD) {
            return SatLine::Foreign(std::mem::take(&mut self.held));
        }
        if !self.is_sure {
            self.held.push((number, line.to_vec()));
        }
        SatLine::Taken(None)
    }

    /// What the end of the input tells. As with `--no-solution`, a claim counts only where there
    /// is no model: a solver that lists them ends by finding none.
    pub fn finish(self) -> SatLine {
        let unreadable = |line, why: &str| SatAnswer::Unreadable {
            line,
            why: why.to_owned(),
        };
        SatLine::Taken(Some(match (self.model, self.verdict) {
            (Some(model), _) => {
                unreadable(Some(model.line), "the model is cut short: no 0 ends it")
            }
            _ if self.has_answered => return SatLine::Taken(None),
            (_, None) if !self.is_sure => return SatLine::Foreign(self.held),
            (_, Some((Verdict::Unsatisfiable, line))) => SatAnswer::Unsatisfiable { line },
            (_, Some((Verdict::Satisfiable, line))) => unreadable(
                Some(line),
                "the SAT solver printed no model; MiniSat writes it to the file that is named last",
            ),
            _ => unreadable(None, "the SAT solver came to no verdict"),
        }))
    }

    /// The literals of a `v` line, or of MiniSat's line, which has the variables in order.
    fn literals<'a>(&self, text: &'a [u8]) -> Option<&'a [u8]> {
        if self.is_sure && text.starts_with(b"v ") {
            return Some(&text[2..]);
        }
        let mut variables = words(text).map(|word| word.strip_prefix(b"-").unwrap_or(word));
        let is_satisfiable = matches!(self.verdict, Some((Verdict::Satisfiable, _)));
        let is_in_order = [b"1", b"2", b"3"]
            .iter()
            .all(|it| variables.next() == Some(&it[..]));
        let is_no_grid = || self.is_sure || text.contains(&b'-') || text.ends_with(b" 0");
        (is_satisfiable && is_in_order && is_no_grid()).then_some(text)
    }

    fn take_literals(&mut self, line: u64, literals: &[u8]) -> Option<SatAnswer> {
        if self.is_broken {
            return None;
        }
        let mut model = self.model.take().unwrap_or(Model {
            line,
            ..Model::default()
        });
        let mut words = words(literals);
        while let Some(word) = words.next() {
            let literal = str::from_utf8(word)
                .ok()
                .and_then(|it| it.parse::<i32>().ok());
            match literal {
                Some(0) if words.next().is_none() => {
                    self.has_answered = true;
                    return Some(SatAnswer::Model(model));
                }
                Some(0) | None => {
                    self.has_answered = true;
                    self.is_broken = true;
                    return Some(SatAnswer::Unreadable {
                        line: Some(line),
                        why: "a model holds only numbers of variables, and a 0 at its end"
                            .to_owned(),
                    });
                }
                Some(literal) => {
                    model.highest_variable = model.highest_variable.max(literal.unsigned_abs());
                    model.true_variables.extend(u32::try_from(literal));
                }
            }
        }
        self.model = Some(model);
        None
    }
}

fn verdict(text: &[u8]) -> Option<Verdict> {
    match text.strip_prefix(b"s ").unwrap_or(text) {
        b"SAT" | b"SATISFIABLE" => Some(Verdict::Satisfiable),
        b"UNSAT" | b"UNSATISFIABLE" => Some(Verdict::Unsatisfiable),
        b"UNKNOWN" | b"INDET" | b"INDETERMINATE" => Some(Verdict::Unknown),
        _ => None,
    }
}

/// Whether a solver may print this before its verdict.
fn is_chatter(text: &[u8]) -> bool {
    matches!(text, [] | [b'c'] | [b'c', b' ', ..])
        || text.starts_with(b"WARNING: for repeatability")
}

fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace)
        .filter(|word| !word.is_empty())
}

fn contains(text: &[u8], part: &str) -> bool {
    memchr::memmem::find(text, part.as_bytes()).is_some()
}
