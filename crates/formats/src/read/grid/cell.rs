//! What stands in one place of a row.

use crate::read::text::{Page, Span, Token, TokenKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Number(i32),
    /// Two steps in one square, as in `43/44`.
    Shared(i32, i32),
    /// A step in a hole, as in `#/12`.
    InHole(i32),
    /// A word in place of the number of the first step.
    First,
    /// A word or a knight in place of the number of the last step.
    Last,
    /// A glyph or a word that says that nothing is here.
    Mark,
    /// Nothing, between bars or brackets.
    Framed,
    /// Nothing, beside a comma or a tab. A whole row or column of these at an edge is a margin.
    Void,
}

#[derive(Clone, Copy, Debug)]
pub struct Cell {
    pub content: Content,
    pub span: Span,
}

impl Cell {
    pub fn number(&self) -> Option<i32> {
        if let Content::Number(number) = self.content {
            Some(number)
        } else {
            None
        }
    }

    pub fn for_each_number(&self, mut visit: impl FnMut(i32)) {
        match self.content {
            Content::Number(number) | Content::InHole(number) => visit(number),
            Content::Shared(first, second) => {
                visit(first);
                visit(second);
            }
            _ => {}
        }
    }

    pub fn is_numbered(&self) -> bool {
        matches!(
            self.content,
            Content::Number(_) | Content::Shared(..) | Content::InHole(_)
        )
    }

    /// Its text, unless it is blank.
    pub fn shown<'a>(&self, page: &'a Page) -> Option<&'a str> {
        (!self.is_blank()).then(|| page.text(self.span))
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.content, Content::Framed | Content::Void)
    }
}

/// A number, and the cell that it stands in.
#[derive(Clone, Copy, Debug)]
pub struct Number {
    pub value: i32,
    pub span: Span,
}

/// All the numbers in some cells. A shared cell has two.
pub fn numbers(cells: &[Cell]) -> Vec<Number> {
    let mut numbers = Vec::with_capacity(cells.len());
    add_numbers(cells, &mut numbers);
    numbers
}

pub fn add_numbers(cells: &[Cell], numbers: &mut Vec<Number>) {
    for cell in cells {
        cell.for_each_number(|value| {
            numbers.push(Number {
                value,
                span: cell.span,
            })
        });
    }
}

pub fn values(numbers: &[Number]) -> Vec<i32> {
    numbers.iter().map(|number| number.value).collect()
}

/// The numbers of the cells that hold one and nothing else.
pub fn plain_values(cells: &[Cell]) -> Vec<i32> {
    cells.iter().filter_map(Cell::number).collect()
}

/// What a word holds if it is a cell.
fn of_word(word: &str) -> Option<Content> {
    const EMPTY_WORDS: [&str; 12] = [
        "x",
        "xx",
        "xxx",
        "o",
        "null",
        "none",
        "nil",
        "nan",
        "na",
        "false",
        "undefined",
        "nothing",
    ];
    match word {
        "S" | "start" => Some(Content::First),
        "E" | "K" | "N" | "end" | "END" => Some(Content::Last),
        _ => EMPTY_WORDS
            .iter()
            .any(|empty| word.eq_ignore_ascii_case(empty))
            .then_some(Content::Mark),
    }
}

/// What the token at `index` holds if it can be a cell.
pub fn content(page: &Page, tokens: &[Token], index: usize) -> Option<Content> {
    let text = page.text(tokens[index].span);
    match tokens[index].kind {
        TokenKind::Number(number) => Some(Content::Number(number)),
        TokenKind::Mark if text.contains(['♞', '♘', '@']) => Some(Content::Last),
        TokenKind::Mark => Some(Content::Mark),
        TokenKind::Word => of_word(text).filter(|_| !is_name(page, tokens, index)),
        _ => None,
    }
}

/// Whether the word at `index` names a number or begins a caption, as in `8x`, `x1`, `N = 8` or
/// `end of search`.
fn is_name(page: &Page, tokens: &[Token], index: usize) -> bool {
    let word = &tokens[index];
    let follows_number = tokens[..index]
        .last()
        .is_some_and(|before| before.is_number() && before.touches(word));
    follows_number
        || tokens.get(index + 1).is_some_and(|next| match next.kind {
            TokenKind::Number(_) | TokenKind::Open => word.touches(next),
            TokenKind::Word => of_word(page.text(next.span)).is_none(),
            kind => kind == TokenKind::Colon,
        })
}

/// Appends the cells of `tokens`, with a blank one wherever two delimiters have nothing between
/// them. They are read as if `opening` stood before them.
pub fn append(page: &Page, tokens: &[Token], opening: Option<TokenKind>, cells: &mut Vec<Cell>) {
    append_with(
        page,
        tokens,
        opening,
        |index| content(page, tokens, index),
        cells,
    );
}

/// Like [`append`], but `content_at` says what the token at each index holds.
pub fn append_with(
    page: &Page,
    tokens: &[Token],
    opening: Option<TokenKind>,
    content_at: impl Fn(usize) -> Option<Content>,
    cells: &mut Vec<Cell>,
) {
    use TokenKind::{Bar, Close, Open, Separator};
    let has_bars = tokens.iter().any(|token| token.kind == Bar);
    let first = cells.len();
    let mut delimiter = opening;
    for (index, token) in tokens.iter().enumerate() {
        let blank = match (delimiter, token.kind) {
            (_, Separator) if has_bars => continue,
            (Some(Bar), Bar) | (Some(Open), Close | Separator) => Some(Content::Framed),
            (Some(Separator), Separator | Close) => Some(Content::Void),
            _ => None,
        };
        match blank.or_else(|| content_at(index)) {
            Some(content) => push(
                page,
                Cell {
                    content,
                    span: token.span,
                },
                first,
                cells,
            ),
            None if matches!(token.kind, Bar | Open | Close | Separator) => {}
            None => {
                delimiter = None;
                continue;
            }
        }
        delimiter = matches!(token.kind, Bar | Open | Separator).then_some(token.kind);
    }
    if let Some(last) = tokens.last().filter(|_| delimiter == Some(Separator)) {
        cells.push(Cell {
            content: Content::Void,
            span: last.span,
        });
    }
}

/// Adds a cell to the row that begins at `first`, or joins it to the one before if only `/` parts
/// them.
fn push(page: &Page, mut cell: Cell, first: usize, cells: &mut Vec<Cell>) {
    if let Content::Number(number) = cell.content {
        let before = page.before(cell.span);
        if before.ends_with("#/") {
            cell.content = Content::InHole(number);
        } else if let Some(last) = cells[first..]
            .last_mut()
            .filter(|last| last.span.end + 1 == cell.span.start)
            && let Some(earlier) = last.number().filter(|_| before.ends_with('/'))
        {
            *last = Cell {
                content: Content::Shared(earlier, number),
                span: last.span.to(cell.span),
            };
            return;
        }
    }
    cells.push(cell);
}
