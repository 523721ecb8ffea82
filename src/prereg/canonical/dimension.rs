//! A dimension, with its block.

use super::names::key_of;
use super::statement::{Statement, list, one_for_each, sorted};
use crate::name::{self, Case};
use crate::spec::{ClusterScope, Clustering, Dimension, Merge};
use crate::syntax::{quoted, written};

pub fn dimension(dimension: &Dimension) -> Statement {
    let Dimension { name, case, unordered, merges, codebook, missing, unguessed, clustering, spellings: _ } = dimension;
    let mut inner = vec![match case {
        Case::Sensitive => Statement::whole("case sensitive"),
        Case::Folded => Statement::remark("letter case is ignored"),
    }];
    if let Some(separator) = unordered {
        inner.push(Statement::about("unordered", quoted(&name::fold(separator, *case))));
    }
    inner.extend(sorted(merges.iter().filter_map(|(key, stated)| merge(key, stated))));
    inner.extend(one_for_each("missing", missing.iter().map(key_of)));
    inner.extend(one_for_each("unguessed", unguessed.iter().map(key_of)));
    match codebook {
        Some(codebook) => inner.extend(one_for_each("values", codebook.values().map(key_of))),
        None => inner.push(Statement::remark("the codebook is open")),
    }
    if let Some(clustering) = clustering {
        inner.extend(clusters(clustering));
    }
    Statement::whole(&format!("dimension {}", written(&name.key()))).holding(inner)
}

/// `key` is that of the value that is merged away. `None` for a merge into itself, which only gives a spelling.
fn merge(key: &str, Merge { from: _, into }: &Merge) -> Option<Statement> {
    if key == into.key {
        return None;
    }
    Some(Statement::about(&format!("merge {} into", list([key.to_owned()])), written(&key_of(into))))
}

fn clusters(Clustering { span: _, scope, similarity, corrections }: &Clustering) -> Vec<Statement> {
    let scope = match scope {
        ClusterScope::WithinReferents => "within referents",
        ClusterScope::AcrossReferents => "across referents",
    };
    let mut statements = vec![Statement::about("cluster", scope), Statement::about("similarity", similarity)];
    if let Some(path) = corrections {
        statements.push(Statement::about("corrections", quoted(&path.text)));
    }
    statements
}
