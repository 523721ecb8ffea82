//! From the text of a spec to a tree with spans.

mod fault;
mod form;
mod grammar;
mod node;
mod parse;
mod quote;
mod repetition;
mod slip;
mod token;
mod tree;
mod unreadable;

pub use self::form::{FORMS, Form, Place, keyword_of};
pub use self::grammar::Rule;
pub use self::node::{Name, Node};
pub use self::parse::{LARGEST_SPEC, parse};
pub use self::quote::{MOST_OFFERED, offered, quoted, unquoted, written};
pub use self::token::{Token, TokenKind, on_one_line, tokens};
pub use self::unreadable::{explain, furthest_fault, meant_keyword};
