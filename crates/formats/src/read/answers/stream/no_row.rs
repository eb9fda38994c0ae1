//! Why a line among `X,Y,Pattern` rows stands for no record.

use std::fmt;

/// Why a line among `X,Y,Pattern` rows stands for no record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum NoRow {
    /// The names of the columns. What stands above them is a title.
    Header,
    /// Several words: a title or a summary, unless rows stand on both sides.
    Sentence,
    /// One word, which stands where a row should.
    Word,
    /// Fields that are not two numbers and a pattern.
    Fields,
    /// A pattern that has become this number.
    Rounded(String),
    /// A row of a grid, or a list.
    OtherForm,
    Undecoded,
}

pub(super) const KEEP_AS_TEXT: &str = "import the Pattern column as text";

impl fmt::Display for NoRow {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            NoRow::Header | NoRow::Sentence | NoRow::Word => f.write_str(
                "the row is not X,Y,Pattern, and is left out: mend it, or begin it with '#' if it \
                 is a comment",
            ),
            NoRow::Fields => f.write_str(
                "the row is not X,Y,Pattern: two whole numbers, then the moves; it is left out",
            ),
            NoRow::Rounded(pattern) => write!(
                f,
                "the Pattern is {pattern}: a spreadsheet took it for a number and lost its \
                 digits; {KEEP_AS_TEXT}"
            ),
            NoRow::OtherForm => f.write_str(
                "the input began as X,Y,Pattern rows, but this line is in another form: give each \
                 form a file of its own",
            ),
            NoRow::Undecoded => write!(f, "the row {}", crate::read::text::NOT_DECODED),
        }
    }
}
