//! Cuts a line into numbers, words, marks and punctuation. Quotes, and marks that only decorate a number or a
//! word, as in `**12**` or `07→`, make no token.

use super::Span;

/// Larger numbers count as this one, so that sums and differences of two cannot overflow.
const LARGEST: i32 = 1_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(in crate::read) enum TokenKind {
    Number(i32),
    Word,
    /// Characters that stand alone and are neither letters nor digits: `.`, `--`, `#f`, `♛`.
    Mark,
    /// A fraction, a date or a time of day.
    Noise,
    Open,
    Close,
    /// A comma, a semicolon, a tab, or the `&` of LaTeX.
    Separator,
    Bar,
    /// `:` or `=`.
    Colon,
}

#[derive(Clone, Copy, Debug)]
pub(in crate::read) struct Token {
    pub kind: TokenKind,
    pub span: Span,
}

impl Token {
    pub fn number(&self) -> Option<i32> {
        if let TokenKind::Number(number) = self.kind { Some(number) } else { None }
    }

    pub fn touches(&self, next: &Token) -> bool {
        self.span.end == next.span.start
    }
}

/// Appends the tokens of `line`, which begins at `offset` in its page.
pub(super) fn scan(line: &str, offset: usize, tokens: &mut Vec<Token>) {
    let mut at = 0;
    while let Some(c) = line[at..].chars().next() {
        let (before, rest) = line.split_at(at);
        let (kind, length) = match c {
            ' ' => (None, 1),
            '0'..='9' => number(before, rest),
            '-' if is_minus(before, rest) => number(before, rest),
            ':' | '=' if rest[1..].starts_with([':', '=', '>']) => mark(before, rest),
            _ if c.is_alphabetic() => (Some(TokenKind::Word), word(rest)),
            _ if is_quote(c) => (None, c.len_utf8()),
            _ => punctuation(c).map_or_else(|| mark(before, rest), |kind| (Some(kind), c.len_utf8())),
        };
        tokens.extend(kind.map(|kind| Token { kind, span: Span::new(offset + at, offset + at + length) }));
        at += length;
    }
}

pub(in crate::read) fn punctuation(c: char) -> Option<TokenKind> {
    match c {
        '(' | '[' | '{' | '⟨' => Some(TokenKind::Open),
        ')' | ']' | '}' | '⟩' => Some(TokenKind::Close),
        ',' | ';' | '\t' | '&' => Some(TokenKind::Separator),
        '|' | '¦' | '│' | '┃' | '║' | '┆' | '┊' => Some(TokenKind::Bar),
        ':' | '=' => Some(TokenKind::Colon),
        _ => None,
    }
}

pub(in crate::read) fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '\\' | '‘' | '’' | '“' | '”')
}

fn digits(text: &str) -> usize {
    text.bytes().take_while(u8::is_ascii_digit).count()
}

/// The dashes of `3-5`, `--5` and `-1-` are no signs.
fn is_minus(before: &str, rest: &str) -> bool {
    let length = digits(&rest[1..]);
    let follows_something = before.ends_with(|c: char| c.is_alphanumeric() || "-)]}".contains(c));
    length > 0 && !follows_something && !rest[1 + length..].starts_with('-')
}

fn number(before: &str, text: &str) -> (Option<TokenKind>, usize) {
    let sign = usize::from(text.starts_with('-'));
    let whole = sign + digits(&text[sign..]);
    let next = text.as_bytes().get(whole).copied();
    if let Some(length) =
        next.filter(|next| b":-/".contains(next) && !before.ends_with(':')).and_then(|_| timestamp(text))
    {
        return (Some(TokenKind::Noise), length);
    }
    let fraction = if next == Some(b'.') { digits(&text[whole + 1..]) } else { 0 };
    let mut length = if fraction > 0 { whole + 1 + fraction } else { whole };
    if let [b'e' | b'E', b'+' | b'-', b'0'..=b'9', b'0'..=b'9', ..] = text.as_bytes()[length..] {
        length += 2 + digits(&text[length + 2..]);
    }
    if length == whole {
        return (Some(whole_number(text[..whole].parse().unwrap_or(LARGEST))), whole);
    }
    let value = text[..length].parse::<f64>().ok().filter(|value| value.fract() == 0.0);
    (Some(value.map_or(TokenKind::Noise, |value| whole_number(value as i32))), length)
}

fn whole_number(number: i32) -> TokenKind {
    TokenKind::Number(number.clamp(-LARGEST, LARGEST))
}

/// The length of the date or time at the front of `text`.
fn timestamp(text: &str) -> Option<usize> {
    const SHAPES: [&str; 7] =
        ["0000-00-00", "0000/00/00", "00/00/0000", "00:00:00,000", "00:00:00.0", "00:00:00", "0:00:00"];
    let fits = |shape: &&str| {
        let agrees = |(wanted, byte): (u8, u8)| if wanted == b'0' { byte.is_ascii_digit() } else { byte == wanted };
        text.len() >= shape.len() && shape.bytes().zip(text.bytes()).all(agrees)
    };
    let length = SHAPES.into_iter().find(fits).map(|shape| shape.len() + digits(&text[shape.len()..]))?;
    // Numbers that are parted by colons go on.
    (!matches!(text.as_bytes()[length..], [b':', b'0'..=b'9', ..])).then_some(length)
}

/// The digits inside a name such as `array1d` or `int64(` belong to it. Those of `a1` and `row3` do not.
fn word(text: &str) -> usize {
    let letters = |text: &str| text.find(|c: char| !c.is_alphabetic()).unwrap_or(text.len());
    let length = letters(text);
    let end = length + digits(&text[length..]);
    let goes_on = text[end..].starts_with(|c: char| c.is_alphabetic() || c == '(');
    if length >= 3 && goes_on { end + letters(&text[end..]) } else { length }
}

fn mark(before: &str, text: &str) -> (Option<TokenKind>, usize) {
    if let [b'#', b'f' | b't', rest @ ..] = text.as_bytes()
        && !rest.first().is_some_and(u8::is_ascii_alphanumeric)
    {
        return (Some(TokenKind::Mark), 2);
    }
    let is_part = |c: char| {
        !(c == ' ' || c.is_ascii_digit() || c.is_alphabetic() || is_quote(c))
            && punctuation(c).is_none_or(|kind| kind == TokenKind::Colon)
    };
    let length = text.find(|c| !is_part(c)).unwrap_or(text.len());
    let is_plain = |c: char| c.is_ascii_digit() || c.is_alphabetic();
    let decorates = before.ends_with(is_plain) || text[length..].starts_with(is_plain);
    ((!decorates).then_some(TokenKind::Mark), length)
}
