//! Lays a spec out in the standard way.
//!
//! Only blanks, line ends, `;` and a list's last comma ever change, so the meaning cannot. How the author
//! spread statements and list items over lines is kept as far as it fits, since it often carries meaning.

mod outline;
mod printer;
mod width;

use crate::diagnostic::Diagnostics;
use crate::source::Source;
use crate::syntax::{self, Node, Rule, TokenKind, tokens};

/// The spec in the standard layout. All its lines end as its first line does.
pub fn format(source: &Source) -> Result<String, Diagnostics> {
    let mut faults = Diagnostics::default();
    find_syntax_faults(source, &syntax::parse(source)?, &mut faults);
    if faults.has_errors() {
        return Err(faults);
    }
    let first_line_end = tokens(source.text()).find(|token| token.kind == TokenKind::LineEnd);
    Ok(printer::print(&outline::of(source.text()), first_line_end.map_or("\n", |token| token.text)))
}

/// Faults of meaning are no obstacle: a spec may be laid out before it is complete.
fn find_syntax_faults(source: &Source, block: &Node, faults: &mut Diagnostics) {
    if block.has(Rule::unclosed) {
        faults.push(syntax::explain(source, block));
    }
    for statement in block.children() {
        if matches!(statement.rule(), Rule::unreadable | Rule::stray_brace) {
            faults.push(syntax::explain(source, &statement));
        } else if let Some(inner) = statement.child(Rule::block) {
            find_syntax_faults(source, &inner, faults);
        }
    }
}
