//! The characters of a picture: which can be a queen, how often each appears, and where a caption
//! begins.

use crate::read::text::{Line, Page, Span, Token, TokenKind, is_made_of};

/// Stands for every glyph that can only be a queen.
pub const QUEEN: char = 'Q';
/// Two shades of square, a queen and one more. A row with more is no picture.
pub const MOST_GLYPHS: usize = 4;

pub fn is_queen(glyph: char) -> bool {
    matches!(glyph, 'Q' | 'q' | '♛' | '♕' | '👑' | '👸')
}

/// Whether a glyph could be part of a drawn line.
pub fn is_stroke(glyph: char) -> bool {
    matches!(glyph, '-' | '=' | '+' | '~' | ':' | '_' | '─'..='╿')
}

/// Nobody draws a queen as a dot, a blank or a stroke.
pub fn can_be_queen(glyph: char) -> bool {
    !is_stroke(glyph) && !matches!(glyph, ' ' | '.' | '·' | '0')
}

/// The glyph that a word such as `True` or `nil` stands for.
pub fn of_word(word: &str) -> Option<char> {
    const WORDS: [(&[&str], char); 3] = [
        (&["true", "#t"], '1'),
        (&["false", "#f", "none", "null", "nil", "empty"], '0'),
        (&["queen"], QUEEN),
    ];
    let has_it = |words: &[&str]| words.iter().any(|known| word.eq_ignore_ascii_case(known));
    WORDS
        .iter()
        .find(|(words, _)| has_it(words))
        .map(|&(_, glyph)| glyph)
}

#[derive(Clone, Copy)]
pub struct Count {
    pub glyph: char,
    pub times: usize,
}

/// How often each of the first few different glyphs appears.
#[derive(Default)]
pub struct GlyphCounts {
    pub counts: Vec<Count>,
}

impl GlyphCounts {
    pub fn add(&mut self, glyph: char) {
        match self.counts.iter().position(|count| count.glyph == glyph) {
            Some(known) => self.counts[known].times += 1,
            None if self.counts.len() < 4 * MOST_GLYPHS => {
                self.counts.push(Count { glyph, times: 1 })
            }
            None => {}
        }
    }

    pub fn kinds(&self) -> usize {
        self.counts.len()
    }

    pub fn has(&self, glyph: char) -> bool {
        self.any(|known| known == glyph)
    }

    pub fn any(&self, is_wanted: impl Fn(char) -> bool) -> bool {
        self.counts.iter().any(|count| is_wanted(count.glyph))
    }
}

/// The longest stretch of a line that has no caption in it.
#[derive(Clone, Copy)]
pub struct PictureLine<'a> {
    pub text: &'a str,
    /// Whether the line has one.
    pub has_caption: bool,
}

impl<'a> PictureLine<'a> {
    pub fn of(page: &'a Page, line: &Line) -> PictureLine<'a> {
        let mut longest = "";
        let mut most = 0;
        let mut start = line.span.start;
        let captions = page
            .tokens(line)
            .iter()
            .filter(|token| is_caption(page, token))
            .map(|token| token.span);
        for next in captions.chain([Span {
            start: line.span.end,
            ..line.span
        }]) {
            let part = page.text(Span {
                start,
                end: next.start,
            });
            if part.trim_ascii().len() >= most {
                longest = part;
                most = part.trim_ascii().len();
            }
            start = next.end;
        }
        PictureLine {
            text: longest,
            has_caption: longest.len() < line.span.len(),
        }
    }
}

fn is_caption(page: &Page, token: &Token) -> bool {
    match token.kind {
        TokenKind::Word => {
            !is_drawing(page.text(token.span)) && of_word(page.text(token.span)).is_none()
        }
        kind => matches!(kind, TokenKind::Colon | TokenKind::Noise),
    }
}

/// Whether a word is glyphs that touch, as `ooQo` is: two different letters at most. Most words of
/// two are words.
fn is_drawing(word: &str) -> bool {
    let first = word.chars().next();
    let mut others = word.chars().filter(|&letter| Some(letter) != first);
    let has_third = others
        .next()
        .is_some_and(|second| others.any(|letter| letter != second));
    !has_third && (word.chars().count() != 2 || is_made_of(word, "QqXxOo"))
}
