//! Statements that are the one before them with other names, as most of those in a generated spec are.
//!
//! The grammar cannot tell two ordinary names apart, so such a statement has the same nodes in other places. To copy
//! them is several times quicker than to parse it.

use smallvec::{SmallVec, smallvec};

use super::form::is_keyword;
use super::grammar::Rule;
use super::token::{Token, TokenKind, is_line_end, tokens};
use super::tree::{Branch, Tree};

/// An offset in a statement, and the same place in its repetition.
struct Anchor {
    original: usize,
    repeated: usize,
}

/// Adds the statement after `original`, which is the tree's last, if it is a repetition. Returns its index.
pub fn add_repetition(tree: &mut Tree, original: usize) -> Option<usize> {
    let anchors = anchors(tree, original)?;
    let moved = |offset: u32| {
        let anchor = &anchors[anchors.partition_point(|anchor| anchor.original <= offset as usize) - 1];
        (anchor.repeated + offset as usize - anchor.original) as u32
    };
    let repetition = tree.len();
    for index in original..repetition {
        let Branch { rule, start, end, after } = tree[index];
        tree.push(Branch { rule, start: moved(start), end: moved(end), after: after + (repetition - original) as u32 });
    }
    Some(repetition)
}

/// The start of the statement, and the end of each of its names. `None` unless the next line repeats it.
fn anchors(tree: &Tree, statement: usize) -> Option<SmallVec<[Anchor; 8]>> {
    let text = tree.text;
    let (start, end) = (tree[statement].start as usize, tree[statement].end as usize);
    let mut rest = text[end..].strip_prefix(is_line_end)?.trim_start_matches(is_line_end);
    let mut anchors = smallvec![Anchor { original: start, repeated: text.len() - rest.len() }];
    let mut compared = start;
    for branch in (statement..tree.len()).map(|index| tree[index]) {
        match branch.rule {
            Rule::name => {
                rest = rest.strip_prefix(&text[compared..branch.start as usize])?;
                compared = branch.end as usize;
                let name = tokens(rest).next()?;
                if !are_alike(&text[branch.start as usize..compared], name) {
                    return None;
                }
                rest = rest.strip_prefix(name.text)?;
                anchors.push(Anchor { original: compared, repeated: text.len() - rest.len() });
            }
            // How far these reach can depend on the lines that follow.
            Rule::block | Rule::unreadable => return None,
            _ => {}
        }
    }
    rest.strip_prefix(&text[compared..end])?.starts_with(is_line_end).then_some(anchors)
}

/// Whether the grammar takes a token just as it took a name.
fn are_alike(name: &str, token: Token) -> bool {
    let is_ordinary = |word: &str| word.starts_with(char::is_alphabetic) && !is_keyword(word);
    match token.kind {
        TokenKind::Word => token.text == name || (is_ordinary(name) && is_ordinary(token.text)),
        TokenKind::Quoted => name.starts_with('"'),
        _ => false,
    }
}

#[cfg(test)]
mod tests {
    use pest::Parser;

    use super::add_repetition;
    use crate::syntax::grammar::StudyParser;
    use crate::syntax::tree::Tree;
    use crate::syntax::{FORMS, Rule, tokens};

    const ORIGINALS: [&str; 4] = ["x", "\"a b\"", "all", "5"];
    const REPLACEMENTS: [&str; 18] = [
        "x",
        "größer",
        "notes",
        "not",
        "all",
        "where",
        "others",
        "5",
        "5%",
        "-x",
        "\"\"",
        "\"q\\\"\"",
        "\"open",
        "[x]",
        " x",
        "x y",
        "x#",
        "",
    ];

    /// Whether the second line is taken as a repetition. If so, its nodes must be those that pest gives it.
    fn is_repeated(first: &str, second: &str) -> bool {
        let text = format!("{first}\r\n{second}\n");
        let add_parsed = |tree: &mut Tree, offset: usize| {
            tree.add(StudyParser::parse(Rule::entry, &text[offset..]).unwrap(), offset).unwrap()
        };
        let mut copied = Tree::new(&text);
        let original = add_parsed(&mut copied, 0);
        if add_repetition(&mut copied, original).is_none() {
            return false;
        }
        let mut parsed = Tree::new(&text);
        add_parsed(&mut parsed, 0);
        add_parsed(&mut parsed, first.len() + 2);
        let branches = |tree: &Tree| (0..tree.len()).map(|index| tree[index]).collect::<Vec<_>>();
        assert_eq!(branches(&copied), branches(&parsed), "{text}");
        true
    }

    #[test]
    fn a_repetition_has_the_nodes_that_the_grammar_gives_it() {
        assert!(is_repeated("group where a in [b,\"c\"]", "group where motion in [größer,\"\"]"));
        let others = ["forbid [a,\n b] where not (c = d or e<5) and f matches\"g\"", "limit 5 values of a"];
        for example in FORMS.iter().map(|form| form.example).chain(others) {
            for token in tokens(example).skip(1) {
                let with = |word: &str| [&example[..token.span.start], word, &example[token.span.end..]].concat();
                for original in ORIGINALS {
                    for replacement in REPLACEMENTS {
                        is_repeated(&with(original), &with(replacement));
                    }
                }
            }
        }
    }
}
