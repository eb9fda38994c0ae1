//! What stands in one place of a row.

use crate::read::text::{Page, Span, Token, TokenKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum Content {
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
pub(in crate::read) struct Cell {
    pub content: Content,
    pub span: Span,
}

impl Cell {
    pub fn number(&self) -> Option<i32> {
        if let Content::Number(number) = self.content { Some(number) } else { None }
    }

    pub fn numbers(&self) -> impl Iterator<Item = i32> + Clone + use<> {
        match self.content {
            Content::Number(number) | Content::InHole(number) => Some(number).into_iter().chain(None),
            Content::Shared(first, second) => Some(first).into_iter().chain(Some(second)),
            _ => None.into_iter().chain(None),
        }
    }

    pub fn is_numbered(&self) -> bool {
        self.numbers().next().is_some()
    }

    pub fn is_blank(&self) -> bool {
        matches!(self.content, Content::Framed | Content::Void)
    }
}

/// What a word holds if it is a cell.
fn of_word(word: &str) -> Option<Content> {
    const NOTHING: [&str; 12] =
        ["x", "xx", "xxx", "o", "null", "none", "nil", "nan", "na", "false", "undefined", "nothing"];
    match word {
        "S" | "start" => Some(Content::First),
        "E" | "K" | "N" | "end" | "END" => Some(Content::Last),
        _ => NOTHING.iter().any(|nothing| word.eq_ignore_ascii_case(nothing)).then_some(Content::Mark),
    }
}

/// What the token at `index` holds if it can be a cell. A word that names a number or begins a caption cannot.
pub(super) fn content(page: &Page, tokens: &[Token], index: usize) -> Option<Content> {
    let (token, text) = (&tokens[index], page.text(tokens[index].span));

    let is_name = || {
        let before = index
            .checked_sub(1)
            .is_some_and(|before| tokens[before].touches(token) && tokens[before].number().is_some());
        before
            || tokens.get(index + 1).is_some_and(|next| match next.kind {
                TokenKind::Number(_) | TokenKind::Open => token.touches(next),
                TokenKind::Word => of_word(page.text(next.span)).is_none(),
                kind => kind == TokenKind::Colon,
            })
    };
    match token.kind {
        TokenKind::Number(number) => Some(Content::Number(number)),
        TokenKind::Mark if text.contains(['♞', '♘', '@']) => Some(Content::Last),
        TokenKind::Mark => Some(Content::Mark),
        TokenKind::Word => of_word(text).filter(|_| !is_name()),
        _ => None,
    }
}

/// Appends the cells of `tokens`, with a blank one wherever two delimiters have nothing between them.
pub(super) fn append(page: &Page, tokens: &[Token], opening: Option<TokenKind>, cells: &mut Vec<Cell>) {
    use TokenKind::{Bar, Close, Open, Separator};
    let has_bars = tokens.iter().any(|token| token.kind == Bar);
    let (first, mut delimiter) = (cells.len(), opening);
    for (index, token) in tokens.iter().enumerate() {
        let blank = match (delimiter, token.kind) {
            (_, Separator) if has_bars => continue,
            (Some(Bar), Bar) | (Some(Open), Close | Separator) => Some(Content::Framed),
            (Some(Separator), Separator | Close) => Some(Content::Void),
            _ => None,
        };
        match blank.or_else(|| content(page, tokens, index)) {
            Some(content) => push(page, Cell { content, span: token.span }, first, cells),
            None if matches!(token.kind, Bar | Open | Close | Separator) => {}
            None => {
                delimiter = None;
                continue;
            }
        }
        delimiter = matches!(token.kind, Bar | Open | Separator).then_some(token.kind);
    }
    if let Some(last) = tokens.last().filter(|_| delimiter == Some(Separator)) {
        cells.push(Cell { content: Content::Void, span: last.span });
    }
}

/// Adds a cell to the row that begins at `first`, or joins it to the one before if only `/` parts them.
fn push(page: &Page, mut cell: Cell, first: usize, cells: &mut Vec<Cell>) {
    if let Content::Number(number) = cell.content {
        let before = page.before(cell.span);
        if before.ends_with("#/") {
            cell.content = Content::InHole(number);
        } else if let Some(last) = cells[first..].last_mut().filter(|last| last.span.end + 1 == cell.span.start)
            && let Some(earlier) = last.number().filter(|_| before.ends_with('/'))
        {
            *last = Cell { content: Content::Shared(earlier, number), span: last.span.to(cell.span) };
            return;
        }
    }
    cells.push(cell);
}
