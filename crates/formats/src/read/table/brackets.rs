//! Makes a row of each innermost pair of brackets that holds cells, however the lines are broken.

use super::{Cell, Origin, Table, cell};
use crate::read::text::{Gap, Item, Page, Token, TokenKind};

/// An innermost pair of brackets, as the indices of its tokens on the page.
struct Group {
    open: usize,
    close: usize,
    is_nested: bool,
    /// Whether an outer bracket closed between the group before and this one.
    follows_close: bool,
}

impl Table {
    pub fn of_brackets(page: &Page) -> Table {
        let (mut table, tokens) = (Table::default(), page.all_tokens());
        let groups = groups(tokens);
        let line_of = |token: usize| page.index_at(tokens[token].span.start);
        for together in groups.chunk_by(|a, b| line_of(a.open) == line_of(b.open)) {
            let line = line_of(together[0].open);
            let on_line = page.tokens(&page.lines()[line]);
            let (phrases, wording) = (page.phrases(on_line, |_| false), page.wording(on_line));
            let lists: Vec<_> =
                phrases.iter().filter(|phrase| is_list(phrase)).map(|list| list.as_ptr_range()).collect();
            for (place, group) in together.iter().enumerate() {
                let first = table.cells.len();
                cell::append(page, &tokens[group.open..=group.close], None, &mut table.cells);
                if table.cells.len() < first + 2 && !table.cells[first..].iter().any(Cell::is_numbered) {
                    table.cells.truncate(first);
                    continue;
                }
                let open = std::ptr::from_ref(&tokens[group.open]);
                let list =
                    lists.get(lists.partition_point(|list| list.end <= open)).filter(|list| list.contains(&open));
                let shape = match functor(tokens, group.open) {
                    Some(name) if !group.is_nested => page.wording([name]),
                    _ if group.is_nested || list.is_some() => 0,
                    _ => wording,
                };
                let gap = match list {
                    _ if group.follows_close => Gap::Bracket,
                    Some(list) if place == 0 && list.start != on_line.as_ptr() => Gap::Caption,
                    _ if table.cells.len() > first + 2 => Gap::Beside,
                    _ => Gap::None,
                };
                let lines = (line, line_of(group.close));
                table.rows.push(Item { value: (first..table.cells.len(), Origin::Brackets), lines, shape, gap });
            }
        }
        table
    }
}

fn is_list(phrase: &[Token]) -> bool {
    phrase.iter().filter(|token| token.kind == TokenKind::Open).nth(2).is_some()
}

/// The name in `name(…)`.
fn functor(tokens: &[Token], open: usize) -> Option<&Token> {
    tokens[..open].last().filter(|name| name.kind == TokenKind::Word && name.touches(&tokens[open]))
}

fn groups(tokens: &[Token]) -> Vec<Group> {
    let (mut groups, mut open, mut depth, mut follows_close) = (Vec::new(), None, 0usize, false);
    for (index, token) in tokens.iter().enumerate() {
        match token.kind {
            TokenKind::Open => (open, depth) = (Some(index), depth + 1),
            TokenKind::Close => {
                depth = depth.saturating_sub(1);
                let group = open.take().map(|open| Group { open, close: index, is_nested: depth > 0, follows_close });
                follows_close = group.is_none();
                groups.extend(group);
            }
            _ => {}
        }
    }
    groups
}
